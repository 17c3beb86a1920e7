package replays

import (
	"slices"
	"strings"
	"sync"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault"
	"example.com/umpire/engine/attackwing"
)

// Games lists the games that Umpire referees.
func Games() []engine.Game {
	return []engine.Game{attackwing.Game(), assault.Game()}
}

// FindGame finds a game by its name, or by any unambiguous part of its published title.
func FindGame(name string) (engine.Game, error) {
	games := Games()
	names := make([]string, len(games))
	for i, game := range games {
		if names[i] = game.Name(); len(name) >= len(names[i]) && strings.EqualFold(name[len(name)-len(names[i]):], names[i]) {
			return game, nil
		}
	}
	i, err := engine.Find("game", name, names)
	if err != nil {
		return nil, err
	}
	return games[i], nil
}

// Rules lists the rules of every game.
func Rules() []*engine.Rule { return engine.AllRules(Games()...) }

var rulesByID = sync.OnceValue(func() map[engine.RuleID]*engine.Rule {
	byID := map[engine.RuleID]*engine.Rule{}
	for _, rule := range Rules() {
		byID[rule.ID] = rule
	}
	return byID
})

// FindRule finds a rule by its id. The error suggests the nearest.
func FindRule(id engine.RuleID) (*engine.Rule, error) {
	if rule, ok := rulesByID()[id]; ok {
		return rule, nil
	}
	var ids []string
	for _, rule := range Rules() {
		ids = append(ids, string(rule.ID))
	}
	return nil, engine.Unknown("rule", string(id), ids)
}

var headerKeys = sync.OnceValue(func() map[string]bool {
	keys := engine.CommonKeys()
	for _, game := range Games() {
		keys = slices.Concat(keys, game.Keys())
	}
	known := map[string]bool{}
	for _, key := range keys {
		known[key.Name] = true
	}
	return known
})

// Options change how logs are judged. The zero value is each game as printed, with the built-in cards.
type Options struct {
	// Without are the rules to switch off.
	Without []*engine.Rule
	// Readings are options to set, whatever a log says.
	Readings engine.Readings
	// Cards holds the loaded card databases, by the name of their game.
	Cards map[string]engine.CardPool
	// HandedIn, if set, gives the lists that a player handed in. Each force is checked against them.
	HandedIn func(game, player string) []engine.List
}
