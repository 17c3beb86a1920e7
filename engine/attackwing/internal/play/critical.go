package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
)

func damageCard(kind cards.Damage) source {
	return printed("Starter Set, damage card " + kind.String())
}

var (
	communicationsFailure = effect("aw.damage.communications-failure", damageCard(cards.CommunicationsFailure),
		"From the next round the ship has Skill 0.")
	consoleFire = prohibition("aw.damage.console-fire", damageCard(cards.ConsoleFire),
		"As each Combat Phase starts the ship rolls 1 attack die, and a Hit deals it 1 damage. An action turns the card face down.")
	damagedSensorArray = prohibition("aw.damage.damaged-sensor-array", damageCard(cards.DamagedSensorArray),
		"The ship cannot use its Action Bar. As an action it rolls 1 attack die, and a Hit turns the card face down.")
	directHit = effect("aw.damage.direct-hit", damageCard(cards.DirectHit),
		"The ship takes 1 more damage card at once.")
	engineRoomFire = effect("aw.damage.engine-room-fire", damageCard(cards.EngineRoomFire),
		"The ship's left and right turns are red.")
	injuredCaptain = prohibition("aw.damage.injured-captain", damageCard(cards.InjuredCaptain),
		"The ship can use neither its captain's text nor its Elite Talents. Its Skill is unchanged.")
	jostledNavigator = effect("aw.damage.jostled-navigator", damageCard(cards.JostledNavigator),
		"Each maneuver that overlaps an obstacle or another ship costs the ship 1 damage.")
	minorExplosion = prohibition("aw.damage.minor-explosion", damageCard(cards.MinorExplosion),
		"The ship rolls 1 attack die at once, and a Hit deals it 1 damage.")
	minorHullBreach = prohibition("aw.damage.minor-hull-breach", damageCard(cards.MinorHullBreach),
		"After each red maneuver the ship rolls 1 attack die, and a Hit deals it 1 damage.")
	munitionsFailure = prohibition("aw.damage.munitions-failure", damageCard(cards.MunitionsFailure),
		"The ship discards one Weapon upgrade of its owner's choice at once.")
	powerDisruption = effect("aw.damage.power-disruption", damageCard(cards.PowerDisruption),
		"The ship gains an Auxiliary Power Token at once.")
	structuralDamage = effect("aw.damage.structural-damage", damageCard(cards.StructuralDamage),
		"The ship's Agility is 1 lower. As an action it rolls 1 attack die, and a Hit turns the card face down.")
	stunnedHelmsman = effect("aw.damage.stunned-helmsman", damageCard(cards.StunnedHelmsman),
		"The ship's next attack rolls no dice, and then the card turns face down.")
	warpCoreBreach = prohibition("aw.damage.warp-core-breach", damageCard(cards.WarpCoreBreach),
		"In each Planning Phase the ship rolls 1 attack die, and a Critical destroys it. An action ends the rolls, and limits its speed to 1.")
	weaponsMalfunction = effect("aw.damage.weapons-malfunction", damageCard(cards.WeaponsMalfunction),
		"The ship's Primary Weapon value is 1 lower. As an action it rolls 1 attack die, and a Hit or Critical turns the card face down.")

	repairing = norm("aw.action.repair", printed("Starter Set, damage cards"),
		"A ship can take the action printed on a damage card that it has face up, and must roll the die that it calls for.")
)

var (
	consoleFireRoll = task{rule: consoleFire, what: "for Console Fire", piecemeal: true, rolled: sufferHits}
	explosionRoll   = task{rule: minorExplosion, what: "for Minor Explosion", rolled: sufferHits}
	hullBreachRoll  = task{rule: minorHullBreach, what: "for Minor Hull Breach", piecemeal: true, rolled: sufferHits}
	warpCoreRoll    = task{rule: warpCoreBreach, what: "for Warp Core Breach", piecemeal: true, rolled: resolveBreach}
	munitionsPick   = task{reply: byDiscarding, rule: munitionsFailure, what: "for Munitions Failure", accepts: weaponsOnly}

	repairRolls = [cards.DamageKinds]*task{
		cards.DamagedSensorArray: repairRoll(cards.DamagedSensorArray, damagedSensorArray, hit),
		cards.StructuralDamage:   repairRoll(cards.StructuralDamage, structuralDamage, hit),
		cards.WeaponsMalfunction: repairRoll(cards.WeaponsMalfunction, weaponsMalfunction, crit),
	}
)

// repairRoll is the roll that turns a card face down on a Hit, or on the other face given.
func repairRoll(kind cards.Damage, rule *engine.Rule, other face) *task {
	return &task{rule: repairing, what: "to repair " + kind.String(), rolled: func(m *Match, st *step, d *dice) {
		s := m.ship(st.ship)
		s.damageTrail.add(rule)
		if d.count(hit)+d.count(other) > 0 && s.faceUp[kind] > 0 {
			s.faceUp[kind]--
		}
	}}
}

// sufferHits deals a ship 1 damage for each Hit of its own roll. A Critical does nothing.
func sufferHits(m *Match, st *step, d *dice) {
	m.deal(m.ship(st.ship), d.count(hit), 0, m.aftershock(st, st.rule))
}

// aftershock is more damage from a face-up card. It belongs to the attack that dealt the card, if one did.
func (m *Match) aftershock(st *step, rule *engine.Rule) blow {
	if st.defending {
		return blow{rule: rule, from: m.attack.attacker, defending: true}
	}
	return blow{rule: rule}
}

func resolveBreach(m *Match, st *step, d *dice) {
	if s := m.ship(st.ship); d.count(crit) > 0 {
		s.damageTrail.add(warpCoreBreach)
		m.destroy(s, m.ship(0))
	}
}

// strikeAtOnce resolves a card that acts as it is drawn and then turns face down, and reports whether it was one.
func (m *Match) strikeAtOnce(s *ship, kind cards.Damage, drawn step) bool {
	switch kind {
	case cards.DirectHit:
		if m.ref.Applies(directHit) {
			b := m.aftershock(&drawn, directHit)
			b.piercing = true
			m.deal(s, 1, 0, b)
		}
	case cards.MinorExplosion:
		m.owe(step{task: &explosionRoll, ship: s.id, count: 1, defending: drawn.defending})
	case cards.MunitionsFailure:
		m.pick(step{task: &munitionsPick, ship: s.id, other: s.id, count: 1}, nil)
	case cards.PowerDisruption:
		if m.ref.Applies(powerDisruption) {
			s.gain(powerToken, 1, powerDisruption)
		}
	default:
		return false
	}
	return true
}

func (s *ship) breached() bool { return s.faceUp[cards.WarpCoreBreach] > 0 && !s.coreSealed }

// planningDamage runs the cards that act as a round starts.
func (m *Match) planningDamage() {
	for s := range m.shipsOnTable() {
		s.silenced = s.faceUp[cards.CommunicationsFailure] > 0
		if s.breached() {
			m.owe(step{task: &warpCoreRoll, ship: s.id, count: int(s.faceUp[cards.WarpCoreBreach])})
		}
	}
}

// combatDamage runs the cards that act as the Combat Phase starts.
func (m *Match) combatDamage() {
	for s := range m.shipsOnTable() {
		if n := int(s.faceUp[cards.ConsoleFire]); n > 0 {
			m.owe(step{task: &consoleFireRoll, ship: s.id, count: n})
		}
	}
}

func repairable(kind cards.Damage) bool {
	return repairRolls[kind] != nil || kind == cards.ConsoleFire || kind == cards.WarpCoreBreach
}

// repair is the action on a face-up damage card.
func (m *Match) repair(e *sentence) {
	s, kind := e.ship, e.damage
	if !m.act(e, action{other: repairAction << kind}) {
		return
	}
	m.forbid(repairing, s.faceUp[kind] == 0, "%s cannot repair %s: it has no such card face up", s, kind)
	m.forbid(repairing, !repairable(kind), "%s cannot repair %s: the card has no action", s, kind)
	s.damageTrail.add(repairing)
	switch {
	case repairRolls[kind] != nil:
		m.owe(step{task: repairRolls[kind], ship: s.id, count: 1})
	case kind == cards.WarpCoreBreach:
		s.coreSealed = true
	case s.faceUp[kind] > 0:
		s.faceUp[kind]--
	}
}
