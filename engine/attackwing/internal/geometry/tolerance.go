package geometry

// Tolerance is how far a piece on the table may be from where the log puts it.
type Tolerance struct {
	Distance float64 // millimetres
	Angle    float64 // degrees
}

// DefaultTolerance applies unless a log sets its own.
var DefaultTolerance = Tolerance{Distance: 5, Angle: 3}

// Answer is the result of a measurement that may be too close to call.
type Answer uint8

// The answers are ordered, so max is "either" and min is "both".
const (
	No Answer = iota
	Maybe
	Yes
)

// Not returns the opposite answer.
func (a Answer) Not() Answer { return Yes - a }

func (a Answer) String() string { return [...]string{"no", "maybe", "yes"}[a] }

// positive answers whether a length is above zero, given that it may be out by slack.
func positive(length, slack float64) Answer {
	switch {
	case length > slack+epsilon:
		return Yes
	case length > -slack+epsilon:
		return Maybe
	}
	return No
}
