package play

import (
	"fmt"

	"example.com/umpire/engine"
)

var (
	elimination = effect("aw.victory.elimination", summarised("Winning the Game"),
		"A standard game is won by the last player with a ship in play.")
	mutualVictory = effect("aw.victory.mutual", recalled("Winning the Game"),
		"If the last ships are destroyed together, the player with initiative wins.")
	concession = effect("aw.victory.concession", ours("Tournament Rules (May 2016), Scoring"),
		"A player who concedes loses, and the whole fleet counts as destroyed.")
	timeLimit = effect("aw.victory.time", source{"Tournament Rules (May 2016), Scoring", engine.Unconfirmed},
		"When time is called the game ends. In a standard game the player with more Fleet Points wins.")
)

// result is how the game ended.
type result struct {
	over bool
	// winner is one more than the winner's seat, or 0 for nobody. loser is likewise a player who has surely not won.
	winner, loser int
	rule          *engine.Rule
	// unsure is set if the game may not have ended, and open if it has but the rules or the log do not say who won.
	unsure, open bool
}

// win ends the game in favour of a seat, or of nobody for -1, if the rule is in force.
func (m *Match) win(seat int, rule *engine.Rule) bool {
	if m.result.over || !m.ref.Applies(rule) {
		return false
	}
	m.result = result{over: true, winner: seat + 1, rule: rule}
	for s := range m.allShips() {
		m.result.unsure = m.result.unsure || s.destroyed && s.unsure != ""
	}
	return true
}

// decide ends the game if a loss has decided it, once nothing that could change that is still to come.
func (m *Match) decide() {
	if !m.casualty || m.result.over || m.attack.open || m.roll.open {
		return
	}
	for i := range m.agenda.Steps {
		if next := &m.agenda.Steps[i]; next.What.reply <= byDrawing && m.stillDue(&next.What) {
			return
		}
	}
	for s := range m.allShips() {
		if s.lastShot {
			return
		}
	}
	m.mission.decide(m)
}

func (m *Match) afloat(seat int) bool {
	for s := range m.allShips() {
		if s.seat == seat && !s.lost() {
			return !m.players[seat].conceded
		}
	}
	return false
}

// survivors counts the players still in the game, and returns the last of them.
func (m *Match) survivors() (n, last int) {
	for seat := range m.players {
		if m.afloat(seat) {
			n, last = n+1, seat
		}
	}
	return n, last
}

func (m *Match) decideByElimination() {
	switch n, last := m.survivors(); {
	case len(m.players) < 2:
	case n == 1:
		m.win(last, elimination)
	case n == 0 && len(m.players) == 2:
		m.winByInitiative(m.ship(1), m.ship(shipID(len(m.ships)-1)), mutualVictory)
	case n == 0:
		m.result.open = m.win(-1, mutualVictory)
	}
}

func (m *Match) winByInitiative(a, b *ship, rule *engine.Rule) {
	switch order := m.initiative(a, b); {
	case order < 0:
		m.win(a.seat, rule)
	case order > 0:
		m.win(b.seat, rule)
	default:
		m.result.open = m.win(-1, rule)
	}
}

func (m *Match) concede(e *sentence) {
	m.ref.Acting(m.roster.Fleets[e.seat].Player)
	if m.stop() || !m.ref.Applies(concession) {
		return
	}
	m.players[e.seat].conceded = true
	if n, last := m.survivors(); n == 1 {
		m.win(last, concession)
		return
	}
	for s := range m.allShips() {
		if s.seat == e.seat && !s.lost() {
			s.fled = true
			m.remove(s)
		}
	}
}

// stop breaks play off, holding nothing that was due against anyone. It reports whether the game had already ended.
func (m *Match) stop() bool {
	m.Finish()
	m.attack.open, m.agenda.Steps = false, m.agenda.Steps[:0]
	m.decide()
	return m.result.over && m.afterTheEnd()
}

func (m *Match) callTime(*sentence) {
	if m.stop() {
		return
	}
	leader, best := -1, -1
	for seat := range m.players {
		switch score := m.score(seat); {
		case m.mission != &standardGame || !m.afloat(seat):
		case score > best:
			leader, best = seat, score
		case score == best:
			leader = -1
		}
	}
	if m.win(leader, timeLimit) {
		m.result.open = m.scoresUnsure()
	}
}

// standing words the result.
func (m *Match) standing() string {
	switch {
	case m.result.winner > 0:
		return m.roster.Fleets[m.result.winner-1].Player + " has won" + m.ending()
	case m.result.over:
		return "it has ended with no winner" + m.ending()
	}
	return "nobody has won"
}

// ending words, in brackets, the facts that decided a mission, where its winner does not make them plain.
func (m *Match) ending() string {
	hero, foe := m.ship(m.hero), m.ship(m.foe)
	switch {
	case m.mission.progress == nil:
	case hero.fled && hero.leftBy != 0:
		return fmt.Sprintf(" (%s left by the %s edge with %s)", hero, hero.leftBy, m.mission.progress(m))
	case hero.fled:
		return fmt.Sprintf(" (%s left with %s)", hero, m.mission.progress(m))
	case hero.destroyed && foe.lost():
		return " (both ships were lost together)"
	case foe.lost() && m.result.winner != hero.seat+1:
		return fmt.Sprintf(" (%s was lost while %s had %s)", foe, hero, m.mission.progress(m))
	}
	return ""
}
