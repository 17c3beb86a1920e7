package play

import (
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	khazara = effect("aw.card.khazara", starterCard("I.R.W. Khazara"),
		"It rolls 1 more attack die if it starts the attack cloaked.")
	toreth = prohibition("aw.card.toreth", starterCard("Toreth"),
		"When attacking, one Hit may become a Critical.")
	counterAttack = effect("aw.card.counter-attack", starterCard("Counter Attack"),
		"After this action, if a ship in its forward arc damages the ship that round, it may at once attack that ship for free, unless destroyed.")
	nVek = onDamage(prohibition("aw.card.nvek", starterCard("N'Vek"),
		"As an action, disable one active shield for 1 more attack die in that round."))
	bochra = onDamage(prohibition("aw.card.bochra", starterCard("Bochra"),
		"As an action, an uncloaked ship disables its shields and discards him, with one Crew of an uncloaked, unshielded ship at Range 1-2."))
	plasmaTorpedoes = prohibition("aw.card.plasma-torpedoes", starterCard("Plasma Torpedoes"),
		"Spend the lock and disable the card to attack, forward or aft. The blanks may be re-rolled once.")
	quantumSingularity = effect("aw.card.quantum-singularity", starterCard("Artificial Quantum Singularity"),
		"While the ship is cloaked, an attacker's Scan tokens take none of its defense dice.")
)

var (
	bochraPick = task{reply: byDiscarding, rule: bochra, what: "for Bochra", accepts: crewOnly}
	freeAttack = task{reply: byAttacking, rule: counterAttack, what: "make the free attack of Counter Attack"}
)

func init() {
	define(cards.Khazara, text{rule: khazara, attackDice: func(m *Match, c *card, p *pool) {
		p.addIf(m.ref, surely(m.ship(c.on).cloak != uncloaked), khazara, +1, "for attacking while cloaked")
	}})
	define(cards.Toreth, text{rule: toreth, ability: func(m *Match, c *card, e *sentence) { m.convert(c, e, hit, crit) }})
	define(cards.CounterAttack, text{rule: counterAttack, action: arm, lasts: 1, attacked: offerCounterAttack, reacts: func(m *Match, c *card) bool {
		return m.waiting(byAttacking, m.ship(c.on)) >= 0
	}})
	define(cards.NVek, text{rule: nVek, action: useNVek, lasts: 1, attackDice: func(m *Match, c *card, p *pool) {
		// The die is the round's, and its owner may keep it for a later attack.
		if c.charge > 0 && m.ref.Applies(nVek) {
			p.spare, p.spender = p.spare+1, c
		}
	}})
	define(cards.Bochra, text{rule: bochra, aimed: true, cost: discards, action: raid(&bochraPick)})
	define(cards.PlasmaTorpedoes, text{
		rule: plasmaTorpedoes, changes: rerolling, cost: disables, weapon: &weapon{needsLock: true}, ability: rerollBlanks,
		limits: func(m *Match, c *card, e *sentence) {
			m.forbid(plasmaTorpedoes, e.from.count(blank) < e.from.n, "%s can re-roll only blanks with %s", e.ship, c)
		},
	})
	define(cards.QuantumSingularity, text{rule: quantumSingularity, ignoresScan: func(m *Match, c *card) bool {
		return m.ship(c.on).cloak != uncloaked && m.ref.Applies(quantumSingularity)
	}})
}

func offerCounterAttack(m *Match, c *card, done harm) {
	s, attacker := m.ship(c.on), m.ship(m.attack.attacker)
	front := s.printed.Class.Front
	if c.charge > 0 && done != (harm{}) && !s.lost() && front != geometry.AllRound && m.rangeInArc(s, front, attacker)&range1to3 != 0 {
		m.offer(step{task: &freeAttack, ship: s.id, other: attacker.id, card: c.id})
	}
}

func useNVek(m *Match, c *card, e *sentence) {
	s := e.ship
	m.forbid(nVek, s.active == 0, "%s cannot use %s: it has no active shield to disable", s, c)
	s.disableShields(1, nVek)
	c.charge = 1
}

func rerollBlanks(m *Match, c *card, e *sentence) {
	s := e.ship
	m.requireFiring(s, c)
	d := m.ownAttack(s, plasmaTorpedoes)
	m.onceARoll(s, c)
	for unnamed := e.from.n == 0; unnamed && e.from.n < e.to.n; {
		e.from.list[e.from.n] = blank
		e.from.n++
	}
	m.rerollDice(s, d, e, false)
}
