package play

import (
	"cmp"
	"slices"
	"strings"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

const openingHand = 3

// Pile is where a Command card is.
type Pile uint8

// The piles. A card that stays in play is OnTable.
const (
	Hand Pile = iota + 1
	DiscardPile
	DrawPile
	OnTable
)

var pileNames = phrase.NewVocabulary[Pile]("pile").Add(Hand, "hand").Add(DiscardPile, "discard pile", "discard", "discards").
	Add(DrawPile, "deck", "Command deck")

func (p Pile) String() string { return cmp.Or(pileNames.Text(p), "play area") }

// Deck is what the log has shown of a player's Command cards.
type Deck struct {
	// Seen is the cards whose names are known. None is ever in the DrawPile.
	Seen []Seen
	// Hidden counts the other cards in the hand, and Buried those in the discard pile.
	Hidden, Buried int

	size int
	draw draw
	// counted is set once a given has said how many cards are in the hand. uncounted is set if it had to and did not.
	counted, uncounted bool
	// doubt says why any card may be anywhere.
	doubt string
}

// Seen is a Command card that the log has named.
type Seen struct {
	Card *cards.Command
	Pile Pile
	// Bearer is the figure that a card OnTable stays with.
	Bearer ID
}

// Count is the number of cards in a pile.
func (d *Deck) Count(pile Pile) (n int) {
	for i := range d.Seen {
		if d.Seen[i].Pile == pile {
			n++
		}
	}
	if pile == DrawPile {
		return max(d.size-len(d.Seen)-d.Hidden-d.Buried, 0)
	}
	return n + d.unnamed(pile)
}

// unnamed counts the cards of a pile that could be anything.
func (d *Deck) unnamed(pile Pile) int {
	switch pile {
	case Hand:
		return d.Hidden
	case DiscardPile:
		return d.Buried
	case DrawPile:
		return d.Count(DrawPile)
	}
	return 0
}

func (d *Deck) names(pile Pile) string {
	var names []string
	for _, seen := range d.Seen {
		if seen.Pile == pile {
			names = append(names, seen.Card.Name)
		}
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}

// sameCommand allows for a card that we do not know being a new value each time that it is named.
func sameCommand(a, b *cards.Command) bool {
	return a == b || a.Unknown != 0 && b.Unknown != 0 && phrase.Same(a.Name, b.Name)
}

// find returns the place in Seen of a copy of a card in a pile, or in any for a pile of 0. It is -1 if there is none.
func (d *Deck) find(card *cards.Command, pile Pile) int {
	return slices.IndexFunc(d.Seen, func(s Seen) bool { return sameCommand(s.Card, card) && (pile == 0 || s.Pile == pile) })
}

// Unseen counts the copies of a card that may still be among a player's unnamed cards.
func (m *Match) Unseen(seat Seat, card *cards.Command) int {
	// No published card allows more than two.
	const usualLimit = 2
	copies := cmp.Or(card.Limit, usualLimit)
	if listed := &m.force(seat).Deck; listed.Stated() {
		copies = 0
		for _, other := range listed.Cards {
			if sameCommand(other, card) {
				copies++
			}
		}
	}
	for _, seen := range m.side(seat).Deck.Seen {
		if sameCommand(seen.Card, card) {
			copies--
		}
	}
	return copies
}

// mayBeIn reports whether a card is in a pile, or may be one of its unnamed cards.
func (m *Match) mayBeIn(seat Seat, card *cards.Command, pile Pile) bool {
	deck := &m.side(seat).Deck
	return deck.find(card, pile) >= 0 || deck.unnamed(pile) > 0 && m.Unseen(seat, card) > 0
}

// whyNotIn explains why a card cannot be in a pile, with any doubt about that.
func (m *Match) whyNotIn(seat Seat, card *cards.Command, pile Pile) (why, doubt string) {
	deck := &m.side(seat).Deck
	doubt = cmp.Or(deck.doubt, m.armyDoubt())
	switch at := deck.find(card, 0); {
	case m.Unseen(seat, card) > 0:
		if deck.uncounted && pile == Hand {
			doubt = "the log starts later without saying how many cards are in the hand"
		}
		return "the " + pile.String() + " holds " + cmp.Or(deck.names(pile), "no cards"), doubt
	case at >= 0:
		return "it is in the " + deck.Seen[at].Pile.String(), doubt
	}
	return "it is not in the deck that the header lists", ""
}

// shift moves a card from one pile to another, whether or not it can have been there, and returns its place in Seen.
func (m *Match) shift(seat Seat, card *cards.Command, from, to Pile) int {
	deck := &m.side(seat).Deck
	at := deck.find(card, from)
	if at < 0 && m.Unseen(seat, card) <= 0 {
		at = deck.find(card, 0)
	}
	if at < 0 {
		at, deck.Seen = len(deck.Seen), append(deck.Seen, Seen{Card: card})
		switch from {
		case Hand:
			deck.Hidden = max(deck.Hidden-1, 0)
		case DiscardPile:
			deck.Buried = max(deck.Buried-1, 0)
		default:
		}
	}
	deck.Seen[at].Pile = to
	return at
}
