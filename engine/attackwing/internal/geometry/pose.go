// Package geometry measures an Attack Wing table: templates, bases, arcs, ranges, obstacles and edges.
//
// Lengths are millimetres from the west and south edges, and angles are degrees clockwise from north. Real pieces get
// nudged, so a question is asked with a [Tolerance], and near a boundary the answer holds both possibilities.
package geometry

import "math"

// BaseSize is the side of a standard square base.
const BaseSize = 40.0

const (
	halfBase    = BaseSize / 2
	fullCircle  = 360.0
	halfCircle  = 180.0
	rightAngle  = 90.0
	eighthTurn  = 45.0
	toRadians   = math.Pi / halfCircle
	epsilon     = 1e-6 // absorbs floating-point error, so that an exact boundary is not decided by rounding
	diagonalSin = math.Sqrt2 / 2
)

// Point is a place on the table.
type Point struct{ X, Y float64 }

// Pose is the centre of a base and the way it faces.
type Pose struct{ X, Y, Facing float64 }

// Centre returns the middle of the base.
func (p Pose) Centre() Point { return Point{p.X, p.Y} }

// Corners returns the corners of the base, clockwise from the front left.
func (p Pose) Corners() [4]Point {
	sin, cos := sincos(p.Facing)
	front, right := Point{sin, cos}.times(halfBase), Point{cos, -sin}.times(halfBase)
	nose, tail := p.Centre().plus(front), p.Centre().minus(front)
	return [4]Point{nose.minus(right), nose.plus(right), tail.plus(right), tail.minus(right)}
}

// Near reports whether two poses are the same to within the tolerance.
func (p Pose) Near(q Pose, tol Tolerance) bool {
	turn := Normalize(p.Facing - q.Facing)
	return p.Centre().DistanceTo(q.Centre()) <= tol.Distance+epsilon && min(turn, fullCircle-turn) <= tol.Angle+epsilon
}

// Shift returns the pose moved forward and to the right in its own frame, then turned clockwise.
func (p Pose) Shift(forward, right, turn float64) Pose {
	sin, cos := sincos(p.Facing)
	return Pose{p.X + forward*sin + right*cos, p.Y + forward*cos - right*sin, Normalize(p.Facing + turn)}
}

// local returns q as seen from p, which then sits at the origin facing north.
func (p Pose) local(q Pose) Pose {
	sin, cos := sincos(p.Facing)
	dx, dy := q.X-p.X, q.Y-p.Y
	return Pose{dx*cos - dy*sin, dx*sin + dy*cos, Normalize(q.Facing - p.Facing)}
}

func (p Pose) localPoint(q Point) Point { return p.local(Pose{X: q.X, Y: q.Y}).Centre() }

// Normalize brings an angle into [0, 360).
func Normalize(degrees float64) float64 {
	if degrees >= 0 && degrees < fullCircle {
		return degrees
	}
	degrees -= fullCircle * math.Floor(degrees/fullCircle)
	if degrees >= fullCircle {
		return 0
	}
	return degrees
}

// compassSines are the sines of the eight compass points. Templates turn ships by multiples of 45 degrees, so most
// facings are found here, exactly and cheaply.
var compassSines = [8]float64{0, diagonalSin, 1, diagonalSin, 0, -diagonalSin, -1, -diagonalSin}

func sincos(degrees float64) (sin, cos float64) {
	if point := int(degrees * (1 / eighthTurn)); float64(point)*eighthTurn == degrees {
		return compassSines[point&7], compassSines[(point+2)&7]
	}
	return math.Sincos(degrees * toRadians)
}

// DistanceTo returns the length of the straight line to q.
func (p Point) DistanceTo(q Point) float64 { return math.Sqrt(p.minus(q).squared()) }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) squared() float64      { return p.dot(p) }

// nearestOn returns the point of the segment from a to b that is closest to p.
func (p Point) nearestOn(a, b Point) Point {
	along := b.minus(a)
	length := along.squared()
	if length == 0 {
		return a
	}
	return a.plus(along.times(clamp(p.minus(a).dot(along)/length, 0, 1)))
}

// nearestOnBase returns the closest point of a base that sits at the origin facing north.
func (p Point) nearestOnBase() Point {
	return Point{clamp(p.X, -halfBase, halfBase), clamp(p.Y, -halfBase, halfBase)}
}

func clamp(x, low, high float64) float64 {
	switch {
	case x < low:
		return low
	case x > high:
		return high
	}
	return x
}
