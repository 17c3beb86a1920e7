package play

import (
	"errors"

	"example.com/umpire/engine/assault/internal/cards"
)

var (
	lightsaberThrow = effect("ia.card.lightsaber-throw", inquisitorPack+"The Grand Inquisitor",
		"As an action, the Inquisitor makes one ranged attack with a red and a yellow die and +3 Accuracy.")
	deadly    = effect("ia.card.deadly", inquisitorPack+"The Grand Inquisitor", "For a surge, the Inquisitor removes 1 dodge from the defense results.")
	defensive = effect("ia.card.defensive", inquisitorPack+"The Grand Inquisitor",
		"The Inquisitor gets +1 block when his defense dice, after rerolls, show none.")
	electrostaff = prohibition("ia.card.electrostaff", inquisitorPack+"Electrostaff",
		"On declaring an attack with the Electrostaff, a hero may give it Reach or Cleave 2, but not both.")
)

func init() {
	specialTimings[cards.OnLightsaberThrow] = &specialTiming{cards.LightsaberThrow, "Lightsaber Throw"}
	define(cards.LightsaberThrow, ability{rule: lightsaberThrow, propose: onAnyFigure, use: func(m *Match, s *sentence) {
		m.special(s, true)
		if s.Target != 0 {
			throwing{s.Who}.take(m, s)
		} else {
			m.offer(m.Pieces[s.Who].Seat, throwing{s.Who})
		}
		m.afterAction(s.Who)
	}})
	define(cards.Deadly, ability{rule: deadly, surge: func(m *Match) { m.Attack.Bonus.Dodge-- }})
	define(cards.Defensive, ability{rule: defensive, on: triggers{resultsCounted: func(m *Match, bearer, _ ID) {
		if a := &m.Attack; a.On == bearer && a.Defended.Total().Block == 0 && m.alters(defensive, otherResults, "+1 block for Defensive") {
			a.Bonus.Block++
		}
	}}})
	define(cards.ElectrostaffChoice, ability{
		rule: electrostaff, inAttack: useElectrostaff,
		// A target two spaces off shows that Reach was chosen.
		lendsReach: func(m *Match) bool {
			return m.Attack.Weapon != nil && isElectrostaff(m.Attack.Weapon) && !m.Attack.Used.Has(cards.ElectrostaffChoice) && m.ref.Applies(electrostaff)
		},
		vet: func(_ *Match, s *sentence) error {
			if !s.Reach && (s.Surges.count != 1 || s.Surges.items[0].kind != cards.Cleave) {
				return errors.New("say what the Electrostaff gains: \"for Reach\" or \"for Cleave 2\"")
			}
			return nil
		},
		propose: func(_ *Match, s sentence, try func(sentence)) {
			reaching := s
			reaching.Reach = true
			try(reaching)
			s.Surges.add(electrostaffCleave)
			try(s)
		},
	})
}

// throwing is a Lightsaber Throw whose target is still to be named.
type throwing struct{ who ID }

func (t throwing) wants(m *Match, s *sentence) bool { return s.Who == t.who && m.isAttack(s) }

func (t throwing) take(m *Match, s *sentence) bool {
	var throw Attack
	if m.ref.Applies(lightsaberThrow) {
		throw = Attack{Special: cards.LightsaberThrow, Ranged: true, Dice: cards.Dice(cards.Red, cards.Yellow), Bonus: cards.Symbols{Accuracy: 3}}
	}
	m.declare(s, throw)
	return false
}

func (t throwing) describe(m *Match) string {
	return "name the target of the Lightsaber Throw of " + m.name(t.who)
}

func (t throwing) propose(m *Match, try func(*verb, sentence)) {
	m.proposeAttacksBy(sentence{Who: t.who}, func(s sentence) { try(attacks, s) })
}

var electrostaffCleave = cards.Cleave.Of(2)

func isElectrostaff(weapon *cards.Item) bool { return weapon.Abilities.Has(cards.ElectrostaffChoice) }

func useElectrostaff(m *Match, s *sentence) {
	a := &m.Attack
	m.require(s, m.wield(isElectrostaff), "the attack is not made with it")
	m.boostAttack(s, true)
	if a.named = true; s.Reach {
		a.Reach = true
		return
	}
	needsReach := !a.Reach && a.Distance >= 0 && !m.touches(a.By, a.On)
	m.require(s, !needsReach, "the target is not adjacent, so the attack has already taken Reach")
	m.require(s, s.Surges.items[0].amount == 0 || s.Surges.times(electrostaffCleave) > 0, "it gives Cleave 2")
	a.gain(electrostaffCleave)
}
