package play

import (
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var measurement = norm("aw.measure", summarised("Range"),
	"Range runs from base to base in bands of 100 mm. A declared measurement must agree with the coordinates, "+
		"and with others made since either ship moved.",
	distanceTolerance, angleTolerance)

var (
	range1    = geometry.Only(geometry.Range1)
	range1to2 = geometry.Between(geometry.Range1, geometry.Range2)
	range1to3 = geometry.Between(geometry.Range1, geometry.Range3)
)

func (m *Match) toleranceOf(a, b *ship) geometry.Tolerance {
	tolerance := m.tolerance
	tolerance.Distance += a.slack + b.slack
	return tolerance
}

// declaredRange is where the declared measurements of a pair are kept.
func (m *Match) declaredRange(a, b *ship) *geometry.Ranges {
	return &m.ranges[int(min(a.id, b.id))*len(m.ships)+int(max(a.id, b.id))]
}

func (m *Match) forgetRanges(s *ship) {
	for other := range m.allShips() {
		*m.declaredRange(s, other) = geometry.AnyRange
	}
}

// rangeBetween returns the bands at which two ships may be, base to base.
func (m *Match) rangeBetween(a, b *ship) geometry.Ranges {
	declared := *m.declaredRange(a, b)
	if !a.placed || !b.placed {
		return declared
	}
	measured := geometry.RangeBetween(a.pose, b.pose, m.toleranceOf(a, b))
	if measured&declared == 0 {
		// The table got it wrong, and has been told. It plays on by its own measurement.
		return declared
	}
	return measured & declared
}

// declare takes a declared measurement, given the bands that are possible, and returns what is now known.
func (m *Match) declare(a, b *ship, declared, possible geometry.Ranges) geometry.Ranges {
	if m.ref.Forbids(measurement, declared&possible == 0) {
		how := "an earlier measurement, since which neither has moved, gave " + possible.String()
		if a.placed && b.placed {
			how = fmt.Sprintf("their positions give %s, and the bases are %.0f mm apart", possible, geometry.Distance(a.pose, b.pose))
		}
		m.mismatch(measurement, "%s is not %s %s: %s", a, rangePhrase(declared), b, how)
		m.finding.Comparing(declared.String(), possible.String())
	}
	if declared&possible == 0 {
		return declared
	}
	if possible&^declared != 0 {
		m.ref.Trust()
	}
	return declared & possible
}

func rangePhrase(bands geometry.Ranges) string {
	if bands == geometry.Only(geometry.OutOfRange) {
		return "out of range of"
	}
	return "at " + bands.String() + " of"
}

// learn records what is known of a range until either ship moves.
func (m *Match) learn(a, b *ship, bands geometry.Ranges) {
	*m.declaredRange(a, b) = bands
	m.settleTethers(a, b, bands)
}

// measure returns the base-to-base range for an event, taking in any that the sentence declares.
func (m *Match) measure(a, b *ship, declared geometry.Ranges) geometry.Ranges {
	bands := m.rangeBetween(a, b)
	if declared != 0 {
		bands = m.declare(a, b, declared, bands)
		m.learn(a, b, bands)
	}
	return bands
}

// requireRange judges the range of an action.
func (m *Match) requireRange(rule *engine.Rule, e *sentence, t *ship, reach geometry.Ranges, what fmt.Stringer) {
	s := e.ship
	if known := m.rangeBetween(s, t); known&reach == 0 {
		// Claiming a range that would do is part of the same mistake.
		m.forbid(rule, true, "%s is too far from %s for %s: it needs %s, and is at %s", s, t, what, reach, beyond(known))
		return
	}
	bands := m.measure(s, t, e.bands)
	within := bands.Within(reach)
	if within == no && !m.agreed() {
		m.cite(rule)
	}
	if within == maybe {
		m.unverified(rule, "%s may be too far from %s for %s: it needs %s, and %s", s, t, what, reach, unmeasured(s, t))
		return
	}
	m.forbid(rule, within == no && m.agreed(), "%s is too far from %s for %s: it needs %s, and is at %s", s, t, what, reach, beyond(bands))
}

// agreed reports whether the sentence's measurement has drawn no finding of its own.
func (m *Match) agreed() bool {
	findings := m.ref.Findings()
	n := len(findings)
	return n == 0 || findings[n-1].Line != m.ref.Line() || findings[n-1].Rule != measurement.ID
}

// beyond words a set of bands to follow "at".
type beyond geometry.Ranges

func (b beyond) String() string {
	if bands := geometry.Ranges(b); bands != geometry.Only(geometry.OutOfRange) {
		return bands.String()
	}
	return "more than Range 3"
}

func unmeasured(a, b *ship) string {
	if a.placed && b.placed {
		return "the positions are too close to call"
	}
	return "the log gives no range"
}

// measures is a measurement written as a line of its own. It interrupts nothing.
func (m *Match) measures(e *sentence) {
	if m.beginToLook(); !m.forbid(measurement, e.ship == e.target, "%s has no range to itself", e.ship) {
		m.measure(e.ship, e.target, e.bands)
	}
}

// rangeInArc returns the bands at which a target may be within an arc. OutOfRange among them means that it may be
// outside the arc. The nearest point in an arc is never nearer than the nearest point of all.
func (m *Match) rangeInArc(s *ship, arc geometry.Arc, t *ship) geometry.Ranges {
	if s.placed && t.placed && arc != geometry.NoArc {
		return geometry.RangeInArc(s.pose, arc, t.pose, m.toleranceOf(s, t))
	}
	return geometry.Between(m.declaredRange(s, t).Nearest(), geometry.OutOfRange)
}
