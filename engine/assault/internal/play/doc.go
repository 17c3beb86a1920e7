// Package play referees a game of Imperial Assault.
//
// A sentence is parsed by the phrase table that the verbs add up to. An event goes to the step that is waiting for it,
// if there is one, and otherwise to its verb.
//
// The base game follows the rulebook:
//
//	Rounds       rounds.go, turn.go, tokens.go, activation.go
//	Moving       move.go, path.go, space.go, barrier.go, massive.go, interrupt.go
//	Attacking    attack.go, target.go, weapon.go, dice.go, roll.go, reroll.go, surge.go, resolve.go, cleave.go
//	Figures      piece.go, roster.go, hero.go, damage.go, condition.go, attribute.go, interact.go
//	Abilities    use.go, ability_roll.go
//	Campaign     campaign.go, setup.go, deploy.go, placement.go, reserve.go, agenda.go
//	Skirmish     skirmish*.go, and command_*.go for the Command deck
//
// What a box adds is in files of its own, which the base game reaches only through hooks:
//
//	card_*.go     abilities (ability.go), and the text of Command and Agenda cards
//	mission_*.go  a script that hangs on the game's timing points (hooks.go)
//
// The rest serves them all:
//
//	Judging       start.go, opening.go, state.go, match.go, event.go, steps.go, twins.go, unmodelled.go
//	Findings      finding.go, citation.go, rulebook.go
//	The notation  verb.go, sentence.go, names*.go
//	Facts         facts_*.go, check.go, givens.go
//	Looking on    position.go, legal.go; proposal.go for simulated players
package play
