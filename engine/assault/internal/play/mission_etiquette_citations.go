package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/grid"
)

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

func citeEtiquetteFact(m *Match, s *sentence, f *engine.Finding) {
	switch door := m.aboutDoor(s); {
	case s.verb.topic != noTopic:
		m.citeEnding(s, f, etiquetteRebelsWin, etiquetteEmpireWins, etiquetteRewards)
	case door == m.door(hall):
		f.Citing(hallDoor)
	case door != 0:
		f.Citing(etiquetteDoors)
	case s.verb == threatIs && (m.Closed == 0 || m.Phase != ActivationPhase && m.Phase != Setup):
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

func (m *Match) besideHallDoor(at grid.Area) bool {
	return !at.Empty() && (m.Map.DoorsBeside(at) & m.Closed).Has(m.Pieces[m.door(hall)].Door)
}
