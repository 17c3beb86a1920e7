// Package layout sets out the body of a log in the one way that Umpire writes it.
package layout

import "strings"

// Body follows a log's sentences. The zero value is at its start.
type Body struct {
	underHeading bool
}

// Indent gives the margin for the next sentence, which is in the standard wording.
func (b *Body) Indent(sentence string) string {
	round, isRound := strings.CutPrefix(sentence, "round ")
	heading := isRound && strings.Trim(round, "0123456789") == "" || sentence == "end of round" ||
		strings.HasSuffix(sentence, " phase") && strings.Count(sentence, " ") == 1
	if b.underHeading = b.underHeading || heading; heading || !b.underHeading {
		return ""
	}
	return "  "
}
