package assault

import (
	"math/rand/v2"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/bot"
)

var _ engine.Simulator = game{}

func (game) Seat(mission string, random *rand.Rand) (engine.Players, error) {
	return bot.Seat(mission, random)
}

func (game) Slips() []string { return bot.Slips() }

func (game) RulesInPlay(mission string) []*engine.Rule { return bot.RulesInPlay(mission) }
