package render

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"example.com/umpire/cmd/umpire/internal/terminal"
	"example.com/umpire/engine"
	"example.com/umpire/replays/regress"
)

// Comparisons writes the games of a "regress compare" as they come, and then their sum.
type Comparisons struct {
	w        io.Writer
	palette  terminal.Palette
	format   string
	junit    *JUnitSuite
	statuses map[regress.Status]int
	byRule   map[engine.RuleID]map[regress.Effect]int
	err      error
}

// NewComparisons starts a report in "text", "json" or "junit".
func NewComparisons(w io.Writer, palette terminal.Palette, format string) *Comparisons {
	return &Comparisons{
		w: w, palette: palette, format: format, junit: NewJUnitSuite(w, "umpire regress"),
		statuses: map[regress.Status]int{}, byRule: map[engine.RuleID]map[regress.Effect]int{},
	}
}

// Add writes one game.
func (c *Comparisons) Add(game regress.Comparison) {
	c.count(game)
	var err error
	switch {
	case c.format == "json":
		err = json.NewEncoder(c.w).Encode(game)
	case c.format == "junit":
		err = c.junit.Add(comparisonCase(game))
	case game.Status != regress.Same:
		_, err = fmt.Fprintln(c.w, describeComparison(c.palette, game))
	}
	c.err = cmp.Or(c.err, err)
}

func (c *Comparisons) count(game regress.Comparison) {
	c.statuses[game.Status]++
	if game.Divergence == nil {
		return
	}
	rules := game.Divergence.Rules
	if len(rules) == 0 {
		rules = []engine.RuleID{"(no rule)"}
	}
	for _, rule := range rules {
		if c.byRule[rule] == nil {
			c.byRule[rule] = map[regress.Effect]int{}
		}
		c.byRule[rule][game.Divergence.Effect]++
	}
}

// Differences counts the games that were not the same.
func (c *Comparisons) Differences() int {
	return c.statuses[regress.Changed] + c.statuses[regress.New] + c.statuses[regress.Missing] + c.statuses[regress.Edited]
}

var effects = []regress.Effect{regress.BecameIllegal, regress.BecameLegal, regress.EndedDifferently, regress.PlayedDifferently}

// End writes the sum by rule. JSON has none, so that it stays one object for each game.
func (c *Comparisons) End() error {
	switch c.format {
	case "json":
		return c.err
	case "junit":
		return errors.Join(c.err, c.junit.Close())
	}
	if len(c.byRule) > 0 {
		var rows table
		rows.add("Rule", "Became illegal", "Became legal", "Ended differently", "Played differently")
		for _, rule := range slices.Sorted(maps.Keys(c.byRule)) {
			cells := []string{string(rule)}
			for _, effect := range effects {
				cells = append(cells, fmt.Sprint(c.byRule[rule][effect]))
			}
			rows.add(cells...)
		}
		rows.write(c.w, c.palette)
		fmt.Fprintln(c.w)
	}
	var parts []string
	for _, status := range []regress.Status{regress.Same, regress.Changed, regress.Edited, regress.New, regress.Missing} {
		if status == regress.Same || c.statuses[status] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", c.statuses[status], status))
		}
	}
	_, err := fmt.Fprintf(c.w, "%s: %s.\n", terminal.Count(c.Differences()+c.statuses[regress.Same], "game", "games"), strings.Join(parts, ", "))
	return cmp.Or(c.err, err)
}

var statusMeanings = map[regress.Status]string{
	regress.New:     "the baseline does not have this log",
	regress.Missing: "the baseline has this game, and the logs given do not",
	regress.Edited:  "the log is not the one that was recorded, so it was not compared",
}

func describeComparison(palette terminal.Palette, game regress.Comparison) string {
	var b strings.Builder
	title := ""
	if game.Title != "" {
		title = " (" + terminal.Safe(game.Title) + ")"
	}
	d := game.Divergence
	if d == nil {
		return fmt.Sprintf("%s %s: %s%s\n", where(palette, game.File, game.Line), palette.Doubt(string(game.Status)), statusMeanings[game.Status], title)
	}
	fmt.Fprintf(&b, "%s %s: %s%s\n", where(palette, game.File, d.Line), palette.Bad(string(game.Status)), d.Effect, title)
	quote(&b, palette, d.Line, d.Text)
	for _, line := range d.Diff {
		paint := palette.Good
		if line[0] == '-' {
			paint = palette.Bad
		}
		fmt.Fprintln(&b, margin+paint(terminal.Safe(line)))
	}
	for _, message := range d.Messages {
		fmt.Fprintln(&b, margin+terminal.Safe(message))
	}
	if len(d.Rules) > 0 {
		fmt.Fprintln(&b, margin+"rules: "+terminal.Safe(engine.JoinIDs(d.Rules, ", ")))
	}
	if d.Was != d.Now {
		fmt.Fprintln(&b, margin+terminal.Safe(fmt.Sprintf("was %s, %s; now %s, %s", d.Was.Verdict, d.Was.Result, d.Now.Verdict, d.Now.Result)))
	}
	return b.String()
}

func comparisonCase(game regress.Comparison) JUnitCase {
	test := JUnitCase{Name: fmt.Sprintf("%s (line %d)", cmp.Or(game.Title, "game"), game.Line), Class: game.File, File: game.File, Line: game.Line}
	if game.Status != regress.Same {
		test.Failure = &JUnitProblem{Type: string(game.Status), Message: statusMeanings[game.Status], Text: describeComparison(terminal.Palette{}, game)}
	}
	if d := game.Divergence; d != nil {
		test.Failure.Message = fmt.Sprintf("line %d: %s: %s", d.Line, d.Effect, engine.JoinIDs(d.Rules, ", "))
	}
	return test
}
