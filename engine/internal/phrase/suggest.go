package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Unknown is the error for a name that is none of those known. Its message suggests the nearest, and is worked out
// only if somebody reads it, since the parser tries and discards readings.
func Unknown(what, name string, known []string) error {
	return &unknownError{what: what, name: name, known: func() []string { return known }}
}

type unknownError struct {
	what, name string
	known      func() []string
}

// mostListed is how many candidates a message lists.
const mostListed = 12

func (e *unknownError) Error() string {
	message := fmt.Sprintf("unknown %s %s", e.what, Quote(e.name))
	known := e.known()
	nearest, near := Nearest(e.name, known)
	switch {
	case near:
		return fmt.Sprintf("%s: did you mean %q?", message, nearest)
	case len(known) == 0:
		return message
	case len(known) <= mostListed:
		return message + ": expected " + Either(known)
	}
	return fmt.Sprintf("%s: the nearest is %q", message, nearest)
}

// Nearest finds the known text closest to a mistyped one, and reports whether it is close enough to be what was meant.
// Since any part of a name will do in a log, parts are compared too.
func Nearest(text string, known []string) (nearest string, near bool) {
	nearest, slips := closest(text, known)
	return nearest, len(known) > 0 && slips <= max(1, utf8.RuneCountInString(clip(text))/3)
}

// Mistyped is a stricter Nearest, for a name that may well be a real card that we do not know: it allows one slip, or
// two in a long name.
func Mistyped(text string, known []string) (meant string, ok bool) {
	const short, long = 4, 14
	meant, slips := closest(text, known)
	size := utf8.RuneCountInString(text)
	return meant, len(known) > 0 && (slips <= 1 && size >= short || slips <= 2 && size >= long)
}

func closest(text string, known []string) (nearest string, slips int) {
	text = strings.ToLower(clip(text))
	size := len(strings.FieldsFunc(text, partsWords))
	best := -1
	for _, candidate := range known {
		lower := strings.ToLower(clip(candidate))
		// Doubled, so that a whole name can win a tie against a part.
		cost := 2 * typos(text, lower)
		words := strings.FieldsFunc(lower, partsWords)
		for i := 0; i+size <= len(words); i++ {
			cost = min(cost, 2*typos(text, strings.Join(words[i:i+size], " "))+1)
		}
		if best < 0 || cost < best {
			nearest, best = candidate, cost
		}
	}
	return nearest, best / 2
}

func partsWords(r rune) bool { return r == ' ' || r == '-' }

// typos is the edit distance, with two swapped letters counted as one slip.
func typos(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && len(a) == len(b) {
		for i := 0; i+1 < len(a); i++ {
			if a[i] == b[i+1] && a[i+1] == b[i] && a[:i] == b[:i] && a[i+2:] == b[i+2:] {
				return 1
			}
		}
	}
	return distance
}

// Quote sets a user's text off in a message, cut short if it is long.
func Quote(text string) string { return strconv.Quote(clip(text)) }

func clip(text string) string {
	const mostRunes = 100
	count := 0
	for i := range text {
		if count++; count > mostRunes {
			return text[:i] + "…"
		}
	}
	return text
}

// Either lists alternatives: `"a", "b" or "c"`.
func Either(texts []string) string {
	var quoted []string
	for _, text := range texts[:min(len(texts), mostListed)] {
		quoted = append(quoted, Quote(text))
	}
	if more := len(texts) - mostListed; more > 0 {
		quoted = append(quoted, fmt.Sprintf("%d more", more))
	}
	return Join(quoted, "or")
}

// Join lists things in prose: Join(names, "and") is "a, b and c".
func Join(texts []string, conjunction string) string {
	if len(texts) < 2 {
		return strings.Join(texts, "")
	}
	last := len(texts) - 1
	return strings.Join(texts[:last], ", ") + " " + conjunction + " " + texts[last]
}

// Count puts a number before the right form of a noun: Count(2, "die", "dice").
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
