package play

import (
	"cmp"
	"fmt"

	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

var doorIsOpen = new(verb)

func init() {
	addSlots(
		spotSlot("here", whoField, func(s *sentence) *grid.Area { return &s.From }),
		spotSlot("there", targetField, func(s *sentence) *grid.Area { return &s.To }),
	)
	doorIsOpen.define(verb{
		set: func(m *Match, s *sentence) error {
			m.setDoor(s.Target, !s.Not)
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			p := &m.Pieces[s.Target]
			return whether(s, !p.InPlay(), p.Name, "is open", "is closed").unless(p.standingDoubt()).because(p.why)
		},
	}, wording{"{door} is (closed <not>|not open <not>|shut <not>|open|not closed)", "Whether a door is open", "the Cell door is open"})

	new(verb).define(verb{
		set: func(m *Match, s *sentence) error {
			for door := range m.Map.DoorCount() {
				m.setDoor(ID(door+1), !s.Not)
			}
			return nil
		},
		ask: func(m *Match, s *sentence) reply {
			for door := range m.Map.DoorCount() {
				if p := &m.Pieces[door+1]; p.InPlay() != s.Not {
					return whether(s, !p.InPlay(), p.Name, "is open", "is closed").unless(p.standingDoubt())
				}
			}
			return reply{holds: true}
		},
	}, wording{"(every door is|all doors are|all the doors are) (closed <not>|open)", "All the doors at once", "every door is open"})

	new(verb).define(verb{ask: onBoard((*Match).askSight)}, wording{
		"{here} (has no <not>|does not have <not>|has) line of sight to {there}", "Line of sight between spaces or pieces", "J3 has line of sight to N3",
	}, wording{pattern: "{here} (cannot see <not>|does not see <not>|can see|sees) {there}"})
	new(verb).define(verb{ask: onBoard((*Match).askDistance)},
		wording{"{here} (is not <not>|is) {n} space/spaces (from|away from) {there}", "Counts spaces", "J3 is 4 spaces from N3"})
	new(verb).define(verb{ask: onBoard((*Match).askAdjacency)},
		wording{"{here} (is not <not>|is) adjacent to {there}", "Adjacency between spaces or pieces", "J3 is adjacent to K3"})
}

func (m *Match) setDoor(id ID, open bool) {
	if open {
		m.remove(id, Defeated)
	} else {
		m.put(id, grid.Area{})
	}
}

// spotSlot makes a slot for a space or a piece.
func spotSlot(name string, piece func(*sentence) *ID, area func(*sentence) *grid.Area) slot {
	asPiece, asArea := pieceSlot(name, "", piece), areaSlot(name, area)
	return slot{
		Name: name, Label: "SPACE",
		Read: func(m *Match, w phrase.Words, s *sentence) error {
			if len(w) <= 2 && looksLikeSpaces(w) {
				err := asArea.Read(m, w, s)
				if err == nil || asPiece.Read(m, w, s) != nil {
					return err
				}
			}
			return asPiece.Read(m, w, s)
		},
		Write: func(m *Match, s *sentence) (string, bool) {
			if *piece(s) != 0 {
				return asPiece.Write(m, s)
			}
			return asArea.Write(m, s)
		},
	}
}

// onBoard makes a question about two spaces or pieces, which has no answer unless both have a place.
func onBoard(ask func(m *Match, s *sentence, from, to grid.Area) reply) func(*Match, *sentence) reply {
	return func(m *Match, s *sentence) reply {
		for _, id := range [...]ID{s.Who, s.Target} {
			if p := &m.Pieces[id]; id != 0 && !p.placed() {
				return reply{unknown: cmp.Or(m.placeDoubt(id), p.Name+" "+p.absence())}
			}
		}
		if m.Pieces[s.Who].Kind == Door {
			return reply{unknown: "a door can only be the second thing named"}
		}
		r := ask(m, s, cmp.Or(m.Pieces[s.Who].At, s.From), cmp.Or(m.Pieces[s.Target].At, s.To))
		return r.unless(m.placeDoubt(s.Who, s.Target))
	}
}

func (m *Match) askSight(s *sentence, from, to grid.Area) reply {
	m.ref.Forbids(lineOfSight, false)
	m.barriersToSight(s.Who, from, to)
	_, seen := m.aimFrom(s.Who, from, s.Target, to)
	if s.Who != 0 && s.Target != 0 {
		seen = m.sees(s.Who, s.Target)
	}
	switch {
	case seen != s.Not:
		return reply{holds: true}
	case seen:
		return reply{actual: "there is line of sight", rule: lineOfSight}
	case s.Who != 0 && s.Target != 0:
		why, rule, _ := m.blindness(s.Who, s.Target)
		return reply{actual: why, rule: cmp.Or(rule, lineOfSight)}
	case to.Empty():
		return reply{actual: "no empty space beside the door is in sight", rule: lineOfSight}
	}
	return reply{actual: m.Map.ExplainSight(from, to, m.view(s.Who), m.bodyName), rule: lineOfSight}
}

func (m *Match) askDistance(s *sentence, from, to grid.Area) reply {
	m.barriersToCount(s.Who, from, to)
	apart := grid.Unreachable
	if door := &m.Pieces[s.Target]; door.Kind == Door {
		for _, space := range m.Map.DoorSpaces(door.Door) {
			apart = min(apart, m.Map.Distance(from, space.Area(), m.closedFor(s.Who)))
		}
	} else if !m.emptyBlocking(m.Map, from) && !m.emptyBlocking(m.Map, to) {
		apart = m.Map.Distance(from, to, m.closedFor(s.Who))
	}
	if apart >= grid.Unreachable {
		return reply{holds: s.Not, actual: "no count of spaces joins them"}
	}
	return reply{holds: (apart == s.N) != s.Not, actual: fmt.Sprintf("the count is %d", apart)}
}

func (m *Match) askAdjacency(s *sentence, from, to grid.Area) reply {
	if near(from, to, 1) {
		m.barriersToCount(s.Who, from, to)
	}
	beside := !m.emptyBlocking(m.Map, from) && !m.emptyBlocking(m.Map, to) && !to.Empty() && m.Map.Adjacent(from, to, m.closedFor(s.Who))
	if door := &m.Pieces[s.Target]; door.Kind == Door {
		beside = m.Map.DoorsBeside(from).Has(door.Door)
	}
	return whether(s, beside, "they", "are adjacent", "are not adjacent")
}

// emptyBlocking reports whether an area is a blocking space with no figure in it, which nothing is adjacent to.
func (m *Match) emptyBlocking(board *grid.Map, at grid.Area) bool {
	return !at.Empty() && board.Terrain(at.Space) == grid.Blocking && m.scene().FigureIn(at) < 0
}
