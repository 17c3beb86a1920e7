package army

import (
	"errors"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

// Entry is one card of a list that a builder wrote.
type Entry struct {
	Name string
	Line int
}

// Submitted is an army and Command deck as a builder wrote them.
type Submitted struct {
	Name       string
	Line       int
	Army, Deck []Entry
	// Rebalanced is set for a list that says it is built with the community's costs, which we do not have.
	Rebalanced bool
}

// Resolve looks up the cards of a submitted list. A program wrote their names, so one that we do not know is a card
// that we lack, never a slip or part of another name.
func Resolve(list Submitted, limits engine.Limits) (*Forces, error) {
	if len(list.Army) > MostCards || len(list.Deck) > MostCards {
		return nil, engine.ErrorAt(list.Line, errTooMany)
	}
	if len(list.Army) == 0 {
		return nil, engine.ErrorAt(list.Line, errors.New("the list has no Deployment cards"))
	}
	f := newForces(Terms{Mode: Skirmish, Points: limits.Points, Unplaced: true}, limits.Cards)
	player := Player{Name: list.Name, Line: list.Line, rebalanced: list.Rebalanced}
	for _, entry := range list.Army {
		player.enlist(skirmishCards.written(&f.library, entry.Name, "Elite "+entry.Name), entry.Line)
	}
	for _, entry := range list.Deck {
		player.Deck.Cards = append(player.Deck.Cards, commandCards.written(&f.library, entry.Name))
		player.Deck.Line = list.Deck[0].Line
	}
	f.Players = []Player{player}
	return f, nil
}

// written finds the first of the names that is exactly a card's. "AT-ST" needs a second try, as it has no regular card.
func (k *kind[T]) written(l *library, names ...string) T {
	for _, name := range names {
		if card, ok := k.exact(l, phrase.Split(name)); ok {
			return card
		}
	}
	return k.unknown(names[0])
}
