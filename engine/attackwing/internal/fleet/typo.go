package fleet

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// lookalikes are real cards whose names are within a slip of a built-in one.
var lookalikes = []string{"I.S.S. Enterprise", "Photonic Torpedoes", "Advanced Weaponry", "Thei", "Torg"}

// Mistyped returns the known name that an unknown one is a slip for, or "". The game has some 1,500 cards and few
// are built in, so any other name passes as an unknown card.
func (p *Pool) Mistyped(role Role, name string) string {
	var names []string
	for _, card := range p.Select(func(c *cards.Card) bool { return RoleOf(c) == role }) {
		if mark := registry(name); mark == "" || mark == registry(card.Name) {
			names = append(names, card.Name)
		}
	}
	meant, ok := phrase.Mistyped(name, names)
	if !ok || slices.ContainsFunc(lookalikes, func(card string) bool { return phrase.Same(card, name) }) {
		return ""
	}
	return meant
}

func (p *Pool) typo(role Role, name string) error {
	meant := p.Mistyped(role, name)
	if meant == "" || len(p.Named(role, name)) > 0 {
		return nil
	}
	return fmt.Errorf("unknown %s %s: did you mean %q? For some other card, write %s", role, phrase.Quote(name), meant, phrase.Quote(name+" (unknown)"))
}

// registry returns the letter or number that ends a name. The Enterprise-E is no slip for the Enterprise-D.
func registry(name string) string {
	at := strings.LastIndexAny(name, " -")
	if last := name[at+1:]; at > 0 && (len(last) == 1 || strings.ContainsAny(last, "0123456789")) {
		return strings.ToLower(last)
	}
	return ""
}
