package geometry

import "math"

// TemplateWidth is the width of every maneuver template.
const TemplateWidth = 20.0

// Template sizes. A curve's radius is that of its centre line, and grows by a fixed step with each speed.
const (
	straightStep    = 40.0
	bankTemplates   = 4
	firstBankRadius = 80.0
	bankRadiusStep  = 50.0
	turnTemplates   = 3
	firstTurnRadius = 35.0
	turnRadiusStep  = 27.5
)

// Path is a template laid against a base, and how far along it the ship flies.
type Path struct {
	start    Pose    // the near end of the template, facing along it
	radius   float64 // 0 for a straight
	sweep    float64 // degrees that the template curves through
	side     float64 // -1 if it curves left, +1 otherwise
	length   float64 // of the centre line
	rotation float64 // the ship's final facing, relative to its direction of travel
	flown    float64 // where on the centre line the trailing edge stops: -BaseSize at the start, length at the end
	about    bool
}

// Lay puts the template for a maneuver against a ship.
func Lay(from Pose, m Maneuver, order SpinOrder) Path {
	p := Path{side: m.Bearing.side(), length: float64(m.Speed) * straightStep}
	switch m.Bearing {
	case BankLeft, BankRight:
		p.curve(firstBankRadius+bankRadiusStep*float64(m.Speed-1), eighthTurn)
	case TurnLeft, TurnRight:
		p.curve(firstTurnRadius+turnRadiusStep*float64(m.Speed-1), rightAngle)
	case ComeAbout:
		p.rotation, p.about = halfCircle, true
	case Reverse:
		from.Facing += halfCircle
		p.rotation = halfCircle
	case SpinLeft, SpinRight:
		if order == RotateThenMove {
			from.Facing += p.side * rightAngle
		} else {
			p.rotation = p.side * rightAngle
		}
	case Straight:
	}
	p.start, p.flown = from.Shift(halfBase, 0, 0), p.length
	return p
}

func (p *Path) curve(radius, sweep float64) {
	p.radius, p.sweep, p.length = radius, sweep, radius*sweep*toRadians
}

// End returns where the ship comes to rest.
func (p Path) End() Pose {
	if p.flown < p.length {
		return p.astride(p.flown)
	}
	return p.far().Shift(halfBase, 0, p.rotation)
}

// far returns the far end of the template, facing away from it.
func (p Path) far() Pose {
	if p.radius == 0 {
		return p.start.Shift(p.length, 0, 0)
	}
	return p.around(p.sweep)
}

func (p Path) around(degrees float64) Pose {
	sin, cos := sincos(degrees)
	return p.start.Shift(p.radius*sin, p.side*p.radius*(1-cos), p.side*degrees)
}

// centreLine returns the point at a distance along the template, which is taken to run straight on past both ends.
func (p Path) centreLine(along float64) Point {
	switch {
	case along <= 0 || p.radius == 0:
		return p.start.Shift(along, 0, 0).Centre()
	case along >= p.length:
		return p.far().Shift(along-p.length, 0, 0).Centre()
	}
	return p.around(along / p.radius / toRadians).Centre()
}

// astride returns the pose with the middles of its leading and trailing edges on the centre line, the trailing one at
// the given distance along it.
func (p Path) astride(along float64) Pose {
	if p.radius == 0 {
		return p.start.Shift(along+halfBase, 0, p.rotation)
	}
	tail := p.centreLine(along)
	ahead := along + BaseSize
	nose := p.centreLine(ahead)
	// A chord is a little shorter than its arc; making up the shortfall converges in a few steps.
	const maxSteps = 16
	for range maxSteps {
		shortfall := BaseSize - nose.DistanceTo(tail)
		if shortfall < epsilon {
			break
		}
		ahead += shortfall
		nose = p.centreLine(ahead)
	}
	centre, heading := tail.plus(nose).times(0.5), nose.minus(tail)
	return Pose{centre.X, centre.Y, Normalize(math.Atan2(heading.X, heading.Y) / toRadians)}
}

// curveSegments is how many straight pieces stand for a curve. They stray from it by less than 0.2 mm.
const curveSegments = 12

// AppendPoints appends the centre line of the template, as far as the ship flew along it, for drawing.
func (p Path) AppendPoints(points []Point) []Point {
	segments := 1
	if p.radius != 0 {
		segments = curveSegments
	}
	for i := range segments + 1 {
		points = append(points, p.centreLine(max(p.flown, 0)*float64(i)/float64(segments)))
	}
	return points
}
