package play

import "example.com/umpire/engine/attackwing/internal/cards"

func sphereCard(name string) source { return printed("Borg Sphere 4270 Expansion Pack, " + name) }

var (
	armorCover = option("hull armor", "Whether Borg Ablative Hull Armor takes damage that does not come from an attack.",
		"attacks only", "all damage")

	tacticalDrone = prohibition("aw.card.tactical-drone", sphereCard("Tactical Drone"),
		"When attacking, spend one Drone to re-roll any of the attack dice.", splitTokens)

	tubulesCard = sphereCard("Borg Assimilation Tubules")
	tubulesCost = prohibition("aw.tubules.cost", tubulesCard,
		"The action disables the card and spends one Drone.")
	tubulesRange = prohibition("aw.tubules.range", tubulesCard,
		"The target must be at Range 1-2. Its shields and cloak do not matter.")
	tubulesSteal = prohibition("aw.tubules.steal", tubulesCard,
		"The action takes one Crew, Weapon or Tech upgrade from the target, with or without a slot for it.")
	tubulesDisable = effect("aw.tubules.arrives-disabled", tubulesCard,
		"The upgrade taken arrives disabled.")
	tubules8472 = prohibition("aw.tubules.species-8472", tubulesCard,
		"A Species 8472 upgrade cannot be taken.")

	armorCard    = sphereCard("Borg Ablative Hull Armor")
	armorConvert = effect("aw.hull-armor.convert", armorCard,
		"Criticals rolled against the ship become Hits. One that the attacker makes afterwards stands.")
	armorAbsorb = effect("aw.hull-armor.absorb", armorCard,
		"When the ship defends, the damage cards that get past its shields go under the armor.", armorCover)
	armorOverflow = effect("aw.hull-armor.overflow", armorCard,
		"With 4 cards under it, the armor is discarded with them, and further damage reaches the ship.")

	tractorHold = prohibition("aw.tractor-beam.hold", sphereCard("Borg Tractor Beam"),
		"Its action puts a tractor beam on a ship within Range 1, and marks both ships with a token. The card is not disabled.")

	sevenDrones = prohibition("aw.seven-of-nine.drones", sphereCard("Seven of Nine"),
		"Her action disables her, and gives the captain back 2 Drones at most.")
	sevenCap = prohibition("aw.seven-of-nine.cap", sphereCard("Seven of Nine"),
		"A captain never has more Drones than it started with.")

	pulseCard   = sphereCard("Feedback Pulse")
	pulseTiming = prohibition("aw.feedback-pulse.timing", pulseCard,
		"The card may be discarded when defending, once the target is named and before any die is rolled.")
	pulseReflect = effect("aw.feedback-pulse.reflect", pulseCard,
		"Half of that attack's damage, rounded down, goes to the attacker, and none to the defender.")
	pulseNoCritical = effect("aw.feedback-pulse.no-critical", pulseCard,
		"None of the reflected damage is critical.")
	pulsePower = effect("aw.feedback-pulse.auxiliary-power", pulseCard,
		"The defender gains an Auxiliary Power Token.")

	cuttingTractor = prohibition("aw.cutting-beam.tractor", sphereCard("Cutting Beam"),
		"It fires only at a ship that its own ship has caught with a Borg tractor beam.")
	cuttingDisable = effect("aw.cutting-beam.disable", sphereCard("Cutting Beam"),
		"Firing disables the card.")
)

const (
	armorCapacity = 4
	sevenRegains  = 2
)

var assimilatePick = task{
	reply: byTaking, rule: tubulesSteal, what: "with the Assimilation Tubules", accepts: crewOnly | weaponsOnly | techOnly, picked: assimilate,
}

func init() {
	alias(armorCover, synonyms{"any damage": "all damage", "absorbs all damage": "all damage", "when defending": "attacks only"},
		"hull armour", "borg ablative hull armor")

	define(cards.Sphere4270, text{rule: splitAttack, divides: true})
	define(cards.TacticalDrone, text{rule: tacticalDrone, changes: rerolling, ability: rerollWithDrone})
	define(cards.BorgSevenOfNine, text{rule: sevenDrones, cost: disables, action: regainDrones})
	define(cards.FeedbackPulse, text{rule: pulseTiming, cost: discards, ability: chargePulse, diverts: reflect})
	define(cards.CuttingBeam, text{rule: cuttingTractor, cost: disables, costRule: cuttingDisable, weapon: &weapon{fired: requireHeld}})
	define(cards.BorgTractorBeam, text{rule: tractorHold, aimed: true, action: func(m *Match, c *card, e *sentence) {
		if t := m.aim(c, e, tractorHold, range1); t != nil && m.ref.Applies(tractorHold) {
			m.catch(e.ship, t)
		}
	}})
	define(cards.AssimilationTubules, text{rule: tubulesSteal, aimed: true, cost: disables, costRule: tubulesCost, action: useTubules})
	define(cards.AblativeHullArmor, text{rule: armorAbsorb, absorbs: absorbInArmor, capacity: armorCapacity, rolledAgainst: func(m *Match, c *card, d *dice) {
		if d.count(crit) > 0 && m.ref.Applies(armorConvert) {
			d.turnAll(crit, hit)
			m.ship(c.on).damageTrail.add(armorConvert)
		}
	}})
	givenRules.stolen, givenRules.droneLimit = tubulesDisable, sevenCap
	extend(&added.combat,
		event((*Match).spendDrone,
			wording{"{ship} spends (a|1|one) drone [token]" + toReroll + "{from}" + into + "{to}", "Uses a Borg captain's re-roll", "Sphere spends a drone to reroll blank into hit"}),
	)
}

func rerollWithDrone(m *Match, c *card, e *sentence) {
	s := e.ship
	d := m.ownAttack(s, tacticalDrone)
	m.onceARoll(s, c)
	if !m.sharedToken(&m.attack.droneSpent, s) {
		m.forbid(tacticalDrone, s.tokens[droneToken] == 0, "%s cannot use %s: it has no Drone to spend", s, c)
		s.gain(droneToken, -1, tacticalDrone)
	}
	m.rerollDice(s, d, e, false)
}

// spendDrone is "spends a drone", which is the captain's text.
func (m *Match) spendDrone(e *sentence) {
	if e.card = e.ship.captain; m.card(e.card).Drones == 0 && !m.card(e.card).Unknown {
		m.begin()
		m.forbid(spendToken, true, "%s has no Drone to spend", e.ship)
		return
	}
	m.use(e)
}

func regainDrones(m *Match, c *card, e *sentence) {
	s := e.ship
	if m.pay(c); !m.ref.Applies(sevenDrones) {
		return
	}
	captain := m.card(s.captain)
	room := max(captain.Drones-s.tokens[droneToken], 0)
	if e.counted {
		m.forbid(sevenDrones, e.number > sevenRegains, "%s regained too many Drones with %s: she adds up to 2", s, c)
		m.forbid(sevenCap, e.number > room && !captain.Unknown, "%s cannot regain that many Drones: %s never has more than it started with", s, captain)
		s.gain(droneToken, e.number, sevenDrones)
		return
	}
	s.gain(droneToken, sevenRegains, sevenDrones)
	if m.ref.Forbids(sevenCap, room < sevenRegains) {
		s.gain(droneToken, room-sevenRegains, sevenCap)
	}
}

func chargePulse(m *Match, c *card, e *sentence) {
	s, a := e.ship, &m.attack
	switch {
	case m.sealedRoll(s):
	case a.open && a.target == s.id:
		m.forbid(pulseTiming, a.rolled || a.defended, "%s is too late to use %s: dice have been rolled", s, c)
		a.diverter = c.id
	case a.open && a.next.target == s.id:
		m.ref.Forbids(pulseTiming, false)
		a.next.diverter = c.id
	default:
		m.forbid(pulseTiming, true, "%s cannot use %s: it is not defending", s, c)
	}
	if m.pay(c); m.ref.Applies(pulsePower) {
		s.gain(powerToken, 1, pulsePower)
	}
}

func reflect(m *Match, hits, crits int) bool {
	if !m.ref.Applies(pulseReflect) {
		return false
	}
	attacker := m.ship(m.attack.attacker)
	m.ship(m.attack.target).damageTrail.add(pulseReflect)
	attacker.damageTrail.add(pulseReflect)
	attacker.damageTrail.add(pulseNoCritical)
	half := (hits + crits) / 2
	if crits > 0 && m.ref.Applies(pulseNoCritical) {
		crits = 0
	}
	crits = min(crits, half)
	m.deal(attacker, half-crits, crits, blow{rule: pulseReflect})
	return true
}

func requireHeld(m *Match, c *card) {
	s, t := m.ship(m.attack.attacker), m.ship(m.attack.target)
	held := t.bonds[tractor].by(s.id)
	if held == maybe {
		m.unverified(cuttingTractor, "%s may not be able to fire %s: nobody measured whether its tractor beam still holds %s", s, c, t)
	}
	if m.forbid(cuttingTractor, held == no, "%s cannot fire %s at %s: it does not hold that ship in its tractor beam", s, c, t) {
		m.cite(t.tokenTrail[:]...)
	}
}

func useTubules(m *Match, c *card, e *sentence) {
	s := e.ship
	if !m.card(s.captain).Unknown {
		m.forbid(tubulesCost, s.tokens[droneToken] == 0, "%s cannot use %s: it has no Drone to spend", s, c)
	}
	if m.pay(c); m.ref.Applies(tubulesCost) {
		s.gain(droneToken, -1, tubulesCost)
	}
	if t := m.aim(c, e, tubulesRange, range1to2); t != nil {
		m.pick(step{task: &assimilatePick, ship: s.id, other: t.id, count: 1}, e.objects.all())
	}
}

func assimilate(m *Match, st *step, c *card) {
	s := m.ship(st.ship)
	m.forbid(tubules8472, c.Of(cards.Species8472), "%s cannot take %s: it is a Species 8472 upgrade", s, c)
	if c.away {
		if !m.ref.Applies(awayAssimilation) {
			return
		}
		c.trail.add(awayAssimilation)
		m.ship(st.other).teamRule = awayAssimilation
	}
	if !c.isUpgrade() {
		// Whatever the table did with it, the victim plays on without it.
		m.suffer(c, st)
		return
	}
	m.moveAboard(c, s, tubulesSteal)
	if m.ref.Applies(tubulesDisable) {
		m.disable(c, tubulesDisable)
	}
	m.enforceConditions(c)
}

func absorbInArmor(m *Match, c *card, b blow) bool {
	if !b.defending && !m.readings.Switched(armorCover) || !m.ref.Applies(armorAbsorb) {
		return false
	}
	s := m.ship(c.on)
	s.damageTrail.add(armorAbsorb)
	c.trail.add(armorAbsorb)
	if c.held++; c.held >= armorCapacity && m.ref.Applies(armorOverflow) {
		m.discard(c, armorOverflow)
		s.damageTrail.add(armorOverflow)
	}
	return true
}
