package grid

import "math/bits"

// A gait is a way of stepping from space to space. Walls and closed doors stop every gait.
type gait uint8

const (
	flying   gait = iota // Mobile and Massive figures: no terrain matters
	counting             // adjacency and distance: blocking terrain matters
	walking              // other figures: impassable terrain matters too
	gaits
)

// compass lists the eight steps, the straight ones first.
var compass = [...]Space{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}

const straightSteps = 4

// directions is a set of indexes into compass.
type directions uint8

func (ds directions) first() Space { return compass[bits.TrailingZeros8(uint8(ds))%len(compass)] }

func (ds directions) rest() directions { return ds & (ds - 1) }

func (g gait) enters(t Terrain) bool {
	switch t {
	case OffMap:
		return false
	case Blocking:
		return g == flying
	case Impassable:
		return g != walking
	default:
		return true
	}
}

func (g gait) crosses(s side, closed Doors) bool {
	switch s.barrier {
	case Wall:
		return false
	case Doorway:
		return !closed.Has(s.door)
	case BlockingEdge:
		return g == flying
	case ImpassableEdge:
		return g != walking
	default:
		return true
	}
}

// joined reports whether nothing stands between two neighbouring spaces, whatever fills the two themselves.
// A diagonal is open when there is a way round the shared corner on at least one side.
func (m *Map) joined(a, b Space, g gait, closed Doors) bool {
	if !m.Has(a) || !m.Has(b) {
		return false
	}
	if a.X == b.X || a.Y == b.Y {
		return g.crosses(m.between(a, b), closed)
	}
	for _, via := range [...]Space{{a.X, b.Y}, {b.X, a.Y}} {
		if g.enters(m.Terrain(via)) && g.crosses(m.between(a, via), closed) && g.crosses(m.between(via, b), closed) {
			return true
		}
	}
	return false
}

// crossable reports whether counting and sight can cross the edge that two spaces share.
func (m *Map) crossable(a, b Space, closed Doors) bool {
	if m.inside(a) {
		// Indexed by the step's column plus three times its row, from the top left.
		straight := [...]directions{1: 1 << 0, 5: 1 << 1, 7: 1 << 2, 3: 1 << 3}
		if c := &m.cells[m.index(a)]; c.terrain != OffMap && c.beside&closed == 0 {
			return c.steps[counting]&straight[b.X-a.X+1+3*(b.Y-a.Y+1)] != 0
		}
	}
	return counting.crosses(m.between(a, b), closed)
}

// exits returns the directions in which s is joined to its neighbour.
func (m *Map) exits(s Space, g gait, closed Doors) directions {
	if c := &m.cells[m.index(s)]; c.near&closed == 0 {
		return c.steps[g]
	}
	return m.findExits(s, g, closed)
}

func (m *Map) findExits(s Space, g gait, closed Doors) directions {
	var open directions
	for i, step := range compass {
		if m.joined(s, s.plus(step), g, closed) {
			open |= 1 << i
		}
	}
	return open
}

// survey works out what follows from a map's spaces and edges. It is the last step of making a Map.
func (m *Map) survey() {
	for s := range m.Spaces() {
		c := &m.cells[m.index(s)]
		m.features |= terrainFeatures[c.terrain] | barrierFeatures[c.north.barrier] | barrierFeatures[c.west.barrier]
		for g := range gaits {
			c.steps[g] = m.findExits(s, g, 0)
		}
		for _, step := range compass[:straightSteps] {
			if edge := m.between(s, s.plus(step)); edge.barrier == Doorway && !c.beside.Has(edge.door) {
				c.beside = c.beside.With(edge.door)
				m.doors[edge.door].spaces = append(m.doors[edge.door].spaces, s)
			}
		}
	}
	for _, edge := range m.Edges() {
		if edge.Barrier == Doorway {
			m.markNear(edge)
		}
	}
	m.memo.init(len(m.cells), len(m.doors))
}

// markNear notes one of a door's edges on the door, and on every space that touches it.
func (m *Map) markNear(edge Edge) {
	d := &m.doors[edge.Door]
	if d.high == (Corner{}) {
		d.low = edge.From
	}
	d.low = Corner{min(d.low.X, edge.From.X), min(d.low.Y, edge.From.Y)}
	d.high = Corner{max(d.high.X, edge.To.X), max(d.high.Y, edge.To.Y)}
	for s := range Span(at(edge.From.X-1, edge.From.Y-1), at(edge.To.X, edge.To.Y)).Spaces() {
		if m.inside(s) {
			c := &m.cells[m.index(s)]
			c.near = c.near.With(edge.Door)
		}
	}
}
