package play

import "strings"

func (m *Match) skirmishFacts(f *factList) {
	k := &m.Skirmish
	f.add("game", "initiative", m.player(k.Initiative))
	if k.TimeCalled {
		f.add("game", "time", "called")
	}
	for _, seat := range seats {
		name, side := m.player(seat), m.side(seat)
		f.count(name, "victory points", side.Points)
		f.add(name, "zone", side.Zone.String())
		f.count(name, "cards in hand", side.Deck.Count(Hand))
		f.add(name, "hand", side.Deck.names(Hand))
		f.count(name, "cards in deck", side.Deck.Count(DrawPile))
		f.add(name, "discard pile", side.Deck.names(DiscardPile))
		f.add(name, "cards in play", side.Deck.names(OnTable))
	}
	for id, p := range m.InPlay {
		f.add(p.Name, "carrying", m.name(p.Carrying))
		var exhausted []string
		for text := range each(m.groupOf(id).Exhausted) {
			exhausted = append(exhausted, text.String())
		}
		f.add(p.Name, "exhausted", strings.Join(exhausted, ", "))
	}
}

func (m *Match) skirmishGivens() (givens []string) {
	give := func(v *verb, s sentence) { givens = append(givens, m.say(v, s)) }
	k := &m.Skirmish
	if k.Initiative != Nobody {
		give(hasInitiative, sentence{Seat: k.Initiative})
	}
	if k.TimeCalled {
		give(timeCalled, sentence{})
	}
	if zone := m.side(seats[0]).Zone; zone != FaceDown {
		give(hasZone, sentence{Seat: seats[0], Colour: zone})
	}
	for _, seat := range seats {
		side := m.side(seat)
		give(hasPoints, sentence{Seat: seat, N: side.Points, HasN: true})
		for _, seen := range side.Deck.Seen {
			if seen.Pile == OnTable {
				give(isOnFigure, sentence{Who: seen.Bearer, skirmishWords: skirmishWords{Command: seen.Card}})
			} else {
				give(isInPile, sentence{Seat: seat, skirmishWords: skirmishWords{Command: seen.Card, Pile: seen.Pile}})
			}
		}
		for _, pile := range [...]Pile{Hand, DiscardPile} {
			give(pileSize, sentence{Seat: seat, N: side.Deck.Count(pile), HasN: true, skirmishWords: skirmishWords{Pile: pile}})
		}
	}
	for id, p := range m.InPlay {
		if p.Carrying != 0 {
			give(carries, sentence{Who: id, Target: p.Carrying})
		}
		for text := range each(m.groupOf(id).Exhausted) {
			give(hasExhausted, sentence{Who: id, Ability: text})
		}
	}
	return givens
}
