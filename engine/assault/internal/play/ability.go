package play

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"sync"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	abilityOwner = prohibition("ia.ability.owner", reference+"Abilities",
		"A figure uses only the abilities that it has. A wounded hero has only those on the wounded side of his sheet.")
	specialAction = prohibition("ia.action.special", reference+"Actions",
		"A special action costs an action, and each can be used only once in an activation.")
)

// ability is how one piece of card text works. Any part may be left out.
type ability struct {
	rule *engine.Rule
	on   triggers

	// use judges and carries out a "uses" line outside an attack, and inAttack one inside an attack.
	use, inAttack func(*Match, *sentence)
	// ahead is a use that readies something for a later attack, and disturbs nothing.
	ahead func(*Match, *sentence)
	// phase is that of a use, where it is not the Activation Phase.
	phase func(*Match) Phase
	// vet rejects a use that lacks something, and propose lists the uses that may be legal.
	vet     func(*Match, *sentence) error
	propose func(m *Match, s sentence, try func(sentence))
	// answered marks an ability whose use is legal only where a step calls for it.
	answered bool
	// forTheRound marks text that a figure is given until the end of the round.
	forTheRound bool

	// mayReroll reports whether the bearer's ability lets a figure reroll one die now, and pay takes any cost but strain.
	mayReroll                   func(m *Match, bearer, roller ID) bool
	pay                         func(m *Match, bearer ID)
	rerollsDefense, helpsOthers bool

	// surge is the effect of a named surge ability, and lendsSurge one that the bearer's attack has.
	surge      func(*Match)
	lendsSurge func(*Match) (cards.Surge, bool)
	// lendsReach is asked when an attack needs Reach and lacks it.
	lendsReach func(*Match) bool
	// conceals reports whether the bearer is neither seen by a figure nor in the way of its sight.
	conceals      func(m *Match, bearer, looker ID) bool
	attacksFreely bool
	// stretches reports whether the bearer's abilities for friends within so many spaces reach one further off.
	stretches func(m *Match, bearer ID, apart, within int) bool
}

const abilityBits = 64

var (
	abilities [abilityBits]ability
	// concealing, rerolling, stretching and lastingTheRound are the abilities that have those parts.
	concealing, rerolling, stretching, lastingTheRound cards.Abilities

	abilityNames = sync.OnceValue(func() *phrase.Names[cards.Ability] {
		var names phrase.Names[cards.Ability]
		for text := range cards.Ability(abilityBits) {
			if abilities[text].rule != nil {
				names.Add(phrase.NewName(text.String()), text)
			}
		}
		return &names
	})
)

func define(text cards.Ability, a ability) {
	abilities[text] = a
	for now, trigger := range a.on {
		if trigger != nil {
			listeners[now] = listeners[now].With(text)
		}
	}
	if a.conceals != nil {
		concealing = concealing.With(text)
	}
	if a.mayReroll != nil {
		rerolling = rerolling.With(text)
	}
	if a.stretches != nil {
		stretching = stretching.With(text)
	}
	if a.forTheRound {
		lastingTheRound = lastingTheRound.With(text)
	}
}

// each yields the abilities of a set.
func each(set cards.Abilities) iter.Seq[cards.Ability] {
	return func(yield func(cards.Ability) bool) {
		for left := set; left != 0 && yield(cards.Ability(bits.TrailingZeros64(uint64(left)))); {
			left &= left - 1
		}
	}
}

func (a *ability) belongsInAttack() bool {
	return a.inAttack != nil || a.mayReroll != nil || a.surge != nil
}

// own makes a trigger for a moment that matters only when it happens to the bearer.
func own(trigger func(m *Match, bearer ID)) func(*Match, ID, ID) {
	return func(m *Match, bearer, subject ID) {
		if bearer == subject {
			trigger(m, bearer)
		}
	}
}

// findAbility resolves an ability's name, to the printing that the figure has. A name that we do not know is
// Unmodelled, for a figure that has such text.
func (m *Match) findAbility(who ID, words phrase.Words) (cards.Ability, error) {
	var room [4]cards.Ability
	found, fit := abilityNames().Best(room[:0], words)
	p := &m.Pieces[who]
	if at := slices.IndexFunc(found, p.Has); at >= 0 {
		return found[at], nil
	}
	if fit != phrase.Exact && (p.Has(cards.Unmodelled) || p.supplied) {
		return cards.Unmodelled, nil
	}
	if len(found) > 0 && !slices.ContainsFunc(found, func(other cards.Ability) bool { return other.String() != found[0].String() }) {
		return found[0], nil
	}
	return 0, abilityNames().Failure("ability", words, slices.Clone(found))
}

func readAbility(m *Match, words phrase.Words, s *sentence) (err error) {
	if s.Ability, err = m.findAbility(s.Who, words); s.Ability == cards.Unmodelled {
		s.Text = words.String()
	}
	return err
}

func writeAbility(_ *Match, s *sentence) (string, bool) {
	if s.Ability == cards.Unmodelled {
		return s.Text, true
	}
	return s.Ability.String(), s.Ability != cards.NoAbility
}

// readGear reads what an attack is made with: a weapon that some hero carries, a built-in one, or an ability.
func readGear(m *Match, words phrase.Words, s *sentence) error {
	var carried, others phrase.Names[*cards.Item]
	for i := range m.Forces.Heroes {
		for _, item := range m.Forces.Heroes[i].Items {
			if m.Pieces[s.Who].Hero == &m.Forces.Heroes[i] {
				carried.Add(phrase.NewName(item.Name), item)
			}
			others.Add(phrase.NewName(item.Name), item)
		}
	}
	if weapon, err := carried.Find("weapon", words); err == nil {
		s.Weapon = weapon
		return nil
	}
	for _, item := range cards.Builtin(m.Forces.Edition).Items {
		others.Add(phrase.NewName(item.Name), item)
	}
	weapon, err := others.Find("weapon or ability", words)
	if s.Weapon = weapon; err != nil && readAbility(m, words, s) == nil {
		return nil
	}
	return err
}

func writeGear(m *Match, s *sentence) (string, bool) {
	if s.Weapon != nil {
		return s.Weapon.Name, true
	}
	return writeAbility(m, s)
}

func init() {
	addSlots(
		slot{Name: "ability", Read: readAbility, Write: writeAbility},
		slot{Name: "gear", Label: "WEAPON", Read: readGear, Write: writeGear},
		mark("reach", func(s *sentence) *bool { return &s.Reach }),
	)
}

// needsTarget rejects the use of an ability on nobody.
func needsTarget(m *Match, s *sentence) error {
	if s.Target == 0 {
		return fmt.Errorf("say on whom: \"%s uses %s on ...\"", m.name(s.Who), s.Ability)
	}
	return nil
}

// onAnyFigure proposes an ability's use on each other figure.
func onAnyFigure(m *Match, s sentence, try func(sentence)) {
	for id, p := range m.InPlay {
		if s.Target = id; id != s.Who && p.damageable() {
			try(s)
		}
	}
}

// endRoundEffects takes away the text that lasts until the end of the round. Nobody attacks after this moment.
func (m *Match) endRoundEffects() {
	for i := range m.Pieces {
		m.Pieces[i].Abilities &^= lastingTheRound
	}
}
