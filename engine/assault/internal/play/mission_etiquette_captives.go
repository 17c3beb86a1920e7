package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

const captive, captiveHealth, escortSpaces, pushSpaces = "captive", 5, 3, 2

var (
	captiveAttacks = addOption(&engine.Option{
		Name: "captive attacks", Values: []string{"allowed", "forbidden"},
		Aliases: []string{"attack captives", "attacking captives", "attacks on captives", "captives attackable"},
		Summary: "Whether Imperial figures may attack the captives of Etiquette and Torture, which have Health but are never named as targets.",
	})
	captiveDefense = addOption(&engine.Option{
		Name: "captive defense", Values: []string{"1 evade", "1 block"},
		Aliases: []string{"captives defense"},
		Summary: "The captives' fixed defense, whose icon we could read only in a fan's copy of the mission.",
	})
	captiveClaim = addOption(&engine.Option{
		Name: "captive claim", Values: []string{"on entering", "on stopping"},
		Aliases:  []string{"occupied entrance", "entrance occupied"},
		Synonyms: map[string]string{"enter": "on entering", "on entry": "on entering", "stop": "on stopping"},
		Summary:  "Whether a captive is claimed as it enters the entrance, even past a figure that stands there, or only by stopping on it.",
	})

	captiveRule = standing(engine.OurReading, prohibition("ia.etiquette.captive", etiquetteBriefing,
		"A captive is a neutral figure. It has 5 Health, and defends with 1 evade in place of dice. Imperial figures may attack them; heroes may not.",
		captiveAttacks, captiveDefense))
	captiveMove = prohibition("ia.etiquette.captive-move", etiquetteBriefing,
		"As a Status Phase starts, each captive that is adjacent to a hero, healthy or wounded, may move up to 3 spaces.")
	captiveClaimed = effect("ia.etiquette.captive-claim", etiquetteBriefing,
		"A captive that enters the entrance, moved or pushed, is claimed by the heroes.", captiveClaim)
	captiveProtection = effect("ia.etiquette.captive-protection", etiquetteBriefing,
		"A captive that is adjacent to a healthy hero suffers no damage.")
	captivePush = prohibition("ia.etiquette.captive-push", etiquetteBriefing,
		"For 1 strain, once an activation, a hero pushes a captive beside him 2 spaces at most. It is not an action.")

	evadingCaptive  = &cards.Deployment{Health: captiveHealth, DefenseBonus: cards.Symbols{Evade: 1}}
	blockingCaptive = &cards.Deployment{Health: captiveHealth, DefenseBonus: cards.Symbols{Block: 1}}
)

func captiveCard(m *Match) *cards.Deployment {
	if m.readings.Switched(captiveDefense) {
		return blockingCaptive
	}
	return evadingCaptive
}

// heroBeside reports whether a hero is adjacent to a piece, and whether one whose place is unknown could be.
func (m *Match) heroBeside(id ID, healthy bool) (beside, perhaps bool) {
	for hero, p := range m.InPlay {
		if p.Kind == Hero && (!healthy || p.Healthy()) {
			beside, perhaps = beside || m.adjacent(hero, id), perhaps || !p.placed() || !m.Pieces[id].placed()
		}
	}
	return beside, perhaps && !beside
}

func protectCaptive(m *Match, id ID) {
	beside, perhaps := m.heroBeside(id, true)
	if beside && m.ref.Applies(captiveProtection) {
		m.suffering.Amount, m.suffering.unsure, m.suffering.rule = 0, false, captiveProtection
	}
	m.suffering.unsure = m.suffering.unsure || perhaps
}

func escortCaptives(m *Match, _ ID) {
	for _, id := range m.family(captive) {
		if beside, _ := m.heroBeside(id, false); beside {
			m.allow(grant{who: id, rule: captiveMove, points: escortSpaces, bySpaces: true})
		}
	}
}

// claimCaptiveMoves takes the pushes of captives, and the moves that the start of a Status Phase does not allow.
func claimCaptiveMoves(m *Match, s *sentence) bool {
	switch {
	case s.verb == pushes && m.isA(s.Target, captive):
		pushCaptive(m, s)
	case s.verb == pushes:
		if m.ref.Forbids(captivePush, true) {
			m.illegal(captivePush, "%s pushed %s, but only a captive can be pushed", m.name(s.Who), m.name(s.Target))
		}
		return false
	case s.verb == moves && m.isA(s.Who, captive):
		beside, perhaps := m.heroBeside(s.Who, false)
		why, doubt := "captives move only as a Status Phase starts, and once", ""
		if m.Phase == StatusPhase && !beside {
			why = "it is not adjacent to a hero"
		}
		if m.Phase == StatusPhase && perhaps {
			doubt = m.unplacedDoubt(m.Rebels)
		}
		if m.present(s.Who, "moved") {
			if m.ref.Forbids(captiveMove, true) {
				m.illegalUnless(doubt, captiveMove, "%s cannot move: %s", m.name(s.Who), why)
			}
			t := m.plan(s.Who, s, true)
			m.travel(s.Who, &t)
		}
	default:
		return false
	}
	return true
}

func pushCaptive(m *Match, s *sentence) {
	by, name := &m.Pieces[s.Who], m.name(s.Target)
	if !m.present(s.Target, "was pushed") {
		return
	}
	switch doubt := m.placeDoubt(s.Who, s.Target); {
	case m.ref.Forbids(captivePush, by.Kind != Hero):
		m.illegal(captivePush, "%s pushed %s, which only a hero can do", by.Name, name)
	case m.ref.Forbids(captivePush, m.Activation.Who == s.Who && m.Activation.Pushed):
		m.illegal(captivePush, "%s pushed a captive for the second time in one activation", by.Name)
	case m.ref.Forbids(captivePush, !m.adjacent(s.Who, s.Target)):
		m.illegalUnless(doubt, captivePush, "%s pushed %s, but is not adjacent to it", by.Name, name)
	}
	if m.acting(s.Who, "pushed a captive") {
		m.Activation.Pushed = true
	}
	if by.Kind == Hero {
		m.payStrain(s.Who, 1, "a push", captivePush)
	}
	t := m.plan(s.Target, s, true)
	grant{who: s.Target, rule: captivePush, points: pushSpaces, bySpaces: true}.judgeCost(m, &t)
	m.alsoCite(captivePush)
	m.travel(s.Target, &t)
}

func (m *Match) proposePushes(try func(sentence)) {
	for id, p := range m.InPlay {
		if p.Kind == NeutralFigure && m.Activation.Who != 0 && m.adjacent(m.Activation.Who, id) {
			for _, to := range m.Destinations(id, pushSpaces, true) {
				try(sentence{Who: m.Activation.Who, Target: id, To: to.Area})
			}
		}
	}
}

func (m *Match) isEntrance(at grid.Area) bool {
	return slices.Contains(m.Map.Point("entrance"), at.Space)
}

func captiveExits(m *Match, id ID, at grid.Area) bool {
	return m.isA(id, captive) && m.isEntrance(at) && !m.readings.Switched(captiveClaim)
}

func claimCaptive(m *Match, id ID) {
	if !m.isA(id, captive) {
		return
	}
	passes := !m.readings.Switched(captiveClaim) && slices.ContainsFunc(m.entered(id), m.isEntrance)
	if (passes || m.isEntrance(m.Pieces[id].At)) && m.ref.Applies(captiveClaimed) {
		m.remove(id, Claimed)
		rebelsWinEtiquette(m)
	}
}
