package play

import (
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	moveOnce = onDamage(norm("aw.move.once", summarised("Activation Phase"),
		"Every ship executes exactly one maneuver in each Activation Phase."))
	moveDial = norm("aw.move.dial", summarised("Planning Phase"), "A ship's maneuver must be one on its class's dial.")
	redPower = effect("aw.power.red", summarised("Auxiliary Power"),
		"A red maneuver gives the ship an Auxiliary Power Token.")
	greenPower = effect("aw.power.green", summarised("Auxiliary Power"),
		"A green maneuver removes one Auxiliary Power Token.")
	noRed = norm("aw.power.no-red", summarised("Auxiliary Power"),
		"A ship with an Auxiliary Power Token cannot execute a red maneuver.")
)

// setDials notes the limits under which each maneuver was chosen. What happens later does not change a dial.
func (m *Match) setDials() {
	for s := range m.shipsOnTable() {
		for kind := range s.bonds {
			s.turn.capped[kind] = s.bonds[kind].any()
			s.bonds[kind].strained = 0
		}
		s.turn.slowed = s.coreSealed
	}
}

func (m *Match) move(e *sentence) {
	s := e.ship
	if m.waiting(byMoving, s) >= 0 {
		m.closeDice()
		st := m.take(byMoving, s)
		st.moved(m, st, e)
		return
	}
	if !m.turnTo(activationPhase, s) {
		return
	}
	m.rival = 0
	if !m.forbid(moveOnce, s.turn.moved, "%s moved a second time in round %d", s, m.round) && !s.turn.overdue {
		m.requireMoveOrder(s)
	}
	m.requirePlanned(s, &e.maneuver)
	if s.turn.moved = true; m.phase == activationPhase || s.turn.overdue {
		m.active = s.id
	}
	m.execute(e, m.colour(s, &e.maneuver))
}

func (m *Match) requireMoveOrder(s *ship) {
	jumped := s.turn.excused
	for other := range m.shipsOnTable() {
		if other != s && !other.turn.moved {
			if jumped && m.rank(other) < m.rank(s) {
				// The earlier finding was for a ship that went ahead of them both, so this is a mistake of its own.
				other.turn.excused = false
			}
			m.requireOrder(activationOrder, s, other, "%s moved before %s")
		}
	}
}

// requirePlanned judges a maneuver against the limits of the Planning Phase.
func (m *Match) requirePlanned(s *ship, maneuver *geometry.Maneuver) {
	for kind := range tethers {
		m.requireTetheredSpeed(s, tetherKind(kind), maneuver)
	}
	if s.turn.slowed {
		m.forbid(warpCoreBreach, maneuver.Speed > 1, "%s cannot plan %s: since its Warp Core Breach was repaired, its speed is limited to 1", s, maneuver)
	}
}

// colour judges a maneuver against the dial, and returns its colour. It is NotOnDial only if the dial is not known.
func (m *Match) colour(s *ship, maneuver *geometry.Maneuver) cards.Colour {
	dial := &s.printed.Class.Dial
	colour := dial.Colour(*maneuver)
	if colour == cards.NotOnDial && !dial.Known() {
		m.unverified(moveDial, "%s's %s cannot be checked: its dial is not known", s, maneuver)
		return colour
	}
	m.forbid(moveDial, colour == cards.NotOnDial, "%s cannot move %s: that is not on its dial", s, maneuver)
	if maneuver.Bearing.IsTurn() && s.faceUp[cards.EngineRoomFire] > 0 && colour != cards.Red && m.ref.Applies(engineRoomFire) {
		return cards.Red
	}
	if colour == cards.NotOnDial {
		return cards.White
	}
	return colour
}

// execute flies a maneuver and checks for power strain.
func (m *Match) execute(e *sentence, colour cards.Colour) {
	s := e.ship
	if colour == cards.Red && m.forbid(noRed, s.tokens[powerToken] > 0, "%s cannot move %s: it is red, and the ship has an Auxiliary Power Token", s, &e.maneuver) {
		m.cite(s.tokenTrail[:]...)
		if e.maneuver.Bearing.IsTurn() && s.faceUp[cards.EngineRoomFire] > 0 {
			m.cite(engineRoomFire)
		}
	}
	switch colour {
	case cards.Red:
		if m.ref.Applies(redPower) {
			s.gain(powerToken, 1, redPower)
		}
	case cards.Green, cards.NotOnDial:
		// An unknown colour is taken as the one that accuses nobody.
		s.turn.flewGreen = true
		if s.tokens[powerToken] > 0 && m.ref.Applies(greenPower) {
			s.gain(powerToken, -1, greenPower)
		}
	}
	s.turn.lastAction = 0
	m.fly(e)
	if n := int(s.faceUp[cards.MinorHullBreach]); n > 0 && colour == cards.Red && !s.lost() {
		m.owe(step{task: &hullBreachRoll, ship: s.id, count: n})
	}
}
