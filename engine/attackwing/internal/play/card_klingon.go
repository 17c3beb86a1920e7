package play

import (
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	mahtHa = effect("aw.card.maht-ha", starterCard("I.K.S. Maht-H'a"),
		"A ship that attacks it at Range 1 rolls 1 die fewer.")
	nuDaq = prohibition("aw.card.nudaq", starterCard("Nu'Daq"),
		"When attacking, one Battle Stations result may become a Hit.")
	konmel = prohibition("aw.card.konmel", starterCard("Konmel"),
		"As an action, a ship that is not cloaked repairs one shield.")
	klag = onDamage(prohibition("aw.card.klag", starterCard("Klag"),
		"As an action, an uncloaked ship disables its shields and discards him, with one Crew of an uncloaked, unshielded ship at Range 1-2."))
	klingonTorpedoes = effect("aw.card.klingon-torpedoes", starterCard("Photon Torpedoes (Klingon)"),
		"Spend the lock and disable the card to attack. From a Vor'cha it rolls 1 more die.")
	klingonTractor = prohibition("aw.card.tractor-beam", starterCard("Tractor Beam"),
		"As an action, roll 2 attack dice at a ship at Range 1. Each Hit costs it a defense die against this ship's next attack that round.")
	advancedWeapons = prohibition("aw.card.advanced-weapon-system", starterCard("Advanced Weapon System"),
		"Disabled before the dice of its ship's attack are rolled, it stops the Cloak token from turning red.")
)

var (
	klagPick    = task{reply: byDiscarding, rule: klag, what: "for Klag", accepts: crewOnly}
	tractorRoll = task{rule: klingonTractor, what: "for the Tractor Beam", rolled: func(m *Match, st *step, d *dice) {
		c := m.card(st.card)
		c.charge, c.aim = d.count(hit), st.other
	}}
)

func init() {
	define(cards.MahtHa, text{rule: mahtHa, attackedDice: func(m *Match, _ *card, p *pool) {
		p.addIf(m.ref, m.attack.bands.Within(range1), mahtHa, -1, "against the Maht-H'a at Range 1")
	}})
	define(cards.NuDaq, text{rule: nuDaq, ability: func(m *Match, c *card, e *sentence) { m.convert(c, e, stations, hit) }})
	define(cards.Konmel, text{rule: konmel, action: func(m *Match, c *card, e *sentence) {
		m.forbid(konmel, e.ship.cloak != uncloaked, "%s cannot use %s: it is cloaked", e.ship, c)
		m.repairShield(e.ship, konmel)
	}})
	define(cards.Klag, text{rule: klag, aimed: true, cost: discards, action: raid(&klagPick)})
	define(cards.KlingonPhotonTorpedoes, text{
		rule: klingonTorpedoes, cost: disables, weapon: &weapon{needsLock: true, fired: func(_ *Match, c *card) { c.charge = 1 }},
		attackDice: func(m *Match, c *card, p *pool) {
			vorcha := m.attack.firing(c) && strings.Contains(strings.ToLower(m.ship(c.on).printed.Class.Name), "vor'cha")
			p.addIf(m.ref, surely(vorcha), klingonTorpedoes, +1, "from a Vor'cha")
			c.charge = 0
		},
	})
	define(cards.KlingonTractorBeam, text{
		rule: klingonTractor, aimed: true,
		action: func(m *Match, c *card, e *sentence) {
			if t := m.aim(c, e, klingonTractor, range1); t != nil {
				m.owe(step{task: &tractorRoll, ship: e.ship.id, other: t.id, card: c.id, count: 2})
			}
		},
		weakens: func(m *Match, c *card, p *pool) {
			p.addIf(m.ref, surely(c.charge > 0 && c.aim == m.attack.target), klingonTractor, -c.charge, "for the Tractor Beam")
		},
	})
	define(cards.AdvancedWeaponSystem, text{rule: advancedWeapons, cost: disables, ability: keepCloakGreen, attackDice: func(m *Match, c *card, _ *pool) {
		if c.charge > 0 && m.attack.wasGreen {
			m.ship(c.on).cloak = greenCloak
		}
		c.charge = 0
	}})
}

func keepCloakGreen(m *Match, c *card, e *sentence) {
	s := e.ship
	m.beforeAttackRoll(s, c)
	if m.pay(c); !m.ref.Applies(advancedWeapons) {
		return
	}
	if a := &m.attack; !a.open || a.attacker != s.id {
		c.charge = 1
	} else if a.wasGreen {
		s.cloak = greenCloak
	}
}

// raid is the action of a Crew who beams aboard an unshielded ship, and is discarded with one of its Crew.
func raid(pick *task) func(*Match, *card, *sentence) {
	return func(m *Match, c *card, e *sentence) {
		t := m.beamAcross(c, e, range1to2)
		if m.pay(c); t != nil {
			m.pick(step{task: pick, ship: e.ship.id, other: t.id, count: 1}, e.objects.all())
		}
	}
}

// beamAcross judges an action that needs both ships uncloaked and the target's shields down, and lowers the user's.
func (m *Match) beamAcross(c *card, e *sentence, reach geometry.Ranges) *ship {
	s, rule := e.ship, c.text.rule
	m.forbid(rule, s.cloak != uncloaked, "%s cannot use %s: it is cloaked", s, c)
	s.disableShields(s.active, rule)
	t := m.aim(c, e, rule, reach)
	if t != nil {
		m.forbid(rule, t.cloak != uncloaked, "%s cannot use %s on %s: the target is cloaked", s, c, t)
		m.forbid(rule, t.active > 0, "%s cannot use %s on %s: the target has active shields", s, c, t)
	}
	return t
}
