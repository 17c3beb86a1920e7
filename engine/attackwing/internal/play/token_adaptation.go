package play

import "fmt"

func init() {
	extend(&added.cardFacts,
		fact(hasAdapted, giveAdapted,
			wording{"{ship} (has not <not>|has) adapted {theirs}", "Its Adaptation token is on that card", "Voyager has adapted Feedback Pulse"}),
	)
}

// lend makes a card's stand-in a copy of another. A player has one Adaptation token.
func (m *Match) lend(borrower, original *card) {
	s := m.ship(borrower.on)
	for i := range m.cards {
		if c := &m.cards[i]; c.borrowed && m.ship(c.on).seat == s.seat {
			c.place = nowhere
		}
	}
	id := borrower.id + 1
	*m.card(id) = card{
		Card: original.Card, name: original.name, text: original.text, id: id, on: s.id, place: aboard,
		borrowed: true, trail: trail{adaptation},
	}
	s.note(m.card(id))
}

func hasAdapted(m *Match, e *sentence) reading {
	c := m.adapted(e.ship)
	if c == nil {
		return m.about(e.ship, false, "has adapted nothing", &trail{adaptation})
	}
	return m.about(e.ship, c.Card == m.card(e.objects.ids[0]).Card, "has adapted "+c.Name, &trail{adaptation})
}

func giveAdapted(m *Match, e *sentence) error {
	for i := range m.cards {
		switch c := &m.cards[i]; {
		case !c.text.borrows || c.on != e.ship.id || c.borrowed:
		case e.not:
			m.card(c.id + 1).place = nowhere
			return nil
		default:
			m.lend(c, m.card(e.objects.ids[0]))
			return nil
		}
	}
	return fmt.Errorf("%s carries no card that adapts", e.ship)
}
