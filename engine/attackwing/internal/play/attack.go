package play

import (
	"example.com/umpire/engine"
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
	m.startLeg()
}

// startAttack judges whether the ship may attack now, in its turn or by a free attack that it has been offered.
func (m *Match) startAttack(e *sentence) bool {
	s := e.ship
	m.closeDice()
	if i := m.waiting(byAttacking, s); i >= 0 && e.target != nil && m.agenda.Steps[i].What.other == e.target.id && !s.lost() {
		if st := m.take(byAttacking, s); m.ref.Applies(st.rule) {
			m.card(st.card).charge = 0
			m.moveOn()
			return true
		}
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

// field is where a weapon can fire.
type field struct {
	front geometry.Arc
	rear  bool
	reach geometry.Ranges
	// rule is the one that sets the reach.
	rule *engine.Rule
}

func (m *Match) fieldOfFire(s *ship, c *card) field {
	class := s.printed.Class
	f := field{front: class.Front, reach: range1to3, rule: attackRange}
	switch w := c.text.weapon; {
	case m.attack.loose:
		f.front = geometry.AllRound
	case m.attack.dropped:
		// The token lies within Range 1, and a ship that it lands on may be somewhat farther.
		f = field{front: geometry.Rear90, reach: range1to2, rule: c.text.rule}
		m.forbid(f.rule, !class.RearArc, "%s cannot use %s: it has no rear arc", s, c)
	case m.attack.secondary:
		f.rear = c.RearArc && class.RearArc
		if c.Range != 0 {
			f.reach = c.Range
		}
		if c.RearArc && class.Front == geometry.AllRound && !m.edition2014() {
			m.forbid(secondaryWeapon, true, "%s cannot fire %s: the card speaks of firing arcs, and a 360-degree ship has none", s, c)
		}
	case w != nil:
		f = field{front: geometry.AllRound, reach: w.reach, rule: c.text.rule}
	case class.Front == geometry.AllRound && !m.edition2014() && m.ref.Applies(allRound):
		f.reach, f.rule = range1to2, allRound
	}
	return f
}

// aimAttack judges one target, and measures to it.
func (m *Match) aimAttack(s *ship, c *card, t *ship, declared geometry.Ranges, through bool) leg {
	l := leg{target: t.id, bands: range1to3}
	m.rival = t.id
	if !m.attack.dropped {
		m.forbid(attackTarget, t.seat == s.seat, "%s cannot attack %s: it is not an enemy", s, t)
	}
	if m.forbid(attackTarget, !t.onTable(), "%s cannot attack %s: it %s", s, t, t.fate()) {
		m.reprieve(t)
	}
	if t == s || !t.onTable() {
		return l
	}
	f := m.fieldOfFire(s, c)
	arc, possible := f.front, m.rangeInArc(s, f.front, t)
	if f.rear {
		if behind := m.rangeInArc(s, geometry.Rear90, t); behind.Within(f.reach) > possible.Within(f.reach) {
			arc, possible = geometry.Rear90, behind
		}
	}
	if arc == geometry.AllRound && declared == 0 {
		possible = m.rangeBetween(s, t)
	}
	l.obstructed = m.obstructed(s, arc, t, through)
	l.bands = m.requireInField(s, c, t, f, possible, declared)
	if declared != 0 {
		m.learnFromAttack(s, t, arc, declared)
	}
	m.trace = trace{from: s.id, target: t.id}
	return l
}

// requireInField judges arc and range, and returns the bands at which the attack is made.
func (m *Match) requireInField(s *ship, c *card, t *ship, f field, possible, declared geometry.Ranges) geometry.Ranges {
	bands := possible
	if declared != 0 && possible&f.reach != 0 {
		bands = m.declare(s, t, declared, possible)
		m.attack.loose = m.attack.loose || declared&possible == 0
	}
	m.ref.Forbids(attackRange, false)
	switch within := bands.Within(f.reach); {
	case within == maybe:
		m.unverified(f.rule, "%s may not be able to reach %s: it needs %s in arc, and %s", s, t, f.reach, unmeasured(s, t))
	case m.ref.Forbids(f.rule, within == no && m.agreed()):
		if s.placed && t.placed && bands == geometry.Only(geometry.OutOfRange) && m.rangeBetween(s, t)&f.reach != 0 {
			m.illegal(f.rule, "%s cannot attack %s: it is outside the %s", s, t, f.front)
		} else {
			m.illegal(f.rule, "%s cannot attack %s at %s: the weapon reaches %s", s, t, beyond(bands), f.reach)
		}
		m.cite(c.text.rule)
	}
	switch {
	case bands&f.reach != 0:
		return bands & f.reach
	case declared != 0:
		return declared
	}
	m.attack.loose = true
	return bands
}

// learnFromAttack takes what an attack's range says of the range from base to base: that it is no greater.
func (m *Match) learnFromAttack(s, t *ship, arc geometry.Arc, declared geometry.Ranges) {
	bound := geometry.Between(geometry.Range1, declared.Farthest())
	if known := *m.declaredRange(s, t) & bound; known != 0 {
		bound = known
	}
	m.learn(s, t, bound)
	if arc == geometry.AllRound && !m.attack.loose {
		m.settleTethers(s, t, declared)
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
