package play

import (
	"cmp"
	"fmt"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	trustedAlly = prohibition("ia.card.trusted-ally", droidsPack+"Trusted Ally",
		"Exhaust this to let another friendly figure within 3 spaces reroll 1 attack die or, in the bearer's activation, to let an "+
			"adjacent friend recover 1 damage or discard 1 harmful condition.")
	advancedComSystems = effect("ia.card.advanced-com-systems", inquisitorPack+"Advanced Com Systems",
		"The bearer's own abilities for friends who are adjacent, or within 2 spaces, reach friends within 3.")
)

// upgradeRange is how far both upgrades reach.
const upgradeRange = 3

func init() {
	define(cards.TrustedAlly, ability{
		rule: trustedAlly, helpsOthers: true, pay: exhausting(cards.TrustedAlly), use: tendAlly, propose: proposeTending,
		vet: func(m *Match, s *sentence) error {
			if m.attackAwaitsLines() || s.Dice.count > 0 {
				return nil
			}
			return needsTarget(m, s)
		},
		mayReroll: func(m *Match, bearer, roller ID) bool {
			return bearer != roller && !m.groupOf(bearer).Exhausted.Has(cards.TrustedAlly) && m.distance(bearer, roller) <= upgradeRange
		},
	})
	define(cards.AdvancedComSystems, ability{rule: advancedComSystems, stretches: func(m *Match, _ ID, apart, within int) bool {
		return within < upgradeRange && apart <= upgradeRange && m.ref.Applies(advancedComSystems)
	}})

	addSlots(mark("heals", func(s *sentence) *bool { return &s.Heals }), slot{
		Name: "ailment", Label: "CONDITION", MaxWords: 1, Fits: conditionWords.Has,
		Read: func(_ *Match, w phrase.Words, s *sentence) error {
			s.Condition, s.Cures = conditionWords.Find(w)
			return nil
		},
		Write: func(_ *Match, s *sentence) (string, bool) { return s.Condition.String(), s.Cures },
	})
	addSlots(slot{Name: "borne", Label: "ABILITY", Fits: borneCards.Has, Read: readBorne, Write: writeAbility})
	forms = append(forms, phrase.Form[*verb]{
		Verb: uses, Class: phrase.Event,
		Pattern: "{player} (uses|exhausts) {borne} [on {target}] [to (discard|remove) {ailment}] [to reroll {dice} into {faces}]",
	}, phrase.Form[*verb]{
		Verb: uses, Class: phrase.Event,
		Pattern: "{figure} uses {ability} on {target} to ((discard|remove|cure) {ailment}|(recover|heal) (1 damage|) <heals>)",
		Meaning: "Trusted Ally's help for an adjacent friend. If the line does not say which, the friend recovers 1 damage",
		Example: "0-0-0 uses Trusted Ally on BT-1 to discard Stunned",
	})
}

// borneCards are the cards that a player exhausts while they lie on a group.
var borneCards = phrase.NewVocabulary[cards.Ability]("card").
	Add(cards.TrustedAlly, cards.TrustedAlly.String()).Add(cards.BallisticsMatrix, cards.BallisticsMatrix.String())

// readBorne also finds the figure that uses the card: the one that is activating, or else the first that bears it.
func readBorne(m *Match, words phrase.Words, s *sentence) error {
	s.Ability, _ = borneCards.Find(words)
	for id, p := range m.InPlay {
		if (p.Seat == s.Seat || s.Seat == Nobody) && p.Has(s.Ability) && (s.Who == 0 || id == m.Activation.Who) {
			s.Who = id
		}
	}
	if s.Who == 0 {
		return fmt.Errorf("no figure of %s has %s: say which figure uses it", cmp.Or(m.player(s.Seat), "either player"), s.Ability)
	}
	return nil
}

func tendAlly(m *Match, s *sentence) {
	if !m.require(s, s.Target != 0 && s.Dice.count == 0, "no friend is attacking") {
		return
	}
	by, friend := &m.Pieces[s.Who], &m.Pieces[s.Target]
	m.require(s, m.Activation.Who == s.Who, "it helps an adjacent friend only in the bearer's own activation")
	m.Activation.Begun = m.Activation.Begun || m.Activation.Who == s.Who
	m.exhaust(s)
	if m.present(s.Target, "was chosen") && m.require(s, s.Target != s.Who && by.FriendlyTo(friend), "it needs another friendly figure") &&
		m.ref.Forbids(trustedAlly, !m.adjacent(s.Who, s.Target)) {
		m.illegalUnless(m.placeDoubt(s.Who, s.Target), trustedAlly, "%s cannot use Trusted Ally on %s, which is not adjacent", by.Name, friend.Name)
	}
	condition, cures := s.Condition, s.Cures
	if only := harmfulConditions(friend); !cures && !s.Heals && friend.Damage == 0 && len(only) == 1 {
		condition, cures = only[0], true
	}
	if cures && m.ref.Forbids(trustedAlly, !condition.Harmful() || !friend.Is(condition)) {
		m.illegalUnless(cmp.Or(friend.conditionDoubt(condition), m.textDoubt(s.Target)), trustedAlly,
			"%s cannot discard %s with Trusted Ally: it must be a harmful condition that the figure has", friend.Name, condition)
	}
	switch {
	case !m.ref.Applies(trustedAlly):
	case cures:
		m.cure(s.Target, condition)
	default:
		m.heal(s.Target, 1)
	}
}

func harmfulConditions(p *Piece) (harmful []cards.Condition) {
	for c := range cards.Condition(cards.ConditionKinds) {
		if c.Harmful() && p.Is(c) {
			harmful = append(harmful, c)
		}
	}
	return harmful
}

func proposeTending(m *Match, s sentence, try func(sentence)) {
	onAnyFigure(m, s, func(s sentence) {
		try(s)
		for _, c := range harmfulConditions(&m.Pieces[s.Target]) {
			s.Condition, s.Cures = c, true
			try(s)
		}
	})
}
