package geometry

import "math"

// Arc is a field of fire.
type Arc uint8

// The arcs printed on ship tokens.
const (
	NoArc Arc = iota
	Front90
	Front180
	Rear90
	AllRound
)

func (a Arc) String() string {
	return [...]string{"no arc", "90° forward arc", "180° forward arc", "rear arc", "360° arc"}[a]
}

// Span returns the middle of the arc, in degrees clockwise from the ship's facing, and its width.
func (a Arc) Span() (middle, width float64) {
	switch a {
	case Front90:
		return 0, rightAngle
	case Front180:
		return 0, halfCircle
	case Rear90:
		return halfCircle, rightAngle
	case AllRound:
		return 0, fullCircle
	default:
		return 0, 0
	}
}

// RangeInArc returns the bands at which the target may be, measured only to what the arc covers.
// The set holds OutOfRange if the target may be outside the arc or past Range 3.
func RangeInArc(from Pose, arc Arc, target Pose, tol Tolerance) Ranges {
	if arc == AllRound {
		return RangeBetween(from, target, tol)
	}
	const reach = float64(Range3)*BandWidth + 2*BaseSize
	if far := reach + tol.Distance; arc == NoArc || from.Centre().minus(target.Centre()).squared() > far*far {
		return Only(OutOfRange)
	}
	corners := arc.aim(from).local(target).Corners()
	narrow := arc.wedge(-tol.Angle, -tol.Distance)
	if narrow.holds(corners) {
		return RangeBetween(from, target, tol)
	}
	nearest := arc.wedge(tol.Angle, tol.Distance).distance(corners)
	return Between(RangeAt(nearest-tol.Distance), RangeAt(narrow.distance(corners)+tol.Distance))
}

// DistanceInArc returns how far it is to what the arc covers of the target, if it covers any.
func DistanceInArc(from Pose, arc Arc, target Pose) (distance float64, inArc bool) {
	switch arc {
	case NoArc:
		return 0, false
	case AllRound:
		return Distance(from, target), true
	default:
		distance = arc.wedge(0, 0).distance(arc.aim(from).local(target).Corners())
		return distance, !math.IsInf(distance, 1)
	}
}

// aim turns a ship to look down the middle of the arc. A square base covers the same ground afterwards.
func (a Arc) aim(ship Pose) Pose {
	middle, _ := a.Span()
	ship.Facing += middle
	return ship
}

// wedge is an arc seen from a ship at the origin facing north. Its left side mirrors its right.
type wedge struct {
	outward Point   // unit normal of the right side
	margin  float64 // how far each side is moved outward
}

// wedge returns the arc with each side turned outward by an angle and moved outward by a margin.
func (a Arc) wedge(angle, margin float64) wedge {
	_, width := a.Span()
	sin, cos := sincos(clamp(width/2+angle, 0, halfCircle))
	return wedge{Point{cos, -sin}, margin + epsilon}
}

func (w wedge) holds(corners [4]Point) bool {
	for _, corner := range corners {
		if (Point{math.Abs(corner.X), corner.Y}).dot(w.outward) > w.margin {
			return false
		}
	}
	return true
}

// halves returns the parts of a base in the right and left halves of the wedge. Each half is convex even if a widened
// 180-degree arc is not.
func (w wedge) halves(corners [4]Point) [2]polygon {
	base := polygonOf(corners)
	return [2]polygon{
		base.clip(Point{-1, 0}, 0).clip(w.outward, w.margin),
		base.clip(Point{1, 0}, 0).clip(Point{-w.outward.X, w.outward.Y}, w.margin),
	}
}

// distance returns how far the nearest part of a base inside the wedge is: infinity if there is none.
func (w wedge) distance(corners [4]Point) float64 {
	halves := w.halves(corners)
	return min(halves[0].distance(), halves[1].distance())
}
