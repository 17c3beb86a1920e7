package replays

import (
	"strings"
	"testing"

	"example.com/umpire/engine"
)

func TestACrashCostsOnlyItsOwnGame(t *testing.T) {
	game := func(player string) string {
		return "game: Attack Wing\nplayer: " + player + "\nship: Fina Prime\nplayer: Visitor\nship: U.S.S. Voyager\nround 1\n"
	}
	options := Options{HandedIn: func(_, player string) []engine.List {
		if player == "Unlucky" {
			panic("made to happen")
		}
		return nil
	}}
	var reports []*Report
	for log := range Read("", strings.NewReader(game("Unlucky")+game("Home")), nil) {
		reports = append(reports, Verify(log, options))
	}
	if first := reports[0]; !first.Crashed || first.Verdict != engine.VerdictUnreadable || !strings.Contains(first.Error.Message, "bug in Umpire") {
		t.Errorf("the game that crashed: %+v", first)
	}
	if second := reports[1]; second.Error != nil || second.Events != 1 {
		t.Errorf("the game after it: %+v", second)
	}
}
