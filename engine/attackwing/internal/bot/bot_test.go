package bot

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/play"
)

// Whole games are tested by the invariant kit in replays/simulate.

func TestEverySlipWantsARule(t *testing.T) {
	rules := slices.Concat(engine.AllRules(), play.Rules())
	for _, s := range slips {
		if !slices.ContainsFunc(rules, func(rule *engine.Rule) bool { return rule.ID == s.want }) {
			t.Errorf("%q wants %s, which is no rule", s.kind, s.want)
		}
	}
}

func TestEveryCardGetsFielded(t *testing.T) {
	var headers strings.Builder
	for seed := range uint64(150) {
		players, err := Seat("", rand.New(rand.NewPCG(seed, 1)))
		if err != nil {
			t.Fatal(err)
		}
		headers.WriteString(strings.Join(players.Header(), "\n"))
	}
	for _, card := range cards.BuiltIn() {
		if card.Cost > 0 && !strings.Contains(headers.String(), card.Name) {
			t.Errorf("nobody fields %s", card.Name)
		}
	}
}
