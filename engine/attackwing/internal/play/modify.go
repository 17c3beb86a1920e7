package play

import "example.com/umpire/engine"

var (
	diceTiming = norm("aw.dice.timing", tournamentRules("Additional Rules 28"),
		"Tokens and attack abilities change only their ship's own attack or defense roll: the attack dice before the defense is "+
			"rolled, and the defense dice before damage is dealt.")
	defenseOrder = norm("aw.dice.defense-order", recalled("Modify Defense Dice"),
		"The attacker modifies the defense dice before the defender does.")
	rerollOnce = norm("aw.dice.reroll", recalled("Modifying Dice"),
		"A die is re-rolled only by a token or a card, and once at most in an attack unless the card says otherwise.")
	spendToken = norm("aw.dice.token", summarised("Modify Attack Dice"),
		"A ship spends only a token that it has, and a target lock only against the ship that it is on.", splitTokens)
)

// requireInTurn judges the moment of a roll or of a change to one, and reports whether it drew a finding.
func (m *Match) requireInTurn(broken bool, format string, args ...any) bool {
	a := &m.attack
	if !m.forbid(diceTiming, broken && (!a.open || !a.muddled) && !m.followsStrayRoll(), format, args...) {
		return false
	}
	a.muddled = a.open
	return true
}

// sealedRoll judges an attempt to change a roll that nothing may change, before or after it is made.
func (m *Match) sealedRoll(s *ship) bool {
	st := &m.roll.step
	if i := m.waiting(byRolling, s); i >= 0 && !m.roll.open {
		st = &m.agenda.Steps[i].What
	} else if !m.roll.open || st.ship != s.id {
		return false
	}
	if st.sealed == nil {
		return false
	}
	m.forbid(st.sealed, true, "%s cannot modify its roll %s", s, st.what)
	return true
}

// noRoll judges a change to dice when the ship has no attack or defense roll to change. It returns the dice that the
// table changed anyway, if there are any.
func (m *Match) noRoll(s *ship, rule *engine.Rule) *dice {
	if !m.sealedRoll(s) && m.requireInTurn(true, "%s has no roll that it can modify in that way now", s) {
		m.cite(rule)
		if m.roll.open {
			m.cite(m.roll.rule)
		}
	}
	if m.roll.open && m.roll.ship == s.id {
		return &m.roll.dice
	}
	return nil
}

// ownAttack judges the moment at which a ship modifies its attack dice, and returns them. rule is the card's, if any.
func (m *Match) ownAttack(s *ship, rule *engine.Rule) *dice {
	a := &m.attack
	m.begin()
	if !a.open || a.attacker != s.id || m.roll.open || !a.rolled && (a.dice.n == 0 || !m.skipAttackRoll()) {
		return m.noRoll(s, rule)
	}
	m.rival = a.target
	if m.requireInTurn(a.defending, "%s is too late to modify its attack: the defense has begun", s) {
		m.cite(rule)
	}
	if weapon := m.card(a.weapon); a.dropped {
		m.forbid(weapon.text.rule, rule == nil || !m.edition2014(), "%s cannot modify the dice of %s in that way", s, weapon)
	}
	return &a.dice
}

// ownDefense is ownAttack for the defender.
func (m *Match) ownDefense(s *ship, rule *engine.Rule) *dice {
	a := &m.attack
	m.begin()
	if !a.open || a.target != s.id || m.roll.open {
		return m.noRoll(s, rule)
	}
	m.rival = a.attacker
	early := !a.rolled && !m.skipAttackRoll() || m.defenseDue()
	m.requireInTurn(early, "%s cannot modify its defense before the dice are rolled", s)
	if weapon := m.card(a.weapon); a.dropped {
		m.forbid(weapon.text.rule, true, "%s has no defense against %s", s, weapon)
	}
	a.defending, a.defenderModified = a.rolled, !early
	return &a.defense
}

// theirDefense judges the moment at which the attacker modifies the defense dice, and returns them.
func (m *Match) theirDefense(s *ship, rule *engine.Rule) *dice {
	a := &m.attack
	if !a.open || a.attacker != s.id || !a.defended {
		m.forbid(rule, true, "%s has no defense roll against it to modify", s)
		return nil
	}
	m.rival = a.target
	m.forbid(defenseOrder, a.defenderModified, "%s is too late to modify the defense dice: %s has already done so", s, m.ship(a.target))
	return &a.defense
}

// ownRoll returns the dice of whichever side of the attack the ship is on.
func (m *Match) ownRoll(s *ship, rule *engine.Rule) *dice {
	if m.attack.open && m.attack.target == s.id {
		return m.ownDefense(s, rule)
	}
	return m.ownAttack(s, rule)
}

// beforeAttackRoll judges a card that is used as an attack is made. It may be written before the attack is declared.
func (m *Match) beforeAttackRoll(s *ship, c *card) bool {
	if m.sealedRoll(s) {
		return false
	}
	a := &m.attack
	if a.open && a.attacker == s.id {
		return !m.forbid(c.text.rule, a.rolled, "%s is too late to use %s: the dice are rolled", s, c)
	}
	if m.phase < combatPhase && !m.allMoved() || m.phase > combatPhase || s.turn.attacked && m.waiting(byAttacking, s) < 0 {
		m.forbid(c.text.rule, true, "%s cannot use %s: it is not attacking", s, c)
		return false
	}
	if m.phase < combatPhase {
		m.turnTo(combatPhase, s)
	} else {
		m.forbid(shipDestroyed, !s.onTable(), "%s can do nothing more: it %s", s, s.fate())
	}
	m.ref.Forbids(c.text.rule, false)
	return true
}

// declaring reports whether the ship's attack is declared and not yet rolled.
func (a *attack) declaring(s *ship) bool { return a.open && a.attacker == s.id && !a.rolled }

func (m *Match) spend(s *ship, kind token) {
	if m.forbid(spendToken, s.tokens[kind] == 0, "%s has no %s token to spend", s, kind) {
		m.cite(s.tokenTrail[:]...)
	}
	s.gain(kind, -1, spendToken)
}

// meansAction reports whether "uses battle stations" or the like is the action rather than the token.
func (m *Match) meansAction(e *sentence) bool {
	return e.vague && m.phase == activationPhase && !m.roll.open
}

func (m *Match) spendEvade(e *sentence) {
	s := e.ship
	if m.meansAction(e) {
		m.evade(e)
		return
	}
	d := m.ownDefense(s, nil)
	for range min(max(e.number, 1), maxDice) {
		m.spend(s, evadeToken)
		if d == &m.attack.defense && m.ref.Applies(evasion) {
			m.attack.evades++
		}
	}
}

func (m *Match) spendStations(e *sentence) {
	s := e.ship
	if m.meansAction(e) {
		m.callStations(e)
		return
	}
	d := m.ownRoll(s, nil)
	if !m.sharedToken(&m.attack.stationsSpent, s) {
		m.spend(s, stationsToken)
	}
	m.forbid(diceFaces, e.from.count(stations) < e.from.n || e.to.count(hit)+e.to.count(evade) < e.to.n,
		"%s cannot do that with a Battle Stations token: it turns Battle Stations results into Hits or Evades", s)
	switch {
	case d == nil || !m.ref.Applies(battleStations):
	case d.kind == attackDie:
		d.turnAll(stations, hit)
	default:
		d.turnAll(stations, evade)
	}
}

func (m *Match) spendLock(e *sentence) {
	s, a := e.ship, &m.attack
	if e.to.n == 0 && a.open && a.attacker == s.id && a.lockSpent && !a.rolled {
		// The line only repeats the weapon's cost.
		return
	}
	d := m.ownAttack(s, nil)
	switch {
	case a.open && a.lockSpent && a.attacker == s.id && s.lock == 0:
		if m.forbid(spendToken, true, "%s has no target lock to spend: it went to fire %s", s, m.card(a.weapon)) {
			m.cite(secondaryWeapon)
		}
	case m.forbid(spendToken, s.lock == 0, "%s has no target lock to spend", s):
	case d == &a.dice:
		if m.forbid(spendToken, s.lock != a.target, "%s's target lock is on %s, not on %s", s, m.ship(s.lock), m.ship(a.target)) && a.divided {
			m.cite(splitAttack)
		}
	}
	s.lock = 0
	m.rerollDice(s, d, e, false)
}

// convert is a card that turns one die from one face to another.
func (m *Match) convert(c *card, e *sentence, from, to face) {
	s := e.ship
	d := m.ownAttack(s, c.text.rule)
	m.onceARoll(s, c)
	if d == nil {
		return
	}
	if e.to.n == 0 {
		e.from, e.to = faces{n: 1, list: [maxDice]face{from}}, faces{n: 1, list: [maxDice]face{to}}
	}
	wrong := e.to.n != 1 || e.to.list[0] != to || e.from.n > 1 || e.from.n == 1 && e.from.list[0] != from
	m.forbid(c.text.rule, wrong, "%s cannot do that with %s: it turns one %s into a %s", s, c, from, to)
	for i, result := range e.to.all() {
		if i < e.from.n {
			from = e.from.list[i]
		}
		at := d.choose(from, 0, true)
		if m.requireDie(c.text.rule, at < 0, "%s has no %s for %s to change: the dice show %s", s, from, c, d); at >= 0 {
			d.list[at].face, d.list[at].rolled = result, result
		}
	}
}
