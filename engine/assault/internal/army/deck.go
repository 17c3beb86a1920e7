package army

import (
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	deckCards  = prohibition("ia.deck.size", baseRules+"Army Building", "A Command deck has exactly 15 cards.")
	deckPoints = prohibition("ia.deck.points", baseRules+"Army Building", "A Command deck costs at most 15 points.")
	deckCopies = prohibition("ia.deck.copies", baseRules+"Army Building",
		"A Command deck holds no more copies of a card than the limit printed on it.")
)

// DeckSize is the number of cards in a Command deck.
const DeckSize = 15

const deckLimit = 15

func (j *judge) deck() {
	player, deck := j.player, j.player.Deck.Cards
	if !player.Deck.Stated() {
		j.at(player.Line).Unverified(deckCards, "%s's Command deck cannot be checked: it is not listed", player.Name)
		return
	}
	line := player.Deck.Line
	if ref := j.at(line); ref.Forbids(deckCards, len(deck) != DeckSize) {
		ref.Illegal(deckCards, "%s's Command deck has %s but must have exactly %d",
			player.Name, phrase.Count(len(deck), "card", "cards"), DeckSize)
	}
	j.deckPoints()
	for at, card := range deck {
		if card.Unknown != 0 || slices.Index(deck, card) < at {
			continue
		}
		copies := countOf(deck, card)
		if ref := j.at(line); ref.Forbids(deckCopies, copies > card.Limit) {
			ref.Illegal(deckCopies, "%s's Command deck has %d copies of %s but may have %d",
				player.Name, copies, card.Name, card.Limit).Citing(fromVillainPack(card.Pack))
		}
	}
}

func countOf[T comparable](list []T, wanted T) int {
	n := 0
	for _, one := range list {
		if one == wanted {
			n++
		}
	}
	return n
}

func (j *judge) deckPoints() {
	player, points := j.player, 0
	var unknown names
	for _, card := range player.Deck.Cards {
		if points += card.Cost; card.Unknown.Has(cards.NoNumbers) {
			unknown.add(card.Name)
		}
	}
	ref := j.at(player.Deck.Line)
	if ref.Forbids(deckPoints, points > deckLimit) {
		if player.rebalanced {
			ref.Unverified(deckPoints, "%s's Command deck costs %d points as printed, but it is built with IACP costs, "+
				"which we do not have", player.Name, points)
		} else if card := player.excepted(widensDeck); card != nil {
			ref.Unverified(deckPoints, "%s's Command deck costs %d points, more than the usual %d: %s may allow that, "+
				"but we do not model its text", player.Name, points, deckLimit, card.Title())
		} else {
			ref.Illegal(deckPoints, "%s's Command deck costs %s%d points but may cost %d",
				player.Name, atLeast(len(unknown) > 0), points, deckLimit)
		}
	}
	if len(unknown) > 0 {
		ref.Unverified(deckPoints, "%s's Command deck cannot be checked in full: we do not have the cost or limit of %s",
			player.Name, unknown)
	}
}
