package bot

import (
	"slices"

	"example.com/umpire/engine"
)

// slip is a kind of mistake. It knows from the rulebook when it fits and which rule it breaks, and never asks the judge.
type slip struct {
	kind string
	want engine.RuleID
	// instead is the purpose of the sentence that the mistake takes the place of.
	instead purpose
	// word gives the mistaken sentence, or "" where the mistake cannot be made.
	word func(*players) string
}

var slips = slices.Concat(helmSlips, actionSlips, attackSlips, diceSlips, memorySlips)

// Slips names the kinds of mistake that the players can make.
func Slips() []string {
	kinds := make([]string, len(slips))
	for i := range slips {
		kinds[i] = slips[i].kind
	}
	return kinds
}

func (p *players) Slip(_ engine.Match, next string) (engine.Slip, bool) {
	// Where a ship's state is in doubt, a mistake may rightly be only unverified.
	if next != p.chosen.text || p.view.Doubtful || p.view.Over {
		return engine.Slip{}, false
	}
	var fitting []engine.Slip
	for i := range slips {
		if s := &slips[i]; s.instead == p.chosen.purpose {
			if sentence := s.word(p); sentence != "" {
				fitting = append(fitting, engine.Slip{Kind: s.kind, Sentence: sentence, Want: s.want})
			}
		}
	}
	if len(fitting) == 0 {
		return engine.Slip{}, false
	}
	return pick(p.lapses, fitting), true
}

// when gives a sentence only if a mistake fits.
func when(fits bool, c choice) string {
	if fits {
		return c.text
	}
	return ""
}
