package grid

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"example.com/umpire/engine"
)

func TestOpen(t *testing.T) {
	const yard = "map: Yard\n  A B\n1 . .\n"
	files := fstest.MapFS{"maps/yard.map": {Data: []byte(yard)}, "bad.map": {Data: []byte("  A B\n1 . ?\n3 . .")}}
	for name, want := range map[string]string{
		"tarkin":          "Tarkin Initiative Labs",
		"./maps/yard.map": "Yard",
		`maps\yard.map`:   "Yard",
		yard:              "Yard",
		"Cornred":         "Cornered",
		"lost.map":        `there is no map file "lost.map" in the log's folder`,
		"maps":            "it is not an ordinary file",
		"../yard.map":     "only from the log's own folder or below",
		"/yard.map":       "only from the log's own folder or below",
		"bad.map":         `; line 3 of "bad.map": expected row 2`,
	} {
		m, err := Open(name, files)
		if err == nil && m.Name != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v, want %s", name, m, err, want)
		}
	}
}

func TestBoardJoinsEdgesAndShowsWhichDoorsAreOpen(t *testing.T) {
	m := mustParse(t, "  A B\n1 .a~\n2 .aX\ndoor a: Cell")
	line := func(kind engine.LineKind, name string, x1, y1, x2, y2 float64) engine.Line {
		return engine.Line{Kind: kind, Name: name, Points: []engine.Point{{X: x1, Y: y1}, {X: x2, Y: y2}}}
	}
	for closed, door := range map[Doors]engine.LineKind{0: engine.OpenDoor, m.AllDoors(): engine.ClosedDoor} {
		got := m.Board(closed, nil)
		got.Draw = nil
		want := &engine.Board{Width: 2, Height: 2, Grid: []string{".~", ".#"}, Lines: []engine.Line{
			line(engine.Wall, "", 0, 0, 2, 0), line(engine.Wall, "", 0, 0, 0, 2), line(door, "Cell door", 1, 0, 1, 2),
			line(engine.Wall, "", 2, 0, 2, 2), line(engine.Wall, "", 0, 2, 2, 2),
		}}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestWithoutLeavesOutOnlyWhatIsNamed(t *testing.T) {
	drawn := func(row string) *Map { return mustParse(t, "  A B C D E F\n1 "+row+"\ndoor a: Cell") }
	m := drawn("~|o:XX.a. .")
	for features, row := range map[Features]string{
		DifficultTerrain: ".|o:XX.a. .", ImpassableTerrain: "~|. XX.a. .", BlockingTerrain: "~|o:. .a. .",
		Walls: "~ o:XX.a. .", allFeatures &^ ClosedDoors: ". . . .a. .",
	} {
		got, want := m.Without(features), drawn(row)
		if diff := cmp.Diff(want.cells, got.cells, cmp.AllowUnexported(cell{}, side{})); diff != "" {
			t.Errorf("%s: %s", row, diff)
		}
	}
}

func TestADoorThatBlocksNothingIsStillADoor(t *testing.T) {
	m := mustParse(t, corridor).Without(ClosedDoors)
	if !m.Sees(area("A1"), area("F2"), Scene{Closed: 1}) || !m.Adjacent(area("C1"), area("D1"), 1) {
		t.Error("the door still blocks")
	}
	if !m.DoorsBeside(area("C1")).Has(0) || len(m.DoorSpaces(0)) != 4 {
		t.Errorf("the door is beside %v", m.DoorSpaces(0))
	}
}
