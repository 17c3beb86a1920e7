package plain

import (
	"regexp"
	"strings"
	"unicode"
)

// Spaces makes every kind of space an ordinary one, and drops the characters that have no width.
func Spaces(text string) string { return strings.Map(space, text) }

func space(r rune) rune {
	switch {
	case r == '\ufeff', r == '\u200b', r == '\u2060', r == '\u00ad', r == '\u200e', r == '\u200f':
		return -1
	case r != '\n' && unicode.IsSpace(r):
		return ' '
	}
	return r
}

// Punctuation undoes what a phone's keyboard does to quotation marks, dashes and colons.
func Punctuation(text string) string { return strings.Map(punctuation, text) }

func punctuation(r rune) rune {
	switch r {
	case '‘', '’':
		return '\''
	case '“', '”', '„':
		return '"'
	case '‐', '‑', '‒', '–', '—', '―', '−':
		return '-'
	case '：':
		return ':'
	}
	return r
}

// IsSimple reports whether a text is all printable ASCII, as nearly every line is, and so needs no tidying.
func IsSimple(text string) bool {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	for ; len(text) >= 8; text = text[8:] {
		eight := uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
			uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
		// Taking a space from a byte sets its high bit if it was below one, and adding 1 does if it was DEL.
		if (eight|(eight-' '*ones)|(eight+ones))&highs != 0 {
			return false
		}
	}
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

const (
	bullet    = `(?:[-*+>–—] +|[•◦▪▫‣·●○■□➤→✓✔☐☑] *|\[[ xX]\] +)`
	numbering = `(?:\d{1,6}(?:\.\d{1,3})*(?:[.):]| [-–—])(?: +|$)|\d{1,6}$|\d{1,6}\)|[(\[]\d{1,6}[)\]] *)`
	date      = `(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4})`
	clock     = `\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[aApP]\.?[mM]\b\.?|Z|[-+]\d\d:?\d\d)?`
	moment    = `(?:` + date + `(?:,? +|T)` + clock + `|` + clock + `(?:,? +` + date + `)?|` + date + `)`
	timestamp = `(?:[(\[]` + moment + `[)\]]:? *|` + moment + `[:,]? +)(?:[-–—|] +)?`
)

var margin = regexp.MustCompile(`^(?:` + timestamp + `|` + numbering + `|` + bullet + `)+`)

// CutMargin takes any bullets, numbering and timestamps off the front of a line.
func CutMargin(text string) (marks, rest string) {
	if text == "" || text[0]|0x20 >= 'a' && text[0]|0x20 <= 'z' {
		return "", text
	}
	// A name such as 0-0-0 starts many lines, and need not go through the expression.
	if len(text) > 2 && text[1] == '-' && text[2] != ' ' {
		return "", text
	}
	marks = margin.FindString(text)
	return marks, text[len(marks):]
}
