package bot

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/play"
)

var attackDie, defenseDie = play.Dice()

func faces(random *rand.Rand, die *engine.Die, n int) string {
	rolled := make([]string, n)
	for i := range rolled {
		rolled[i] = pick(random, die.Faces).Name
	}
	return strings.Join(rolled, ", ")
}

func (p *players) roll(s *play.SeenShip, die *engine.Die, n int, why purpose) bool {
	c := does(s, "rolls no dice")
	if n > 0 {
		c = does(s, "rolls", faces(p.random, die, n)).as(why)
	}
	c.dice = n
	return p.settleFor(c)
}

func count(dice []string, of ...string) (n int) {
	for _, face := range dice {
		if slices.Contains(of, face) {
			n++
		}
	}
	return n
}

// modify changes the dice on the table, or rolls the defense against them.
func (p *players) modify() bool {
	if s := p.view.Roller; s != nil {
		return p.reroll(s, cards.BioNeuralCircuitry, 0.15, attackDie, nil, p.view.Rolled)
	}
	a := p.view.Attack
	if !a.Defending && p.improveAttack(a) {
		return true
	}
	if due, ok := p.match.RollDue(); ok && due.Defense && !a.Defended && due.Most > 0 {
		return due.Most >= 2 && p.use(a.Target, cards.Sacrifice, 0.1, "to set evade, evade") || p.roll(a.Target, defenseDie, due.Most, rollingDefense)
	}
	return p.improveDefense(a)
}

// reroll uses a card on the dice named or, if none are, on all of them.
func (p *players) reroll(s *play.SeenShip, ability cards.Ability, often float64, die *engine.Die, from []string, n int) bool {
	c := ready(s, ability)
	return c != nil && p.chance(often) && p.rerollWith(s, "uses "+c.Name, die, from, n)
}

func (p *players) rerollWith(s *play.SeenShip, means string, die *engine.Die, from []string, n int) bool {
	return n > 0 && p.say(does(s, means, "to reroll", strings.Join(from, ", "), "into", faces(p.random, die, n)))
}

func (p *players) improveAttack(a *play.SeenAttack) bool {
	s := a.Attacker
	misses := slices.DeleteFunc(slices.Clone(a.Fresh), func(face string) bool {
		return face != "blank" && (face != "stations" || s.Stations > 0)
	})
	few := misses[:min(len(misses), 2)]
	dreadful := 2*len(misses) > len(a.Dice)
	switch {
	case dreadful && p.reroll(s, cards.Worf, 0.8, attackDie, nil, len(a.Dice)),
		dreadful && p.reroll(s, cards.BioNeuralCircuitry, 0.8, attackDie, nil, len(a.Dice)),
		p.useWeaponText(a, misses),
		s.Lock == a.Target && p.rerollWith(s, "spends target lock", attackDie, misses, len(misses)),
		len(misses) > 1 && p.reroll(s, cards.TacticalDrone, 0.4, attackDie, misses, len(misses)),
		p.reroll(s, cards.DecisiveOrders, 0.8, attackDie, few, len(few)):
		return true
	}
	stations := count(a.Dice, "stations") > 0
	return stations && (s.Stations > 0 && p.say(does(s, "spends battle stations")) || p.use(s, cards.NuDaq, 1)) ||
		count(a.Dice, "hit") > 0 && p.use(s, cards.Toreth, 0.9)
}

// useWeaponText uses the text of the weapon being fired, which firing has disabled.
func (p *players) useWeaponText(a *play.SeenAttack, misses []string) bool {
	switch a.Weapon {
	case cards.FederationPhotonTorpedoes:
		return count(a.Dice, "stations") > 0 && p.say(does(a.Attacker, "uses", cards.WithAbility(a.Weapon).Name))
	case cards.PlasmaTorpedoes:
		misses = slices.Repeat([]string{"blank"}, count(misses, "blank"))
		fallthrough
	case cards.HypothermicCharge:
		return p.rerollWith(a.Attacker, "uses "+cards.WithAbility(a.Weapon).Name, attackDie, misses, len(misses))
	default:
		return false
	}
}

func (p *players) improveDefense(a *play.SeenAttack) bool {
	t, evades := a.Target, count(a.Defense, "evade")
	if evades > 0 && p.reroll(a.Attacker, cards.LaForge, 0.9, defenseDie, []string{"evade"}, 1) {
		return true
	}
	if count(a.Dice, "hit", "crit") <= evades+a.Evades {
		return false
	}
	return evades == 0 && p.reroll(t, cards.BioNeuralCircuitry, 0.5, defenseDie, nil, len(a.Defense)) ||
		t.Stations > 0 && count(a.Defense, "stations") > 0 && p.say(does(t, "spends battle stations")) ||
		t.Evades > 0 && p.say(does(t, "spends evade"))
}
