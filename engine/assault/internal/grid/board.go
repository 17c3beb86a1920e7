package grid

import "example.com/umpire/engine"

var (
	boardMarks = [...]byte{OffMap: '-', Normal: '.', Difficult: '~', Impassable: 'o', Blocking: '#'}
	lineKinds  = [...]engine.LineKind{
		ImpassableEdge: engine.ImpassableEdge, BlockingEdge: engine.BlockingEdge, Wall: engine.Wall, Doorway: engine.ClosedDoor,
	}
)

// Board describes the map for drawing, with no pieces on it. The label is that of Draw.
func (m *Map) Board(closed Doors, label func(Space) string) *engine.Board {
	outline := m.outline()
	board := &engine.Board{
		Width: float64(m.Width), Height: float64(m.Height), Grid: outline.rows,
		Lines: make([]engine.Line, len(outline.edges), len(outline.edges)+2),
		Draw:  func() string { return m.Draw(closed, label) },
	}
	for i, edge := range outline.edges {
		line := engine.Line{Kind: lineKinds[edge.Barrier], Points: outline.ends[2*i : 2*i+2 : 2*i+2]}
		if edge.Barrier == Doorway {
			line.Name = m.DoorName(edge.Door) + " door"
			if !closed.Has(edge.Door) {
				line.Kind = engine.OpenDoor
			}
		}
		board.Lines[i] = line
	}
	return board
}

// An outline is what every Board of one map shares.
type outline struct {
	rows  []string
	edges []Edge         // with each straight run of like edges as one
	ends  []engine.Point // two for each edge
}

func (m *Map) outline() *outline {
	if known := m.memo.outline.Load(); known != nil {
		return known
	}
	o := &outline{edges: joinRuns(m.Edges())}
	for _, edge := range o.edges {
		o.ends = append(o.ends, edge.From.point(), edge.To.point())
	}
	for y := range m.Height {
		row := make([]byte, m.Width)
		for x := range row {
			row[x] = boardMarks[m.Terrain(at(x, y))]
		}
		o.rows = append(o.rows, string(row))
	}
	m.memo.outline.Store(o)
	return o
}

// joinRuns lengthens an edge with the next one in line. The edges must be in reading order.
func joinRuns(edges []Edge) []Edge {
	var runs []Edge
	continuing := map[Edge]int{} // the run that an edge would lengthen
	for _, edge := range edges {
		run, continues := continuing[edge]
		if continues {
			runs[run].To = edge.To
		} else {
			run, runs = len(runs), append(runs, edge)
		}
		edge.From, edge.To = edge.To, Corner{2*edge.To.X - edge.From.X, 2*edge.To.Y - edge.From.Y}
		continuing[edge] = run
	}
	return runs
}

// Piece describes what stands in the area, for drawing.
func (a Area) Piece(name string, shape engine.Shape, seat int) engine.Piece {
	return engine.Piece{Name: name, Shape: shape, Seat: seat, Centre: a.centre(), Width: float64(a.W), Height: float64(a.H)}
}

// PathLine describes a move, for drawing.
func PathLine(from Area, path []Area) engine.Line {
	line := engine.Line{Kind: engine.Path, Points: []engine.Point{from.centre()}}
	for _, a := range path {
		line.Points = append(line.Points, a.centre())
	}
	return line
}

// Line describes the two lines of sight, for drawing.
func (l SightLine) Line() engine.Line {
	return engine.Line{Kind: engine.Sight, Points: []engine.Point{l.Left.point(), l.From.point(), l.Right.point()}}
}

func (a Area) centre() engine.Point {
	return engine.Point{X: float64(a.X) + float64(a.W)/2, Y: float64(a.Y) + float64(a.H)/2}
}

func (c Corner) point() engine.Point { return engine.Point{X: float64(c.X), Y: float64(c.Y)} }
