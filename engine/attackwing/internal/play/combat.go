package play

import (
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	attackDice = norm("aw.attack.dice", summarised("Roll Attack Dice"),
		"The attacker rolls as many attack dice as its weapon's value, with every bonus and penalty, and never fewer than none.")
	closeRange = effect("aw.attack.range-bonus", summarised("Roll Attack Dice"),
		"A Primary Weapon rolls 1 more die at Range 1. A secondary weapon does not.")
	defenseDice = norm("aw.defense.dice", tournamentRules("Additional Rules 24"),
		"The defender must roll as many defense dice as its Agility, with every bonus and penalty.")
	longRange = effect("aw.defense.range-bonus", summarised("Roll Defense Dice"),
		"The defender rolls 1 more die at Range 3 against a Primary Weapon, but not against a secondary one.")
	cloakDefense = effect("aw.cloak.defense", faq("(December 2014), General 27"),
		"A cloaked ship rolls 4 more defense dice, whether its token is green or red.")
	cancelling = effect("aw.damage.cancel", recalled("Compare Results"),
		"Each Evade cancels one result, and every Hit goes before any Critical.")
)

const cloakDice = 4

// primaryValue is a ship's Primary Weapon value as it stands.
func (m *Match) primaryValue(s *ship) int {
	if n := int(s.faceUp[cards.WeaponsMalfunction]); n > 0 && m.ref.Applies(weaponsMalfunction) {
		return max(s.printed.Attack-n, 0)
	}
	return s.printed.Attack
}

// weaponPool counts the dice of the whole attack, before the target's part. It uses up the effects that it counts.
func (m *Match) weaponPool() *pool {
	a, p := &m.attack, &m.pool
	s, c := m.ship(a.attacker), m.card(a.weapon)
	malfunctions := int(s.faceUp[cards.WeaponsMalfunction])
	switch {
	case a.secondary:
		p.start(c.Attack, "for its secondary weapon")
	case c.text.weapon != nil:
		p.start(c.text.weapon.dice, "in any direction")
		p.basis = c.text.rule
		// The card gives a number of dice, and no ruling says whether that is still the Primary Weapon value.
		p.addIf(m.ref, min(maybe, surely(malfunctions > 0)), weaponsMalfunction, -malfunctions, "for Weapons Malfunction")
	default:
		p.start(s.printed.Attack, "for its weapon")
		p.addIf(m.ref, surely(malfunctions > 0), weaponsMalfunction, -min(malfunctions, s.printed.Attack), "for Weapons Malfunction")
	}
	p.open = a.loose || s.printed.Unknown && !a.secondary
	for c := range m.inForce(s) {
		if c.text.attackDice != nil {
			c.text.attackDice(m, c, p)
		}
	}
	return p
}

// attackPool counts the dice against the present target. It is called once for each leg.
func (m *Match) attackPool() *pool {
	a, p := &m.attack, &m.pool
	s := m.ship(a.attacker)
	if a.divided {
		m.sharePool(p)
	} else {
		m.weaponPool()
	}
	if !a.secondary {
		p.addIf(m.ref, a.bands.Within(range1), closeRange, +1, "at Range 1")
	}
	if !a.divided {
		m.tetherDice(s, p, false)
	}
	for c := range m.inForce(m.ship(a.target)) {
		if c.text.attackedDice != nil {
			c.text.attackedDice(m, c, p)
		}
	}
	if a.dropped {
		// No ruling says whether what changes an attack's dice changes a mine's.
		printed := m.card(a.weapon).Attack
		p.spare, p.short = max(p.spare, printed-p.Total()), max(p.short, p.Total()-printed)
	}
	if s.faceUp[cards.StunnedHelmsman] > 0 && m.ref.Applies(stunnedHelmsman) {
		p.start(0, "with a Stunned Helmsman")
		p.basis = stunnedHelmsman
	}
	a.dice.limitTo(p)
	return p
}

func (m *Match) defensePool() *pool {
	a, p := &m.attack, &m.pool
	s, t := m.ship(a.attacker), m.ship(a.target)
	if a.dropped {
		p.start(0, "against mines")
		p.basis = m.card(a.weapon).text.rule
		return p
	}
	p.start(t.printed.Agility, "for its Agility")
	p.open = t.printed.Unknown
	n := min(int(t.faceUp[cards.StructuralDamage]), t.printed.Agility)
	p.addIf(m.ref, surely(n > 0), structuralDamage, -n, "for Structural Damage")
	if a.loose {
		p.spare++
	} else if !a.secondary {
		p.addIf(m.ref, a.bands.Within(geometry.Only(geometry.Range3)), longRange, +1, "at Range 3")
	}
	p.addIf(m.ref, surely(t.cloak != uncloaked), cloakDefense, cloakDice, "while cloaked")
	p.addIf(m.ref, a.obstructed, obstruction, +1, "behind an obstacle")
	m.tetherDice(t, p, true)
	scans := s.tokens[scanToken]
	for c := range m.inForce(t) {
		if c.text.defenseDice != nil {
			c.text.defenseDice(m, c, p)
		}
		if scans > 0 && c.text.ignoresScan != nil && c.text.ignoresScan(m, c) {
			scans = 0
		}
	}
	p.addIf(m.ref, surely(scans > 0), scanning, -scans, "for the attacker's Scan")
	for c := range m.inForce(s) {
		if c.text.weakens != nil {
			c.text.weakens(m, c, p)
		}
	}
	return p
}

// defenseDue reports whether the defender has dice that it must still roll.
func (m *Match) defenseDue() bool {
	a := &m.attack
	return !a.defended && (a.dice.n > 0 || !a.rolled) && m.defensePool().least() > a.defense.n
}

func (m *Match) rollAttack(e *sentence) {
	a := &m.attack
	m.actor, m.rival = a.attacker, a.target
	p := m.attackPool()
	n := m.addRolled(e, &a.dice, p)
	m.requireCount(attackDice, m.ship(a.attacker), attackDie, n, p)
	if a.divided {
		m.settleShare(n, p)
	}
	m.attackRolled()
}

// attackRolled gives the defender its turn to modify the attack dice, which comes first.
func (m *Match) attackRolled() {
	a := &m.attack
	a.rolled = true
	for c := range m.inForce(m.ship(a.target)) {
		if c.text.rolledAgainst != nil {
			c.text.rolledAgainst(m, c, &a.dice)
		}
	}
}

// skipAttackRoll passes over the attack roll if it needs no line, and reports whether it did.
func (m *Match) skipAttackRoll() bool {
	trial := m.aside()
	if p := trial.attackPool(); p.least() > m.attack.dice.n || p.open {
		return false
	}
	m.attackPool()
	m.attackRolled()
	return true
}

func (m *Match) rollDefense(e *sentence) {
	a, t := &m.attack, e.ship
	m.rival = a.attacker
	if !a.rolled && !m.skipAttackRoll() {
		m.requireInTurn(true, "%s rolled its defense before %s rolled the attack", t, m.ship(a.attacker))
	}
	p := m.defensePool()
	n := m.addRolled(e, &a.defense, p)
	m.requireCount(defenseDice, t, defenseDie, n, p)
	a.defended, a.defending = true, true
}

// closeLeg compares the results against the present target, deals the damage, and turns to the next target if any.
func (m *Match) closeLeg() {
	a := &m.attack
	s, t := m.ship(a.attacker), m.ship(a.target)
	m.requireRolls(s, t)
	hits, crits := a.dice.count(hit), a.dice.count(crit)
	if evades := a.defense.count(evade) + a.evades; evades > 0 && hits+crits > 0 && m.ref.Applies(cancelling) {
		hits, crits = max(hits-evades, 0), max(crits-max(evades-hits, 0), 0)
	}
	var done harm
	weapon := m.card(a.weapon)
	w := weapon.text.weapon
	if c := m.card(a.diverter); c.id == 0 || !c.text.diverts(m, hits, crits) {
		done = m.deal(t, hits, crits, blow{rule: weapon.text.rule, from: s.id, defending: true, piercing: w != nil && w.piercing})
	}
	if w != nil && w.struck != nil {
		w.struck(m, weapon, done)
	}
	for c := range m.inForce(t) {
		if c.text.attacked != nil {
			c.text.attacked(m, c, done)
		}
	}
	if a.next.target != 0 {
		a.leg, a.next = a.next, leg{}
		m.startLeg()
		return
	}
	m.endAttack(s)
}

func (m *Match) requireRolls(s, t *ship) {
	a := &m.attack
	if !a.rolled {
		p := m.attackPool()
		if p.least() > a.dice.n && !a.defended && !a.faulted && !a.muddled && !m.result.over && m.ref.Applies(attackDice) {
			m.missed(attackDice, s, "%s had to roll %s against %s before play moved on: %s", s, p.dice(attackDie), t, p.explain())
			m.late = lateStep{step{task: &lateDice, ship: s.id}, m.events + lateGrace}
		}
		m.attackRolled()
	}
	if m.defenseDue() && !a.muddled && m.ref.Applies(defenseDice) {
		m.missed(defenseDice, t, "%s had to roll %s before play moved on: %s", t, m.pool.dice(defenseDie), m.pool.explain())
		m.cite(m.pool.Rules()...)
		m.late = lateStep{step{task: &lateDice, ship: t.id}, m.events + lateGrace}
	}
}

func (m *Match) endAttack(s *ship) {
	m.attack.open = false
	s.faceUp[cards.StunnedHelmsman] = 0
	for c := range m.inForce(s) {
		if c.text.weakens != nil {
			c.charge = 0
		}
	}
	if s.lastShot && s.turn.attacked {
		m.remove(s)
	}
}
