package play

import "example.com/umpire/engine"

func citeCornered(m *Match, s *sentence, f *engine.Finding) {
	switch {
	case f.Kind == engine.Mismatch:
		citeCorneredFact(m, s, f)
	case (f.Cites(threatCost.ID) || f.Cites(deployPoint.ID)) && m.Round == inquisitorRound && m.Phase == StartOfRound:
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
		if f.Citing(corneredDoors); m.Pieces[m.Activation.Who].Seat == m.Rebels {
			f.Citing(rebelDoors)
		}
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
