package tournament

import (
	"path/filepath"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/replays"
)

// HandedIn finds players' lists, for replays.Options. A list is a player's if its file or the list itself has the
// player's name or, failing that, if the file's name starts with it: "north - fleet.txt".
func HandedIn(lists []replays.ListReport) func(game, player string) []engine.List {
	return func(game, player string) []engine.List {
		var named, begun []engine.List
		for _, list := range lists {
			file, _, _ := strings.Cut(filepath.Base(list.File), ".")
			file = strings.ReplaceAll(file, "_", " ")
			switch {
			case list.Game != game || list.Verdict == engine.VerdictUnreadable:
			case engine.SameName(file, player), engine.SameName(list.Name, player):
				named = append(named, list.List)
			case startsWithName(file, player):
				begun = append(begun, list.List)
			}
		}
		// Two files that start with a name may be two players': "north star" and "north wind".
		if len(named) == 0 && len(begun) == 1 {
			return begun
		}
		return named
	}
}

func startsWithName(file, player string) bool {
	for i, r := range file {
		if strings.ContainsRune(" -(", r) && engine.SameName(file[:i], player) {
			return true
		}
	}
	return false
}
