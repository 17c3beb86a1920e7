package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/umpire/cmd/umpire/internal/terminal"
	"example.com/umpire/engine"
)

// table lines its cells up in columns. Unlike text/tabwriter it knows how wide other scripts are, drops a column that
// is empty, and does not keep 100,000 rows in memory.
type table struct {
	// rows has a tab after each cell.
	rows   spool
	widths []int
	used   []bool
	count  int
}

func (t *table) add(cells ...string) {
	if t.count == 0 {
		t.widths, t.used = make([]int, len(cells)), make([]bool, len(cells))
	}
	// One long cell pushes its own row out of line, and not every other row wide.
	const widest = 90
	row := make([]byte, 0, 256)
	for i, cell := range cells {
		cell = terminal.Safe(cell)
		t.widths[i] = max(t.widths[i], min(width(cell), widest))
		t.used[i] = t.used[i] || t.count > 0 && cell != ""
		row = append(append(row, cell...), '\t')
	}
	t.rows.add(append(row, '\n'))
	t.count++
}

func width(text string) int {
	for i := range len(text) {
		if text[i] > '~' {
			return uniseg.StringWidth(text)
		}
	}
	return len(text)
}

func (t *table) write(w io.Writer, palette terminal.Palette) {
	var headings []string
	err := t.rows.drain(func(row string) {
		cells := strings.Split(row, "\t")[:len(t.widths)]
		line := t.line(cells, headings, palette)
		if headings == nil {
			headings, line = cells, palette.Strong(line)
		}
		fmt.Fprintln(w, line)
	})
	if err != nil {
		fmt.Fprintln(w, "The rest of this table could not be read back from its temporary file:", err)
	}
}

func (t *table) line(cells, headings []string, palette terminal.Palette) string {
	var b strings.Builder
	for i, cell := range cells {
		if !t.used[i] {
			continue
		}
		padding := strings.Repeat(" ", max(t.widths[i]-width(cell), 0)+2)
		if headings != nil && headings[i] == "Verdict" {
			verdict := cell[:strings.IndexAny(cell+" ", ", ")]
			cell = palette.Verdict(engine.Verdict(verdict)) + cell[len(verdict):]
		}
		b.WriteString(cell)
		b.WriteString(padding)
	}
	return strings.TrimRight(b.String(), " ")
}
