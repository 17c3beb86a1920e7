package play

import (
	"fmt"

	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	obstacleDamage = norm("aw.obstacle.damage", recalled("Obstacles"),
		"Moving onto or through an obstacle calls for 1 attack die, whose Hit or Critical damages the ship.")
	obstruction = effect("aw.obstacle.obstruction", recalled("Obstacles"),
		"A ship attacked through an obstacle or a minefield rolls 1 more defense die.")
)

// maxMarkers bounds the obstacles and minefields on a table.
const maxMarkers = 64

var errTooManyMarkers = fmt.Errorf("a table holds %d obstacles and minefields at most", maxMarkers)

// marker is an obstacle or a minefield at a known place.
type marker struct {
	geometry.Obstacle
	minefield bool
}

var obstacleRoll = task{rule: obstacleDamage, what: "for the obstacle", rolled: sufferRoll}

// minefieldStrike is the roll that a ship owes for entering a minefield. The token's file fills it in.
var minefieldStrike step

// sufferRoll deals a ship the Hits and Criticals of its own roll.
func sufferRoll(m *Match, st *step, d *dice) {
	m.deal(m.ship(st.ship), d.count(hit), d.count(crit), blow{rule: st.rule})
}

func (m *Match) addMarker(at geometry.Point, minefield bool) {
	m.markers = append(m.markers[:len(m.markers):len(m.markers)], marker{geometry.TokenAt(at), minefield})
}

func (m *Match) placeObstacle(e *sentence) {
	if m.phase != setUp {
		m.begin()
	}
	m.forbid(setupOrder, m.phase != setUp, "An obstacle cannot be placed now: the game has begun")
	m.addMarker(e.pose.Centre(), false)
}

// crossMarkers calls for the rolls that a maneuver earns, and answers whether it touched an obstacle.
func (m *Match) crossMarkers(e *sentence) answer {
	s := e.ship
	grounded, mined := no, no
	for _, marker := range m.markers {
		if !m.trace.flown {
			break
		}
		touched := m.trace.path.Touches(marker.Obstacle, m.toleranceOf(s, m.ship(0)))
		if marker.minefield {
			mined = max(mined, touched)
		} else {
			grounded = max(grounded, touched)
		}
	}
	if e.obstacle && grounded != yes || e.minefield && mined != yes {
		m.ref.Trust()
	}
	grounded, mined = max(grounded, surely(e.obstacle)), max(mined, surely(e.minefield))
	m.oweIf(grounded, step{task: &obstacleRoll, ship: s.id, count: 1})
	strike := minefieldStrike
	strike.ship = s.id
	m.oweIf(mined, strike)
	return grounded
}

// obstructed answers whether an attack passes through a marker.
func (m *Match) obstructed(s *ship, arc geometry.Arc, t *ship, declared bool) answer {
	through := no
	for _, marker := range m.markers {
		if s.placed && t.placed {
			through = max(through, marker.Obstructs(s.pose, arc, t.pose, m.toleranceOf(s, t)))
		}
	}
	if declared && through != yes {
		m.ref.Trust()
		return yes
	}
	return through
}
