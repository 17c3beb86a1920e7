package play

import (
	"example.com/umpire/engine/internal/phrase"
)

func isTethered(kind tetherKind) func(*Match, *sentence) reading {
	return func(m *Match, e *sentence) reading {
		s, t := e.ship, &tethers[kind]
		b := &s.bonds[kind]
		held, actual := b.any(), is(b.any() != no, t.state)
		if b.any() != no {
			actual += " by " + m.shipList(b.sure|b.doubtful)
		}
		if e.target != nil {
			held = b.by(e.target.id)
		}
		r := m.about(s, held == yes, actual, &s.tokenTrail)
		switch {
		case e.perhaps:
			r.holds = surely(held != no)
		case held == maybe:
			r.holds, r.doubt = maybe, "nobody measured whether the "+t.name+" held when the Activation Phase ended"
		}
		return r
	}
}

func (m *Match) shipList(set shipSet) string {
	var names []string
	for s := range m.allShips() {
		if set.has(s.id) {
			names = append(names, s.name)
		}
	}
	return phrase.Join(names, "and")
}

func giveTether(kind tetherKind) func(*Match, *sentence) error {
	return func(m *Match, e *sentence) error {
		b := &e.ship.bonds[kind]
		if e.not && e.target == nil {
			*b = bond{}
			return nil
		}
		holder, err := m.otherShip(e)
		if err != nil {
			return err
		}
		if b.release(holder.id); e.perhaps {
			b.doubtful.add(holder.id)
		} else if !e.not {
			b.tie(holder.id, m.ref.Line())
			m.requireSingleTethers(holder)
		}
		return nil
	}
}

func (m *Match) requireSingleTethers(holder *ship) {
	for kind := range tetherKinds {
		n := 0
		for s := range m.allShips() {
			if s.bonds[kind].sure.has(holder.id) {
				n++
			}
		}
		if t := &tethers[kind]; t.single != nil {
			m.requirePossible(holder, n, 1, t.name+"s", t.single)
		}
	}
}
