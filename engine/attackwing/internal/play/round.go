package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

var roundSequence = prohibition("aw.round.sequence", summarised("The Game Round"),
	"Rounds follow one another, and each runs through Planning, Activation, Combat and End, in that order.")

type phase uint8

const (
	setUp phase = iota
	planningPhase
	activationPhase
	combatPhase
	endPhase
	endOfRound
)

var phaseNames = [...]string{"set-up", "planning phase", "activation phase", "combat phase", "end phase", "end of round"}

func (p phase) String() string { return phaseNames[p] }

// stage is how far a log has got in saying where it starts.
type stage uint8

const (
	// opening lasts while there have been only headings, which choose the starting moment.
	opening stage = iota
	// giving follows the first given.
	giving
	// checking follows a check: the phase has begun, but more givens may come.
	checking
	playing
)

// begin starts play at the moment that the log's first headings name.
func (m *Match) begin() {
	if m.stage == playing {
		return
	}
	begun := m.stage == checking
	m.stage = playing
	if begun || m.phase == setUp {
		return
	}
	for s := range m.allShips() {
		s.turn.moved = m.phase > activationPhase
	}
	m.enterPhase()
}

// beginToLook is begin for a sentence that only looks at the table, after which givens may still come.
func (m *Match) beginToLook() {
	if m.stage < checking && m.phase != setUp {
		m.begin()
		m.stage = checking
	}
}

// startAt begins a log whose first event implies a phase that no heading has named.
func (m *Match) startAt(p phase) {
	if m.stage < checking && m.phase <= planningPhase && (m.phase == setUp || p > activationPhase) {
		m.leaveSetUp()
		m.round, m.phase = max(m.round, 1), planningPhase
		if p > activationPhase {
			m.phase = p
		}
	}
	m.begin()
}

// choosingStart reports whether a heading still says where the log starts.
func (m *Match) choosingStart() bool {
	return m.stage == opening || m.stage == giving && m.phase == setUp
}

func (m *Match) roundHeading(e *sentence) {
	n := e.number
	if m.stage != playing && m.phase == setUp || m.choosingStart() && n > m.round && m.phase == planningPhase {
		m.leaveSetUp()
		m.round, m.phase, m.stage, m.phaseEvents = n, planningPhase, opening, 0
		return
	}
	m.begin()
	if m.closeUp() || m.phase == planningPhase && n == m.round && m.phaseEvents == 0 {
		return
	}
	m.forbid(roundSequence, n != m.round+1, "Round %d cannot follow round %d", n, m.round)
	if n > m.round || m.phase > activationPhase {
		m.nextRound()
	}
	m.round = n
}

func (m *Match) phaseHeading(e *sentence) {
	p := e.phase
	// Once a phase has been named, the end of its round is reached by playing it.
	if m.choosingStart() && p >= m.phase && (p != endOfRound || m.phase <= planningPhase) {
		m.leaveSetUp()
		m.round, m.phase, m.phaseEvents = max(m.round, 1), p, 0
		return
	}
	m.begin()
	if p == m.phase || m.closeUp() {
		return
	}
	back := p < m.phase
	if m.phase != endOfRound {
		m.forbid(roundSequence, back, "The %s cannot follow the %s: a new round needs its heading", p, m.phase)
	}
	if back && p <= activationPhase && m.phase > activationPhase || m.phase == endOfRound {
		m.nextRound()
	}
	m.advanceTo(p)
}

// closeUp resolves the dice before a new event or heading, and reports whether that comes after the end of the game.
func (m *Match) closeUp() bool {
	m.closeDice()
	m.decide()
	return m.result.over && m.afterTheEnd()
}

// turnTo moves play on to an event of the given phase. It reports false if the game has ended. An event of a phase
// that is past interrupts nothing, and its caller judges it.
func (m *Match) turnTo(p phase, s *ship) bool {
	m.startAt(p)
	if m.phase == endOfRound && p == activationPhase {
		m.nextRound()
	}
	if m.phase <= p {
		if m.closeUp() {
			return false
		}
		m.advanceTo(p)
		m.moveOn()
	}
	if m.forbid(shipDestroyed, !s.onTable(), "%s can do nothing more: it %s", s, s.fate()) {
		m.cite(s.damageTrail[:]...)
		m.reprieve(s)
	}
	return true
}

func (m *Match) nextRound() {
	if m.phase != setUp {
		m.advanceTo(endOfRound)
	}
	if m.result.over {
		return
	}
	m.leaveSetUp()
	m.round++
	m.phase = planningPhase
	for s := range m.allShips() {
		s.turn = turn{}
	}
	for i := range m.cards {
		m.cards[i].used, m.cards[i].charge = false, 0
	}
	m.enterPhase()
}

func (m *Match) advanceTo(p phase) {
	if m.phase == setUp {
		m.nextRound()
	}
	for m.phase < p {
		if m.leavePhase(); m.result.over {
			return
		}
		m.phase++
		m.enterPhase()
	}
}

func (m *Match) enterPhase() {
	m.active, m.phaseEvents, m.paid = 0, 0, 0
	switch m.phase {
	case planningPhase:
		m.planningDamage()
	case activationPhase:
		m.fixOrder()
		m.setDials()
	case combatPhase:
		m.fixOrder()
		m.combatDamage()
	case endPhase:
		m.startEndPhase()
	}
}

func (m *Match) leavePhase() {
	m.moveOn()
	switch m.phase {
	case activationPhase:
		m.requireMoves()
		m.strainTethers()
	case combatPhase:
		m.lapseLastShots(nil)
		m.decide()
	case endPhase:
		m.finishEndPhase()
	}
}

// requireMoves reports the ships that the Activation Phase has left out.
func (m *Match) requireMoves() {
	var idle []string
	var first *ship
	for s := range m.shipsOnTable() {
		if !s.turn.moved && !m.result.over && !s.turn.excused {
			idle = append(idle, s.name)
			if first == nil {
				first = s
			}
		}
		s.turn.overdue = !s.turn.moved
	}
	if first != nil && m.ref.Applies(moveOnce) {
		m.missed(moveOnce, first, "%s had to move before the Activation Phase ended", phrase.Join(idle, "and"))
	}
}

// afterTheEnd judges an event or heading that follows the end of the game, and reports whether to drop it.
func (m *Match) afterTheEnd() bool {
	if m.result.unsure {
		m.unverified(engine.GameOverRule, "Play goes on, though by the engine's count the game had ended: that count is in doubt")
		m.result = result{}
		for s := range m.allShips() {
			m.reprieve(s)
		}
		return false
	}
	if !m.ref.Forbids(engine.GameOverRule, true) {
		return false
	}
	m.illegal(engine.GameOverRule, "The game is already over: %s", m.standing())
	m.cite(m.result.rule)
	return true
}
