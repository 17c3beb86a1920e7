package grid

// A tracer follows sight lines between two spaces past walls, doors and blocking terrain, in whole numbers.
//
// It treats a line as a walk from inside one space to inside the other. Between corners the walk must cross no
// barrier. At a corner it must get round, one way or the other, to the space in which the line goes on: that lets a
// line graze one obstacle or run along it, but not slip between two that meet.
type tracer struct {
	m        *Map
	from, to Space
	closed   Doors
	hit      Obstacle // the last thing that stopped a step
}

// clear tests the first line of a set.
func (t *tracer) clear(lines sightLines) bool {
	line := lines.first(t.from, t.to)
	facing := cross(line.Left, line.Right, line.From)
	if facing == 0 { // the two lines would lie on top of each other
		return false
	}
	if facing < 0 && !t.step(t.to, t.to.plus(compass[lines.edge()])) {
		return false
	}
	return t.walk(line.From, line.Left) && t.walk(line.From, line.Right) && t.nothingBetween(line)
}

// step reports whether the walk may pass from one space into the next. The two ends may be blocking terrain.
func (t *tracer) step(a, b Space) bool {
	if !t.m.crossable(a, b, t.closed) {
		if t.hit.Kind == NoObstacle || t.m.Has(b) { // at a corner, the border is the last thing to blame
			t.hit = Obstacle{Kind: EdgeObstacle, Space: a, Beyond: b}
		}
		return false
	}
	if t.m.Terrain(b) == Blocking && b != t.from && b != t.to {
		t.hit = Obstacle{Kind: TerrainObstacle, Space: b}
		return false
	}
	return true
}

// quadrants is a set of the four spaces round a corner. Bit i is the space whose corner i it is.
type quadrants uint8

func (c Corner) space(i int) Space { return at(c.X-corners[i].X, c.Y-corners[i].Y) }

// quadrant returns the set that holds s, which is empty unless s touches the corner.
func (c Corner) quadrant(s Space) quadrants {
	for i := range corners {
		if c.space(i) == s {
			return 1 << i
		}
	}
	return 0
}

// round returns the spaces that the walk can get to by going round a corner.
func (t *tracer) round(c Corner, reached quadrants) quadrants {
	const n = len(corners)
	if reached != 0 {
		t.hit = Obstacle{}
	}
	for start := range n {
		if reached&(1<<start) == 0 {
			continue
		}
		for _, turn := range [...]int{1, n - 1} {
			for i, j := start, (start+turn)%n; reached&(1<<j) == 0 && t.step(c.space(i), c.space(j)); i, j = j, (j+turn)%n {
				reached |= 1 << j
			}
		}
	}
	return reached
}

// walk follows one line, from each corner that lies on it to the next.
func (t *tracer) walk(p, q Corner) bool {
	legs := gcd(abs(q.X-p.X), abs(q.Y-p.Y))
	dx, dy := (q.X-p.X)/legs, (q.Y-p.Y)/legs
	reached := t.round(p, p.quadrant(t.from))
	for ; p != q && reached != 0; p = (Corner{p.X + dx, p.Y + dy}) {
		next := Corner{p.X + dx, p.Y + dy}
		if dx == 0 || dy == 0 {
			reached = alongEdge(p, next, reached)
		} else {
			reached = t.across(p, next, reached)
		}
		reached = t.round(next, reached)
	}
	return reached&q.quadrant(t.to) != 0
}

// alongEdge carries the walk along a grid line, on whichever sides of it the walk has reached.
func alongEdge(p, q Corner, reached quadrants) quadrants {
	var arrived quadrants
	for i := range corners {
		if reached&(1<<i) != 0 {
			arrived |= q.quadrant(p.space(i))
		}
	}
	return arrived
}

// across carries the walk through the spaces between two corners with no other corner between them.
func (t *tracer) across(p, q Corner, reached quadrants) quadrants {
	w, h := abs(q.X-p.X), abs(q.Y-p.Y)
	dx, dy := (q.X-p.X)/w, (q.Y-p.Y)/h
	s := at(p.X+min(dx, 0), p.Y+min(dy, 0))
	if reached&p.quadrant(s) == 0 {
		return 0
	}
	t.hit = Obstacle{}
	for column, row := 1, 1; column < w || row < h; {
		next := s
		if column*h < row*w { // the line meets the next column before the next row
			next.X += int8(dx)
			column++
		} else {
			next.Y += int8(dy)
			row++
		}
		if !t.step(s, next) {
			return 0
		}
		s = next
	}
	return q.quadrant(s)
}

// nothingBetween looks for a barrier that lies wholly between the two lines. Only one that is end-on to the target's
// edge can: the gap is less than a space wide. The target's own edges do not count.
func (t *tracer) nothingBetween(line SightLine) bool {
	step := Space{X: 1}
	if line.Left.X == line.Right.X {
		step = Space{Y: 1}
	}
	// Coordinates are doubled so that the middle of an edge is a whole number.
	p, q, r := doubled(line.From), doubled(line.Left), doubled(line.Right)
	for a := range Span(t.from, t.to).Spaces() {
		b := a.plus(step)
		middle := Corner{int(a.X+b.X) + 1, int(a.Y+b.Y) + 1}
		c1, c2, c3 := cross(p, q, middle), cross(q, r, middle), cross(r, p, middle)
		within := min(c1, c2, c3) > 0 || max(c1, c2, c3) < 0
		if within && a != t.to && b != t.to && !t.step(a, b) {
			return false
		}
	}
	return true
}

func doubled(c Corner) Corner { return Corner{2 * c.X, 2 * c.Y} }

func abs(n int) int { return max(n, -n) }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
