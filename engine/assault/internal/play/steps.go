package play

import (
	"slices"

	"example.com/umpire/engine"
)

// step is something that the game is waiting for: a choice, or an automatic step behind one. Steps are values that
// never change, so that copies of a game can share them. Choices with no automatic step between them may be taken in
// any order.
type step any

// automatic is a step that needs no choice and no dice.
type automatic interface{ run(*Match) }

// choice is a step that takes a line of the log.
type choice interface {
	// wants reports whether the sentence is this step's business, legal or not. It changes nothing.
	wants(*Match, *sentence) bool
	// take judges the sentence and carries it out. It reports whether the step goes on waiting for more.
	take(*Match, *sentence) (again bool)
	// describe completes "Empire must" or "Empire may".
	describe(*Match) string
}

// lapsing is a choice with something to do when play moves on from it.
type lapsing interface{ lapse(*Match) }

// followUp marks a choice that is part of the event before it, and so is closed by a check.
type followUp struct{}

func (followUp) closedByCheck() {}

type later func(*Match)

func (l later) run(m *Match) { l(m) }

// then schedules something to happen once the steps scheduled so far are done. Like owe and offer, it goes ahead of
// whatever was already waiting: an interrupt resolves completely before play resumes.
func (m *Match) then(do func(*Match)) { m.next(later(do)) }

func (m *Match) next(s automatic) {
	m.waiting.Offer("", s)
	m.bringForward()
}

// owe schedules a mandatory choice.
func (m *Match) owe(rule *engine.Rule, seat Seat, c choice) {
	m.waiting.Owe(m.ref, rule, m.player(seat), c)
	m.bringForward()
}

// offer schedules an optional choice.
func (m *Match) offer(seat Seat, c choice) {
	m.waiting.Offer(m.player(seat), c)
	m.bringForward()
}

func (m *Match) bringForward() {
	steps := m.waiting.Steps
	added := steps[len(steps)-1]
	copy(steps[m.scheduled+1:], steps[m.scheduled:])
	steps[m.scheduled] = added
	m.scheduled++
}

// settle takes the automatic steps, up to the next choice.
func (m *Match) settle() {
	for m.waiting.Len() > 0 && !m.Result.Over {
		auto, ok := m.waiting.Steps[0].What.(automatic)
		if !ok {
			break
		}
		m.waiting.Take(0)
		m.scheduled = 0
		auto.run(m)
	}
	if m.Result.Over {
		m.waiting.Steps = m.waiting.Steps[:0]
	}
	m.scheduled = 0
}

// wanting finds the choice that wants a sentence, or returns -1. It looks past automatic steps only if told to.
func (m *Match) wanting(s *sentence, lookPast bool) int {
	for i := range m.waiting.Steps {
		c, ok := m.waiting.Steps[i].What.(choice)
		if !ok && !lookPast {
			break
		}
		if ok && c.wants(m, s) {
			return i
		}
	}
	return -1
}

// give hands a sentence to the choice that wants it.
func (m *Match) give(i int, s *sentence) {
	taken := m.waiting.Take(i)
	m.scheduled = 0
	if taken.What.(choice).take(m, s) {
		m.waiting.Steps = slices.Insert(m.waiting.Steps, min(i+m.scheduled, m.waiting.Len()), taken)
	}
}

// pass moves on from the choice at the front: a missed finding if it was owed.
func (m *Match) pass() {
	m.scheduled = 0
	passed := m.waiting.Steps[0]
	if passed.Owed() && m.Fog != "" {
		m.missed(m.Fog, passed.Rule, Nobody, "%s did not %s", passed.Player, m.describe(&passed.What))
		m.waiting.Take(0)
	} else {
		m.waiting.Skip(m.ref, 0, m.describe)
	}
	if l, ok := passed.What.(lapsing); ok {
		l.lapse(m)
	}
	m.settle()
}

func (m *Match) describe(s *step) string { return (*s).(choice).describe(m) }

// drop removes the choices that no longer make sense.
func (m *Match) drop(stale func(step) bool) {
	for i := m.waiting.Len() - 1; i >= 0; i-- {
		if stale(m.waiting.Steps[i].What) {
			m.waiting.Take(i)
			if i < m.scheduled {
				m.scheduled--
			}
		}
	}
}

// closeFollowUps ends the event in progress, as a check does. Other choices go on waiting.
func (m *Match) closeFollowUps() {
	for {
		i := m.waiting.Find(func(s *step) bool { return isFollowUp(*s) })
		// A mandatory step that is no part of the event, such as a deployment, holds up whatever is behind it.
		if i < 0 || i > 0 && m.waiting.Steps[0].Owed() && !isFollowUp(m.waiting.Steps[0].What) {
			return
		}
		m.pass()
	}
}

func isFollowUp(s step) bool {
	_, part := s.(interface{ closedByCheck() })
	return part
}

// closesQuietly reports whether the step at the front is an optional part of the event before it.
func (m *Match) closesQuietly() bool {
	return m.waiting.Len() > 0 && isFollowUp(m.waiting.Steps[0].What) && !m.waiting.Steps[0].Owed() && !m.rollIsDue()
}
