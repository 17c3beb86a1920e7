package fleet

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// mistyped returns the known name that an unknown one is a slip for, or "". The game has some 1,500 cards and few are
// built in, so the test is much stricter than a suggestion's: a real card must pass as unknown, not as a typo.
func (p *Pool) mistyped(r request) string {
	var names []string
	for _, card := range p.Select(func(c *cards.Card) bool { return RoleOf(c) == r.role }) {
		if slipFor(r.words.WithoutThe(), phrase.Split(card.Name).WithoutThe()) {
			names = append(names, card.Name)
		}
	}
	nearest, _ := phrase.Nearest(r.name, names)
	return nearest
}

// slipFor reports whether the typed words are a slip for a name, or for a run of its words.
func slipFor(typed, name phrase.Words) bool {
	for start := range name {
		for end := start + 1; end <= len(name); end++ {
			if run := name[start:end]; registry(typed) == registry(run) && isSlip(letters(typed), letters(run)) {
				return run.Key() != typed.Key()
			}
		}
	}
	return false
}

// registry returns the letter or number that ends a name. The Enterprise-E is no slip for the Enterprise-D.
func registry(words phrase.Words) string {
	last := letters(words[len(words)-1:])
	if len(words) > 1 && (len(last) == 1 || strings.ContainsAny(last, "0123456789")) {
		return last
	}
	return ""
}

// isSlip allows one wrong letter in a short name and two in a long one. Two swapped letters count as one.
func isSlip(typed, name string) bool {
	const shortest, long = 4, 10
	if len(name) < shortest || len(typed) > len(name)+2 {
		return false
	}
	distance := levenshtein.ComputeDistance(typed, name)
	return distance <= 1 || distance == 2 && (len(name) >= long || swapped(typed, name))
}

func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

func letters(words phrase.Words) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, words.String())
}
