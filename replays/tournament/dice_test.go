package tournament

import (
	"iter"
	"math"
	"slices"
	"testing"

	"example.com/umpire/engine"
)

func TestBinomialTestAgainstExactFractions(t *testing.T) {
	for _, c := range []struct {
		successes, trials int
		chance, want      float64
	}{
		{5, 10, 0.5, 1},
		{10, 10, 0.5, 2.0 / 1024},
		{2, 10, 0.5, 2 * (1 + 10 + 45.0) / 1024},
		// With a chance of 1/4 in 4 trials, the counts 0 to 4 weigh 81, 108, 54, 12 and 1.
		{2, 4, 0.25, (54 + 12 + 1.0) / 256},
		{0, 4, 0.25, (81 + 54 + 12 + 1.0) / 256},
	} {
		if got := binomialTest(c.successes, c.trials, c.chance); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%d of %d at %v: got %v, want %v", c.successes, c.trials, c.chance, got, c.want)
		}
	}
}

var coin = &engine.Die{Name: "coin", Success: "heads", Faces: []engine.Face{{Name: "heads", Success: true}, {Name: "tails"}}}

func tosses(player string, heads, tails int) iter.Seq[engine.Reveal] {
	return slices.Values(slices.Concat(slices.Repeat([]engine.Reveal{{Player: player, Die: coin}}, heads),
		slices.Repeat([]engine.Reveal{{Player: player, Die: coin, Face: 1}}, tails)))
}

func TestASmallSampleIsNotSpokenOf(t *testing.T) {
	tally := diceTally{}
	tally.add(tosses("North", leastDice-1, 0))
	if got := tally.tested(); len(got) > 0 {
		t.Fatalf("got %+v", got)
	}
	tally.add(tosses("NORTH", 1, 0))
	if got := tally.tested(); len(got) != 1 || got[0].Rolled != leastDice || !got[0].Unusual {
		t.Errorf("got %+v", got)
	}
}

func TestWhatIsUnusualAloneIsNotAmongManyPlayers(t *testing.T) {
	tally := diceTally{}
	tally.add(tosses("A", 65, 35))
	if alone := tally.tested()[0]; !alone.Unusual || alone.Expected != 50 {
		t.Errorf("alone: %+v", alone)
	}
	for _, player := range []string{"B", "C", "D"} {
		tally.add(tosses(player, 50, 50))
	}
	if among := tally.tested()[0]; among.Unusual || among.Corrected != 4*among.P {
		t.Errorf("among four: %+v", among)
	}
}
