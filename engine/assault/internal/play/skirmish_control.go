package play

import (
	"cmp"
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

var contested = effect("ia.skirmish.control", reference+"Control",
	"A token is controlled by the only player who has a figure in its space or adjacent to it.")

func init() {
	new(verb).define(verb{
		vet: func(m *Match, s *sentence) error {
			if m.Pieces[s.Target].Kind != Token {
				return fmt.Errorf("%s is not a token, and cannot be controlled", m.name(s.Target))
			}
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			holder, doubt := m.Controller(s.Target)
			return whether(s, holder == s.Seat, orNobody(m.player(holder)), "does", "does").unless(doubt).because(contested)
		},
	}, wording{"{player} (does not control <not>|controls) {target}", "Who controls a terminal or a mission's token", "Home controls the red console"})
}

func (m *Match) addTerminals() error {
	first := ID(len(m.Pieces))
	for _, tokens := range [...]marking{{"terminal", "terminals"}, {"red terminal", "red terminal"}, {"blue terminal", "blue terminal"}} {
		if err := m.addTokens(tokens.title, Token, unbreakable, m.Map.Point(tokens.point)); err != nil {
			return err
		}
	}
	for id := first; int(id) < len(m.Pieces); id++ {
		m.Skirmish.terminals = append(m.Skirmish.terminals, id)
	}
	return nil
}

// Controller is the player who controls a token, going by the figures whose places are known, and why that may be wrong.
func (m *Match) Controller(token ID) (holder Seat, doubt string) {
	if !m.Pieces[token].InPlay() {
		return Nobody, ""
	}
	var beside, surely [len(seats) + 1]bool
	var doubts [len(seats) + 1]string
	for id, p := range m.InPlay {
		if p.Seat == Nobody {
			continue
		}
		touches := m.touches(id, token)
		beside[p.Seat] = beside[p.Seat] || touches
		if unsure := m.besideDoubt(id, token, touches); unsure != "" {
			doubts[p.Seat] = unsure
		} else if touches {
			surely[p.Seat] = true
		}
	}
	for _, seat := range seats {
		if !surely[seat] {
			doubt = cmp.Or(doubt, doubts[seat])
		}
		if beside[seat] && (!beside[seat.Opponent()] || !m.ref.Applies(contested)) {
			holder = seat
		}
	}
	return holder, doubt
}

// besideDoubt says why a figure may be beside a token when we think not, or the other way round.
func (m *Match) besideDoubt(id, token ID, touches bool) string {
	const longestBase = 3
	p := &m.Pieces[id]
	switch {
	case touches:
		return p.standingDoubt()
	case !p.placed() || (p.rough || p.lacks(cards.NoDice)) && near(p.At, m.Pieces[token].At, longestBase):
		return m.placeDoubt(id)
	}
	return ""
}

// scoreControl gives each player points for each of some tokens that they control.
func (m *Match) scoreControl(rule *engine.Rule, points int, markings ...marking) {
	for _, tokens := range markings {
		for _, token := range m.family(tokens.title) {
			holder, doubt := m.Controller(token)
			for _, seat := range seats {
				m.doubtPoints(seat, doubt)
			}
			if holder != Nobody {
				m.score(holder, points, rule)
			}
		}
	}
}
