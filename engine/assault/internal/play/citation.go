package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/grid"
)

// citeMission adds to the sentence's new faults the mission rules that bear on them. Most faults break a base rule, but
// the rule that the table misread is often the mission's: the one that it thought made an exception.
func (m *Match) citeMission(s *sentence, found []engine.Finding) {
	for i := range found {
		switch f := &found[i]; {
		case m.mission.cite == nil || f.Kind == engine.Unverified:
		case f.Kind == engine.Missed:
			if f.Cites(rebelSetup.ID) {
				f.Citing(m.mission.rebelsDeploy)
			}
		default:
			m.mission.cite(m, s, f)
			m.citeDeployments(s, f)
		}
	}
}

// citeDeployments cites the rules that say which groups a mission has, and when they come.
func (m *Match) citeDeployments(s *sentence, f *engine.Finding) {
	aboutPlace := f.Kind == engine.Mismatch && (s.verb == standsAt || s.verb == isInPlay)
	if aboutPlace {
		f.Citing(m.mission.arrivals[m.families[m.Pieces[s.Who].family].name.Text])
	}
	atSetup := aboutPlace && m.Round <= 1 && m.Pieces[s.Who].Seat == m.Empire && !m.Pieces[s.Who].Acted
	if atSetup || (aboutPlace || f.Cites(figureInPlay.ID)) && m.arrivalRule(s.Who) != nil {
		f.Citing(m.mission.terms.GroupsRule)
	}
	// A deployment that comes too late was most likely meant for the threat that the mission last gave.
	if why := m.Campaign.threatWhy; f.Cites(deployTiming.ID) && why != threatIncome && why != threatCap {
		f.Citing(why)
	}
}

// strayMove reports whether a player's figure has interrupted to move, and no effect of its own cards is in question.
func (m *Match) strayMove(s *sentence, f *engine.Finding, seat Seat) bool {
	return s.verb == moves && m.Pieces[s.Who].Seat == seat && f.Rule == interruption.ID && len(f.Because) == 0
}

func (m *Match) deployedAt(s *sentence, point string) bool {
	return slices.ContainsFunc(m.Map.Point(point), func(at grid.Space) bool {
		return s.To.Contains(at) || slices.ContainsFunc(s.Places.list(), func(place grid.Area) bool { return place.Contains(at) })
	})
}

// citeEnding cites the ending that a check of the result speaks of, and the rewards if it speaks of those.
func (m *Match) citeEnding(s *sentence, f *engine.Finding, rebelsWin, empireWins, rewards *engine.Rule) {
	if s.verb.topic == rewardTopic {
		f.Citing(rewards)
	}
	switch s.Seat {
	case m.Rebels:
		f.Citing(rebelsWin)
	case m.Empire:
		f.Citing(empireWins)
	}
}

// aboutDoor is the door that a fact speaks of, or 0.
func (m *Match) aboutDoor(s *sentence) ID {
	for _, id := range [...]ID{s.Who, s.Target} {
		if id != 0 && m.Pieces[id].Kind == Door {
			return id
		}
	}
	return 0
}
