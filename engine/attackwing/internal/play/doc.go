// Package play referees a game of Star Trek: Attack Wing, a sentence at a time.
//
// The base game follows the rulebook:
//
//	Set-up            setup.go
//	The round         round.go, order.go
//	Activation Phase  move.go, flight.go, obstacle.go, action.go, actionbar.go
//	Combat Phase      attack.go, target.go, measure.go, divide.go, combat.go, dice.go, roll.go, modify.go, reroll.go
//	Damage            damage.go, critical.go
//	End Phase         endphase.go
//	Winning           victory.go, score.go
//	Ships and cards   ship.go, card.go, use.go, pick.go, unmodelled.go
//
// What a box adds is in files of its own, which the base game reaches only through hooks:
//
//	card_*.go     the cards of one faction or pack, each a [text] (text.go)
//	token_*.go    a token with rules of its own, such as a [tether] (tether.go)
//	mission_*.go  a [mission] (mission.go)
//
// The rest serves them all:
//
//	Judging       match.go, judge.go, step.go, rulebook.go, option_wordings.go
//	The notation  phrases.go, slots.go, values.go, names.go, sentence.go
//	Facts         facts*.go, check.go, givens.go
//	Looking on    position.go, board.go, legal.go; snapshot.go, steer.go and view.go for simulated players
package play
