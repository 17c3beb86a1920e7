package play

import "example.com/umpire/engine/attackwing/internal/cards"

func voyagerCard(name string) source { return transcribed("U.S.S. Voyager Expansion Pack, " + name) }

var (
	voyager = prohibition("aw.card.voyager", voyagerCard("U.S.S. Voyager"),
		"In place of its usual primary attack, it may fire all round, out to Range 2, with 4 dice, and gains an Auxiliary Power Token.")
	janeway = prohibition("aw.card.janeway", voyagerCard("Kathryn Janeway"),
		"For an Auxiliary Power Token, the ship's Evade, Scan or Battle Stations action gives two tokens and not one.")
	chakotay = prohibition("aw.card.chakotay", voyagerCard("Chakotay"),
		"Disabling him trades the ship's normal action for two Crew actions, each from a different card.")
	sacrifice = prohibition("aw.card.sacrifice", voyagerCard("Sacrifice"),
		"Before an attack or defense roll, discard it and disable the captain to set two dice, which cannot be re-rolled.")
	harryKim = effect("aw.card.harry-kim", voyagerCard("Harry Kim"),
		"As an action, disable him to repair one shield.")
	adaptation = prohibition("aw.card.seven-of-nine", voyagerCard("Seven of Nine"),
		"As an action, disable her to adapt one enemy Tech at Range 1-2, other than Species 8472's. Her ship uses it as its own, "+
			"until that would disable or discard it or she is discarded.")
	tomParis = effect("aw.card.tom-paris", voyagerCard("Tom Paris"),
		"The ship rolls 1 more defense die.")
	tuvok = prohibition("aw.card.tuvok", voyagerCard("Tuvok"),
		"Disable him for 1 more die on a secondary weapon attack.")
	theDoctor = effect("aw.card.the-doctor", voyagerCard("The Doctor"),
		"As an action, re-enable all of the ship's Crew.")
	bioNeural = prohibition("aw.card.bio-neural-circuitry", voyagerCard("Bio-Neural Circuitry"),
		"After any roll of the ship's own, disable it to re-roll all of the dice.")
	ablativeGenerator = prohibition("aw.card.ablative-generator", voyagerCard("Ablative Generator"),
		"An action puts its token on or takes it off. While it is on the ship has no shields or cloak, Criticals count as Hits, "+
			"and damage cards go under the upgrade, which is discarded with the fifth.")
	transphasicTorpedoes = effect("aw.card.transphasic-torpedoes", voyagerCard("Transphasic Torpedoes"),
		"Spend the lock and discard the card to attack, forward or aft.")
)

const (
	sacrificeDice     = 2
	generatorCapacity = 5
)

var adaptPick = task{reply: byTaking, rule: adaptation, what: "for Seven of Nine to adapt", accepts: techOnly, picked: adapt}

func init() {
	define(cards.Voyager, text{rule: voyager, ability: chooseAnyDirection, weapon: &weapon{dice: 4, reach: range1to2, fired: func(m *Match, c *card) {
		if m.ref.Applies(voyager) {
			m.ship(c.on).gain(powerToken, 1, voyager)
		}
	}}})
	define(cards.Janeway, text{rule: janeway, ability: doubleToken, acted: func(m *Match, c *card, a action) {
		if c.charge > 0 {
			c.charge = 0
			m.takeSecondToken(m.ship(c.on), c, a.standard)
		}
	}})
	define(cards.Chakotay, text{rule: chakotay, cost: disables, action: func(m *Match, c *card, e *sentence) {
		if m.pay(c); m.ref.Applies(chakotay) {
			e.ship.turn.crewActions, e.ship.turn.delegate = 2, chakotay
		}
	}})
	define(cards.Sacrifice, text{rule: sacrifice, changes: settingFaces, cost: discards, ability: setDice, attackDice: func(m *Match, c *card, _ *pool) {
		for _, f := range c.chosen[:c.charge] {
			m.attack.dice.add(f, true)
		}
		c.charge = 0
	}})
	define(cards.HarryKim, text{rule: harryKim, cost: disables, action: func(m *Match, c *card, e *sentence) {
		if m.pay(c); m.ref.Applies(harryKim) {
			m.repairShield(e.ship, harryKim)
		}
	}})
	define(cards.FederationSevenOfNine, text{rule: adaptation, aimed: true, cost: disables, borrows: true, action: func(m *Match, c *card, e *sentence) {
		t := m.aim(c, e, adaptation, range1to2)
		if m.pay(c); t != nil {
			m.forbid(adaptation, t.seat == e.ship.seat, "%s cannot adapt a card of %s: it is not an enemy", e.ship, t)
			m.pick(step{task: &adaptPick, ship: e.ship.id, other: t.id, card: c.id, count: 1}, e.objects.all())
		}
	}})
	define(cards.TomParis, text{rule: tomParis, defenseDice: func(m *Match, _ *card, p *pool) { p.Add(m.ref, tomParis, +1, "for Tom Paris") }})
	define(cards.Tuvok, extraDie(text{rule: tuvok, cost: disables}, "for Tuvok", &label{"a secondary weapon"},
		func(m *Match) bool { return m.attack.secondary }))
	define(cards.TheDoctor, text{rule: theDoctor, action: healCrew})
	define(cards.BioNeuralCircuitry, text{rule: bioNeural, changes: rerollingAll, cost: disables, ability: rerollAnything})
	define(cards.AblativeGenerator, text{
		rule: ablativeGenerator, action: switchGenerator, absorbs: absorbInGenerator, capacity: generatorCapacity,
		softens: generatorOn, jamsShields: generatorOn,
	})
	define(cards.TransphasicTorpedoes, text{
		rule: transphasicTorpedoes, cost: discards, costRule: transphasicTorpedoes, weapon: &weapon{needsLock: true},
	})
}

// extraDie completes the text of a card that its owner may use for 1 more die on some attacks.
func extraDie(t text, why string, weapons *label, suits func(*Match) bool) text {
	t.ability = func(m *Match, c *card, e *sentence) {
		s, a := e.ship, &m.attack
		timely := m.beforeAttackRoll(s, c)
		if timely && a.declaring(s) && m.forbid(t.rule, !suits(m), "%s cannot use %s on this attack: the extra die is only for %s", s, c, weapons) {
			a.loose = true
		}
		m.forbid(t.rule, c.charge > 0, "%s used %s twice on one roll", s, c)
		if m.pay(c); timely {
			c.charge++
		}
	}
	t.attackDice = func(m *Match, c *card, p *pool) {
		switch {
		case c.charge > 0 && suits(m):
			p.Add(m.ref, t.rule, c.charge, why)
		case p.basis == nil && suits(m):
			// Whoever rolls the die without saying so should be told what was left out.
			p.basis, p.unused = t.rule, c
		}
		c.charge = 0
	}
	return t
}

func doubleToken(m *Match, c *card, e *sentence) {
	s := e.ship
	if m.active == s.id && s.turn.actions == 0 && !s.turn.acted && m.phase == activationPhase {
		// Written ahead of the action that she goes with.
		c.charge = 1
		return
	}
	m.forbid(janeway, m.active != s.id, "%s cannot use %s now: she goes with its action", s, c)
	m.takeSecondToken(s, c, s.turn.lastAction)
}

func (m *Match) takeSecondToken(s *ship, c *card, taken cards.Actions) {
	var kind token
	switch taken {
	case cards.Evade:
		kind = evadeToken
	case cards.Scan:
		kind = scanToken
	case cards.BattleStations:
		kind = stationsToken
	default:
		m.forbid(janeway, true, "%s cannot use %s: she goes with an Evade, Scan or Battle Stations action", s, c)
		return
	}
	m.onceARound(s, c)
	s.gain(kind, 1, janeway)
	s.gain(powerToken, 1, janeway)
}

func setDice(m *Match, c *card, e *sentence) {
	s, a := e.ship, &m.attack
	m.forbid(sacrifice, e.to.n > sacrificeDice, "%s set %d dice with %s: it sets two", s, e.to.n, c)
	d := &a.dice
	var timely bool
	if a.open && a.target == s.id {
		d, timely = &a.defense, !m.forbid(sacrifice, a.defended, "%s is too late to use %s: the dice are rolled", s, c)
	} else {
		timely = m.beforeAttackRoll(s, c)
	}
	m.pay(c)
	m.disable(m.commander(s), sacrifice)
	switch {
	case !timely:
		m.overwrite(d, e)
	case e.to.n == 0:
		d.unstated = sacrificeDice
	case !a.open:
		c.charge = copy(c.chosen[:], e.to.all())
	default:
		for _, f := range e.to.all() {
			m.forbid(diceFaces, d.kind.side[f] < 0, "%s cannot set %s: the %s die has no such face", s, f, d.kind)
			d.add(f, true)
		}
		if d == &a.defense {
			d.limitTo(m.defensePool())
		}
	}
}

// overwrite sets dice that have been rolled, as a table does that uses the card too late. It spares the best of them.
func (m *Match) overwrite(d *dice, e *sentence) {
	if !m.attack.open {
		return
	}
	for _, f := range e.to.all() {
		for _, worst := range [...]face{blank, stations, hit} {
			if at := d.choose(worst, 0, false); at >= 0 && !d.list[at].fixed {
				d.list[at] = die{face: f, rolled: f, fixed: true}
				break
			}
		}
	}
}

func adapt(m *Match, st *step, original *card) {
	s := m.ship(st.ship)
	m.forbid(adaptation, original.Of(cards.Species8472), "%s cannot adapt %s: it is a Species 8472 card", s, original)
	m.lend(m.card(st.card), original)
}

func healCrew(m *Match, _ *card, e *sentence) {
	s := e.ship
	for _, id := range e.objects.all() {
		m.requireEnablable(s, m.card(id))
	}
	if !m.ref.Applies(theDoctor) {
		return
	}
	for i := range m.cards {
		c := &m.cards[i]
		switch {
		case !c.upgradeOn(s.id) || !c.disabled:
		case c.away && m.ref.Applies(awayLocked):
			c.trail.add(awayLocked)
		case c.Kind == cards.Crew:
			c.disabled = false
			c.trail.add(theDoctor)
		case c.Kind == cards.UnknownKind:
			c.uncertain = true
		}
	}
}

func rerollAnything(m *Match, c *card, e *sentence) {
	s, d := e.ship, &m.roll.dice
	if !m.roll.open || m.roll.ship != s.id || m.roll.sealed != nil {
		d = m.ownRoll(s, bioNeural)
	}
	m.rerollWhole(c, d, e)
	m.pay(c)
}

func switchGenerator(m *Match, c *card, e *sentence) {
	if !m.ref.Applies(ablativeGenerator) {
		return
	}
	if c.deployed = !c.deployed; c.deployed {
		e.ship.disableShields(e.ship.active, ablativeGenerator)
		e.ship.cloak = uncloaked
	}
	c.trail.add(ablativeGenerator)
}

func generatorOn(m *Match, c *card) bool { return c.deployed && m.ref.Applies(ablativeGenerator) }

func absorbInGenerator(m *Match, c *card, _ blow) bool {
	if !generatorOn(m, c) {
		return false
	}
	m.ship(c.on).damageTrail.add(ablativeGenerator)
	if c.held++; c.held >= generatorCapacity {
		m.discard(c, ablativeGenerator)
	}
	return true
}
