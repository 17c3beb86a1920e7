package play

import "example.com/umpire/engine/assault/internal/grid"

// Skirmish is the state of a skirmish.
type Skirmish struct{}

// copyFrom makes the state an independent copy of another, reusing its own room.
func (s *Skirmish) copyFrom(other *Skirmish) { *s = *other }

// skirmishWords is the parts of a sentence that only a skirmish has.
type skirmishWords struct{}

var skirmishMode script

func init() {
	skirmishMode = script{setTable: func(m *Match) error {
		for i := range m.Forces.Players {
			for _, group := range m.Forces.Players[i].Army {
				if err := m.room(groupSize(group.Card) + 1); err != nil {
					return err
				}
				for id := range m.Groups[m.addGroup(group.Card, Seat(i+1), Deployed)].Figures {
					m.put(id, grid.Area{})
				}
			}
		}
		return nil
	}}
}
