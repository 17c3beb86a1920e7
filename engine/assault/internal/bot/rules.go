package bot

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/play"
)

// RulesInPlay implements engine.Simulator.
func RulesInPlay(string) []*engine.Rule { return play.Rules() }
