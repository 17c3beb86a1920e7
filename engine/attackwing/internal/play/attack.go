package play

import (
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	attackOnce = norm("aw.attack.once", summarised("Combat Phase"),
		"A ship may attack once a round, in the Combat Phase.")
	attackTarget = onDamage(norm("aw.attack.target", summarised("Declare Target"),
		"The target of an attack is one enemy ship that is still in play."))
	attackRange = norm("aw.attack.range", summarised("Declare Target"),
		"The target must be in the weapon's arc and range, measured inside that arc. A Primary Weapon reaches Range 1-3, forward.")
	allRound = norm("aw.attack.all-round", tournamentRules("360-Degree Firing Arc"),
		"Since 2016 the Primary Weapon of a 360-degree ship reaches only Range 1-2.")
	secondaryWeapon = norm("aw.attack.secondary", summarised("Secondary Weapons"),
		"A secondary weapon attacks with its own dice and range. One that needs a target lock spends the lock on its target.")
	cloakAttack = effect("aw.cloak.attack", summarised("Cloak Action"),
		"Attacking turns a Cloak token red. The ship is still cloaked until the End Phase.")
)

// attack is the attack in progress. A divided one has two legs, resolved in turn.
type attack struct {
	open     bool
	attacker shipID
	// weapon is the card fired, or 0 for the plain Primary Weapon.
	weapon             cardID
	secondary, dropped bool
	// wasGreen says that the attacker's Cloak token was green, and lockSpent that its lock paid for the weapon.
	wasGreen, lockSpent bool
	// loose is set if the dice cannot be counted, because the weapon is unknown or the declaration was already a fault.
	loose bool
	// faulted is set if the declaration was illegal, so that the table may drop the attack without a second finding.
	faulted bool
	// line is where it was declared, and declared is the range that the line gave.
	line     int
	declared geometry.Ranges
	// firstRoll is the number of the first leg's roll.
	firstRoll int

	leg
	next leg
	division

	rolled, defended bool
	// defending is set once the defense has begun, and defenderModified once the defender has changed it.
	defending, defenderModified bool
	dice, defense               dice
	evades                      int
}

// leg is an attack on one target.
type leg struct {
	target     shipID
	bands      geometry.Ranges
	obstructed answer
	// share is the dice declared for this target of a divided attack.
	share int
	// muddled is set once its rolls have been found out of turn, which is one mistake however many lines show it.
	muddled bool
	// diverter is the defender's card that will deal with the damage.
	diverter cardID
}

func (a *attack) firing(c *card) bool { return a.open && a.weapon == c.id }

// opponentOf returns the other ship in the attack, or 0 if this one has no part in it.
func (a *attack) opponentOf(id shipID) shipID {
	switch {
	case !a.open:
		return 0
	case id == a.attacker:
		return a.target
	case id == a.target:
		return a.attacker
	}
	return 0
}

func (m *Match) declareAttack(e *sentence) {
	s := e.ship
	if !m.startAttack(e) {
		return
	}
	c := m.weaponFor(e)
	a := &m.attack
	*a = attack{open: true, attacker: s.id, weapon: c.id, secondary: c.id != 0 && c.Kind != cards.Ship, firstRoll: m.rolls + 1}
	a.line, a.declared = m.ref.Line(), e.bands
	a.dropped = c.text.weapon != nil && c.text.weapon.dropped
	if c.id != 0 {
		m.requireWeapon(s, c)
	}
	a.leg = m.aimAttack(s, c, e.target, e.bands, e.obstacle)
	if e.second != nil {
		m.divide(e, c)
	}
	if c.id != 0 {
		m.fire(s, c)
	}
	if s.cloak == greenCloak && m.ref.Applies(cloakAttack) {
		s.cloak, a.wasGreen = redCloak, true
	}
	a.faulted = m.ref.Accused()
	m.startLeg()
}

// startAttack judges whether the ship may attack now, in its turn or by a free attack that it has been offered.
func (m *Match) startAttack(e *sentence) bool {
	s := e.ship
	m.closeDice()
	if a := &m.attack; a.declaring(s) && a.next.target == 0 && m.waiting(byAttacking, s) < 0 {
		// Declaring again is the mistake, and the first declaration's dice go with it.
		a.muddled = true
	}
	if i := m.waiting(byAttacking, s); i >= 0 && e.target != nil && m.agenda.Steps[i].What.other == e.target.id && !s.lost() {
		if st := m.take(byAttacking, s); m.ref.Applies(st.rule) {
			m.card(st.card).charge = 0
			m.moveOn()
			return true
		}
	}
	if m.phase == activationPhase && m.meddledWith(s) && !m.allMoved() {
		m.moveOn()
		m.unverified(attackOnce, "%s attacked in the Activation Phase; but the text of %s is not modelled, and may allow it", s, m.card(s.meddler))
		return true
	}
	if !m.turnTo(combatPhase, s) {
		return false
	}
	if m.forbid(attackOnce, s.turn.attacked, "%s has already used its attack in this round", s) {
		m.cite(s.turn.forwent)
		for c := range m.inForce(s) {
			if c.used && c.text.attacked != nil {
				m.cite(c.text.rule)
			}
		}
	}
	if s.turn.actions.has(regenerateAction) {
		m.forbid(regenerate, true, "%s cannot attack: it regenerated in this round", s)
	}
	m.takeCombatTurn(s)
	return true
}

// takeCombatTurn judges a ship's place in the Combat Phase, and uses up its attack.
func (m *Match) takeCombatTurn(s *ship) {
	if !m.forbid(attackOnce, m.phase != combatPhase, "%s is too late: the Combat Phase is over", s) && !s.turn.attacked {
		for other := range m.allShips() {
			// A ship that attacks before all have moved has been reported for that.
			s.turn.excused = s.turn.excused || other.turn.overdue && !other.turn.moved && m.phaseEvents == 0
			if other != s && other.turn.attacked {
				m.requireOrder(combatOrder, other, s, "%s's turn had passed, since %s has taken its own")
			}
		}
	}
	s.turn.attacked = true
	m.lapseLastShots(s)
}

// weaponFor returns the card that the sentence fires, which is entry 0 for the plain Primary Weapon.
func (m *Match) weaponFor(e *sentence) *card {
	own := m.card(e.ship.card)
	primed := own.charge > 0
	own.charge = 0
	switch {
	case e.anyDirection, e.card == 0 && primed:
		return own
	case e.card == 0, m.card(e.card).text.attacked != nil, e.card == own.id && own.text.weapon == nil && own.Ability != cards.Unmodelled:
		return m.card(0)
	}
	return m.twin(e.card, isReady)
}

func (m *Match) requireWeapon(s *ship, c *card) {
	if c.Ability == cards.Unmodelled {
		m.useUnmodelled(c, &m.said)
		m.attack.loose = c.Unknown || c.Attack == 0 || !m.attack.secondary
		return
	}
	m.requireReady(s, c)
	armed := c.text.weapon != nil || m.attack.secondary && c.Attack > 0
	if m.forbid(secondaryWeapon, !armed, "%s cannot attack that way: %s has no such attack", s, c) {
		m.attack.loose = true
	}
}

// fire pays for a weapon.
func (m *Match) fire(s *ship, c *card) {
	w, a := c.text.weapon, &m.attack
	if w == nil {
		return
	}
	if w.needsLock {
		t := m.ship(a.target)
		if m.forbid(secondaryWeapon, s.lock != t.id, "%s cannot fire %s: it has no target lock on %s", s, c, t) {
			m.cite(c.text.rule)
		} else if s.lock == t.id {
			s.lock, a.lockSpent = 0, true
			s.tokenTrail.add(secondaryWeapon)
		}
	}
	m.pay(c)
	if w.fired != nil {
		w.fired(m, c)
	}
}

func (m *Match) startLeg() {
	a := &m.attack
	a.rolled, a.defended, a.defending, a.defenderModified, a.evades = false, false, false, false, 0
	a.dice.kind, a.dice.n, a.defense.kind, a.defense.n = attackDie, 0, defenseDie, 0
	m.rolls++
	s, t := m.ship(a.attacker), m.ship(a.target)
	m.noteUnmodelled(s, t)
	m.noteUnmodelled(t, s)
}
