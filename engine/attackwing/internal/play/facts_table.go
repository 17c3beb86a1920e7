package play

import (
	"errors"
	"fmt"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/geometry"
	"example.com/umpire/engine/internal/phrase"
)

var unplaced = reading{holds: maybe, doubt: "the log gives no coordinates"}

func isAt(m *Match, e *sentence) reading {
	s, said := e.ship, e.pose
	if !s.placed {
		return unplaced
	}
	if !e.faced {
		said.Facing = s.pose.Facing
	}
	return m.about(s, s.pose.Near(said, m.toleranceOf(s, m.ship(0))), "is at "+poseText(s.pose), &trail{})
}

func givePose(m *Match, e *sentence) error {
	switch {
	case e.not:
		return errNotGiven
	case !e.faced:
		return errors.New("a given position needs its facing, such as \"facing north\"")
	}
	m.place(e.ship, e.pose)
	return nil
}

// measured is a reading that may be too close to call.
func measured(e *sentence, holds answer, actual string) reading {
	r := reading{holds: holds, actual: actual, cites: []*engine.Rule{measurement}}
	if holds == maybe {
		r.doubt = unmeasured(e.ship, e.target)
	}
	return r
}

func isAtRange(m *Match, e *sentence) reading {
	bands := m.rangeBetween(e.ship, e.target)
	return measured(e, bands.Within(e.bands), fmt.Sprintf("%s is %s %s", e.ship, rangePhrase(bands), e.target))
}

func giveRange(m *Match, e *sentence) error {
	t, err := m.otherShip(e)
	if err != nil {
		return err
	}
	bands := e.bands
	if e.not {
		bands = geometry.AnyRange &^ bands
	}
	m.measure(e.ship, t, bands)
	return nil
}

func isInArc(m *Match, e *sentence) reading {
	s, arc := e.ship, e.ship.printed.Class.Front
	if e.rear {
		if !s.printed.Class.RearArc {
			return m.about(s, false, "has no rear arc", &trail{})
		}
		arc = geometry.Rear90
	}
	within := m.rangeInArc(s, arc, e.target).Within(range1to3)
	return measured(e, within, fmt.Sprintf("%s %s", e.target, is(within == yes, "in that arc within Range 3")))
}

func isTouching(m *Match, e *sentence) reading {
	s, t := e.ship, e.target
	if !s.placed || !t.placed {
		return unplaced
	}
	gap := geometry.Distance(s.pose, t.pose)
	return measured(e, surely(gap <= m.toleranceOf(s, t).Distance), fmt.Sprintf("the bases are %.0f mm apart", gap))
}

func isMarked(m *Match, e *sentence) reading {
	there := slices.ContainsFunc(m.markers, func(k marker) bool {
		return k.minefield == e.minefield && k.Centre.DistanceTo(e.pose.Centre()) <= m.tolerance.Distance
	})
	return reading{holds: surely(there), actual: "there is none there"}
}

func giveMarker(m *Match, e *sentence) error {
	m.addMarker(e.pose.Centre(), e.minefield)
	return nil
}

func isAhead(m *Match, e *sentence) reading { return m.readInitiative(e.ship, e.target) }

func (m *Match) readInitiative(a, b *ship) reading {
	switch order := m.initiative(a, b); {
	case order == 0:
		return reading{holds: maybe, doubt: "the fleets' costs and factions do not settle it, and no tie has shown it"}
	case order < 0:
		return reading{holds: yes, actual: a.name + " has initiative over " + b.name, cites: []*engine.Rule{initiative}}
	}
	return reading{holds: no, actual: b.name + " has initiative over " + a.name, cites: []*engine.Rule{initiative}}
}

func giveAhead(m *Match, e *sentence) error {
	t, err := m.otherShip(e)
	if err == nil {
		putAhead(e.ship, t, !e.not)
	}
	return err
}

func putAhead(a, b *ship, so bool) {
	if !so {
		a, b = b, a
	}
	a.ahead.add(b.id)
	b.ahead.remove(a.id)
}

func hasInitiative(m *Match, e *sentence) reading {
	r := reading{holds: yes, actual: "that player has it"}
	for s := range m.allShips() {
		for other := range m.allShips() {
			if pair := m.readInitiative(s, other); s.seat == e.seat && other.seat != e.seat && pair.holds < r.holds {
				r = pair
			}
		}
	}
	return r
}

func giveInitiative(m *Match, e *sentence) error {
	for s := range m.allShips() {
		for other := range m.allShips() {
			if s.seat == e.seat && other.seat != e.seat {
				putAhead(s, other, !e.not)
			}
		}
	}
	return nil
}

// readResult asks about the result. While a destroyed ship may still fire or a card is still to be drawn, the log may
// speak of the game as it stands or as it will be if nothing more is written.
func (m *Match) readResult(e *sentence, holds func(*result) answer) reading {
	judged, so := m, holds(&m.result)
	if wanted := surely(!e.not); so != wanted && m.casualty && !m.result.over {
		judged = m.aside()
		judged.moveOn()
		judged.lapseLastShots(nil)
		judged.decide()
		so = holds(&judged.result)
	}
	r := reading{holds: so, actual: judged.standing(), cites: m.mission.objectives}
	if judged.result.over {
		r.cites = []*engine.Rule{judged.result.rule}
		if m.hero != 0 && m.ship(m.hero).fled {
			r.cites = append(r.cites, m.mission.exits...)
		}
	}
	for s := range m.allShips() {
		if s.unsure != "" && (!judged.result.over || s.destroyed) {
			r.doubt = s.name + "'s state is in doubt, as " + s.unsure
		}
	}
	if so == maybe {
		r.doubt = "the game is over, but the rules or the log do not settle who won"
	}
	return r
}

func (r *result) wonBy(seat int) answer {
	if r.open && r.loser != seat+1 {
		return maybe
	}
	return surely(r.winner == seat+1)
}

func hasWon(m *Match, e *sentence) reading {
	return m.readResult(e, func(r *result) answer { return r.wonBy(e.seat) })
}

func hasLost(m *Match, e *sentence) reading {
	return m.readResult(e, func(r *result) answer { return min(surely(r.over), r.wonBy(e.seat).Not()) })
}

func nobodyHasWon(m *Match, e *sentence) reading {
	return m.readResult(e, func(r *result) answer { return surely(r.winner == 0) })
}

// giveNoWinner says what is so at the start of any log.
func giveNoWinner(*Match, *sentence) error { return nil }

func isOver(m *Match, e *sentence) reading {
	return m.readResult(e, func(r *result) answer { return surely(r.over) })
}

func hasScore(m *Match, e *sentence) reading {
	score := m.score(e.seat)
	r := reading{
		holds: surely(score == e.number), cites: []*engine.Rule{fleetPoints},
		actual: m.roster.Fleets[e.seat].Player + " has " + phrase.Count(score, "fleet point", "fleet points"),
	}
	if m.scoresUnsure() {
		r.doubt = "a fleet's cost or a ship's state is not known"
	}
	return r
}
