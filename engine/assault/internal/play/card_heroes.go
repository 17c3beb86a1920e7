package play

import (
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
)

var (
	preciseStrike = prohibition("ia.card.precise-strike", coreCard+"Diala Passil",
		"Once in an activation, on declaring an attack with a melee weapon, Diala may suffer 2 strain to remove a die from the defense pool.")
	foresight = effect("ia.card.foresight", coreCard+"Diala Passil", "While defending, Diala may suffer 1 strain to reroll 1 defense die.")
	havocShot = prohibition("ia.card.havoc-shot", coreCard+"Fenn Signis",
		"While attacking with a ranged weapon, Fenn may suffer 1 strain to give the attack Blast 1.")
	loneWolf = effect("ia.card.lone-wolf", coreCard+"Fenn Signis",
		"If no friendly figure stands beside Fenn as he finishes an activation, he recovers 1 strain.")
	charge = prohibition("ia.card.charge", coreCard+"Gaarkhan",
		"As an action, for 2 strain, Gaarkhan moves up to his Speed in spaces and may then attack with a melee weapon.")
	rage    = effect("ia.card.rage", coreCard+"Gaarkhan", "Gaarkhan becomes Focused after an attack deals him 3 damage or more.")
	command = prohibition("ia.card.command", coreCard+"Gideon Argus",
		"As an action, for 2 strain, Gideon lets another friendly figure within 3 spaces perform a move or an attack.")
	disablingShot = effect("ia.card.disabling-shot", coreCard+"Gideon Argus", "Gideon's attacks with a ranged weapon can spend a surge to Stun.")
	quickDraw     = prohibition("ia.card.quick-draw", coreCard+"Jyn Odan",
		"As a hostile figure's activation starts, Jyn may suffer 2 strain to attack it with a Pistol: once a round for each of her activation tokens.")
	opportunist = effect("ia.card.opportunist", coreCard+"Jyn Odan", "After her attack damages its target, Jyn may move 1 space.")
	ambush      = prohibition("ia.card.ambush", coreCard+"Mak Eshka'rey",
		"For 1 strain, paid as he declares it, Mak's attack gains Pierce 2 against a target that cannot see him.")
	covert = effect("ia.card.covert", coreCard+"Mak Eshka'rey",
		"From 4 or more spaces away, a hostile figure cannot see Mak, but can see past him.")
)

func init() {
	define(cards.PreciseStrike, ability{rule: preciseStrike, inAttack: usePreciseStrike})
	define(cards.Foresight, ability{rule: foresight, rerollsDefense: true, mayReroll: always})

	define(cards.HavocShot, ability{rule: havocShot, inAttack: func(m *Match, s *sentence) {
		m.require(s, m.attacksWith(isRanged), "it needs a ranged weapon")
		m.boostAttack(s, false)
		m.Attack.Blast++
	}})
	define(cards.LoneWolf, ability{rule: loneWolf, on: triggers{activationEnds: own(func(m *Match, id ID) {
		p := &m.Pieces[id]
		if p.Strain+p.Damage > 0 && !m.hasNeighbour(id, anyFigure) && m.ref.Applies(loneWolf) {
			p.unsure = p.unsure || m.unplacedDoubt(p.Seat) != ""
			m.recoverStrain(id, 1)
		}
	})}})

	define(cards.Charge, ability{rule: charge, use: useCharge, vet: vetBase})
	define(cards.Rage, ability{rule: rage, on: triggers{attackResolved: func(m *Match, bearer, _ ID) {
		const enraging = 3
		if a := &m.Attack; a.On == bearer && a.Dealt >= enraging && m.ref.Applies(rage) {
			m.afflict(bearer, cards.Focused)
		}
		if a, p := &m.Attack, &m.Pieces[bearer]; a.On == bearer && a.doubt != "" {
			p.maybe = p.maybe.With(cards.Focused)
		}
	}}})

	const commandSpaces = 3
	define(cards.CommandAbility, ordering(command, commandSpaces, true, func(m *Match, friend ID) int { return m.Pieces[friend].Speed() }))
	define(cards.DisablingShot, ability{rule: disablingShot, lendsSurge: func(m *Match) (cards.Surge, bool) {
		return cards.Stunned.Surge(), m.Attack.Ranged
	}})

	define(cards.QuickDraw, ability{rule: quickDraw, use: useQuickDraw, on: triggers{activationStarts: func(m *Match, jyn, active ID) {
		if p := &m.Pieces[jyn]; p.HostileTo(&m.Pieces[active]) {
			m.offer(p.Seat, drawing{jyn})
		}
	}}})
	define(cards.Opportunist, ability{rule: opportunist, on: triggers{attackResolved: own(func(m *Match, id ID) {
		if (m.Attack.Dealt > 0 || m.Attack.doubt != "") && m.ref.Applies(opportunist) {
			m.allowStepAfterAttack(id, opportunist)
		}
	})}})

	define(cards.Ambush, ability{rule: ambush, inAttack: useAmbush})
	define(cards.Covert, ability{rule: covert, conceals: func(m *Match, mak, looker ID) bool {
		const spaces = 4
		return m.Pieces[looker].HostileTo(&m.Pieces[mak]) && m.Pieces[mak].placed() && m.distance(looker, mak) >= spaces
	}})
}

func isRanged(attack *cards.Attack) bool { return attack.Ranged }
func isMelee(attack *cards.Attack) bool  { return !attack.Ranged }

// attacksWith reports whether the attack in progress is, or can still be taken to be, of a kind.
func (m *Match) attacksWith(kind func(*cards.Attack) bool) bool {
	if m.Attack.Weapon == nil {
		return kind(&cards.Attack{Ranged: m.Attack.Ranged})
	}
	return m.diceDoubt() != "" || m.wield(func(weapon *cards.Item) bool { return kind(&weapon.Attack) })
}

func usePreciseStrike(m *Match, s *sentence) {
	a := &m.Attack
	m.require(s, m.attacksWith(isMelee), "it needs a melee weapon")
	m.require(s, !m.Activation.Used.Has(cards.PreciseStrike), "it has already been used in this activation")
	m.boostAttack(s, true)
	m.Activation.Used = m.Activation.Used.With(cards.PreciseStrike)
	if s.HasDie {
		m.require(s, a.Defense[s.Die] > 0, "the defense pool has no "+s.Die.String()+" die")
	}
	switch {
	case a.Defense.Len() <= a.removed || !m.alters(preciseStrike, defensePool, "1 die fewer for Precise Strike"):
	case s.HasDie && a.Defense[s.Die] > 0:
		a.Defense[s.Die]--
	default:
		a.removed++
	}
}

func useAmbush(m *Match, s *sentence) {
	a := &m.Attack
	m.require(s, m.Pieces[a.On].IsFigure(), "the target is not a figure")
	if doubt := m.placeDoubt(a.By, a.On); m.ref.Forbids(ambush, m.sees(a.On, a.By)) {
		m.illegalUnless(doubt, ambush, "%s cannot use Ambush: %s has line of sight to him", m.name(s.Who), m.name(a.On))
	}
	m.boostAttack(s, true)
	a.Pierce += 2
}

func useCharge(m *Match, s *sentence) {
	m.special(s, m.Pieces[s.Who].Kind != Hero)
	run := charging{who: s.Who}
	if !s.To.Empty() && m.Pieces[s.Who].InPlay() {
		run = run.move(m, &sentence{verb: moves, Who: s.Who, To: s.To, Places: s.Places})
	}
	if s.Target != 0 && (run.moved || m.withinMelee(s.Who, s.Target)) {
		run.take(m, s)
	} else {
		run.target = s.Target
		m.offer(m.Pieces[s.Who].Seat, run)
	}
	m.afterAction(s.Who)
}

// withinMelee reports whether a figure is near enough to a piece that it may have no need to move before striking it.
func (m *Match) withinMelee(id, target ID) bool {
	if m.placeDoubt(id, target) != "" || m.touches(id, target) {
		return true
	}
	hero := m.Pieces[id].Hero
	return hero != nil && m.distance(id, target) <= reachSpaces && slices.ContainsFunc(hero.Items, func(item *cards.Item) bool { return item.Attack.Reach })
}

// charging is what is left of a Charge.
type charging struct {
	// target is set where the log has named it ahead of the move.
	who, target ID
	moved       bool
}

func (c charging) wants(m *Match, s *sentence) bool {
	return s.Who == c.who && m.Pieces[c.who].InPlay() && (s.verb == moves && !c.moved || m.isAttack(s))
}

func (c charging) allowance(m *Match) grant {
	return grant{who: c.who, rule: charge, points: m.Pieces[c.who].Speed(), bySpaces: true}
}

func (c charging) move(m *Match, s *sentence) charging {
	c.allowance(m).take(m, s)
	return charging{who: c.who, moved: true}
}

func (c charging) take(m *Match, s *sentence) bool {
	if s.verb == moves {
		if rest := c.move(m, s); c.target == 0 {
			m.offer(m.Pieces[c.who].Seat, rest)
			return false
		}
		s = &sentence{verb: attacks, Who: c.who, Target: c.target, implied: true}
	}
	m.grantedAttack(s)
	// An attack with a ranged weapon is no part of the Charge, and so needs an action of its own.
	if !m.attacksWith(isMelee) {
		m.spendAttackAction(c.who, "attacked with a ranged weapon")
		m.alsoCite(charge)
		m.afterAction(c.who)
	}
	return false
}

func (c charging) describe(m *Match) string {
	if c.moved {
		return "end the Charge of " + m.name(c.who) + " with a melee attack"
	}
	return c.allowance(m).describe(m) + " and make a melee attack"
}

func (c charging) propose(m *Match, try func(*verb, sentence)) {
	for _, to := range m.Destinations(c.who, m.Pieces[c.who].Speed(), true) {
		try(moves, sentence{Who: c.who, To: to.Area})
	}
	m.proposeAttacksBy(sentence{Who: c.who}, func(s sentence) { try(attacks, s) })
}

// drawing lets an attack written at the start of a hostile activation stand for Quick Draw.
type drawing struct{ who ID }

func (d drawing) wants(m *Match, s *sentence) bool {
	return s.Who == d.who && m.isAttack(s)
}

func (d drawing) take(m *Match, s *sentence) bool {
	drawn := *s
	drawn.Ability = cards.QuickDraw
	useQuickDraw(m, &drawn)
	return false
}

func (d drawing) describe(m *Match) string { return "use the Quick Draw of " + m.name(d.who) }

func (d drawing) propose(m *Match, try func(*verb, sentence)) {
	try(attacks, sentence{Who: d.who, Target: m.Activation.Who})
	try(attacks, sentence{Who: d.who, Target: m.Activation.Who, Interrupts: true})
}

func useQuickDraw(m *Match, s *sentence) {
	jyn, active := &m.Pieces[s.Who], &m.Activation
	m.require(s, jyn.HostileTo(&m.Pieces[active.Who]) && !active.Begun, "it is used as a hostile figure's activation starts")
	m.require(s, s.Target == 0 || s.Target == active.Who, "its target is the figure that is activating")
	m.require(s, !active.Used.Has(cards.QuickDraw), "it has already been used against this activation")
	if jyn.usesThisRound == 1 && m.spareUnspent() {
		m.takeSpare(s)
	}
	tokens, _ := m.tokensOf(s.Who)
	m.require(s, int(jyn.usesThisRound) < tokens, "it has been used as often as it can be this round")
	jyn.usesThisRound, active.Used = min(jyn.usesThisRound+1, 2), active.Used.With(cards.QuickDraw)
	m.payStrain(s.Who, cards.QuickDraw.Strain(), "Quick Draw", quickDraw)

	shot := sentence{verb: attacks, Who: s.Who, Target: s.Target, Weapon: s.Weapon, implied: s.verb == uses}
	if shot.Target == 0 {
		shot.Target = active.Who
	}
	if shot.Target != 0 {
		m.grantedAttack(&shot)
		pistol := m.diceDoubt() != "" || m.wield(func(weapon *cards.Item) bool { return weapon.Traits.HasAny(cards.Pistol) })
		m.require(s, pistol, "it needs a Pistol")
		m.Attack.named = true
	}
}
