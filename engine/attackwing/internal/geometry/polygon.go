package geometry

import "math"

// polygon is what is left of a base after clipping. Each cut adds at most one corner.
type polygon struct {
	corners [8]Point
	count   int
}

func polygonOf(corners [4]Point) polygon {
	var p polygon
	p.count = copy(p.corners[:], corners[:])
	return p
}

func (p *polygon) add(corner Point) {
	if p.count < len(p.corners) {
		p.corners[p.count] = corner
		p.count++
	}
}

func (p *polygon) edge(i int) (from, to Point) {
	if i == 0 {
		return p.corners[p.count-1], p.corners[0]
	}
	return p.corners[i-1], p.corners[i]
}

// clip returns the part that lies no farther than limit in the outward direction.
func (p polygon) clip(outward Point, limit float64) polygon {
	var kept polygon
	for i := range p.count {
		from, to := p.edge(i)
		before, after := from.dot(outward)-limit, to.dot(outward)-limit
		if (before > 0) != (after > 0) {
			kept.add(from.plus(to.minus(from).times(before / (before - after))))
		}
		if after <= 0 {
			kept.add(to)
		}
	}
	return kept
}

// rulers calls lay with each line, from a base at the origin to the polygon, that could be the shortest.
func (p *polygon) rulers(lay func(from, to Point)) {
	for i := range p.count {
		from, to := p.edge(i)
		lay(to.nearestOnBase(), to)
		for _, corner := range [4]Point{{-halfBase, halfBase}, {halfBase, halfBase}, {halfBase, -halfBase}, {-halfBase, -halfBase}} {
			lay(corner, corner.nearestOn(from, to))
		}
	}
}

// distance returns how far the polygon is from a base at the origin: infinity if it is empty.
func (p *polygon) distance() float64 {
	shortest := math.Inf(1)
	p.rulers(func(from, to Point) {
		if d := to.minus(from).squared(); d < shortest {
			shortest = d
		}
	})
	return math.Sqrt(shortest)
}
