package regress

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"

	"example.com/umpire/engine"
)

// Divergence is the first place where the engine's account of a game is no longer the baseline's.
type Divergence struct {
	Line int    `json:"line"`
	Text string `json:"text"`
	// Diff has a "-" line for what the baseline holds, and a "+" line for what the engine says now.
	Diff []string `json:"diff"`
	// Messages are those of the findings that the line draws now.
	Messages []string `json:"messages,omitempty"`
	// Rules are the rules involved: those that one account applied or cited and the other did not.
	Rules []engine.RuleID `json:"rules"`
	// Effect says what came of it by the end of the game.
	Effect Effect `json:"effect"`
	Was    Ending `json:"was"`
	Now    Ending `json:"now"`
}

// Ending is how a game stood at the end of its log.
type Ending struct {
	Verdict engine.Verdict `json:"verdict"`
	Result  string         `json:"result"`
}

// Effect is what a divergence did to a game as a whole.
type Effect string

// The effects. A game has the first of them that fits.
const (
	BecameIllegal    Effect = "became illegal"
	BecameLegal      Effect = "became legal"
	EndedDifferently Effect = "ended differently"
	// PlayedDifferently is a change in the findings or the state on the way to the same verdict and result.
	PlayedDifferently Effect = "played differently"
)

// state is the facts and findings at one step, by a name that reads well in a diff.
type state map[string]string

// diverge compares two accounts of one log, in the aspects that both know. It returns nil if they agree.
func diverge(was, now *account, shared func(aspect string) bool) *Divergence {
	before, after := state{}, state{}
	var suspects []engine.RuleID
	for i := range min(len(was.steps), len(now.steps)) {
		old, next := &was.steps[i], &now.steps[i]
		before.apply(old, shared)
		after.apply(next, shared)
		// A rule can act some lines before anything shows, as one that sets the dice for a later roll does.
		if unshared := inOneOnly(old.rules, next.rules); len(unshared) > 0 {
			suspects = unshared
		}
		if !old.agrees(before, after, shared) || !next.agrees(before, after, shared) || !slices.EqualFunc(old.findings, next.findings, ruling.same) {
			d := newDivergence(was, now, next, diff(before.with(old.findings), after.with(next.findings)))
			d.Rules = involved(suspects, old, next)
			return d
		}
	}
	if was.verdict == now.verdict && was.result == now.result && len(was.steps) == len(now.steps) {
		return nil
	}
	ending := func(a *account) state {
		return state{"verdict": string(a.verdict), "result": a.result, "sentences": fmt.Sprint(len(a.steps) - 2)}
	}
	d := newDivergence(was, now, &now.steps[len(now.steps)-1], diff(ending(was), ending(now)))
	d.Rules = append(d.Rules, suspects...)
	return d
}

func newDivergence(was, now *account, at *step, diff []string) *Divergence {
	d := &Divergence{
		Line: at.line, Text: at.text, Diff: diff, Rules: []engine.RuleID{}, Effect: PlayedDifferently,
		Was: Ending{was.verdict, was.result}, Now: Ending{now.verdict, now.result},
	}
	for _, finding := range at.findings {
		d.Messages = append(d.Messages, finding.message)
	}
	switch {
	case now.verdict == engine.VerdictIllegal && was.verdict != now.verdict:
		d.Effect = BecameIllegal
	case now.verdict == engine.VerdictLegal && was.verdict != now.verdict:
		d.Effect = BecameLegal
	case d.Was != d.Now:
		d.Effect = EndedDifferently
	}
	return d
}

func nameOf(fact engine.Fact) string { return fact.Subject + ": " + fact.Aspect }

func (s state) apply(at *step, shared func(string) bool) {
	for _, fact := range at.facts {
		if fact.Value == "" {
			delete(s, nameOf(fact))
		} else if shared(fact.Aspect) {
			s[nameOf(fact)] = fact.Value
		}
	}
}

// agrees looks only at what the step changed, since the states were equal before it.
func (s *step) agrees(before, after state, shared func(string) bool) bool {
	return !slices.ContainsFunc(s.facts, func(fact engine.Fact) bool {
		return shared(fact.Aspect) && before[nameOf(fact)] != after[nameOf(fact)]
	})
}

func (s state) with(findings []ruling) state {
	var all []string
	for _, finding := range findings {
		all = append(all, finding.String())
	}
	if s = maps.Clone(s); len(all) > 0 {
		s["finding"] = strings.Join(all, "; ")
	}
	return s
}

func (r ruling) same(other ruling) bool {
	return r.kind == other.kind && r.rule == other.rule && slices.Equal(r.because, other.because)
}

// involved prefers the rules that set the two accounts apart, and falls back on all those of the step.
func involved(suspects []engine.RuleID, old, next *step) []engine.RuleID {
	rules := slices.Concat(suspects, inOneOnly(old.cited(), next.cited()))
	if len(rules) == 0 {
		rules = slices.Concat(next.rules, next.cited())
	}
	slices.Sort(rules)
	return append([]engine.RuleID{}, slices.Compact(rules)...)
}

func (s *step) cited() (rules []engine.RuleID) {
	for _, finding := range s.findings {
		if finding.rule != "" {
			rules = append(append(rules, finding.rule), finding.because...)
		}
	}
	return rules
}

func inOneOnly(a, b []engine.RuleID) (rules []engine.RuleID) {
	for _, pair := range [][2][]engine.RuleID{{a, b}, {b, a}} {
		for _, rule := range pair[0] {
			if !slices.Contains(pair[1], rule) {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}

// diff has its own reporter, since the text of cmp.Diff is unstable by design.
func diff(before, after state) []string {
	var r reporter
	cmp.Equal(before, after, cmp.Reporter(&r))
	return r.lines
}

type reporter struct {
	path  cmp.Path
	lines []string
}

func (r *reporter) PushStep(s cmp.PathStep) { r.path = append(r.path, s) }

func (r *reporter) PopStep() { r.path = r.path[:len(r.path)-1] }

func (r *reporter) Report(result cmp.Result) {
	index, ok := r.path.Last().(cmp.MapIndex)
	if result.Equal() || !ok {
		return
	}
	was, now := index.Values()
	if was.IsValid() {
		r.lines = append(r.lines, fmt.Sprintf("- %s = %s", index.Key(), was))
	}
	if now.IsValid() {
		r.lines = append(r.lines, fmt.Sprintf("+ %s = %s", index.Key(), now))
	}
}
