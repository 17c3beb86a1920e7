package play

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

func init() {
	addSlots(slot{Name: "upgrade", Label: "CARD", Read: readUpgrade, Write: func(_ *Match, s *sentence) (string, bool) { return s.Text, s.Text != "" }})
	reported(wording{pattern: "{player} (uses|exhausts|depletes) {upgrade} [on {target}]"}, func(*Match, *sentence) {})
	reported(wording{
		"{piece} suffers {n} damage", "An effect of text that is not modelled. Also: recovers damage, becomes Focused, gains a surge token, gains victory points",
		"Diala suffers 2 damage",
	}, func(m *Match, s *sentence) { m.next(harm{Who: s.Who, Amount: s.N, unsure: true}) })
	reported(wording{pattern: "{figure} recovers {n} damage"}, func(m *Match, s *sentence) { m.heal(s.Who, s.N) })
	reported(wording{pattern: "{figure} gains {n} (movement point/points|mp)"}, func(*Match, *sentence) {})
	reported(wording{pattern: "{figure} becomes {condition}"}, func(m *Match, s *sentence) { m.afflict(s.Who, s.Condition) })
	reported(wording{pattern: "{player} gains {n} (victory point/points|VP|VPs)"}, func(m *Match, s *sentence) {
		if m.skirmish() {
			m.side(s.Seat).Points += s.N
		}
	})
	for _, deed := range [...]string{"gains", "spends"} {
		for _, symbol := range [...]string{"damage", "surge", "block", "evade"} {
			reported(wording{pattern: "{figure} " + deed + " {n} " + symbol + " [power] token/tokens"}, func(*Match, *sentence) {})
		}
	}
}

// reported defines an event that only text which we do not model can bring about. We take the table's word for it.
func reported(w wording, apply func(*Match, *sentence)) {
	follow := func(m *Match, s *sentence) {
		doubt := m.anyTextDoubt()
		m.unverified(abilityOwner, "Whether %s cannot be checked, since %s: faults are not called for the rest of this round", m.claimed(s), doubt)
		m.fog(doubt)
		m.scheduled = 0
		apply(m, s)
	}
	new(verb).define(verb{
		vet: func(m *Match, _ *sentence) error {
			if m.anyTextDoubt() == "" {
				return errors.New(`every card in this game is modelled, so its effects happen by themselves: write "check" and a fact to confirm one`)
			}
			return nil
		},
		do: follow,
		aside: func(m *Match, s *sentence) bool {
			follow(m, s)
			return true
		},
	}, w)
}

// readUpgrade reads a skirmish upgrade of the player's whose text we do not model.
func readUpgrade(m *Match, words phrase.Words, s *sentence) error {
	var names phrase.Names[string]
	for _, entry := range m.force(s.Seat).Army {
		if card := entry.Card; card.Upgrade && card.Abilities.Has(cards.Unmodelled) {
			names.Add(phrase.NewName(card.Name), card.Name)
		}
	}
	found, _ := names.Best(nil, words)
	if len(found) == 0 {
		return fmt.Errorf("%s has no upgrade %s: say which figure uses it", m.player(s.Seat), phrase.Quote(words.String()))
	}
	s.Text = found[0]
	return nil
}

func (m *Match) useUnmodelled(s *sentence) {
	m.unverified(abilityOwner, "%s used %s, which is not modelled: faults are not called for the rest of this round", m.name(s.Who), s.Text)
	m.fog(m.name(s.Who) + " has used text that is not modelled")
	if s.Target != 0 {
		m.Pieces[s.Target].unsure = true
	}
	m.Pieces[s.Who].unsure = true
}

// fog makes every ruling unverified until the round ends, for the given reason.
func (m *Match) fog(reason string) {
	m.Fog, m.Result.Unsure = reason, true
	if m.Phase <= StartOfRound && m.Round > 0 {
		// Text that is used as a round starts may take the initiative. The first turn then shows who has it.
		m.Skirmish.Initiative = Nobody
	}
	if m.Attack.Open {
		m.Attack.doubt = reason
	}
}

// liftFog ends the round's fog. The text behind it may have left a condition on any figure.
func (m *Match) liftFog() {
	if m.Fog == "" {
		return
	}
	m.Fog = ""
	for id := range m.InPlay {
		m.doubtConditions(id)
	}
}

func (m *Match) doubtConditions(id ID) {
	if p := &m.Pieces[id]; p.Seat != Nobody && p.InPlay() {
		for c := range cards.Condition(cards.ConditionKinds) {
			p.maybe = p.maybe.With(c)
		}
	}
}

// attackDoubt names a figure whose text, which we do not model, could change the attack: a bystander's may, too.
func (m *Match) attackDoubt() string {
	if !m.texts.Has(cards.Unmodelled) {
		return ""
	}
	a := &m.Attack
	return cmp.Or(m.textDoubt(a.By, a.On), m.sideDoubt(m.Pieces[a.By].Seat), m.sideDoubt(m.Pieces[a.On].Seat))
}

// anyTextDoubt names any text in the game that we do not model, or is empty if there is none.
func (m *Match) anyTextDoubt() string {
	if m.skirmish() {
		return cmp.Or(m.Fog, m.armyDoubt())
	}
	return cmp.Or(m.Fog, m.sideDoubt(m.Rebels), m.sideDoubt(m.Empire))
}
