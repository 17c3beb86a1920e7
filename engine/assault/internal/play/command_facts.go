package play

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/umpire/engine/assault/internal/cards"
)

var isInPile, pileSize, isOnFigure, hasExhausted = new(verb), new(verb), new(verb), new(verb)

func init() {
	isInPile.define(verb{set: (*Match).setInPile, ask: (*Match).askInPile},
		wording{"{secret} (is not <not>|is) in {player} 's {pile}", "Where a Command card, or a secret Agenda card, is", "Shared Experience is in Home's discard pile"},
		wording{"{player} (does not hold <not>|holds) {secret}", "A card in the hand", "Home holds Force Rush"})
	pileSize.define(verb{vet: inSkirmish, set: (*Match).setPileSize, ask: (*Match).askPileSize},
		wording{"{player} has {n} [Command] card/cards in (the|his|her|their|) {pile}", "The size of a hand, a discard pile or a deck", "Home has 9 cards in the deck"},
		wording{pattern: "{player} holds {n} [Command] card/cards"})
	isOnFigure.define(verb{vet: vetStaying, set: (*Match).setOnFigure, ask: func(m *Match, s *sentence) reply {
		p := &m.Pieces[s.Who]
		return whether(s, p.Has(s.Command.Ability), p.Name, "has it", "does not have it")
	}}, wording{"{secret} (is not <not>|is) (attached to|on) {figure}", "A Command card that stays in play", "Ballistics Matrix is attached to BT-1"})
	hasExhausted.define(verb{
		vet: func(m *Match, s *sentence) error {
			if a := &abilities[s.Ability]; a.pay == nil || !m.Pieces[s.Who].Has(s.Ability) {
				return fmt.Errorf("%s has no such card to exhaust", m.name(s.Who))
			}
			return nil
		},
		set: func(m *Match, s *sentence) error {
			if g := m.groupOf(s.Who); s.Not {
				g.Exhausted = g.Exhausted.Without(s.Ability)
			} else {
				g.Exhausted = g.Exhausted.With(s.Ability)
			}
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			return whether(s, m.groupOf(s.Who).Exhausted.Has(s.Ability), s.Ability.String(), "is exhausted", "is ready")
		},
	}, wording{"{figure} (has not <not>|has) exhausted {ability}", "An attachment or a Command card on the figure's group", "0-0-0 has exhausted Trusted Ally"},
		wording{pattern: "[{player} 's] {borne} is (not exhausted <not>|ready <not>|exhausted|not ready)"})
}

func (m *Match) setInPile(s *sentence) error {
	pile := cmp.Or(s.Pile, Hand)
	if s.Agenda != nil {
		return m.setAgenda(s, pile)
	}
	deck := &m.side(s.Seat).Deck
	switch {
	case s.Not || pile == DrawPile:
		return errors.New("a given can only put a Command card in a hand or a discard pile")
	case m.Unseen(s.Seat, s.Command) <= 0 && deck.find(s.Command, pile) < 0:
		why, _ := m.whyNotIn(s.Seat, s.Command, pile)
		return fmt.Errorf("%s cannot be in %s's %s: %s", s.Command.Name, m.player(s.Seat), pile, why)
	case m.Unseen(s.Seat, s.Command) <= 0:
	case pile == Hand:
		deck.Hidden, deck.Seen = max(deck.Hidden-1, 0), append(deck.Seen, Seen{Card: s.Command, Pile: Hand})
	default:
		deck.Buried, deck.Seen = max(deck.Buried-1, 0), append(deck.Seen, Seen{Card: s.Command, Pile: DiscardPile})
	}
	return nil
}

func (m *Match) askInPile(s *sentence) reply {
	pile := cmp.Or(s.Pile, Hand)
	if s.Agenda != nil {
		return m.askAgenda(s, pile)
	}
	deck := &m.side(s.Seat).Deck
	if deck.find(s.Command, pile) >= 0 {
		return whether(s, true, "it", "is in the "+pile.String(), "").unless(deck.doubt)
	}
	if m.mayBeIn(s.Seat, s.Command, pile) {
		return reply{unknown: "the " + pile.String() + " has cards that the log has not named"}
	}
	why, doubt := m.whyNotIn(s.Seat, s.Command, pile)
	r := reply{holds: s.Not, actual: why, doubt: doubt}
	if s.Command.Redraw {
		r.rule = redrawing
	}
	return r
}

func (m *Match) setPileSize(s *sentence) error {
	deck, pile := m.side(s.Seat).Deck, cmp.Or(s.Pile, Hand)
	switch change := s.N - deck.Count(pile); pile {
	case Hand:
		deck.Hidden, deck.counted = deck.Hidden+change, true
	case DiscardPile:
		deck.Buried += change
	default:
		deck.Buried -= change
	}
	if deck.Hidden < 0 || deck.Buried < 0 || len(deck.Seen)+deck.Hidden+deck.Buried > deck.size {
		return fmt.Errorf("%s's %s cannot have %d cards, given the other cards of a deck of %d", m.player(s.Seat), pile, s.N, deck.size)
	}
	m.side(s.Seat).Deck = deck
	return nil
}

func (m *Match) askPileSize(s *sentence) reply {
	deck, pile := &m.side(s.Seat).Deck, cmp.Or(s.Pile, Hand)
	doubt := cmp.Or(deck.doubt, m.armyDoubt())
	if deck.uncounted && pile != DiscardPile {
		doubt = "the log does not show every draw"
	}
	return counted(s.N, deck.Count(pile), "the %s has %d", pile).unless(doubt).because(commandDraw)
}

func vetStaying(_ *Match, s *sentence) error {
	if s.Command == nil || !commandTexts[s.Command.Ability].stays {
		return errors.New("that is not a Command card that stays in play")
	}
	return nil
}

func (m *Match) setOnFigure(s *sentence) error {
	p := &m.Pieces[s.Who]
	if s.Not || p.Has(s.Command.Ability) {
		return nil
	}
	if m.Unseen(p.Seat, s.Command) <= 0 {
		why, _ := m.whyNotIn(p.Seat, s.Command, OnTable)
		return fmt.Errorf("%s cannot be on %s: %s", s.Command.Name, p.Name, why)
	}
	m.leaveOn(s.Who, s.Command, m.shift(p.Seat, s.Command, DrawPile, OnTable))
	return nil
}

// leaveOn gives a figure the text of a card that stays with it. The card is at that place among those seen.
func (m *Match) leaveOn(id ID, card *cards.Command, at int) {
	m.endow(id, cards.Texts(card.Ability))
	m.side(m.Pieces[id].Seat).Deck.Seen[at].Bearer = id
}
