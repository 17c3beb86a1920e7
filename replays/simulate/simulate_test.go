package simulate_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/umpire/engine"
	"example.com/umpire/replays"
	"example.com/umpire/replays/simulate"
)

func TestTheSameSeedGivesTheSameBytes(t *testing.T) {
	eachPlan(t, func(t *testing.T, plan simulate.Plan) {
		plan.Faults = 1
		first := play(t, plan, 3).Log
		if play(t, plan, 3).Log != first {
			t.Error("game 3 came out differently the second time")
		}
		plan.Seed++
		if _, body, _ := strings.Cut(first, "\n\n"); strings.HasSuffix(play(t, plan, 3).Log, body) {
			t.Error("another seed gave the same game")
		}
	})
}

func TestCleanGamesAreWholeAndDrawNoFault(t *testing.T) {
	eachPlan(t, func(t *testing.T, plan simulate.Plan) {
		var coverage simulate.Coverage
		for game, err := range plan.Games(setting("GAMES", 40), 1) {
			if err != nil {
				t.Fatal(err)
			}
			coverage.Add(game)
			report := replays.Verify(read(game.Log), replays.Options{})
			if report.Verdict == engine.VerdictIllegal || report.Error != nil || !report.Outcome.Over {
				t.Fatalf("game %d is %s or unfinished: %s", coverage.Games, report.Verdict, describe(report))
			}
		}
		exercised, missed := coverage.Rules(plan)
		share := float64(len(exercised)) / float64(len(exercised)+len(missed))
		t.Logf("%d games, %d of %d rules (%.1f%%), endings %v", coverage.Games, len(exercised), len(exercised)+len(missed), 100*share, coverage.Endings)
		if coverage.Games >= 1000 && share < 0.9 {
			t.Errorf("not exercised: %v", missed)
		}
	})
}

func TestPlantedFaultsAreFoundOnTheirLineAndAlone(t *testing.T) {
	eachPlan(t, func(t *testing.T, plan simulate.Plan) {
		plan.Faults = 2
		var coverage simulate.Coverage
		var problems []string
		for game, err := range plan.Games(setting("GAMES", 50), 1) {
			if err != nil {
				t.Fatal(err)
			}
			coverage.Add(game)
			for _, problem := range misjudged(game) {
				problems = append(problems, fmt.Sprintf("game %d: %s", coverage.Games, problem))
			}
		}
		planted := coverage.Games * plan.Faults
		t.Logf("%d of %d faults found alone, of %d kinds", planted-len(problems), planted, len(coverage.Slips))
		if shown := strings.Join(problems[:min(len(problems), 15)], "\n"); len(problems)*100 > planted {
			t.Errorf("under 99%%:\n%s", shown)
		} else if os.Getenv("GAMES") != "" {
			t.Log(shown)
		}
	})
}

// misjudged has an entry for each planted fault that was missed, or was followed by a finding on an unmarked line.
func misjudged(game *simulate.Played) (problems []string) {
	log := read(game.Log)
	report := replays.Verify(log, replays.Options{})
	var marked []int
	for line := range log.Lines() {
		if strings.HasPrefix(line.Comment, "# want ") {
			marked = append(marked, line.Number)
		}
	}
	for i, slip := range game.Slips {
		var faults []replays.Finding
		for _, f := range report.Findings {
			if f.Kind.Fault() && (i == 0 || f.Line >= marked[i]) && (i+1 == len(marked) || f.Line < marked[i+1]) {
				faults = append(faults, f)
			}
		}
		if len(faults) != 1 || faults[0].Line != marked[i] || !faults[0].Cites(slip.Want) {
			problems = append(problems, fmt.Sprintf("line %d, %s (%q), wants %s: %s", marked[i], slip.Kind, slip.Sentence, slip.Want,
				describe(&replays.Report{Findings: faults, Errors: report.Errors})))
		}
	}
	return problems
}

func describe(report *replays.Report) string {
	var parts []string
	for _, f := range report.Findings[:min(len(report.Findings), 3)] {
		parts = append(parts, fmt.Sprintf("line %d %s %s: %s", f.Line, f.Kind, f.Rule, f.Message))
	}
	return fmt.Sprint(parts, report.Errors)
}

func TestEachGameHasEnoughKindsOfMistake(t *testing.T) {
	for _, game := range replays.Games() {
		simulator, ok := game.(engine.Simulator)
		if !ok || len(simulator.Slips()) < 25 {
			t.Errorf("%s has fewer than 25 kinds of mistake", game.Name())
		}
	}
}
