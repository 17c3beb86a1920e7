package fleet

import (
	"slices"
	"sync"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// Role is the place in a fleet for which a name is looked up. One name can be a captain and a Crew upgrade.
type Role uint8

// The roles.
const (
	AsShip Role = iota
	AsCaptain
	AsAdmiral
	AsUpgrade
	AsResource
	roles
)

func (r Role) String() string {
	return [...]string{"ship", "captain", "admiral", "upgrade", "resource"}[r]
}

// RoleOf returns the place that a type of card takes.
func RoleOf(card *cards.Card) Role {
	switch card.Kind {
	case cards.Ship:
		return AsShip
	case cards.Captain:
		return AsCaptain
	case cards.Admiral:
		return AsAdmiral
	case cards.Resource:
		return AsResource
	default:
		return AsUpgrade
	}
}

// known is a card with its name made ready for matching.
type known struct {
	card *cards.Card
	name phrase.Name
}

func know(card *cards.Card) *known { return &known{card, phrase.NewName(card.Name)} }

func (k *known) entry(line int) Entry { return Entry{Card: k.card, Name: &k.name, Line: line} }

// NewEntry places a card on a line. Given several printings of one card, it leaves the choice to the free slots.
func NewEntry(line int, printings ...*cards.Card) Entry {
	e := know(printings[0]).entry(line)
	if len(printings) > 1 {
		for _, card := range printings {
			e.choices = append(e.choices, know(card))
		}
	}
	return e
}

// Pool is a set of cards to look names and ids up in. A nil Pool is empty; the built-in cards are always found.
type Pool struct {
	names [roles]phrase.Names[*known]
	all   []*known
	size  int
}

var builtIn = sync.OnceValue(func() *Pool {
	pool := &Pool{}
	for _, card := range cards.BuiltIn() {
		pool.add(card)
	}
	return pool
})

// printedNames holds the built-in cards by their names as printed, bare or with the usual brackets, which is how most
// headers give them.
var printedNames = sync.OnceValue(func() map[string][]*known {
	names := map[string][]*known{}
	for _, k := range builtIn().all {
		printing := k.card.Faction.String()
		if k.card.Class != nil {
			printing = k.card.Class.Name
		}
		for _, name := range [...]string{k.card.Name, k.card.Name + " (" + printing + ")"} {
			names[name] = append(names[name], k)
		}
	}
	return names
})

// asPrinted is the short way to what resolve would find, for a name that needs no reading. Otherwise it returns nil.
func asPrinted(role Role, name string, faction cards.Faction) (found *known) {
	printings := printedNames()[name]
	for _, k := range printings {
		if RoleOf(k.card) == role && (len(printings) == 1 || k.card.Of(faction)) {
			if found != nil {
				return nil
			}
			found = k
		}
	}
	return found
}

// NewPool indexes the cards of a database.
func NewPool(loaded []*cards.Card) *Pool {
	pool := &Pool{size: len(loaded)}
	for _, card := range loaded {
		if !slices.Contains(cards.BuiltIn(), card) {
			pool.add(card)
		}
	}
	return pool
}

func (p *Pool) add(card *cards.Card) {
	k := know(card)
	p.all = append(p.all, k)
	p.names[RoleOf(card)].Add(k.name, k)
}

// Size implements engine.CardPool.
func (p *Pool) Size() int { return p.size }

// Select returns the cards that pass a test, the built-in ones first.
func (p *Pool) Select(test func(*cards.Card) bool) []*cards.Card {
	return p.selectKnown(func(k *known) bool { return test(k.card) })
}

// Named returns the cards of a role that bear exactly that name.
func (p *Pool) Named(role Role, name string) []*cards.Card {
	words := phrase.Split(name).WithoutThe()
	return p.selectKnown(func(k *known) bool { return RoleOf(k.card) == role && k.name.Fit(words) == phrase.Exact })
}

// OfClass returns the generic ships of a class, whose name need not end in "Class".
func (p *Pool) OfClass(name string) []*cards.Card {
	bare, full := phrase.KeyOf(name), phrase.KeyOf(name+" class")
	return p.Select(func(c *cards.Card) bool {
		return c.Kind == cards.Ship && !c.Unique && (phrase.KeyOf(c.Class.Name) == bare || phrase.KeyOf(c.Class.Name) == full)
	})
}

func (p *Pool) selectKnown(test func(*known) bool) []*cards.Card {
	var found []*cards.Card
	for _, pool := range [...]*Pool{builtIn(), p} {
		if pool == nil {
			continue
		}
		for _, k := range pool.all {
			if test(k) {
				found = append(found, k.card)
			}
		}
	}
	return found
}

// Unknown returns a stand-in for a card of which only the name is known.
func Unknown(role Role, name string) *cards.Card {
	kinds := [roles]cards.Kind{cards.Ship, cards.Captain, cards.Admiral, cards.UnknownKind, cards.Resource}
	card := &cards.Card{
		Name: name, Kind: kinds[role], Unknown: true, Ability: cards.Unmodelled,
		Building: cards.Building{UnknownPrice: true, UnknownSlots: true},
	}
	if role == AsShip {
		card.Class = &cards.Class{Name: "unknown class"}
	}
	return card
}

var genericCaptains = sync.OnceValue(func() (captains [cards.MirrorUniverse + 1]*known) {
	for faction := range captains {
		captains[faction] = know(cards.GenericCaptain(cards.Faction(faction)))
	}
	captains[cards.NoFaction] = know(&cards.Card{Name: "Generic Captain", Kind: cards.Captain, Skill: 1})
	return captains
})
