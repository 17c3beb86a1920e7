package lists

import (
	"cmp"
	"regexp"
	"slices"
	"sync"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/fleet"
	"example.com/umpire/engine/internal/few"
	"example.com/umpire/engine/internal/phrase"
)

// pattern compiles an expression on first use, so that a run with no lists does not pay for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// byID finds a card by either builder's id. The role is where the list puts it; the title names it if it is unknown.
func (d *draft) byID(role fleet.Role, id, title string, line int) fleet.Entry {
	found := d.pool.Select(func(c *cards.Card) bool {
		return id != "" && (c.SpaceDock == id || c.Utopia == id) && (c.Kind == cards.Ship) == (role == fleet.AsShip)
	})
	found = few.Prefer(slices.Clone(found), func(c *cards.Card) bool { return fleet.RoleOf(c) == role })
	if len(found) == 0 && d.pool != nil {
		// Space Dock has merged some reprints and dropped their ids. In the whole pool, a title that only they bear will do.
		if titled := d.pool.Named(role, title); len(titled) > 0 && allAre(titled, fleet.Alike) {
			found = titled[:1]
		}
	}
	if len(found) == 0 {
		return fleet.NewEntry(line, fleet.Unknown(role, cmp.Or(title, id, "A card with no id")))
	}
	return fleet.NewEntry(line, few.Prefer(slices.Clone(found), func(c *cards.Card) bool { return fleet.Flexible(c, found[0]) })...)
}

func allAre(found []*cards.Card, same func(a, b *cards.Card) bool) bool {
	return !slices.ContainsFunc(found, func(c *cards.Card) bool { return !same(c, found[0]) })
}

// mention is a card as a text export gives it: a name that several cards may bear, and some hints.
type mention struct {
	line int
	name string
	// roles are the places that the card may take, the likeliest first.
	roles []fleet.Role
	// fits is what must be true of the card, if anything.
	fits func(*cards.Card) bool
	// packs is the product that the list names.
	packs string
	// stated is the cost that the list prints, and override one set by hand.
	stated, override *int
}

// named finds the cards that a mention may mean, in the first role that has any.
func (d *draft) named(m mention) []*cards.Card {
	for _, role := range m.roles {
		found := d.pool.Named(role, m.name)
		if role == fleet.AsShip && len(found) == 0 {
			found = d.pool.OfClass(m.name)
		}
		if faction := cards.FactionNamed(m.name); role == fleet.AsCaptain && len(found) == 0 && faction != cards.NoFaction {
			found = append(found, cards.GenericCaptain(faction))
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// addNamed adds the card that a mention means. Where the hints leave a choice that matters, the card is unknown.
func (d *draft) addNamed(m mention) {
	if d.hopeless() {
		return
	}
	found := d.named(m)
	if len(found) == 0 {
		if meant := d.pool.Mistyped(m.roles[0], m.name); meant != "" {
			d.fail(m.line, phrase.Unknown(m.roles[0].String(), m.name, []string{meant}))
		}
	}
	if m.fits != nil {
		found = slices.DeleteFunc(found, func(c *cards.Card) bool { return !m.fits(c) })
	}
	found = d.narrow(found, m)
	switch {
	case len(found) == 0:
		found = []*cards.Card{fleet.Unknown(m.roles[0], m.name)}
	case allAre(found, fleet.Alike):
		found = found[:1]
	case !allAre(found, fleet.Flexible):
		found = []*cards.Card{fleet.Unknown(fleet.RoleOf(found[0]), m.name)}
	}
	e := fleet.NewEntry(m.line, found...)
	e.Stated, e.Override = m.stated, m.override
	d.add(e)
}

// narrow applies a mention's hints, the surest first. The stated cost only tells printings apart: it is never counted.
func (d *draft) narrow(found []*cards.Card, m mention) []*cards.Card {
	var ship *cards.Card
	if len(d.Ships) > 0 && m.roles[0] != fleet.AsShip {
		ship = d.Ships[len(d.Ships)-1].Card
	}
	if m.packs != "" {
		found = few.Prefer(slices.Clone(found), func(c *cards.Card) bool { return fleet.Described(c, m.packs) })
	}
	if m.stated != nil {
		found = few.Prefer(slices.Clone(found), func(c *cards.Card) bool {
			if ship != nil && !c.SharesFaction(ship) {
				return c.Cost+1 == *m.stated
			}
			return c.Cost == *m.stated
		})
	}
	if ship != nil {
		found = few.Prefer(slices.Clone(found), ship.SharesFaction)
	}
	return few.Prefer(slices.Clone(found), func(c *cards.Card) bool { return slices.Contains(cards.BuiltIn(), c) })
}
