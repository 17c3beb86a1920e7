package play

import (
	"sync"

	"example.com/umpire/engine"
)

// perform plays an event or a heading.
func (m *Match) perform(s *sentence) {
	if s.verb.heading && m.opening.read(m, s) {
		return
	}
	if !m.opening.done {
		defer m.blameFirstHeading(len(m.ref.Findings()))
	}
	m.open(s)
	m.lastPath.count, m.lastShot = 0, noShot
	m.ref.Acting(m.player(m.actor(s)))
	switch {
	case s.verb.aside != nil && !m.Result.Over && s.verb.aside(m, s):
	case s.verb.answers || s.verb.answersIf != nil && s.verb.answersIf(m, s):
		m.answer(s)
	default:
		m.moveOn(s)
	}
	m.settle()
}

// moveOn plays an event that may pass over whatever is waiting, and over whole phases.
func (m *Match) moveOn(s *sentence) {
	m.Turn.looseDice = false
	for !m.afterTheEnd() {
		if i := m.wanting(s, false); i >= 0 {
			m.give(i, s)
			return
		}
		switch {
		case m.waiting.Len() > 0:
			m.pass()
		case s.verb.phase != nil && m.Phase < s.verb.phase(m, s):
			m.nextPhase()
		default:
			m.unprompted(s)
			return
		}
	}
}

// spares are states to fall back on, shared because each is large and is needed only for a moment.
var spares = sync.Pool{New: func() any { return new(State) }}

// answer plays an event that makes sense only as the answer to a step. If none calls for it, whatever was waiting
// goes on waiting, so that a stray line draws one finding.
func (m *Match) answer(s *sentence) {
	if m.afterTheEnd() {
		return
	}
	i := m.wanting(s, s.verb.overtakes)
	if i < 0 && m.waiting.Len() > 0 {
		ofNoAttack := m.ofNoAttack(s)
		before := spares.Get().(*State)
		defer spares.Put(before)
		before.copyFrom(&m.State)
		for i < 0 && m.waiting.Len() > 0 && (!m.waiting.Steps[0].Owed() && !m.rollIsDue() || m.wanting(s, true) >= 0) {
			m.pass()
			i = m.wanting(s, s.verb.overtakes)
		}
		if m.Result.Over && !ofNoAttack {
			// Any line but a move only finishes writing down the event that ended the game.
			if s.verb == moves {
				m.afterTheEnd()
			}
			return
		}
		if i < 0 {
			m.copyFrom(before)
		}
	}
	if i >= 0 {
		m.give(i, s)
	} else {
		m.unprompted(s)
	}
}

// ofNoAttack reports whether a line of dice or surges can be no part of an attack in hand.
func (m *Match) ofNoAttack(s *sentence) bool {
	switch a := &m.Attack; s.verb {
	case rolls:
		return !a.Open
	case rerolls:
		return !a.Open || s.Who != a.By && s.Who != a.On
	case spends:
		return !a.Open || s.Who != a.By
	}
	return false
}

func (m *Match) unprompted(s *sentence) {
	m.scheduled = 0
	for _, script := range m.scripts {
		if script.claim != nil && script.claim(m, s) {
			return
		}
	}
	s.verb.do(m, s)
}

// afterTheEnd reports whether the game is over, and if so rules on the sentence that comes too late.
func (m *Match) afterTheEnd() bool {
	if !m.Result.Over {
		return false
	}
	doubt := ""
	if m.Result.Unsure {
		doubt = "the ending rests on something unverified"
	}
	if m.ref.Forbids(engine.GameOverRule, true) {
		m.illegalUnless(doubt, engine.GameOverRule, "The game is over: %s won", m.player(m.Result.Winner)).Citing(m.Result.Ending)
	}
	return true
}

// actor is the player whose sentence this is.
func (m *Match) actor(s *sentence) Seat {
	if s.Seat != Nobody {
		return s.Seat
	}
	if m.Pieces[s.Who].Kind == NeutralFigure && s.verb == moves {
		return m.Rebels
	}
	return m.Pieces[s.Who].Seat
}
