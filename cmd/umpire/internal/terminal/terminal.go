// Package terminal writes for a person at a terminal: colour where it is wanted, and users' text only ever as text.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fatih/color"
	"golang.org/x/term"

	"example.com/umpire/engine"
)

// Is reports whether a reader or a writer is a terminal.
func Is[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Safe spells out the characters that would move the cursor, start an escape sequence or reverse the text.
func Safe(text string) string {
	if !strings.ContainsFunc(text, unsafe) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			b.WriteByte(' ')
		case unsafe(r) && r != utf8.RuneError:
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

func unsafe(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7f
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Palette colours text, or leaves it alone. The zero value leaves it alone.
type Palette struct {
	on bool
}

// PaletteFor gives colour only to a terminal, and honours NO_COLOR.
func PaletteFor(w io.Writer) Palette {
	return Palette{on: Is(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// Bad is for faults and failures.
func (p Palette) Bad(text string) string { return p.paint(text, color.FgRed, color.Bold) }

// Doubt is for what could not be told.
func (p Palette) Doubt(text string) string { return p.paint(text, color.FgYellow) }

// Good is for what passed.
func (p Palette) Good(text string) string { return p.paint(text, color.FgGreen) }

// Strong is for headings.
func (p Palette) Strong(text string) string { return p.paint(text, color.Bold) }

// Faint is for what supports the main text.
func (p Palette) Faint(text string) string { return p.paint(text, color.Faint) }

// Verdict gives a verdict in its colour.
func (p Palette) Verdict(verdict engine.Verdict) string {
	switch verdict {
	case engine.VerdictLegal:
		return p.Good(string(verdict))
	case engine.VerdictUnverified:
		return p.Doubt(string(verdict))
	}
	return p.Bad(string(verdict))
}

// Kind gives a finding's kind in its colour.
func (p Palette) Kind(kind engine.Kind) string {
	if kind.Fault() {
		return p.Bad(string(kind))
	}
	return p.Doubt(string(kind))
}

func (p Palette) paint(text string, attributes ...color.Attribute) string {
	if !p.on {
		return text
	}
	c := color.New(attributes...)
	c.EnableColor()
	return c.Sprint(text)
}

// Count puts a number before the right form of a noun: Count(2, "die", "dice").
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
