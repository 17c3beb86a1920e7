package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

var (
	order = prohibition("ia.card.order", coreCard+"Imperial Officer",
		"As an action, an Officer lets another friendly figure within 2 spaces perform a move. In a skirmish, since the errata, "+
			"it gains 2 movement points instead.")
	executiveOrder = prohibition("ia.card.executive-order", coreCard+"Imperial Officer (elite)",
		"As an action, an elite Officer lets another friendly figure within 2 spaces perform a move or an attack.")
	cower = effect("ia.card.cower", coreCard+"Imperial Officer",
		"With a friendly figure beside him, a defending Officer gets one reroll of a defense die.")
	squadTraining = effect("ia.card.squad-training", coreCard+"Stormtrooper",
		"With another friendly Trooper beside it, an attacking Stormtrooper gets one reroll of an attack die.")
	lastStand = prohibition("ia.card.last-stand", coreCard+"Stormtrooper (elite)",
		"When an elite Stormtrooper is defeated, one other figure of its group becomes Focused.")
	tripod = prohibition("ia.card.tripod", coreCard+"E-Web Engineer",
		"In its own activation an E-Web Engineer may leave its space or attack, but not both.")
	assault      = effect("ia.card.assault", coreCard+"E-Web Engineer", "An E-Web Engineer may spend both of its actions on attacks.")
	selfDestruct = prohibition("ia.card.self-destruct", coreCard+"Probe Droid",
		"At the end of a round a Probe Droid may roll a red die. Every adjacent figure and object suffers the damage rolled, "+
			"and the droid is defeated.")
	targetingComputer = effect("ia.card.targeting-computer", coreCard+"Probe Droid (elite)", "An elite Probe Droid may reroll 1 attack die.")
)

func init() {
	const orderSpaces, skirmishOrderPoints = 2, 2
	fullMove := func(m *Match, friend ID) int { return m.Pieces[friend].Speed() }
	define(cards.OrderFirstPrinting, ordering(order, orderSpaces, false, fullMove))
	define(cards.Order, ordering(order, orderSpaces, false, func(m *Match, friend ID) int {
		if m.campaign() {
			return fullMove(m, friend)
		}
		return skirmishOrderPoints
	}))
	define(cards.ExecutiveOrder, ordering(executiveOrder, orderSpaces, true, fullMove))

	define(cards.Cower, ability{
		rule: cower, rerollsDefense: true,
		mayReroll: func(m *Match, bearer, _ ID) bool { return m.hasNeighbour(bearer, anyFigure) },
	})
	define(cards.SquadTraining, ability{rule: squadTraining, mayReroll: func(m *Match, bearer, _ ID) bool {
		return m.hasNeighbour(bearer, func(p *Piece) bool { return p.Traits().HasAny(cards.Trooper) })
	}})
	define(cards.TargetingComputer, ability{rule: targetingComputer, mayReroll: always})
	define(cards.LastStand, ability{rule: lastStand, answered: true, vet: needsTarget, on: triggers{pieceDefeated: own(takeLastStand)}})
	define(cards.Assault, ability{rule: assault, attacksFreely: true})
	define(cards.Tripod, ability{rule: tripod, on: triggers{
		leavingSpace: own(func(m *Match, id ID) {
			if m.ref.Forbids(tripod, m.Activation.Attacks > 0) {
				m.illegal(tripod, "%s left its space after attacking in the same activation", m.name(id))
			}
		}),
		attackComing: own(func(m *Match, id ID) {
			if m.Activation.Who == id && m.ref.Forbids(tripod, m.Activation.Moved) {
				m.illegal(tripod, "%s attacked after leaving its space in the same activation", m.name(id))
			}
		}),
	}})
	define(cards.SelfDestruct, ability{rule: selfDestruct, use: useSelfDestruct, phase: (*Match).endOfRoundIfDue})
}

func always(*Match, ID, ID) bool { return true }

// ordering is a special action that lets a friend nearby move, or else attack.
func ordering(rule *engine.Rule, within int, orAttack bool, allowance func(*Match, ID) int) ability {
	return ability{rule: rule, vet: needsTarget, propose: onAnyFigure, use: func(m *Match, s *sentence) {
		m.special(s, false)
		m.chooseFriend(s, within)
		if friend := &m.Pieces[s.Target]; friend.Seat != Nobody {
			g := grant{who: s.Target, rule: rule, points: allowance(m, s.Target), orAttack: orAttack}
			if friend.lacks(cards.NoNumbers) {
				g.points = maxPlaces
			}
			if s.To.Empty() || !friend.InPlay() || m.fitsBase(s.Target, s.To) != nil {
				m.allow(g)
			} else {
				g.take(m, &sentence{verb: moves, Who: s.Target, To: s.To, Places: s.Places})
			}
		}
		m.afterAction(s.Who)
	}}
}

func takeLastStand(m *Match, fallen ID) {
	if m.standing(m.groupOf(fallen)) > 1 && m.ref.Applies(lastStand) {
		m.afterAttackEffects(rallying{fallen: fallen})
	}
}

// rallying is Last Stand: first as the automatic step that sees who is left, then as the choice among them.
type rallying struct{ fallen ID }

func (r rallying) run(m *Match) {
	g := m.groupOf(r.fallen)
	if m.standing(g) == 1 {
		for id := range g.Figures {
			m.afflict(id, cards.Focused)
		}
	}
	if m.standing(g) > 0 {
		m.offer(g.Seat, choosingSurvivor{fallen: r.fallen})
	}
}

type choosingSurvivor struct {
	followUp
	fallen ID
}

func (c choosingSurvivor) wants(m *Match, s *sentence) bool {
	return s.verb == uses && s.Ability == cards.LastStand && m.Pieces[s.Who].Group == m.Pieces[c.fallen].Group
}

func (c choosingSurvivor) take(m *Match, s *sentence) bool {
	p := &m.Pieces[s.Target]
	m.require(s, p.InPlay() && p.Group == m.Pieces[c.fallen].Group, "it needs another figure of the same group")
	m.afflict(s.Target, cards.Focused)
	return false
}

// lapse leaves it to the dice to show who was chosen. The choice is mandatory, but a log can easily leave it unsaid.
func (c choosingSurvivor) lapse(m *Match) {
	g := m.groupOf(c.fallen)
	if m.standing(g) < 2 {
		return
	}
	m.ref.Unverified(lastStand, "The log does not say who became Focused when %s was defeated: write \"%[1]s uses Last Stand on ...\"", m.name(c.fallen)).
		By(m.player(g.Seat))
	for id := range g.Figures {
		if p := &m.Pieces[id]; p.InPlay() && !p.Is(cards.Focused) {
			p.maybe = p.maybe.With(cards.Focused)
		}
	}
}

func (c choosingSurvivor) describe(m *Match) string {
	return "say who becomes Focused by the Last Stand of " + m.name(c.fallen)
}

func (c choosingSurvivor) propose(m *Match, try func(*verb, sentence)) {
	for id := range m.groupOf(c.fallen).Figures {
		try(uses, sentence{Who: c.fallen, Ability: cards.LastStand, Target: id})
	}
}

func useSelfDestruct(m *Match, s *sentence) {
	if m.present(s.Who, "used Self-Destruct") {
		m.require(s, m.Phase == EndOfRound, "it is used at the end of a round")
		m.owe(selfDestruct, m.Pieces[s.Who].Seat, abilityRoll{who: s.Who, rule: selfDestruct, die: cards.Red, then: explode})
	}
}

func explode(m *Match, id ID, rolled cards.Symbols, known bool) {
	at := m.Pieces[id].At
	for _, victim := range m.around(at, id) {
		// The card names only what is adjacent, and we know of no ruling on an object under the droid.
		beneath := m.Pieces[victim].At.Overlaps(at)
		m.next(harm{Who: victim, Amount: rolled.Damage, unsure: !known || beneath || m.placeDoubt(id, victim) != "", rule: selfDestruct})
	}
	m.then(func(m *Match) { m.defeat(id) })
}
