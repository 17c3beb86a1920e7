package play

import (
	"slices"

	"example.com/umpire/engine/assault/internal/grid"
)

// shove makes way for a Massive figure that has stopped on others.
func (m *Match) shove(id ID) {
	for other, p := range m.InPlay {
		if other != id && p.IsFigure() && !p.massive() && p.At.Overlaps(m.Pieces[id].At) {
			m.Activation.grounded = m.Activation.grounded || m.Activation.Who == id
			m.owe(massive, m.Pieces[id].Seat, shoving{by: id, who: other})
		}
	}
}

// shoving is the push that takes a figure out from under a Massive one.
type shoving struct{ by, who ID }

func (s shoving) wants(_ *Match, said *sentence) bool {
	return said.verb == moves && said.Who == s.who || said.verb == pushes && said.Target == s.who
}

func (s shoving) take(m *Match, said *sentence) bool {
	ways := s.ways(m)
	at, _ := m.settleBase(s.who, said.To)
	if m.ref.Forbids(massive, !slices.ContainsFunc(ways, func(way grid.Area) bool { return way.Covers(said.To) })) {
		m.illegalUnless(m.placeDoubt(s.by, s.who), massive, "%s was pushed to %s, which is not the shortest way clear of %s", m.name(s.who), said.To, m.name(s.by))
	}
	m.put(s.who, at)
	m.lastPath.count = 0
	m.fire(figureMoved, s.who)
	return false
}

// ways lists the nearest places where the figure can stand.
func (s shoving) ways(m *Match) []grid.Area {
	mover, _ := m.moverFor(s.who, true)
	ways, _ := m.Map.Nearest(nil, m.Pieces[s.who].At, mover, m.scene())
	return ways
}

func (s shoving) describe(m *Match) string {
	return "push " + m.name(s.who) + " clear of " + m.name(s.by)
}

// lapse leaves the figure somewhere unknown, since it cannot have stayed where it was.
func (s shoving) lapse(m *Match) { m.put(s.who, grid.Area{}) }

func (s shoving) propose(m *Match, try func(*verb, sentence)) {
	for _, way := range s.ways(m) {
		try(pushes, sentence{Who: s.by, Target: s.who, To: way})
	}
}

var pushes = new(verb)

func init() {
	pushes.define(verb{
		phase: inActivationPhase,
		propose: func(m *Match, try func(sentence)) {
			if m.mission.pushes != nil {
				m.mission.pushes(m, try)
			}
		},
		vet: func(m *Match, s *sentence) error { return m.fitsBase(s.Target, s.To) },
		do: func(m *Match, s *sentence) {
			m.uncalledFor(s.Who, "pushed "+m.name(s.Target))
			if m.Pieces[s.Target].InPlay() && m.Pieces[s.Target].IsFigure() {
				t := m.plan(s.Target, s, true)
				m.travel(s.Target, &t)
			}
		},
	}, wording{"{figure} pushes {target} to {space} [(via|through) {spaces}]", "Pushes a captive, or a figure under a Massive one", "Fenn pushes captive 1 to B4"})
}
