package play

import (
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

// reply is the kind of sentence that takes a step.
type reply uint8

const (
	byRolling reply = iota
	byDrawing
	byDiscarding
	byDisabling
	byTaking
	byMoving
	byAttacking
)

// task is a kind of step that the game can wait for.
type task struct {
	reply reply
	// rule calls for the step, and what completes "X had to ...".
	rule *engine.Rule
	what string

	// rolled resolves a roll of attack dice. A piecemeal one may be written a die to a line, anyone may roll a shared
	// one, and sealed is a rule that forbids modifying it.
	rolled            func(*Match, *step, *dice)
	piecemeal, shared bool
	sealed            *engine.Rule
	// outcomes are the rules that say what the roll leads to, for a finding about what followed it.
	outcomes []*engine.Rule

	// accepts is the types of upgrade that can be picked, or 0 for any. picked runs in place of the plain effect.
	accepts kindSet
	picked  func(*Match, *step, *card)

	// moved carries out an extra maneuver, and lapsed runs if play moves on without the step.
	moved  func(*Match, *step, *sentence)
	lapsed func(*Match, *step)
}

// step is one thing that the game is waiting for.
type step struct {
	*task
	// ship takes the step, and other is whom it concerns: for a pick, the ship whose card is picked.
	ship, other shipID
	card        cardID
	// count is the number of dice or of cards.
	count int
	// defending marks a step that arose from an attack on the ship, and absorbed a damage card that went under a card.
	defending, absorbed bool
}

// lateStep is the last step missed. If it turns up within a few events, that is the same mistake and not a second one.
type lateStep struct {
	step
	until int
}

const lateGrace = 3

// owe adds a mandatory step. What an illegal event calls for is only offered: a table that notices may well drop it.
func (m *Match) owe(st step) {
	if m.ref.Accused() {
		m.offer(st)
		return
	}
	m.agenda.Owe(m.ref, st.rule, m.playerOf(m.ship(st.ship)), st)
}

func (m *Match) offer(st step) { m.agenda.Offer(m.playerOf(m.ship(st.ship)), st) }

// oweIf adds a step that is owed if something is so, and only offered if the log does not settle that.
func (m *Match) oweIf(due answer, st step) {
	switch due {
	case yes:
		m.owe(st)
	case maybe:
		m.offer(st)
		m.unverified(st.rule, "%s may have to %s: the log does not settle it", m.ship(st.ship), m.describe(&st))
	}
}

// waiting returns the place in the agenda of the first step that the ship can take by that reply, or -1.
func (m *Match) waiting(by reply, s *ship) int {
	for i := range m.agenda.Steps {
		if st := &m.agenda.Steps[i].What; st.reply == by && (st.ship == s.id || st.shared) {
			return i
		}
	}
	return -1
}

// take removes the step that the ship takes by that reply, and returns it. It returns nil if there is none.
func (m *Match) take(by reply, s *ship) *step {
	if i := m.waiting(by, s); i >= 0 {
		m.taken = m.agenda.Take(i).What
		return &m.taken
	}
	return nil
}

func (m *Match) takeLate(by reply, s *ship) *step {
	late := &m.late
	if late.task == nil || late.reply != by || m.events > late.until || late.ship != s.id && late.other != s.id {
		return nil
	}
	m.taken, m.late = late.step, lateStep{}
	return &m.taken
}

// standIn follows a fault for a step that the wrong ship took. The table took it for the one that is owed, so that one
// is now only offered.
func (m *Match) standIn(by reply) {
	for i := range m.agenda.Steps {
		if next := &m.agenda.Steps[i]; next.What.reply == by && next.Owed() && m.ref.Accused() {
			m.cite(next.Rule)
			next.Rule = nil
			return
		}
	}
}

// moveOn ends whatever was going on: dice take effect, what was owed is missed and what was offered is passed.
func (m *Match) moveOn() {
	m.closeDice()
	for m.attack.open {
		m.closeLeg()
	}
	for m.agenda.Len() > 0 {
		next := m.agenda.Take(0)
		m.taken = next.What
		st, s := &m.taken, m.ship(next.What.ship)
		if next.Owed() && !m.result.over && m.stillDue(st) && m.ref.Applies(next.Rule) {
			m.missed(next.Rule, s, "%s had to %s before play moved on", s, m.describe(st))
			m.late = lateStep{*st, m.events + lateGrace}
		}
		if st.lapsed != nil {
			st.lapsed(m, st)
		}
	}
	m.decide()
}

// stillDue reports whether a step has any point left: a lost ship rolls for nothing but what it does to another.
func (m *Match) stillDue(st *step) bool {
	switch st.reply {
	case byRolling:
		return !m.ship(st.ship).lost() || st.other != 0
	case byDiscarding, byDisabling, byTaking:
		return !m.ship(st.other).lost() && m.choices(st) > 0
	default:
		return !m.ship(st.ship).lost()
	}
}

// describe completes "X had to ...".
func (m *Match) describe(st *step) string {
	switch st.reply {
	case byRolling:
		return fmt.Sprintf("roll %s %s", phrase.Count(st.count, "attack die", "attack dice"), st.what)
	case byDiscarding, byDisabling, byTaking:
		whose := when(st.other != st.ship, " of "+m.ship(st.other).name)
		return fmt.Sprintf("%s %s%s %s", pickVerbs[st.reply], st.accepts.count(st.count), whose, st.what)
	default:
		return st.what
	}
}
