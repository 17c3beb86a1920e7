package engine

// Position describes the table at one moment, in terms that serve every game.
type Position struct {
	// Moment is the place in the round: "round 3, combat phase".
	Moment string `json:"moment"`
	// Facts is the whole state, in a fixed order and grouped by subject. What is zero or absent is left out.
	Facts []Fact `json:"facts"`
	// Owed and Offered are what the game is waiting for: steps that must be taken, and steps that may.
	Owed    []string `json:"owed"`
	Offered []string `json:"offered"`
	// Board is nil where the log gives no positions.
	Board *Board `json:"board,omitempty"`
}

// Fact is one value of the state, such as {"Enterprise", "active shields", "3"}. No two facts of a position have the
// same Subject and Aspect.
type Fact struct {
	Subject string `json:"subject"`
	Aspect  string `json:"aspect"`
	Value   string `json:"value"`
}

// Point is a place on a Board, measured from its top left corner, with Y growing downwards.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Board is what there is to draw. Its unit is the millimetre, or the space where there is a Grid.
type Board struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Grid has a string for each row of spaces: '.' normal, '-' off the map, '#' blocking, 'o' impassable, '~' difficult.
	Grid   []string `json:"grid,omitempty"`
	Pieces []Piece  `json:"pieces"`
	Lines  []Line   `json:"lines,omitempty"`
	// Draw renders the board as text, for a terminal.
	Draw func() string `json:"-"`
}

// Shape is what kind of thing a piece is.
type Shape string

// The shapes.
const (
	Ship     Shape = "ship"
	Figure   Shape = "figure"
	Token    Shape = "token"
	Obstacle Shape = "obstacle"
)

// Piece is something on the board.
type Piece struct {
	// Name is the piece's Fact.Subject, if it has facts.
	Name  string `json:"name"`
	Shape Shape  `json:"shape"`
	// Seat counts the players from 1, in the order of the header. It is 0 for a piece that is nobody's.
	Seat   int     `json:"seat,omitempty"`
	Centre Point   `json:"centre"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	// Facing is in degrees clockwise from the top of the board. Arc and RearArc are firing arcs, in degrees.
	Facing  float64 `json:"facing,omitempty"`
	Arc     float64 `json:"arc,omitempty"`
	RearArc float64 `json:"rearArc,omitempty"`
}

// LineKind is what a line on the board stands for.
type LineKind string

// The kinds of line.
const (
	Wall           LineKind = "wall"
	BlockingEdge   LineKind = "blocking"
	ImpassableEdge LineKind = "impassable"
	ClosedDoor     LineKind = "closed door"
	OpenDoor       LineKind = "open door"
	// Path is the way that a piece has just moved.
	Path LineKind = "path"
	// Sight is the line of an attack.
	Sight LineKind = "sight"
)

// Line is a run of straight segments on the board.
type Line struct {
	Kind   LineKind `json:"kind"`
	Name   string   `json:"name,omitempty"`
	Points []Point  `json:"points"`
}

// Change is a fact that differs between two positions. From or To is empty where the fact is absent.
type Change struct {
	Subject string `json:"subject"`
	Aspect  string `json:"aspect"`
	From    string `json:"from,omitempty"`
	To      string `json:"to,omitempty"`
}

// Changes lists what differs between two sets of facts: those of the later set in its order, then those that are gone.
func Changes(before, after []Fact) []Change {
	type about struct{ subject, aspect string }
	earlier := make(map[about]string, len(before))
	for _, fact := range before {
		earlier[about{fact.Subject, fact.Aspect}] = fact.Value
	}
	var changes []Change
	for _, fact := range after {
		key := about{fact.Subject, fact.Aspect}
		if from := earlier[key]; from != fact.Value {
			changes = append(changes, Change{Subject: fact.Subject, Aspect: fact.Aspect, From: from, To: fact.Value})
		}
		delete(earlier, key)
	}
	for _, fact := range before {
		if earlier[about{fact.Subject, fact.Aspect}] != "" {
			changes = append(changes, Change{Subject: fact.Subject, Aspect: fact.Aspect, From: fact.Value})
		}
	}
	return changes
}
