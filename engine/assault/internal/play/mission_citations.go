package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/grid"
)

// citeDeployments cites the rules that say which groups a mission has, and when they come.
func (m *Match) citeDeployments(s *sentence, f *engine.Finding) {
	aboutPlace := f.Kind == engine.Mismatch && (s.verb == standsAt || s.verb == isInPlay)
	if aboutPlace {
		f.Citing(m.mission.arrivals[m.families[m.Pieces[s.Who].family].name.Text])
	}
	if (aboutPlace || f.Cites(figureInPlay.ID)) && m.arrivalRule(s.Who) != nil {
		f.Citing(m.mission.terms.GroupsRule)
	}
	// A deployment that comes too late was most likely meant for the threat that the mission last gave.
	if why := m.Campaign.threatWhy; f.Cites(deployTiming.ID) && why != threatIncome && why != threatCap {
		f.Citing(why)
	}
}

func citeCornered(m *Match, s *sentence, f *engine.Finding) {
	switch {
	case f.Kind == engine.Mismatch:
		citeCorneredFact(m, s, f)
	case f.Cites(threatCost.ID) && m.Round == inquisitorRound && m.Phase == StartOfRound:
		f.Citing(inquisitorArrives)
	case s.verb == deploys && m.actor(s) == m.Rebels:
		f.Citing(rebelDeployment)
	case m.strayMove(s, f, m.Empire):
		f.Citing(forceSensitiveMoves)
	case f.Cites(figureInPlay.ID) && m.isA(s.Target, refugee):
		f.Citing(refugeeRule)
	case f.Cites(figureInPlay.ID) && m.aboutDoor(s) != 0:
		f.Citing(corneredDoors)
	}
}

func citeCorneredFact(m *Match, s *sentence, f *engine.Finding) {
	switch {
	case s.verb.topic != noTopic:
		m.citeEnding(s, f, corneredRebelsWin, corneredEmpireWins, corneredRewards)
	case m.aboutDoor(s) != 0:
		f.Citing(corneredDoors)
	case s.verb == threatIs && m.Round == inquisitorRound && m.Phase < StatusPhase:
		f.Citing(inquisitorArrives)
	case !m.isA(s.Who, refugee):
	case s.verb == hasDamage || s.verb == isDefeated:
		f.Citing(refugeeRule, refugeeProtection)
		if m.Pieces[s.Who].Colour == Blue {
			f.Citing(forceSensitiveDefense)
		}
	case s.verb == isColoured:
		f.Citing(refugeeReveal)
	}
}

func citeEtiquette(m *Match, s *sentence, f *engine.Finding) {
	switch {
	case f.Kind == engine.Mismatch:
		citeEtiquetteFact(m, s, f)
	case f.Cites(threatCost.ID) && m.Closed == 0 && m.Phase == StatusPhase:
		f.Citing(noEscape)
	case s.verb == moves && m.isA(s.Who, captive):
		f.Citing(captiveMove)
	case m.strayMove(s, f, m.Rebels), m.Turn.lastGrant == specializedInPain && (f.Cites(movePoints.ID) || f.Cites(actionLimit.ID)):
		f.Citing(specializedInPain)
	case f.Cites(figureInPlay.ID) && m.Pieces[s.Target].Status == Claimed && m.isA(s.Target, captive):
		f.Citing(captiveClaimed)
	case f.Cites(figureInPlay.ID) && m.aboutDoor(s) != 0:
		f.Citing(etiquetteDoors)
	case m.captiveInTheWay(s, f), s.verb == uses && m.isA(s.Target, captive):
		f.Citing(captiveRule)
	case s.verb == opens && s.Target == m.door(hall), f.Cites(movePath.ID) && m.besideHallDoor(s.To):
		f.Citing(hallDoor)
	case f.Cites(deployPoint.ID) && m.deployedAt(s, "yellow point"):
		f.Citing(specializedInPain)
	case f.Cites(deployPoint.ID) && m.deployedAt(s, "red point"):
		f.Citing(explosiveEntry)
	}
}

// strayMove reports whether a player's figure has interrupted to move, and no effect of its own cards is in question.
func (m *Match) strayMove(s *sentence, f *engine.Finding, seat Seat) bool {
	return s.verb == moves && m.Pieces[s.Who].Seat == seat && f.Rule == interruption.ID && len(f.Because) == 0
}

func (m *Match) besideHallDoor(at grid.Area) bool {
	return !at.Empty() && (m.Map.DoorsBeside(at) & m.Closed).Has(m.Pieces[m.door(hall)].Door)
}

func (m *Match) deployedAt(s *sentence, point string) bool {
	return slices.ContainsFunc(m.Map.Point(point), func(at grid.Space) bool {
		return s.To.Contains(at) || slices.ContainsFunc(s.Places.list(), func(place grid.Area) bool { return place.Contains(at) })
	})
}

func citeEtiquetteFact(m *Match, s *sentence, f *engine.Finding) {
	switch door := m.aboutDoor(s); {
	case s.verb.topic != noTopic:
		m.citeEnding(s, f, etiquetteRebelsWin, etiquetteEmpireWins, etiquetteRewards)
	case door == m.door(hall):
		f.Citing(hallDoor)
	case door != 0:
		f.Citing(etiquetteDoors)
	case s.verb == threatIs && m.Phase != ActivationPhase && m.Phase != Setup:
		f.Citing(noEscape)
	case s.verb == hasStrain && m.Activation.Pushed && m.Activation.Who == s.Who:
		f.Citing(captivePush)
	case !m.isA(s.Who, captive):
	case s.verb == hasDamage || s.verb == isDefeated:
		f.Citing(captiveRule, captiveProtection)
	case s.verb == isClaimed:
		f.Citing(captiveClaimed)
	}
}

// captiveInTheWay reports whether a captive stands where a move ends, or in the line of an attack.
func (m *Match) captiveInTheWay(s *sentence, f *engine.Finding) bool {
	if s.verb == moves && f.Cites(moveStop.ID) {
		return slices.ContainsFunc(m.family(captive), func(id ID) bool { return m.Pieces[id].At.Overlaps(s.To) })
	}
	from, to := m.Pieces[s.Who].At, m.Pieces[s.Target].At
	return f.Cites(figuresBlockSight.ID) && !from.Empty() && !to.Empty() &&
		slices.ContainsFunc(m.Map.SightObstacles(from, to, m.view(s.Who)), func(o grid.Obstacle) bool {
			return o.Kind == grid.FigureObstacle && m.isA(ID(o.Figure), captive)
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
