package fleet

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// request is a card as a header names it.
type request struct {
	role Role
	// name is the text before any brackets, and words is that text split.
	name  string
	words phrase.Words
	// detail is the text in brackets: what picks a printing, or the numbers that define the card.
	detail string
	// faction is that of the ship, which settles a name that several factions print.
	faction cards.Faction
}

// resolve finds the card meant. It returns several only for a card that can fill several types of slot.
func (p *Pool) resolve(room []*known, r request) ([]*known, error) {
	if len(r.words) == 0 {
		return nil, fmt.Errorf("the %s has no name", r.role)
	}
	if r.defines() {
		card, err := define(r)
		if err != nil {
			return nil, err
		}
		return append(room, know(card)), nil
	}
	if r.detail != "" && phrase.Same(r.detail, "unknown") {
		return append(room, know(Unknown(r.role, r.name))), nil
	}
	whole := r.name
	if r.detail != "" {
		// Some titles in a database have brackets of their own.
		if whole += " (" + r.detail + ")"; len(p.Named(r.role, whole)) > 0 {
			r.name, r.words, r.detail = whole, phrase.Split(whole), ""
		}
	}
	found := p.candidates(room, r)
	if len(found) == 0 {
		found = p.described(room, r)
	}
	switch {
	case len(found) == 0:
		return append(room, know(Unknown(r.role, whole))), p.typo(r.role, r.name)
	case len(found) == 1 || flexible(found):
		return found, nil
	case !slices.ContainsFunc(found, func(k *known) bool { return !Alike(k.card, found[0].card) }):
		return found[:1], nil
	}
	return nil, phrase.Ambiguous(r.role.String(), r.name, distinguish(found))
}

// candidates applies the order of preference: an exact name, then a built-in card, then the ship's faction.
func (p *Pool) candidates(room []*known, r request) []*known {
	found, fit := builtIn().fitting(room, r)
	if p == nil || fit == phrase.Exact && (len(found) == 1 || r.suits(found)) {
		return found
	}
	loaded, loadedFit := p.fitting(nil, r)
	switch {
	case len(found) == 0:
		return loaded
	case loadedFit != phrase.Exact:
		return found
	case r.suits(loaded), fit != phrase.Exact && !r.suits(found):
		return loaded
	}
	return found
}

func (p *Pool) fitting(room []*known, r request) ([]*known, phrase.Fit) {
	found, fit := p.names[r.role].Best(room, r.words)
	if r.detail != "" {
		found = slices.DeleteFunc(found, func(k *known) bool { return !Described(k.card, r.detail) })
	}
	if len(found) > 1 && r.suits(found) {
		found = slices.DeleteFunc(found, func(k *known) bool { return !k.card.Of(r.faction) })
	}
	if len(found) == 0 {
		return found, phrase.NoFit
	}
	return found, fit
}

func (r request) suits(found []*known) bool {
	return slices.ContainsFunc(found, func(k *known) bool { return k.card.Of(r.faction) })
}

// described finds a card by what it is: a faction's generic captain, the generic ship of a class, or a name with its
// faction in front.
func (p *Pool) described(room []*known, r request) []*known {
	if r.role == AsCaptain {
		name := strings.TrimSuffix(strings.ToLower(r.name), " captain")
		if name == "generic" || name == "none" {
			return append(room, genericCaptains()[r.faction])
		}
		if faction := cards.FactionNamed(strings.TrimPrefix(name, "generic ")); faction != cards.NoFaction {
			return append(room, genericCaptains()[faction])
		}
	}
	if r.role == AsShip {
		for _, card := range p.OfClass(r.name) {
			room = append(room, know(card))
		}
	}
	if first := r.words[0].Text; len(room) == 0 && r.detail == "" && len(r.words) > 2 && cards.FactionNamed(first) != cards.NoFaction {
		r.words, r.detail = r.words[1:], first
		return slices.DeleteFunc(p.candidates(room, r), func(k *known) bool { return k.name.Fit(r.words) != phrase.Exact })
	}
	return room
}

// Described reports whether every part of a detail, such as "Klingon, Weapon", is true of a card. A part is a faction,
// a type, a class, a pack or an id.
func Described(card *cards.Card, detail string) bool {
	for _, part := range phrase.Split(detail).Commas() {
		labels := []string{card.Faction.String(), card.SecondFaction.String(), card.Kind.String(), card.Packs, card.SpaceDock, card.Utopia}
		if card.Class != nil {
			labels = append(labels, card.Class.Name)
		}
		if !slices.ContainsFunc(labels, func(label string) bool {
			name := phrase.NewName(label)
			return name.Fit(part.WithoutThe()) != phrase.NoFit
		}) {
			return false
		}
	}
	return true
}

// flexible reports whether the candidates are one card, listed once for each type of slot that it can fill.
func flexible(found []*known) bool {
	for i, k := range found {
		if !Flexible(k.card, found[0].card) || slices.ContainsFunc(found[:i], func(o *known) bool { return o.card.Kind == k.card.Kind }) {
			return false
		}
	}
	return true
}

// Flexible reports whether two upgrades are one card, whatever type of slot each fills.
func Flexible(a, b *cards.Card) bool {
	return a.Kind.IsUpgrade() && a.Name == b.Name && a.Faction == b.Faction && a.Cost == b.Cost && a.Packs == b.Packs
}

// Alike reports whether two printings are the same in all that is modelled, so that either will do.
func Alike(a, b *cards.Card) bool {
	x, y := *a, *b
	x.SpaceDock, x.Utopia, x.Packs, x.Released = y.SpaceDock, y.Utopia, y.Packs, y.Released
	return reflect.DeepEqual(x, y)
}

// distinguish words each candidate as a header can name it.
func distinguish(found []*known) []string {
	labels := []func(*cards.Card) string{
		func(*cards.Card) string { return "" },
		func(c *cards.Card) string { return c.Faction.String() },
		func(c *cards.Card) string {
			if c.Class != nil {
				return c.Class.Name
			}
			return c.Kind.String()
		},
		func(c *cards.Card) string { return c.SpaceDock },
	}
	var names []string
	for _, label := range labels {
		names = names[:0]
		for _, k := range found {
			names = append(names, strings.TrimSuffix(k.card.Name+" ("+label(k.card)+")", " ()"))
		}
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names) {
			break
		}
	}
	return names
}
