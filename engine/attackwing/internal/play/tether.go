package play

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

// tetherKind is a pair of tokens by which one ship holds another. Every kind limits the held ship's speed, and lets go
// if the ships part.
type tetherKind uint8

const (
	grapple tetherKind = iota
	tractor
	tetherKinds
)

const tetheredSpeed = 2

// tether is what one kind does, as hooks. Those from cause on are optional.
type tether struct {
	// name is the tether, and state is what its victim is, in a word and in full.
	name, state, fullState string
	speed, reach           *engine.Rule

	// cause is the card that ties it, and jams the rule under which its victim can neither raise shields nor cloak.
	cause, jams *engine.Rule
	// single is the rule under which a ship holds one victim at most.
	single *engine.Rule
	// dice changes the victim's attack or its defense.
	dice func(m *Match, s *ship, p *pool, defending bool)
}

// tethers is filled in by the tokens' files.
var tethers [tetherKinds]tether

// bond is the ships that hold one ship by one kind of tether.
type bond struct {
	// sure ones hold it. Doubtful ones may have let go, since nobody measured. Of those, the strained ones were sure
	// until this round's check, which a measurement can still settle.
	sure, doubtful, strained shipSet
	// since is the line on which the ship was last caught.
	since int
}

func (b *bond) any() answer { return max(surely(b.sure != 0), min(maybe, surely(b.doubtful != 0))) }

func (b *bond) by(id shipID) answer {
	return max(surely(b.sure.has(id)), min(maybe, surely(b.doubtful.has(id))))
}

func (b *bond) tie(id shipID, line int) {
	b.release(id)
	b.sure.add(id)
	b.since = line
}

func (b *bond) release(id shipID) {
	b.sure.remove(id)
	b.doubtful.remove(id)
	b.strained.remove(id)
}

func (m *Match) requireTetheredSpeed(s *ship, kind tetherKind, maneuver *geometry.Maneuver) {
	t, fast := &tethers[kind], maneuver.Speed > tetheredSpeed
	switch s.turn.capped[kind] {
	case yes:
		if m.ref.Forbids(t.speed, fast) {
			m.illegal(t.speed, "%s cannot plan %s: it was %s when dials were set, so its speed is limited to %d", s, maneuver, t.fullState, tetheredSpeed)
			m.cite(t.cause)
		}
	case maybe:
		if fast {
			m.unverified(t.speed, "%s may not be free to plan %s: nobody measured whether the %s held", s, maneuver, t.name)
		}
	}
}

// strainTethers checks every tether's range as the Activation Phase ends.
func (m *Match) strainTethers() {
	for s := range m.shipsOnTable() {
		for kind := range tetherKinds {
			if s.bonds[kind].any() != no {
				m.strain(s, kind)
			}
		}
	}
}

func (m *Match) strain(s *ship, kind tetherKind) {
	b, rule := &s.bonds[kind], tethers[kind].reach
	for holder := range m.allShips() {
		if b.by(holder.id) == no {
			continue
		}
		within := m.rangeBetween(s, holder).Within(range1)
		if s.tokenTrail.add(rule); !m.ref.Forbids(rule, within != yes) {
			continue
		}
		if tethers[kind].dice != nil {
			s.turn.slipped = rule
		}
		if within == no {
			b.release(holder.id)
		} else if b.sure.has(holder.id) {
			b.sure.remove(holder.id)
			b.doubtful.add(holder.id)
			b.strained.add(holder.id)
		}
	}
}

// settleTethers applies a measurement made after the Activation Phase to the tethers that it left in doubt.
func (m *Match) settleTethers(a, b *ship, bands geometry.Ranges) {
	within := bands.Within(range1)
	if m.phase == activationPhase || within == maybe {
		return
	}
	for kind := range tetherKinds {
		a.bonds[kind].settle(b.id, within)
		b.bonds[kind].settle(a.id, within)
	}
}

func (b *bond) settle(id shipID, within answer) {
	switch {
	case within == no && b.doubtful.has(id):
		b.release(id)
	case b.strained.has(id):
		b.tie(id, b.since)
	}
}

// tetherDice applies a ship's tethers to its attack or its defense.
func (m *Match) tetherDice(s *ship, p *pool, defending bool) {
	for kind := range tetherKinds {
		if dice := tethers[kind].dice; dice != nil && s.bonds[kind].any() != no {
			dice(m, s, p, defending)
		}
	}
}

// strained reports whether a measurement could still settle one of the ship's tethers.
func (s *ship) strained() bool {
	return slices.ContainsFunc(s.bonds[:], func(b bond) bool { return b.strained != 0 })
}
