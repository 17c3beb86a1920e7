package grid

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// The marks of a drawing, by Terrain and by Barrier. A door is drawn with its letter.
var (
	terrainMarks = []rune{OffMap: ' ', Normal: '.', Difficult: '~', Impassable: 'o', Blocking: 'X'}
	uprightMarks = []rune{NoBarrier: ' ', ImpassableEdge: ':', BlockingEdge: 'X', Wall: '|'}
	levelMarks   = []rune{NoBarrier: ' ', ImpassableEdge: '.', BlockingEdge: 'X', Wall: '-'}
)

const cornerMark = '+'

// A sketch is a drawing being read. The column letters fix where each space's mark stands, so any spacing will do.
type sketch struct {
	*parser
	columns []int // the position of each column's mark in a line
	terrain []Terrain
	edges   []drawnEdge
}

type drawnEdge struct {
	line          int
	before, after Space
	side          side
}

func (p *parser) readDrawing(lines []line) {
	if len(lines) == 0 {
		p.fail(1, `there is no drawing: it starts with a line of column letters, "A B C"`)
		return
	}
	s := sketch{parser: p}
	if !s.readColumns(lines[0]) {
		return
	}
	rows, edgesRead := 0, false
	for _, l := range lines[1:] {
		switch {
		case rows > MaxSide:
		case unicode.IsDigit([]rune(strings.TrimSpace(l.text))[0]):
			s.readRow(l, rows)
			rows, edgesRead = rows+1, false
		case edgesRead:
			p.fail(l.number, "expected row %d, starting with its number: only one line of edges fits between two rows", rows+1)
		default:
			s.readEdges(l, rows)
			edgesRead = true
		}
	}
	if !slices.ContainsFunc(s.terrain, func(t Terrain) bool { return t != OffMap }) {
		p.fail(lines[0].number, `the drawing has no spaces: a row is its number, then a "." under each column letter`)
	} else if rows <= MaxSide {
		s.build(rows)
	}
}

func (s *sketch) readColumns(l line) bool {
	text := []rune(l.text)
	for i, r := range text {
		if r != ' ' && (i == 0 || text[i-1] == ' ') {
			s.columns = append(s.columns, i)
		}
	}
	if len(s.columns) > MaxSide {
		s.fail(l.number, "a map may have at most %d columns", MaxSide)
		return false
	}
	for x, name := range strings.FieldsFunc(l.text, func(r rune) bool { return r == ' ' }) {
		if !strings.EqualFold(name, ColumnName(x)) {
			s.fail(l.number, `expected column %s, not %.20q: a drawing starts with its column letters, "A B C"`, ColumnName(x), name)
			return false
		}
	}
	return true
}

// readRow reads a row's number, its spaces and the upright edges between them.
func (s *sketch) readRow(l line, y int) {
	marks := strings.TrimLeft(l.text, " 0123456789")
	margin := len(l.text) - len(marks)
	number := strings.TrimSpace(l.text[:margin])
	switch {
	case y == MaxSide:
		s.fail(l.number, "a map may have at most %d rows", MaxSide)
	case number != strconv.Itoa(y+1):
		s.fail(l.number, "expected row %d, not %.20q", y+1, number)
	}
	row := make([]Terrain, len(s.columns))
	s.terrain = append(s.terrain, row...)
	lastEdge := -1
	for i, mark := range []rune(marks) {
		x, underLetter := slices.BinarySearch(s.columns, margin+i)
		kind := slices.IndexFunc(terrainMarks, sameMark(mark))
		switch {
		case mark == ' ':
		case underLetter && kind >= 0:
			s.terrain[y*len(s.columns)+x] = Terrain(kind)
		case underLetter:
			s.fail(l.number, "%q at %v is not a space: use . ~ o X, or a blank where the map has none", mark, at(x, y))
			return
		case x == lastEdge || !s.addEdge(l, mark, uprightMarks, at(x-1, y), at(x, y)):
			s.fail(l.number, "%q is out of place beside %v: a space goes under its column letter, with at most one of | : X or a door's letter between two",
				mark, at(min(x, len(s.columns)-1), y))
			return
		default:
			lastEdge = x
		}
	}
}

// readEdges reads the level edges above row y. The mark under a column letter counts; beside it the mark may repeat.
func (s *sketch) readEdges(l line, y int) {
	text := []rune(l.text)
	markOf := func(x int) rune {
		if x < 0 || x >= len(s.columns) || s.columns[x] >= len(text) {
			return ' '
		}
		return text[s.columns[x]]
	}
	for i, mark := range text {
		x, underLetter := slices.BinarySearch(s.columns, i)
		switch {
		case mark == ' ':
		case underLetter && s.addEdge(l, mark, levelMarks, at(x, y-1), at(x, y)):
		case !underLetter && (mark == cornerMark || mark == '|' || sameMark(mark)(markOf(x-1)) || sameMark(mark)(markOf(x))):
		default:
			s.fail(l.number, "%q is out of place above %v: between rows put - . X or a door's letter under the column letter, and + at corners",
				mark, at(min(x, len(s.columns)-1), y))
			return
		}
	}
}

func sameMark(a rune) func(rune) bool {
	return func(b rune) bool { return unicode.ToLower(a) == unicode.ToLower(b) }
}

// addEdge notes an edge, and reports whether the mark is one.
func (s *sketch) addEdge(l line, mark rune, marks []rune, before, after Space) bool {
	key := unicode.ToLower(mark)
	switch kind, d := slices.IndexFunc(marks, sameMark(mark)), s.m.doorKeyed(key); {
	case kind >= 0:
		s.edges = append(s.edges, drawnEdge{l.number, before, after, side{barrier: Barrier(kind)}})
	case d >= 0:
		s.edges = append(s.edges, drawnEdge{l.number, before, after, side{Doorway, Door(d)}})
	case isDoorKey(key):
		s.fail(l.number, `door %c has no name: add a line such as "door %c: Cell"`, key, key)
	default:
		return false
	}
	return true
}

func (s *sketch) build(rows int) {
	m := s.m
	m.Width, m.Height, m.cells = len(s.columns), rows, make([]cell, len(s.terrain))
	for i, t := range s.terrain {
		m.cells[i].terrain = t
	}
	var drawn Doors
	for _, e := range s.edges {
		if e.side.barrier == Doorway {
			drawn = drawn.With(e.side.door)
		}
		switch onMap := m.Has(e.before) && m.Has(e.after); {
		case !onMap && e.side.barrier != Wall:
			s.fail(e.line, "this %v needs a space on each side: the border of the map is always a wall", e.side.barrier)
		case !onMap:
		case e.before.X == e.after.X:
			m.cells[m.index(e.after)].north = e.side
		default:
			m.cells[m.index(e.after)].west = e.side
		}
	}
	for i, d := range m.doors {
		if !drawn.Has(Door(i)) {
			s.fail(s.doorLines[i], "door %c is not in the drawing: put its letter on the edges that it covers", d.key)
		}
	}
}
