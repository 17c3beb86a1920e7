package play

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	shockingPalm = effect("ia.card.shocking-palm", droidsPack+"0-0-0",
		"For a surge, 0-0-0's attack misses and the defender becomes Stunned. It needs no damage, and works through a dodge.")
	invasiveProcedure = prohibition("ia.card.invasive-procedure", droidsPack+"0-0-0",
		"As an action, one adjacent figure suffers 1 damage and 1 strain and becomes Bleeding, and 0-0-0 becomes Focused.")
	unnerving = effect("ia.card.unnerving", droidsPack+"0-0-0",
		"When 0-0-0's activation ends, each adjacent hostile figure becomes Weakened.")
	missileSalvo = prohibition("ia.card.missile-salvo", droidsPack+"BT-1",
		"As an action, BT-1 makes up to three ranged attacks on different targets, with +3 Accuracy. Each uses one die: blue, red "+
			"or yellow, and no colour twice.")
	assassin = effect("ia.card.assassin", droidsPack+"BT-1", "BT-1 becomes Focused before each attack that he declares.")
)

func init() {
	define(cards.ShockingPalm, ability{rule: shockingPalm, surge: func(m *Match) {
		m.Attack.Missed = true
		m.afflict(m.Attack.On, cards.Stunned)
	}})
	define(cards.InvasiveProcedure, ability{rule: invasiveProcedure, vet: needsTarget, propose: onAnyFigure, use: useInvasiveProcedure})
	define(cards.Unnerving, ability{rule: unnerving, on: triggers{activationEnds: own(unnerve)}})
	define(cards.Assassin, ability{rule: assassin, on: triggers{attackComing: own(func(m *Match, id ID) {
		if m.alters(assassin, attackPool, "Focused by Assassin") {
			m.afflict(id, cards.Focused)
		}
	})}})
	define(cards.MissileSalvo, ability{rule: missileSalvo, propose: withOrWithoutTarget, use: func(m *Match, s *sentence) {
		m.special(s, true)
		volley := salvo{who: s.Who, dice: cards.Dice(cards.Blue, cards.Red, cards.Yellow), named: s.Others}
		if s.Target != 0 {
			volley.take(m, s)
		} else {
			m.offer(m.Pieces[s.Who].Seat, volley)
		}
		m.afterAction(s.Who)
	}})

	addSlots(slot{Name: "others", Label: "TARGETS", Read: readOthers, Write: func(m *Match, s *sentence) (string, bool) {
		return strings.Join(m.namesOf(slices.DeleteFunc(slices.Clone(s.Others[:]), func(id ID) bool { return id == 0 })), ", "), s.Others[0] != 0
	}})
	forms = append(forms, phrase.Form[*verb]{
		Verb: uses, Class: phrase.Event, Pattern: "{figure} uses {ability} on {target} (,|and) {others}",
		Meaning: "Names all the targets of a Missile Salvo at once. Each target's rolls follow in turn",
		Example: "BT-1 uses Missile Salvo on Diala, Fenn",
	}, phrase.Form[*verb]{Verb: uses, Class: phrase.Event, Pattern: "{figure} uses {ability} on {target} with the {die} die <fired>"})
	// The standard wording of a die in a use is "to remove", which a salvo's is not.
	addSlots(slot{
		Name:  "fired",
		Read:  func(*Match, phrase.Words, *sentence) error { return nil },
		Write: func(_ *Match, s *sentence) (string, bool) { return "", s.Ability == cards.MissileSalvo },
	})
}

func readOthers(m *Match, words phrase.Words, s *sentence) (err error) {
	if s.Ability != cards.MissileSalvo && s.Ability != cards.Unmodelled {
		return fmt.Errorf("%s has one target", s.Ability)
	}
	for i := 0; len(words) > 0 && err == nil; i++ {
		if i == len(s.Others) {
			return fmt.Errorf("a line can name %d targets at most: declare any further attack on a line of its own", maxTargets)
		}
		var item phrase.Words
		item, words = words.CutItem()
		s.Others[i], err = m.findPiece(item)
	}
	return err
}

func withOrWithoutTarget(m *Match, s sentence, try func(sentence)) {
	try(s)
	onAnyFigure(m, s, try)
}

func useInvasiveProcedure(m *Match, s *sentence) {
	patient := s.Target
	m.special(s, false)
	if m.present(patient, "was chosen") && m.require(s, m.Pieces[patient].IsFigure() && patient != s.Who, "it needs another figure") {
		friend := m.Pieces[s.Who].FriendlyTo(&m.Pieces[patient])
		inReach := m.adjacent(s.Who, patient) || friend && m.reachesFriend(s.Who, max(m.distance(s.Who, patient), 2), 1)
		if m.ref.Forbids(invasiveProcedure, !inReach) {
			m.illegalUnless(m.placeDoubt(s.Who, patient), invasiveProcedure, "%s cannot use Invasive Procedure on %s, which is not adjacent", m.name(s.Who), m.name(patient))
		}
	}
	m.afflict(s.Who, cards.Focused)
	m.harm(patient, 1, invasiveProcedure)
	m.then(func(m *Match) {
		if m.Pieces[patient].InPlay() {
			m.afflict(patient, cards.Bleeding)
			m.strain(patient, 1)
		}
	})
	m.afterAction(s.Who)
}

func unnerve(m *Match, id ID) {
	for other, p := range m.InPlay {
		switch {
		case !p.HostileTo(&m.Pieces[id]):
		case m.adjacent(id, other) && m.ref.Applies(unnerving):
			m.afflict(other, cards.Weakened)
		case m.placeDoubt(id, other) != "" && !p.Is(cards.Weakened):
			p.maybe = p.maybe.With(cards.Weakened)
		}
	}
}

const salvoShots, salvoAccuracy = 3, 3

// salvo is the shots that a Missile Salvo has left.
type salvo struct {
	who ID
	// dice still holds the die of the shot before, which may not have been known when that shot was declared.
	dice    cards.Pool
	shots   uint8
	targets [salvoShots]ID
	// named is the targets still to come, where the line that began the salvo listed them.
	named [maxTargets - 1]ID
}

func (v salvo) wants(m *Match, s *sentence) bool {
	declared := s.Target != 0 && (m.isAttack(s) || s.Ability == cards.MissileSalvo)
	return s.Who == v.who && m.Pieces[v.who].InPlay() && (declared || s.verb == rolls && v.named[0] != 0)
}

func (v salvo) take(m *Match, s *sentence) bool {
	if s.verb == rolls {
		v.take(m, &sentence{verb: attacks, Who: v.who, Target: v.named[0]})
		m.roll(s)
		return false
	}
	if v.shots > 0 {
		v.named = [...]ID{v.named[1], 0}
	}
	if v.shots > 0 && m.Attack.Special == cards.MissileSalvo {
		for die, used := range m.Attack.Dice {
			v.dice[die] -= min(used, v.dice[die])
		}
	}
	if m.ref.Forbids(missileSalvo, slices.Contains(v.targets[:], s.Target)) {
		m.illegal(missileSalvo, "%s has already targeted %s with this Missile Salvo", m.name(v.who), m.name(s.Target))
	}
	shot := Attack{Special: cards.MissileSalvo, Ranged: true, oneOf: v.dice, Bonus: cards.Symbols{Accuracy: salvoAccuracy}}
	if shot.volley = v.named[0] != 0; s.HasDie {
		if m.ref.Forbids(missileSalvo, v.dice[s.Die] == 0) {
			m.illegal(missileSalvo, "%s cannot fire a %s die: this Missile Salvo has %s left", m.name(v.who), s.Die, v.dice)
		}
		shot.Dice, shot.oneOf = cards.Dice(s.Die), cards.Pool{}
	}
	m.declare(s, shot)
	v.targets[v.shots] = s.Target
	if v.shots++; v.shots < salvoShots {
		m.offer(m.Pieces[v.who].Seat, v)
	}
	return false
}

func (v salvo) describe(m *Match) string {
	return "fire another shot of the Missile Salvo of " + m.name(v.who)
}

func (v salvo) propose(m *Match, try func(*verb, sentence)) {
	m.proposeAttacksBy(sentence{Who: v.who}, func(s sentence) { try(attacks, s) })
}
