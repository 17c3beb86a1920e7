package play

import (
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

// field is where a weapon can fire.
type field struct {
	front geometry.Arc
	rear  bool
	reach geometry.Ranges
	// rule is the one that sets the reach.
	rule *engine.Rule
}

func (m *Match) fieldOfFire(s *ship, c *card) field {
	class := s.printed.Class
	f := field{front: class.Front, reach: range1to3, rule: attackRange}
	switch w := c.text.weapon; {
	case m.attack.loose:
		f.front = geometry.AllRound
	case m.attack.dropped:
		// The token lies within Range 1, and a ship that it lands on may be somewhat farther.
		f = field{front: geometry.Rear90, reach: range1to2, rule: c.text.rule}
		m.forbid(f.rule, !class.RearArc, "%s cannot use %s: it has no rear arc", s, c)
	case m.attack.secondary:
		f.rear = c.RearArc && class.RearArc
		if c.Range != 0 {
			f.reach = c.Range
		}
		if c.RearArc && class.Front == geometry.AllRound && !m.edition2014() {
			m.forbid(secondaryWeapon, true, "%s cannot fire %s: the card speaks of firing arcs, and a 360-degree ship has none", s, c)
		}
	case w != nil:
		f = field{front: geometry.AllRound, reach: w.reach, rule: c.text.rule}
	case class.Front == geometry.AllRound && !m.edition2014() && m.ref.Applies(allRound):
		f.reach, f.rule = range1to2, allRound
	}
	return f
}

// aimAttack judges one target, and measures to it.
func (m *Match) aimAttack(s *ship, c *card, t *ship, declared geometry.Ranges, through bool) leg {
	l := leg{target: t.id, bands: range1to3}
	m.rival = t.id
	if !m.attack.dropped {
		m.forbid(attackTarget, t.seat == s.seat, "%s cannot attack %s: it is not an enemy", s, t)
	}
	if m.forbid(attackTarget, !t.onTable(), "%s cannot attack %s: it %s", s, t, t.fate()) {
		m.reprieve(t)
	}
	if t == s || !t.onTable() {
		return l
	}
	f := m.fieldOfFire(s, c)
	arc, possible := f.front, m.rangeInArc(s, f.front, t)
	if f.rear {
		if behind := m.rangeInArc(s, geometry.Rear90, t); behind.Within(f.reach) > possible.Within(f.reach) {
			arc, possible = geometry.Rear90, behind
		}
	}
	if arc == geometry.AllRound && declared == 0 {
		possible = m.rangeBetween(s, t)
	}
	l.obstructed = m.obstructed(s, arc, t, through)
	l.bands = m.requireInField(s, c, t, f, possible, declared)
	if declared != 0 {
		m.learnFromAttack(s, t, arc, declared)
	}
	m.trace = trace{from: s.id, target: t.id}
	return l
}

// aimAgain measures an attack anew once it turns out to be made in any direction, and takes back what was found
// against it for the forward arc.
func (m *Match) aimAgain(s *ship, c *card) {
	a, t := &m.attack, m.ship(m.attack.target)
	reached := m.rangeBetween(s, t) & c.text.weapon.reach
	if !s.placed || !t.placed || reached == 0 || a.declared != 0 && a.declared&reached == 0 {
		return
	}
	if m.ref.Withdraw(a.line, attackRange, measurement) {
		a.faulted = false
	}
	diverter := a.diverter
	a.loose = false
	a.leg = m.aimAttack(s, c, t, a.declared, a.obstructed == yes)
	a.diverter = diverter
}

// requireInField judges arc and range, and returns the bands at which the attack is made.
func (m *Match) requireInField(s *ship, c *card, t *ship, f field, possible, declared geometry.Ranges) geometry.Ranges {
	bands := possible
	if declared != 0 && possible&f.reach != 0 {
		bands = m.declare(s, t, declared, possible)
		m.attack.loose = m.attack.loose || declared&possible == 0
	}
	m.ref.Forbids(attackRange, false)
	switch within := bands.Within(f.reach); {
	case within == maybe:
		m.unverified(f.rule, "%s may not be able to reach %s: it needs %s in arc, and %s", s, t, f.reach, unmeasured(s, t))
	case m.ref.Forbids(f.rule, within == no && m.agreed()):
		m.illegal(f.rule, "%s cannot attack %s%s", s, t, m.whyOutOfField(s, t, f, bands, declared))
		m.cite(c.text.rule)
	}
	switch {
	case bands&f.reach != 0:
		return bands & f.reach
	case declared != 0:
		return declared
	}
	m.attack.loose = true
	return bands
}

// whyOutOfField completes "X cannot attack Y".
func (m *Match) whyOutOfField(s, t *ship, f field, bands, declared geometry.Ranges) string {
	apart, placed := m.rangeBetween(s, t), s.placed && t.placed
	switch {
	case placed && bands == geometry.Only(geometry.OutOfRange) && apart&f.reach != 0:
		w := m.card(s.card).text.weapon
		turret := w != nil && !m.attack.secondary && apart&w.reach != 0
		return fmt.Sprintf(": it is outside the %s%s", f.front, when(turret, ", and the line does not say \"in any direction\""))
	case !placed && declared != bands:
		return fmt.Sprintf(": the weapon reaches %s, and a measurement since either ship moved gave %s", f.reach, beyond(apart))
	}
	return fmt.Sprintf(" at %s: the weapon reaches %s", beyond(bands), f.reach)
}

// learnFromAttack takes what an attack's range says of the range from base to base: that it is no greater.
func (m *Match) learnFromAttack(s, t *ship, arc geometry.Arc, declared geometry.Ranges) {
	bound := geometry.Between(geometry.Range1, declared.Farthest())
	if known := *m.declaredRange(s, t) & bound; known != 0 {
		bound = known
	}
	m.learn(s, t, bound)
	if arc == geometry.AllRound && !m.attack.loose {
		m.settleTethers(s, t, declared)
	}
}
