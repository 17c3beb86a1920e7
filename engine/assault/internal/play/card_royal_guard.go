package play

import (
	"example.com/umpire/engine/assault/internal/cards"
)

var (
	sentinel = effect("ia.card.sentinel", coreCard+"Royal Guard",
		"A friendly defender gets +1 block if a Royal Guard is adjacent to the targeted space, from one Guard at most. "+
			"Since the errata, a Guardian does not.")
	vengeance = effect("ia.card.vengeance", coreCard+"Royal Guard",
		"A Royal Guard becomes Focused when an adjacent friendly figure is defeated. Since the errata, a Guardian does not count.")
	forwardVengeance = effect("ia.card.forward-vengeance", coreCard+"Royal Guard (elite)",
		"An elite Royal Guard has Vengeance, and may then also move 1 space.")
)

func init() {
	define(cards.Sentinel, guarding(false))
	define(cards.Protector, guarding(true))
	define(cards.Vengeance, avenging(false, false))
	define(cards.VengeanceFirstPrinting, avenging(false, true))
	define(cards.ForwardVengeance, avenging(true, false))
	define(cards.ForwardVengeanceFirstPrinting, avenging(true, true))
}

// inCare reports whether a figure is one that a Guard looks after.
func inCare(m *Match, guard, other ID, guardiansToo bool) bool {
	p := &m.Pieces[other]
	return other != guard && p.FriendlyTo(&m.Pieces[guard]) && (guardiansToo || !p.Traits().HasAny(cards.Guardian))
}

func guarding(guardiansToo bool) ability {
	return ability{rule: sentinel, on: triggers{resultsCounted: func(m *Match, guard, _ ID) {
		a := &m.Attack
		if a.Used.Has(cards.Sentinel) || !inCare(m, guard, a.On, guardiansToo) {
			return
		}
		if p := &m.Pieces[guard]; !p.placed() {
			a.doubt = m.placeDoubt(guard)
		} else if m.hingesOnSpace(p) {
			a.doubt = "the log does not say which space of " + m.name(a.On) + " was targeted"
		}
		if !a.Space.Empty() && m.besideArea(&m.Pieces[guard], a.Space) && m.alters(sentinel, otherResults, "+1 block from a Royal Guard") {
			a.Used = a.Used.With(cards.Sentinel)
			a.Bonus.Block++
		}
	}}}
}

func avenging(forward, guardiansToo bool) ability {
	rule := vengeance
	if forward {
		rule = forwardVengeance
	}
	return ability{rule: rule, on: triggers{pieceDefeated: func(m *Match, guard, fallen ID) {
		if !inCare(m, guard, fallen, guardiansToo) {
			return
		}
		if p := &m.Pieces[guard]; m.placeDoubt(guard, fallen) != "" && !p.Is(cards.Focused) {
			p.maybe = p.maybe.With(cards.Focused)
		}
		if !m.adjacent(guard, fallen) || !m.ref.Applies(rule) {
			return
		}
		m.afflict(guard, cards.Focused)
		if forward {
			m.allowStepAfterAttack(guard, rule)
		}
	}}}
}
