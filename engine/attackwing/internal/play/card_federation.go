package play

import "example.com/umpire/engine/attackwing/internal/cards"

func starterCard(name string) source { return transcribed("Starter Set, " + name) }

var (
	enterpriseD = prohibition("aw.card.enterprise-d", starterCard("U.S.S. Enterprise-D"),
		"In place of its usual primary attack, it may fire all round, out to Range 2, with 3 dice. The Range 1 die still counts.")
	picard = prohibition("aw.card.picard", starterCard("Jean-Luc Picard"),
		"Once a round the ship may Evade, Scan, lock on or call Battle Stations as a free action, on its Action Bar or not.")
	riker = prohibition("aw.card.riker", starterCard("William T. Riker"),
		"After this action, the first ship to attack at Range 1 that round takes a roll of 2 attack dice with no defense, whatever became of Riker's ship.")
	engage = prohibition("aw.card.engage", starterCard("Engage"),
		"As an action after a green maneuver, the ship makes another green maneuver and then gains an Auxiliary Power Token.")
	worf = prohibition("aw.card.worf", starterCard("Worf"),
		"Disable him to re-roll every die of an attack.")
	obrien = prohibition("aw.card.obrien", starterCard("Miles O'Brien"),
		"His action discards him, and disables one of the upgrades of another ship within Range 3.")
	laForge = prohibition("aw.card.la-forge", starterCard("Geordi La Forge"),
		"While it has a Scan token, the ship may make one target a round re-roll one defense die.")
	data = prohibition("aw.card.data", starterCard("Data"),
		"His action trades 2 of the round's attack dice for 2 Evade tokens. The ship takes no Evade action, before or after.")
	photonTorpedoes = prohibition("aw.card.photon-torpedoes", starterCard("Photon Torpedoes (Federation)"),
		"Spend the lock and disable the card to attack, forward or aft. One Battle Stations result may become a Critical.")
	antimatterMines = prohibition("aw.card.antimatter-mines", starterCard("Antimatter Mines"),
		"As an attack, discard to lay a minefield at Range 1 in the rear arc. A ship under it or entering it takes 4 attack dice with no defense. "+
			"Only under the 2014 rules can cards modify those dice.")
)

const (
	rikerDice     = 2
	dataTokens    = 2
	picardActions = cards.Evade | cards.TargetLock | cards.Scan | cards.BattleStations
)

var (
	rikerRoll = task{rule: riker, what: "for Riker", rolled: func(m *Match, st *step, d *dice) {
		m.deal(m.ship(st.other), d.count(hit), d.count(crit), blow{rule: riker})
	}}
	obrienPick = task{reply: byDisabling, rule: obrien, what: "for Miles O'Brien"}
	engageMove = task{reply: byMoving, rule: engage, what: "make the extra maneuver of Engage", moved: moveAgain, lapsed: strainEngines}
)

func init() {
	define(cards.EnterpriseD, text{rule: enterpriseD, ability: chooseAnyDirection, weapon: &weapon{dice: 3, reach: range1to2}})
	define(cards.Picard, text{rule: picard, ability: announcePicard, frees: func(_ *Match, c *card, a action) answer {
		return surely(a.standard&picardActions != 0 && !c.used)
	}})
	define(cards.Riker, text{rule: riker, action: arm, lasts: 1, attacked: returnFire, retaliates: true, reacts: func(m *Match, c *card) bool {
		i := m.waiting(byRolling, m.ship(c.on))
		return i >= 0 && m.agenda.Steps[i].What.task == &rikerRoll
	}})
	define(cards.Engage, text{rule: engage, action: func(m *Match, _ *card, e *sentence) {
		m.forbid(engage, !e.ship.turn.flewGreen, "%s cannot use Engage: it has made no green maneuver in this round", e.ship)
		m.offer(step{task: &engageMove, ship: e.ship.id})
	}})
	define(cards.Worf, text{rule: worf, changes: rerollingAll, cost: disables, ability: func(m *Match, c *card, e *sentence) {
		m.rerollWhole(c, m.ownAttack(e.ship, worf), e)
		m.pay(c)
	}})
	define(cards.OBrien, text{rule: obrien, aimed: true, cost: discards, action: func(m *Match, c *card, e *sentence) {
		t := m.aim(c, e, obrien, range1to3)
		if m.pay(c); t != nil {
			m.pick(step{task: &obrienPick, ship: e.ship.id, other: t.id, count: 1}, e.objects.all())
		}
	}})
	define(cards.LaForge, text{rule: laForge, changes: rerolling, ability: useLaForge, limits: func(m *Match, c *card, e *sentence) {
		m.forbid(laForge, e.to.n > 1, "%s had %d dice re-rolled with %s: he re-rolls one", m.ship(c.on), e.to.n, c)
	}})
	define(cards.Data, text{rule: data, action: useData, lasts: dataTokens, acted: barEvade, attackDice: func(m *Match, c *card, p *pool) {
		p.addIf(m.ref, surely(c.charge > 0), data, -c.charge, "for Data")
		c.charge = 0
	}})
	define(cards.FederationPhotonTorpedoes, text{
		rule: photonTorpedoes, cost: disables, weapon: &weapon{needsLock: true},
		ability: func(m *Match, c *card, e *sentence) {
			m.requireFiring(e.ship, c)
			m.convert(c, e, stations, crit)
		},
	})
	define(cards.AntimatterMines, text{rule: antimatterMines, cost: discards, weapon: &weapon{dropped: true}, ability: layMines})
}

// arm is an action whose effect waits for the ship to be attacked.
func arm(_ *Match, c *card, _ *sentence) { c.charge = 1 }

// requireFiring judges the use of a weapon's text, which belongs to its own attack.
func (m *Match) requireFiring(s *ship, c *card) {
	m.forbid(c.text.rule, !m.attack.firing(c) || m.attack.attacker != s.id, "%s cannot use the text of %s: it is not attacking with that weapon", s, c)
}

// chooseAnyDirection is a ship's all-round attack, written as a line of its own before or after the declaration.
func chooseAnyDirection(m *Match, c *card, e *sentence) {
	s, a := e.ship, &m.attack
	switch {
	case !m.beforeAttackRoll(s, c) || a.firing(c):
	case !a.declaring(s):
		c.charge = 1
	case !m.forbid(c.text.rule, a.secondary, "%s cannot fire a secondary weapon in any direction", s):
		m.aimAgain(s, c)
		m.forbid(c.text.rule, a.bands&c.text.weapon.reach == 0 && !a.faulted, "%s cannot fire in any direction at %s: that reaches Range 1-2", s, beyond(a.bands))
		a.weapon = c.id
		m.fire(s, c)
	}
}

// announcePicard is a line that says the next action is Picard's. The action itself is judged when it comes.
// With a target it is the action itself, since only the Target Lock has one.
func announcePicard(m *Match, c *card, e *sentence) {
	if e.target != nil {
		m.lockOn(e)
		return
	}
	m.forbid(picard, c.used, "%s has already had its free action from %s in this round", e.ship, c)
	m.forbid(picard, m.phase != activationPhase, "%s cannot use %s outside its action step", e.ship, c)
}

func returnFire(m *Match, c *card, _ harm) {
	a := &m.attack
	near := a.bands.Within(range1)
	if c.charge == 0 || near == no {
		return
	}
	c.charge = 0
	m.oweIf(near, step{task: &rikerRoll, ship: c.on, other: a.attacker, count: rikerDice})
}

func moveAgain(m *Match, st *step, e *sentence) {
	colour := m.colour(e.ship, &e.maneuver)
	m.forbid(engage, colour == cards.White || colour == cards.Red, "%s cannot move %s with Engage: it is %s, not green", e.ship, &e.maneuver, colour)
	m.execute(e, colour)
	strainEngines(m, st)
}

func strainEngines(m *Match, st *step) {
	if m.ref.Applies(engage) {
		m.ship(st.ship).gain(powerToken, 1, engage)
	}
}

func useLaForge(m *Match, c *card, e *sentence) {
	s := e.ship
	m.forbid(laForge, s.tokens[scanToken] == 0, "%s cannot use %s: it has no Scan token", s, c)
	d := m.theirDefense(s, laForge)
	m.onceARound(s, c)
	m.rerollDice(m.ship(m.attack.target), d, e, false)
}

func useData(m *Match, c *card, e *sentence) {
	s := e.ship
	m.forbid(data, s.turn.actions.has(evadeAction), "%s cannot use %s: it has taken the Evade action in this round", s, c)
	if m.ref.Applies(data) {
		s.gain(evadeToken, dataTokens, data)
		c.charge = dataTokens
	}
}

func barEvade(m *Match, c *card, a action) {
	if c.used && a.standard == cards.Evade {
		m.forbid(data, true, "%s cannot take the Evade action: it has used %s in this round", m.ship(c.on), c)
	}
}
