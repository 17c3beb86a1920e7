package play

import (
	"cmp"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/fleet"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	spin2014 = effect("aw.move.spin", faq("(December 2014), Ship 6"),
		"Under the 2014 rules a spinning ship rotates and then moves. Since 2016 it moves and then rotates.")
	backOff = effect("aw.overlap.back-off", summarised("Overlapping Ships"),
		"A ship that would end its maneuver on another backs along its template until the bases just touch.")
	leaving = effect("aw.area.leaving", recalled("Fleeing the Battlefield"),
		"A ship that ends a maneuver with any of its base outside the play area has left, and counts as destroyed.",
		tableWidth, tableDepth)
)

// trace is the last flight or line of fire, for drawing.
type trace struct {
	path         geometry.Path
	flown        bool
	from, target shipID
}

// exit is how a ship left the play area: by all of the sure edges, and perhaps by others of the possible ones.
type exit struct{ sure, possible geometry.Edges }

// onTheEdge is a doubt that the ship settles by moving again.
const onTheEdge = "it may have left the play area"

// fly moves the model, and works out or takes on trust what it ran into.
func (m *Match) fly(e *sentence) {
	s := e.ship
	m.forgetRanges(s)
	m.trace = trace{}
	if s.unsure == onTheEdge {
		s.unsure = ""
	}
	overlapped, left := surely(e.overlaps), exit{e.edges, e.edges}
	if e.exits && e.edges == 0 {
		left.possible = allEdges
	}
	if s.placed {
		overlapped = m.flyTemplate(e)
	} else if e.overlaps {
		m.ref.Trust()
	}
	if s.placed {
		left = m.crossedEdges(e)
	} else if e.exits {
		m.ref.Trust()
	}
	if e.overlaps && e.target != nil && e.target != s {
		*m.declaredRange(s, e.target) = range1
	}
	if left.possible != 0 && m.ref.Applies(leaving) {
		m.leave(s, left)
		return
	}
	grounded := m.crossMarkers(e)
	s.turn.overlapped, s.turn.grounded = max(s.turn.overlapped, overlapped), max(s.turn.grounded, grounded)
	m.jostle(s, max(overlapped, grounded))
}

// flyTemplate lays the template and backs the ship off any other. It answers whether the ship overlapped.
func (m *Match) flyTemplate(e *sentence) answer {
	s := e.ship
	order := geometry.MoveThenRotate
	if e.maneuver.Bearing.IsSpin() && m.edition2014() && m.ref.Applies(spin2014) {
		order = geometry.RotateThenMove
	}
	path := geometry.Lay(s.pose, e.maneuver, order)
	end := path.End()
	var room [fleet.MaxShips]geometry.Pose
	others, overlapped, unplaced := room[:0], no, false
	for other := range m.shipsOnTable() {
		if other != s && other.placed {
			others = append(others, other.pose)
			overlapped = max(overlapped, geometry.Overlaps(end, other.pose, m.toleranceOf(s, other)))
		}
		unplaced = unplaced || !other.placed
	}
	if overlapped != no && m.ref.Applies(backOff) {
		if path, _ = path.BackOff(others); e.overlaps {
			path = path.Unturned()
		}
		end = path.End()
	}
	s.pose, m.trace = end, trace{path: path, flown: true}
	switch {
	case e.overlaps && overlapped == no && unplaced:
		// It stopped somewhere along the template, against a ship whose position is not known.
		s.placed = false
		m.ref.Trust()
	case e.overlaps:
		m.requireContact(e, overlapped)
	case overlapped == maybe && e.maneuver.Bearing == geometry.ComeAbout:
		s.placed = false
		m.unverified(backOff, "%s's facing is not known from here on: whether its Come About overlapped is too close to call", s)
	}
	return max(overlapped, surely(e.overlaps))
}

// requireContact checks a declared overlap.
func (m *Match) requireContact(e *sentence, overlapped answer) {
	s, t := e.ship, e.target
	switch {
	case m.ref.Forbids(measurement, overlapped == no):
		m.mismatch(measurement, "%s does not overlap a ship: its maneuver ends clear, at %s", s, poseText(s.pose))
	case t != nil && t.placed && m.ref.Forbids(measurement, geometry.Distance(s.pose, t.pose) > geometry.BaseSize*2):
		m.mismatch(measurement, "%s does not overlap %s: it stops at %s, against another ship", s, t, poseText(s.pose))
	}
}

// crossedEdges works out whether a ship has left, and checks what the sentence declares.
func (m *Match) crossedEdges(e *sentence) exit {
	s := e.ship
	sure, possible := m.area.Crossed(s.pose, m.toleranceOf(s, m.ship(0)))
	switch {
	case !e.exits && sure == 0:
		if possible != 0 {
			m.unverified(leaving, "%s may have left the play area: it is on the %s edge, too close to call, and is taken to be inside", s, possible)
			s.unsure = cmp.Or(s.unsure, onTheEdge)
		}
		return exit{}
	case !e.exits:
		return exit{sure, possible}
	case m.ref.Forbids(measurement, possible == 0):
		m.mismatch(measurement, "%s does not leave the play area: its maneuver ends inside, at %s", s, poseText(s.pose))
	case m.ref.Forbids(measurement, e.edges&^possible != 0):
		m.mismatch(measurement, "%s does not leave by the %s edge: it crosses the %s edge", s, e.edges, possible)
	case e.edges == 0:
		return exit{sure, possible}
	default:
		return exit{sure | e.edges, sure | e.edges}
	}
	if e.edges == 0 {
		return exit{0, allEdges}
	}
	return exit{e.edges, e.edges}
}

func (m *Match) leave(s *ship, by exit) {
	s.fled, s.leftBy = true, by.sure
	s.damageTrail.add(leaving)
	m.remove(s)
	if s.id == m.hero && m.mission.exit != nil {
		m.mission.exit(m, s, by)
	}
}

func (m *Match) jostle(s *ship, collided answer) {
	n := int(s.faceUp[cards.JostledNavigator])
	switch {
	case n == 0 || collided == no:
	case collided == maybe:
		s.unsure = "a collision that would have hurt its Jostled Navigator was too close to call"
	case m.ref.Applies(jostledNavigator):
		m.deal(s, n, 0, blow{rule: jostledNavigator})
	}
}
