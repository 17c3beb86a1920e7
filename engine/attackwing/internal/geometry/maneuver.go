package geometry

import "strconv"

// Bearing is the kind and direction of a maneuver.
type Bearing uint8

// The bearings that dials offer.
const (
	Straight Bearing = iota
	BankLeft
	BankRight
	TurnLeft
	TurnRight
	ComeAbout
	Reverse
	SpinLeft
	SpinRight
	// Bearings is the number of bearings.
	Bearings = iota
)

// MaxSpeed is the speed of the longest template.
const MaxSpeed = 6

var bearingNames = [Bearings]string{
	"straight", "bank left", "bank right", "turn left", "turn right", "come about", "reverse", "spin left", "spin right",
}

func (b Bearing) String() string { return bearingNames[b] }

// IsBank reports whether the bearing is a 45-degree curve.
func (b Bearing) IsBank() bool { return b == BankLeft || b == BankRight }

// IsTurn reports whether the bearing is a 90-degree curve.
func (b Bearing) IsTurn() bool { return b == TurnLeft || b == TurnRight }

// IsSpin reports whether the bearing is a Borg spin.
func (b Bearing) IsSpin() bool { return b == SpinLeft || b == SpinRight }

// side is -1 for a bearing to the left and +1 for any other.
func (b Bearing) side() float64 {
	if b == BankLeft || b == TurnLeft || b == SpinLeft {
		return -1
	}
	return 1
}

// Maneuver is one setting of a dial. Its speed is the printed number, positive for a reverse too.
type Maneuver struct {
	Speed   int
	Bearing Bearing
}

// String words the maneuver as a log does: "2 bank left".
func (m Maneuver) String() string { return strconv.Itoa(m.Speed) + " " + m.Bearing.String() }

// HasTemplate reports whether the box holds a template for the maneuver.
func (m Maneuver) HasTemplate() bool {
	switch {
	case m.Bearing.IsBank():
		return m.Speed >= 1 && m.Speed <= bankTemplates
	case m.Bearing.IsTurn():
		return m.Speed >= 1 && m.Speed <= turnTemplates
	}
	return m.Speed >= 1 && m.Speed <= MaxSpeed
}

// SpinOrder says when a spinning ship rotates, which differs between the editions.
type SpinOrder uint8

// The two ways to fly a spin.
const (
	MoveThenRotate SpinOrder = iota // 2016
	RotateThenMove                  // 2014
)

// Side is the left or the right of a ship.
type Side int8

// The sides of a ship.
const (
	Left  Side = -1
	Right Side = 1
)

// MaxEchoSlide is how far forward or back a Sensor Echo may shift a ship, by sliding the template along its side.
const MaxEchoSlide = 20.0

// Echo returns where a Sensor Echo with the straight template of that speed ends, slid forward (or back, if negative).
func Echo(from Pose, side Side, speed int, slide float64) Pose {
	return from.Shift(slide, float64(side)*(float64(speed)*straightStep+BaseSize), 0)
}
