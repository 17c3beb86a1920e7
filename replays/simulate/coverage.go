package simulate

import (
	"cmp"
	"iter"

	"golang.org/x/sync/errgroup"

	"example.com/umpire/engine"
)

// Games plays the plan's games from 1 to count, up to jobs at a time, and gives them in order. It stops at an error.
func (p Plan) Games(count, jobs int) iter.Seq2[*Played, error] {
	const perJob = 16
	return func(yield func(*Played, error) bool) {
		for first := 1; first <= count; first += perJob * jobs {
			games := make([]*Played, min(perJob*jobs, count-first+1))
			errs := make([]error, len(games))
			var group errgroup.Group
			group.SetLimit(jobs)
			for i := range games {
				group.Go(func() error {
					games[i], errs[i] = p.Play(first + i)
					return nil
				})
			}
			_ = group.Wait() // each error is kept with its game, so that the first in order is the one reported
			for i, game := range games {
				if !yield(game, errs[i]) || errs[i] != nil {
					return
				}
			}
		}
	}
}

// Coverage is what some simulated games got to. The zero value is empty and ready.
type Coverage struct {
	Games int
	// Endings counts the games by the rule that ended them, and Slips the planted faults by kind.
	Endings map[engine.RuleID]int
	Slips   map[string]int

	consulted engine.RuleSet
}

// Add counts a game.
func (c *Coverage) Add(game *Played) {
	if c.Games++; c.Games == 1 {
		c.Endings, c.Slips = map[engine.RuleID]int{}, map[string]int{}
	}
	c.Endings[cmp.Or(game.Outcome.Ending, "unfinished")]++
	for _, slip := range game.Slips {
		c.Slips[slip.Kind]++
	}
	c.consulted.AddAll(game.Consulted)
}

// Rules sorts the rules that can come up in the plan's games by whether the engine consulted them.
func (c *Coverage) Rules(plan Plan) (exercised, missed []engine.RuleID) {
	simulator, ok := plan.Game.(engine.Simulator)
	if !ok {
		return nil, nil
	}
	for _, rule := range simulator.RulesInPlay(plan.Mission) {
		if c.consulted.Has(rule) {
			exercised = append(exercised, rule.ID)
		} else {
			missed = append(missed, rule.ID)
		}
	}
	return exercised, missed
}
