package geometry

import (
	"math"
	"testing"
)

var (
	exact = Tolerance{}
	hair  = Tolerance{Distance: 0.01, Angle: 0.01}
)

// The figures are worked by hand from the radii: forward = 20 + R sin a + 20 cos a, sideways = R(1 - cos a) + 20 sin a.
func TestTemplates(t *testing.T) {
	for _, test := range []struct {
		m     Maneuver
		order SpinOrder
		want  Pose
	}{
		{Maneuver{1, Straight}, MoveThenRotate, Pose{0, 80, 0}},
		{Maneuver{6, Straight}, MoveThenRotate, Pose{0, 280, 0}},
		{Maneuver{1, BankRight}, MoveThenRotate, Pose{37.574, 90.711, 45}},
		{Maneuver{2, BankLeft}, MoveThenRotate, Pose{-52.218, 126.066, 315}},
		{Maneuver{3, BankRight}, MoveThenRotate, Pose{66.863, 161.421, 45}},
		{Maneuver{1, TurnLeft}, MoveThenRotate, Pose{-55, 55, 270}},
		{Maneuver{2, TurnRight}, MoveThenRotate, Pose{82.5, 82.5, 90}},
		{Maneuver{3, TurnRight}, MoveThenRotate, Pose{110, 110, 90}},
		{Maneuver{3, ComeAbout}, MoveThenRotate, Pose{0, 160, 180}},
		{Maneuver{2, Reverse}, MoveThenRotate, Pose{0, -120, 0}},
		{Maneuver{2, SpinLeft}, MoveThenRotate, Pose{0, 120, 270}},
		{Maneuver{2, SpinLeft}, RotateThenMove, Pose{-120, 0, 270}},
		{Maneuver{1, SpinRight}, RotateThenMove, Pose{80, 0, 90}},
	} {
		if got := Lay(Pose{}, test.m, test.order).End(); !got.Near(test.want, hair) {
			t.Errorf("%s ends at %v, want %v", test.m, got, test.want)
		}
	}
}

func TestTheBoxHoldsThirteenTemplates(t *testing.T) {
	for bearing, want := range map[Bearing]int{Straight: 6, BankLeft: 4, TurnRight: 3} {
		count := 0
		for speed := -1; speed < 10; speed++ {
			if (Maneuver{speed, bearing}).HasTemplate() {
				count++
			}
		}
		if count != want {
			t.Errorf("%d templates for %s, want %d", count, bearing, want)
		}
	}
}

func TestBackOff(t *testing.T) {
	for name, test := range map[string]struct {
		m       Maneuver
		others  []Pose
		want    Pose
		blocker int
	}{
		"passes through a ship":       {Maneuver{3, Straight}, []Pose{{0, 80, 0}}, Pose{0, 160, 0}, -1},
		"ends just touching":          {Maneuver{1, Straight}, []Pose{{0, 120, 0}}, Pose{0, 80, 0}, -1},
		"stops short":                 {Maneuver{2, Straight}, []Pose{{0, 130, 0}}, Pose{0, 90, 0}, 0},
		"backs past a second ship":    {Maneuver{3, Straight}, []Pose{{0, 160, 0}, {10, 100, 0}}, Pose{0, 60, 0}, 1},
		"stays where it was":          {Maneuver{1, Straight}, []Pose{{0, 40, 0}, {0, 85, 0}}, Pose{}, 0},
		"meets a corner":              {Maneuver{2, Straight}, []Pose{{0, 130, 45}}, Pose{0, 110 - 20*math.Sqrt2, 0}, 0},
		"does not come about":         {Maneuver{3, ComeAbout}, []Pose{{0, 170, 0}}, Pose{0, 130, 0}, 0},
		"still spins":                 {Maneuver{2, SpinRight}, []Pose{{0, 130, 0}}, Pose{0, 90, 90}, 0},
		"keeps its facing in reverse": {Maneuver{1, Reverse}, []Pose{{0, -100, 0}}, Pose{0, -60, 0}, 0},
	} {
		path, blocker := Lay(Pose{}, test.m, MoveThenRotate).BackOff(test.others)
		if got := path.End(); blocker != test.blocker || !got.Near(test.want, hair) {
			t.Errorf("%s: at %v against %d, want %v against %d", name, got, blocker, test.want, test.blocker)
		}
	}
}

func TestEcho(t *testing.T) {
	from := Pose{100, 100, 90}
	if got, want := Echo(from, Left, 2, 10), (Pose{110, 220, 90}); !got.Near(want, hair) {
		t.Errorf("the echo ends at %v, want %v", got, want)
	}
}

func BenchmarkMoveAndMeasure(b *testing.B) {
	others := []Pose{{480, 420, 200}}
	for b.Loop() {
		path, _ := Lay(Pose{400, 100, 0}, Maneuver{2, BankRight}, MoveThenRotate).BackOff(others)
		RangeInArc(path.End(), Front90, others[0], DefaultTolerance)
	}
}
