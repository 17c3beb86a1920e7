package play

import (
	"example.com/umpire/engine/attackwing/internal/cards"
)

var (
	diceDue = onDamage(norm("aw.dice.due", summarised("Combat Phase"),
		"Dice are rolled only for an attack, a defense, or a rule or card that calls for them."))
	diceFaces = prohibition("aw.dice.faces", summarised("Dice"),
		"An attack die shows a Hit, a Critical, Battle Stations or a blank, and a defense die an Evade, Battle Stations or a blank. "+
			"Only a die that is on the table can be changed.")
)

// openRoll is the last roll outside an attack. While it is open, cards can still change it.
type openRoll struct {
	step
	open bool
	dice dice
	// event is the number of the event that made it.
	event int
}

// lateDice stands for an attack or defense roll that was missed. By the time that it turns up, it can change nothing.
var lateDice = task{rule: diceDue}

// rollDice is "SHIP rolls FACES": the roll that the game is waiting for.
func (m *Match) rollDice(e *sentence) {
	s := e.ship
	m.startAt(m.nextRollPhase(s))
	if m.finishReroll(e) {
		return
	}
	if m.attack.open && !m.attack.rolled {
		m.beforeFirstRoll(e)
	}
	if m.waiting(byRolling, s) < 0 && m.rollInAttack(e) {
		return
	}
	if m.rollsAgain(e) {
		m.illegal(diceDue, "%s has already rolled its attack, and the defense roll is %s's", s, m.ship(m.attack.target))
		m.attack.muddled = true
		m.cite(defenseDice)
		m.revealStray(e)
		return
	}
	m.closeDice()
	if m.rollForStep(e, m.take(byRolling, s)) || m.rollInAttack(e) || m.rollForStep(e, m.takeLate(byRolling, s)) || m.closeUp() {
		return
	}
	if p := m.nextRollPhase(s); p > m.phase && m.allMoved() && !m.meddledWith(s) {
		m.advanceTo(p)
		if m.rollForStep(e, m.take(byRolling, s)) {
			return
		}
	}
	if m.forbid(diceDue, !m.followsStrayRoll(), "%s rolled dice, but no roll is due from it", s) {
		if m.attack.muddled = m.attack.open; m.ref.Accused() {
			m.stray = m.events
		}
		m.citeNearRolls()
		m.standIn(byRolling)
	}
	m.revealStray(e)
}

// rollsAgain reports whether the attacker rolls a second time while the defense is due, with no other roll in sight.
func (m *Match) rollsAgain(e *sentence) bool {
	a, s := &m.attack, e.ship
	return a.open && a.rolled && a.attacker == s.id && a.next.target == 0 && !m.roll.open && m.waiting(byRolling, s) < 0 &&
		m.nextRollPhase(s) <= m.phase && m.defenseDue() && m.ref.Applies(diceDue)
}

// followsStrayRoll reports whether the sentence goes on with the dice of an attack that was never declared.
func (m *Match) followsStrayRoll() bool {
	if m.stray == 0 || m.stray < m.events-1 || m.phase != combatPhase {
		return false
	}
	m.stray = m.events
	return true
}

// citeNearRolls cites the rolls that a stray one may have been meant for.
func (m *Match) citeNearRolls() {
	if m.phase >= endPhase {
		m.cite(m.mission.endRoll)
		m.cite(m.ship(m.hero).teamRule)
	}
	for i := range m.agenda.Steps {
		if st := &m.agenda.Steps[i].What; st.reply == byRolling {
			m.cite(st.rule)
		}
	}
}

// beforeFirstRoll ends what a roll shows to be over, while an attack is declared and not yet rolled: a roll made between
// the two targets of a divided attack, and an attack of no dice whose target is already striking back.
func (m *Match) beforeFirstRoll(e *sentence) {
	m.closeRoll()
	a := &m.attack
	if e.ship.id == a.target && e.to.count(evade) == 0 && a.bands&range1 != 0 && m.strikesBack(e.ship) && m.skipAttackRoll() && a.dice.n == 0 {
		m.closeLeg()
	}
}

func (m *Match) revealStray(e *sentence) {
	kind := attackDie
	if e.to.count(evade) > 0 {
		kind = defenseDie
	}
	for _, f := range e.to.all() {
		if kind.side[f] >= 0 {
			m.reveal(e.ship, kind, f)
		}
	}
}

// nextRollPhase is the next phase of this round whose start calls for a roll from the ship. A log may leave its heading out.
func (m *Match) nextRollPhase(s *ship) phase {
	switch {
	case m.stage < checking && m.phase <= planningPhase && s.breached():
		return planningPhase
	case m.phase < combatPhase && s.faceUp[cards.ConsoleFire] > 0:
		return combatPhase
	case m.phase < endPhase && s.id == m.hero && m.mission.rollsAtEnd != nil && m.mission.rollsAtEnd(m):
		return endPhase
	}
	return planningPhase
}

// rollForStep makes a roll that a rule or card has called for. It reports false if there is no such step.
func (m *Match) rollForStep(e *sentence, st *step) bool {
	if st == nil {
		return false
	}
	m.ref.Forbids(diceDue, false)
	if st.task == &lateDice {
		m.revealStray(e)
		return true
	}
	s, n := e.ship, e.to.n
	if st.piecemeal && 0 < n && n < st.count {
		rest := *st
		rest.count, st.count = st.count-n, n
		m.owe(rest)
	}
	if m.ref.Forbids(st.rule, n != st.count && !s.printed.Unknown) {
		m.illegal(st.rule, "%s rolled %s but has %d %s", s, attackDie.dice(n), st.count, st.what)
		m.cite(st.sealed)
		if st.rule == m.mission.endRoll {
			m.cite(s.teamRule)
		}
	}
	if st.sealed != nil {
		m.ref.Forbids(st.sealed, false)
	}
	m.rolls++
	m.roll.step, m.roll.open, m.roll.event = *st, true, m.events
	m.roll.dice.kind, m.roll.dice.n = attackDie, 0
	for _, f := range e.to.all() {
		m.roll.dice.add(m.reveal(s, attackDie, f), false)
	}
	return true
}

// closeDice lets the dice on the table take effect. An attack that is only declared stays open.
func (m *Match) closeDice() {
	m.reroll = 0
	m.closeRoll()
	if m.attack.open && (m.attack.rolled || m.attack.defended) {
		m.closeLeg()
	}
}

func (m *Match) closeRoll() {
	if m.roll.open {
		m.roll.open = false
		m.roll.rolled(m, &m.roll.step, &m.roll.dice)
	}
}

// rollInAttack takes a roll as the attack or defense roll, if it can be one.
func (m *Match) rollInAttack(e *sentence) bool {
	a := &m.attack
	switch {
	case !a.open:
		return false
	case !a.rolled && (e.ship.id == a.attacker || a.dropped && e.ship.id == a.target):
		m.rollAttack(e)
	case e.ship.id == a.target && !a.defended && m.isDefense(e):
		m.rollDefense(e)
	default:
		return false
	}
	m.ref.Forbids(diceDue, false)
	return true
}

// isDefense tells a defense roll from the next roll of a defender that has no defense dice.
func (m *Match) isDefense(e *sentence) bool {
	if e.to.count(evade) > 0 {
		return true
	}
	if e.to.count(hit)+e.to.count(crit) > 0 {
		// Those faces are on no defense die. If nothing else can be due, it is a defense roll written wrongly.
		return m.defenseDue() && !m.strikesBack(e.ship)
	}
	return m.defenseDue() || m.defensePool().allows(e.to.n) || !m.strikesBack(e.ship)
}

// strikesBack reports whether a roll will be due from the defender once the attack is over.
func (m *Match) strikesBack(s *ship) bool {
	for c := range m.inForce(s) {
		if c.charge > 0 && c.text.retaliates {
			return true
		}
	}
	return false
}

// addRolled puts a roll on the table beside any dice that a card has set, and returns how many dice there are. A log
// may list the set dice again.
func (m *Match) addRolled(e *sentence, d *dice, p *pool) int {
	var repeated [len(faceNames)]int
	if d.n > 0 && !p.allows(d.n+e.to.n) && p.allows(e.to.n) {
		for _, set := range d.all() {
			repeated[set.face]++
		}
	}
	n := d.n
	if d.unstated > 0 && !p.allows(e.to.n) && p.allows(e.to.n+d.unstated) {
		n += d.unstated
		m.ship(m.attack.target).unsure = "the log does not give the faces of dice that a card set"
	}
	d.unstated = 0
	for _, f := range e.to.all() {
		if repeated[f] > 0 {
			repeated[f]--
			continue
		}
		d.add(m.reveal(e.ship, d.kind, f), false)
		n++
	}
	return n
}
