package spacedock

import (
	"testing"

	"example.com/umpire/engine/attackwing/internal/cards"
)

func TestReach(t *testing.T) {
	for text, want := range map[string]cards.Reach{
		"When attacking, roll 1 more die.":                              {},
		"Friendly ships within Range 1 roll 1 more attack die.":         {Friends: true, Standing: true},
		"ACTION: Each friendly ship gains a token.":                     {Friends: true},
		"All enemy ships within Range 1 roll 1 less die.":               {Enemies: true, Aimed: true, Standing: true},
		"ACTION: Target a ship at Range 2.":                             {Aimed: true},
		"Discard this card to put a Minefield Token anywhere you like.": {Friends: true, Enemies: true},
	} {
		if got := (&record{Ability: text}).reach(); got != want {
			t.Errorf("%q reaches %+v, want %+v", text, got, want)
		}
	}
}
