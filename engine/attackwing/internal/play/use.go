package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	cardTiming = norm("aw.card.timing", tournamentRules("Additional Rules 23"),
		"An optional ability works once a round. One worded for every attack works once on each roll; in 2014 only if it says \"each time\".")
	cardTarget = norm("aw.card.target", tournamentRules("Additional Rules 2"),
		"A card that targets a ship needs another ship that is still in play.")
)

// use is "SHIP uses CARD", which means whatever the card's text makes it mean.
func (m *Match) use(e *sentence) {
	s := e.ship
	c := m.copyToUse(e)
	t := c.text
	if t.reacts != nil {
		m.closeDice()
	}
	switch {
	case c.Ability == cards.Unmodelled:
		m.useUnmodelled(c, e)
	case m.attack.firing(c) && t.ability != nil, t.reacts != nil && t.reacts(m, c):
		if t.ability != nil {
			t.ability(m, c, e)
		}
	case t.action != nil:
		m.cardAction(c, e)
	case e.target != nil && (t.weapon != nil || c.Attack > 0 && c.isUpgrade()) && e.to.n == 0:
		m.declareAttack(e)
	default:
		m.begin()
		m.requireReady(s, c)
		if t.ability != nil {
			t.ability(m, c, e)
			return
		}
		// Naming a card that works by itself is harmless.
		m.forbid(cardTiming, !t.hooked && c.Kind != cards.Ship && !m.attack.firing(c), "%s cannot use %s: it has no ability to use here", s, c)
	}
}

// copyToUse picks among a ship's cards of one name, which after a theft need not have the same text.
func (m *Match) copyToUse(e *sentence) *card {
	usable := func(c *card) bool { return m.attack.firing(c) || isReady(c) && !c.used }
	aimed := e.target != nil || e.objects.n > 0
	if c := m.twin(e.card, func(c *card) bool { return usable(c) && aimed == c.text.borrows }); usable(c) {
		return c
	}
	return m.twin(e.card, usable)
}

func (m *Match) cardAction(c *card, e *sentence) {
	if e.target == nil && e.objects.n > 0 {
		if owner := m.card(e.objects.ids[0]).on; owner != e.ship.id && owner != 0 {
			e.target, m.rival = m.ship(owner), owner
		}
	}
	if !m.startAction(e.ship) {
		return
	}
	m.requireReady(e.ship, c)
	m.spendAction(e, action{card: c, target: e.target, rule: c.text.rule})
	c.used = true
	c.text.action(m, c, e)
}

// aim judges the target of a card's action, and returns it. It returns nil if there is none to carry the action out on.
func (m *Match) aim(c *card, e *sentence, rule *engine.Rule, reach geometry.Ranges) *ship {
	s := e.ship
	if e.target == nil {
		e.target = m.onlyEnemy(s)
	}
	t := e.target
	if m.forbid(cardTarget, t == nil, "%s used %s without a target: write \"on\" and a ship", s, c) || t == nil {
		return nil
	}
	m.rival = t.id
	if m.forbid(cardTarget, t == s, "%s cannot target itself with %s", s, c) ||
		m.forbid(cardTarget, !t.onTable(), "%s cannot target %s with %s: it is no longer in play", s, t, c) {
		m.cite(rule)
		return nil
	}
	m.requireRange(rule, e, t, reach, c)
	return t
}

// onlyEnemy returns the ship that a sentence with no target must mean, or nil if there could be several.
func (m *Match) onlyEnemy(s *ship) *ship {
	var only *ship
	for other := range m.shipsOnTable() {
		if other.seat != s.seat {
			if only != nil {
				return nil
			}
			only = other
		}
	}
	return only
}

// onceARound judges an optional ability that has no wording for repeated use.
func (m *Match) onceARound(s *ship, c *card) {
	if m.forbid(cardTiming, c.used, "%s used %s twice: it works once a round", s, c) {
		m.cite(c.text.rule)
	}
	c.used = true
}

// onceARoll judges an ability that works "when attacking". Before 2016 that meant one attack a round.
func (m *Match) onceARoll(s *ship, c *card) {
	again := c.usedOn == m.rolls
	earlier := c.used && m.edition2014() && c.usedOn < m.attack.firstRoll
	if m.forbid(cardTiming, again, "%s used %s twice on one roll", s, c) ||
		m.forbid(cardTiming, earlier, "%s used %s in two attacks: under the 2014 rules it works once a round", s, c) {
		m.cite(c.text.rule)
	}
	c.used, c.usedOn = true, m.rolls
}

// useAndMove is a card's use and the extra maneuver that it grants, in one sentence.
func (m *Match) useAndMove(e *sentence) {
	target := e.target
	e.target = nil
	m.use(e)
	if e.target = target; !m.result.over {
		m.move(e)
	}
}
