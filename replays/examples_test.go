package replays_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/umpire/engine"
	"example.com/umpire/replays"
	"example.com/umpire/replays/regress"
)

// TestExamples makes a test of every log in examples. A line that ends in "# want RULE" must draw a fault that cites the
// rule, or one of several written "a|b", and no other line may draw one.
func TestExamples(t *testing.T) {
	for log := range replays.Logs([]string{"examples"}, nil) {
		report := replays.Verify(log, replays.Options{})
		t.Run(fmt.Sprintf("%s:%d", log.File, report.Line), func(t *testing.T) {
			if report.Error != nil {
				t.Fatalf("%v", report.Errors)
			}
			for line := range log.Lines() {
				checkLine(t, line, report.Findings)
			}
		})
	}
}

func checkLine(t *testing.T, line replays.Line, findings []replays.Finding) {
	t.Helper()
	_, wanted, marked := strings.Cut(line.Comment, "# want")
	faults := slices.DeleteFunc(slices.Clone(findings), func(f replays.Finding) bool { return f.Line != line.Number || !f.Kind.Fault() })
	if marked = marked && line.Role != replays.Blank; !marked {
		for _, fault := range faults {
			t.Errorf("line %d: %s (%s)", line.Number, fault.Message, fault.Rule)
		}
		return
	}
	wanted, _, _ = strings.Cut(strings.TrimSpace(wanted), " ")
	for _, fault := range faults {
		for rule := range strings.SplitSeq(wanted, "|") {
			if rule == "" || fault.Cites(engine.RuleID(rule)) {
				return
			}
		}
	}
	t.Errorf("line %d: want a fault under %q, got %v", line.Number, wanted, faults)
}

func TestExamplesMatchTheirBaseline(t *testing.T) {
	same := 0
	run := regress.Run{Paths: []string{"examples"}, Baseline: "testdata/baseline", Jobs: 2}
	err := run.Compare(false, func(game regress.Comparison) {
		switch game.Status {
		case regress.Same:
			same++
		case regress.New:
			t.Logf("%s is not in the baseline yet", game.File)
		default:
			t.Errorf("%s:%d: %s: %+v", game.File, game.Line, game.Status, game.Divergence)
		}
	})
	if err != nil || same == 0 {
		t.Errorf("%d games were the same: %v", same, err)
	}
	if t.Failed() {
		t.Log("to accept: go run ./cmd/umpire regress compare replays/examples --baseline replays/testdata/baseline --update")
	}
}
