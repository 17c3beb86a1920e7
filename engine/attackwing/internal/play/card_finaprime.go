package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
)

func finaCard(name string) source { return transcribed("Fina Prime Expansion Pack, " + name) }

var (
	finaPrime = prohibition("aw.card.fina-prime", finaCard("Fina Prime"),
		"As an action, a ship at Range 1 loses one active shield for good, and Fina Prime gains an Auxiliary Power Token.")
	vidiianCommander = prohibition("aw.card.vidiian-commander", finaCard("Vidiian Commander"),
		"He may add 1 die to a Grappler or Hypothermic Charge attack, or to the Boarding Party's roll.")
	decisiveOrders = onDamage(prohibition("aw.card.decisive-orders", finaCard("Decisive Orders"),
		"Against a target with no active shields, discarding it buys a re-roll of 1 or 2 attack dice, which may be their second."))
	boardingParty = onDamage(prohibition("aw.card.boarding-party", finaCard("Vidiian Boarding Party"),
		"As an action, an uncloaked ship disables its shields, discards the card and rolls 4 attack dice at an uncloaked, unshielded "+
			"ship at Range 1. Each Hit or Critical discards one Crew. It may be a free action against a ship that it grapples."))
	dereth = prohibition("aw.card.dereth", finaCard("Dereth"),
		"The ship may disable an upgrade of any enemy ship that affects its Crew. Dereth counts as such Crew.")
	denaraPel = prohibition("aw.card.denara-pel", finaCard("Denara Pel"),
		"As an action, discard her and one Crew of a ship at Range 1. Against a ship that hers grapples, she is only disabled.")
	sulan = prohibition("aw.card.sulan", finaCard("Sulan"),
		"As an action, discard him and one Crew of a ship at Range 1. If his ship grapples it, up to 2 more of its Crew may be disabled.")
	grappler = effect("aw.card.grappler", finaCard("Grappler"),
		"Disable it to attack. If any damage reaches the target's hull, the target is grappled.")
	hypothermicCharge = onDamage(prohibition("aw.card.hypothermic-charge", finaCard("Hypothermic Charge"),
		"Disable it to attack. Its damage ignores shields, and against a ship with no active shields any of its dice may be re-rolled."))
)

const (
	boardingDice  = 4
	ordersRerolls = 2
	sulanDisables = 2
)

var (
	boardingPick = task{reply: byDiscarding, rule: boardingParty, what: "for the Vidiian Boarding Party", accepts: crewOnly, picked: takeCrew}
	boardingRoll = task{rule: boardingParty, what: "for the Vidiian Boarding Party", rolled: resolveBoarding}
	denaraPick   = task{reply: byDiscarding, rule: denaraPel, what: "for Denara Pel", accepts: crewOnly}
	sulanPick    = task{reply: byDiscarding, rule: sulan, what: "for Sulan", accepts: crewOnly}
	sulanExtra   = task{reply: byDisabling, rule: sulan, what: "for Sulan", accepts: crewOnly}
	derethPick   = task{reply: byDisabling, rule: dereth, what: "for Dereth"}
)

func init() {
	define(cards.FinaPrime, text{rule: finaPrime, aimed: true, action: drainShield})
	define(cards.VidiianCommander, commanderText())
	define(cards.DecisiveOrders, text{rule: decisiveOrders, changes: rerolling, cost: discards, ability: giveOrders, limits: func(m *Match, c *card, e *sentence) {
		m.forbid(decisiveOrders, e.to.n > ordersRerolls, "%s re-rolled %d dice with %s: it allows 2", e.ship, e.to.n, c)
	}})
	define(cards.BoardingParty, text{rule: boardingParty, aimed: true, cost: discards, action: board, frees: func(m *Match, c *card, a action) answer {
		if a.card != c {
			return no
		}
		return m.grappling(m.ship(c.on), a.target)
	}})
	define(cards.Dereth, text{rule: dereth, ability: avenge, crewAffected: provokeDereth, reacts: func(m *Match, c *card) bool {
		return m.provoked(c) >= 0
	}})
	define(cards.DenaraPel, text{rule: denaraPel, aimed: true, cost: discards, action: useDenaraPel})
	define(cards.Sulan, text{rule: sulan, aimed: true, cost: discards, action: useSulan})
	define(cards.Grappler, text{rule: grappler, cost: disables, weapon: &weapon{struck: hook}})
	define(cards.HypothermicCharge, text{
		rule: hypothermicCharge, changes: rerolling, cost: disables, weapon: &weapon{piercing: true},
		ability: func(m *Match, c *card, e *sentence) {
			m.requireFiring(e.ship, c)
			d := m.ownAttack(e.ship, hypothermicCharge)
			m.requireUnshielded(c, e, d)
			m.onceARoll(e.ship, c)
			m.rerollDice(e.ship, d, e, false)
		},
	})
}

// grappling answers whether one ship grapples another, or its only enemy for nil.
func (m *Match) grappling(s, t *ship) answer {
	if t == nil {
		if t = m.onlyEnemy(s); t == nil {
			return no
		}
	}
	return t.bonds[grapple].by(s.id)
}

func (m *Match) requireUnshielded(c *card, e *sentence, d *dice) {
	if t := m.ship(m.attack.target); d == &m.attack.dice {
		m.forbid(c.text.rule, t.active > 0, "%s cannot re-roll with %s: %s has active shields", e.ship, c, t)
	}
}

func giveOrders(m *Match, c *card, e *sentence) {
	d := m.ownAttack(e.ship, decisiveOrders)
	m.requireUnshielded(c, e, d)
	m.pay(c)
	m.rerollDice(e.ship, d, e, true)
}

func drainShield(m *Match, c *card, e *sentence) {
	t := m.aim(c, e, finaPrime, range1)
	if !m.ref.Applies(finaPrime) {
		return
	}
	if t != nil && t.active > 0 {
		t.active--
		t.damageTrail.add(finaPrime)
	}
	e.ship.gain(powerToken, 1, finaPrime)
}

func hook(m *Match, _ *card, done harm) {
	s, t := m.ship(m.attack.attacker), m.ship(m.attack.target)
	t.tokenTrail.add(grappler)
	switch {
	case s.lost() || !t.onTable():
	case t.unsure != "" && m.attack.dice.successes() > 0 && t.bonds[grapple].by(s.id) == no:
		t.bonds[grapple].doubtful.add(s.id)
	case done.hull > 0 && m.ref.Applies(grappler):
		m.grapple(s, t)
	}
}

func commanderText() text {
	weapons := &label{"the Grappler or the Hypothermic Charge"}
	t := extraDie(text{rule: vidiianCommander}, "for the Vidiian Commander", weapons, func(m *Match) bool {
		weapon := m.card(m.attack.weapon).Ability
		return weapon == cards.Grappler || weapon == cards.HypothermicCharge
	})
	onAttack := t.ability
	t.ability = func(m *Match, c *card, e *sentence) {
		s := e.ship
		switch i := m.waiting(byRolling, s); {
		case i >= 0 && m.agenda.Steps[i].What.task == &boardingRoll:
			st := &m.agenda.Steps[i].What
			m.forbid(vidiianCommander, st.count > boardingDice, "%s used %s twice on one roll", s, c)
			st.count++
		case m.roll.open && m.roll.task == &boardingRoll:
			m.forbid(vidiianCommander, true, "%s is too late to use %s: the dice are rolled", s, c)
		case m.phase == activationPhase && m.active == s.id:
			// Written ahead, the die waits for the boarding or the attack, whichever comes.
			c.charge = 1
		default:
			onAttack(m, c, e)
		}
	}
	return t
}

func board(m *Match, c *card, e *sentence) {
	s := e.ship
	t := m.beamAcross(c, e, range1)
	if t == nil {
		m.pay(c)
		return
	}
	rule, spared := boardingParty, no
	if m.mission.sparesBoarders != nil {
		rule, spared = m.mission.sparesBoarders(m, s, t)
	}
	m.payOrSpare(c, spared, rule)
	st := step{task: &boardingRoll, ship: s.id, other: t.id, count: boardingDice}
	if captain := m.card(s.captain); captain.Ability == cards.VidiianCommander && captain.charge > 0 {
		st.count, captain.charge = st.count+1, 0
	}
	m.namedAhead = e.objects
	m.owe(st)
}

// payOrSpare discards a card for its text, or only disables it if it may be spared.
func (m *Match) payOrSpare(c *card, spared answer, rule *engine.Rule) {
	if spared == no {
		m.pay(c)
		c.trail.add(rule)
		return
	}
	m.payAs(c, disables, rule)
	if spared == maybe {
		c.uncertain = true
		m.unverified(rule, "%s may have been discarded rather than disabled: nobody measured whether the grapple held", c)
	}
}

func resolveBoarding(m *Match, st *step, d *dice) {
	named := m.namedAhead.all()
	if n := d.successes(); n > 0 {
		m.pick(step{task: &boardingPick, ship: st.ship, other: st.other, count: n}, named[:min(n, len(named))])
	}
}

func takeCrew(m *Match, st *step, c *card) {
	taken := c.upgradeOn(st.other) && crewOnly.admits(c) != no
	if m.suffer(c, st); taken && m.mission.boarded != nil {
		m.mission.boarded(m, m.ship(st.ship), m.ship(st.other))
	}
}

func useDenaraPel(m *Match, c *card, e *sentence) {
	t := m.aim(c, e, denaraPel, range1)
	if t == nil {
		m.pay(c)
		return
	}
	m.payOrSpare(c, m.grappling(e.ship, t), denaraPel)
	m.pick(step{task: &denaraPick, ship: e.ship.id, other: t.id, count: 1}, e.objects.all())
}

func useSulan(m *Match, c *card, e *sentence) {
	s := e.ship
	t := m.aim(c, e, sulan, range1)
	if m.pay(c); t == nil {
		return
	}
	if e.manner == disabling {
		e.objects, e.more = cardList{}, e.objects
	}
	m.pick(step{task: &sulanPick, ship: s.id, other: t.id, count: 1}, e.objects.all())
	grappled := m.grappling(s, t)
	if e.more.n > 0 && grappled == maybe {
		m.unverified(sulan, "%s may not be able to disable more Crew: nobody measured whether the grapple held", s)
	}
	m.forbid(sulan, e.more.n > 0 && grappled == no, "%s cannot disable more Crew with %s: it is not grappling %s", s, c, t)
	if grappled != no || e.more.n > 0 {
		m.taken = step{task: &sulanExtra, ship: s.id, other: t.id, count: sulanDisables}
		m.pickNamed(&m.taken, e.more.all(), false)
	}
}

func provokeDereth(m *Match, c *card, enemy *ship) {
	if !c.used && m.provoked(c) < 0 {
		m.offer(step{task: &derethPick, ship: c.on, other: enemy.id, card: c.id, count: 1})
	}
}

// provoked returns the place in the agenda of Dereth's offer, or -1.
func (m *Match) provoked(c *card) int {
	return m.agenda.Find(func(st *step) bool { return st.task == &derethPick && st.card == c.id })
}

func avenge(m *Match, c *card, e *sentence) {
	i := m.provoked(c)
	if m.forbid(dereth, i < 0, "%s cannot use %s: no enemy has just affected its Crew", e.ship, c) || i < 0 {
		for _, id := range e.objects.all() {
			m.suffer(m.card(id), &step{task: &derethPick})
		}
		return
	}
	c.used = true
	st := m.agenda.Take(i).What
	st.card = 0
	m.pick(st, e.objects.all())
}
