package grid

import "math"

// Unreachable is the distance between spaces that no count joins. It is greater than any real distance.
const Unreachable = math.MaxUint16

// Adjacent reports whether two figures or objects are adjacent. Nothing is adjacent to what it overlaps.
// Either may stand in blocking terrain; an empty blocking space is adjacent to nothing, which is the caller's to check.
func (m *Map) Adjacent(a, b Area, closed Doors) bool {
	if a.gap(b) != 1 {
		return false
	}
	for s := range a.Spaces() {
		for t := range b.Spaces() {
			if s.Area().gap(t.Area()) == 1 && m.joined(s, t, counting, closed) {
				return true
			}
		}
	}
	return false
}

// Distance counts the spaces between the nearest parts of two figures or objects, or returns Unreachable.
// Either may stand in blocking terrain.
func (m *Map) Distance(a, b Area, closed Doors) int {
	nearest := Unreachable
	for s := range a.Spaces() {
		if m.Has(s) {
			nearest = min(nearest, m.nearestOf(b, m.distancesFrom(s, closed)))
		}
	}
	return nearest
}

func (m *Map) nearestOf(a Area, counts []uint16) int {
	nearest := Unreachable
	for s := range a.Spaces() {
		if m.inside(s) {
			nearest = min(nearest, int(counts[m.index(s)]))
		}
	}
	return nearest
}

// countFrom counts outwards from a space. A count may start or end in blocking terrain but not pass through it.
func (m *Map) countFrom(origin Space, closed Doors) []uint16 {
	counts := make([]uint16, len(m.cells))
	for i := range counts {
		counts[i] = Unreachable
	}
	counts[m.index(origin)] = 0
	queue := append(make([]Space, 0, MaxSide*MaxSide), origin)
	for next := 0; next < len(queue); next++ {
		s := queue[next]
		count := counts[m.index(s)] + 1
		for open := m.exits(s, counting, closed); open != 0; open = open.rest() {
			t := s.plus(open.first())
			if i := m.index(t); counts[i] == Unreachable {
				if counts[i] = count; m.cells[i].terrain != Blocking {
					queue = append(queue, t)
				}
			}
		}
	}
	return counts
}

// Nearest finds where a figure may be placed as near as possible to a point, turned either way.
// It appends those places to dst in reading order, and returns their distance from the point, or Unreachable.
// Of the mover's area only the size matters, and a figure in the scene is in the way even if it is the mover.
func (m *Map) Nearest(dst []Area, point Area, mv Mover, sc Scene) ([]Area, int) {
	nearest, start := Unreachable, len(dst)
	sizes := [...]Area{{W: mv.Area.W, H: mv.Area.H}, {W: mv.Area.H, H: mv.Area.W}}
	mv.Area, mv.Massive, mv.Mobile = Area{}, false, mv.Mobile || mv.Massive
	// Most points have a free space at hand, so look close by before looking everywhere.
	for _, radius := range [...]int8{0, 1, 3, MaxSide} {
		dst, nearest = dst[:start], Unreachable
		for s := range m.around(point, radius+max(sizes[0].W, sizes[0].H)-1).Spaces() {
			for turned, place := range sizes {
				place.Space = s
				if turned == 1 && place.W == place.H {
					break
				}
				distance := m.Distance(point, place, sc.Closed)
				if distance == Unreachable || distance > nearest || !m.CanStop(mv, place, sc) {
					continue
				}
				if distance < nearest {
					dst, nearest = dst[:start], distance
				}
				dst = append(dst, place)
			}
		}
		if nearest <= int(radius) {
			break
		}
	}
	return dst, nearest
}

// around returns an area grown on every side, within the map's bounds.
func (m *Map) around(a Area, by int8) Area {
	last := a.last()
	return Span(Space{max(a.X-by, 0), max(a.Y-by, 0)},
		at(min(int(last.X)+int(by), m.Width-1), min(int(last.Y)+int(by), m.Height-1)))
}
