package engine

import "math/rand/v2"

// Simulator is a Game that can play itself.
type Simulator interface {
	// Seat musters varied legal forces for a mission, or for the standard game if the mission is empty, and sits
	// players down behind them. They draw every choice and every die from the source given.
	Seat(mission string, random *rand.Rand) (Players, error)
	// Slips names the kinds of mistake that the players can make.
	Slips() []string
	// RulesInPlay lists the rules that can come up in a mission once the forces are built.
	RulesInPlay(mission string) []*Rule
}

// Players play one simulated game.
type Players interface {
	// Header is the log's header, from its "game:" line on.
	Header() []string
	// Next chooses a legal event or heading. It reports false when the game is over.
	Next(match Match) (string, bool)
	// Slip offers a mistake to write in place of the legal sentence that Next just chose, if one fits here. It
	// may be turned down, so players take the state from the match and not from what they last chose.
	Slip(match Match, next string) (Slip, bool)
}

// Slip is a mistake of a kind that people make. It comes from altering an event, and its kind alone decides Want.
type Slip struct {
	Kind     string
	Sentence string
	Want     RuleID
}
