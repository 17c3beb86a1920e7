package steps

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/replays"
)

// Lack is something that the scenarios for a rule fail to show.
type Lack string

// The lacks. Only a scenario that is tagged with the rule, and passes, counts for it.
const (
	NoScenario Lack = "no scenario"
	NoEffect   Lack = "no scenario fails without it"
	NoLegal    Lack = "no legal scenario"
	NoIllegal  Lack = "no illegal scenario"
)

// Gap is a rule that the scenarios do not prove.
type Gap struct {
	Rule  engine.RuleID `json:"rule"`
	Lacks []Lack        `json:"lacks"`
}

// Prove finds the rules that a run does not prove. A rule is proved when a scenario tagged with it fails once it is
// switched off and, for a prohibition, when one such scenario breaks it and another does not.
func Prove(rules []*engine.Rule, results []Result, options replays.Options) []Gap {
	var gaps []Gap
	for _, rule := range rules {
		if lacks := lacksOf(rule, results, options); lacks != nil {
			gaps = append(gaps, Gap{Rule: rule.ID, Lacks: lacks})
		}
	}
	return gaps
}

func lacksOf(rule *engine.Rule, results []Result, options replays.Options) []Lack {
	var kept, broken []*Scenario
	for _, result := range results {
		switch {
		case result.Failure != nil || !result.Scenario.Tagged(rule.ID):
		case slices.Contains(result.Broken, rule.ID):
			broken = append(broken, result.Scenario)
		default:
			kept = append(kept, result.Scenario)
		}
	}
	if kept == nil && broken == nil {
		return []Lack{NoScenario}
	}
	var lacks []Lack
	options.Without = append(slices.Clone(options.Without), rule)
	failsWithout := func(scenario *Scenario) bool { return Run([]*Scenario{scenario}, options)[0].Failure != nil }
	if !slices.ContainsFunc(slices.Concat(broken, kept), failsWithout) {
		lacks = append(lacks, NoEffect)
	}
	if rule.Kind == engine.Prohibition && kept == nil {
		lacks = append(lacks, NoLegal)
	}
	if rule.Kind == engine.Prohibition && broken == nil {
		lacks = append(lacks, NoIllegal)
	}
	return lacks
}
