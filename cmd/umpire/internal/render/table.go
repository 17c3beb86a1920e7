package render

import (
	"bytes"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/umpire/cmd/umpire/internal/terminal"
	"example.com/umpire/engine"
)

// table lines its cells up in columns. Unlike text/tabwriter it knows how wide other scripts are, drops a column that
// is empty, and needs little more memory than its text, which matters at 100,000 rows.
type table struct {
	// pages hold the rows, with a tab after each cell. One growing slice would need twice the room while it moved.
	pages  [][]byte
	widths []int
	used   []bool
	count  int
}

const pageSize = 64 << 10

func (t *table) add(cells ...string) {
	if t.count == 0 {
		t.widths, t.used = make([]int, len(cells)), make([]bool, len(cells))
	}
	if len(t.pages) == 0 || len(t.pages[len(t.pages)-1]) > pageSize-1024 {
		t.pages = append(t.pages, make([]byte, 0, pageSize))
	}
	// One long cell pushes its own row out of line, and not every other row wide.
	const widest = 90
	page := &t.pages[len(t.pages)-1]
	for i, cell := range cells {
		cell = terminal.Safe(cell)
		t.widths[i] = max(t.widths[i], min(width(cell), widest))
		t.used[i] = t.used[i] || t.count > 0 && cell != ""
		*page = append(append(*page, cell...), '\t')
	}
	*page = append(*page, '\n')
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
	for _, page := range t.pages {
		for row := range bytes.Lines(page) {
			cells := strings.Split(string(row), "\t")[:len(t.widths)]
			line := t.line(cells, headings, palette)
			if headings == nil {
				headings, line = cells, palette.Strong(line)
			}
			_, _ = io.WriteString(w, line+"\n") // the caller's buffered writer keeps the error
		}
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
