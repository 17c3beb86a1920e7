package play

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// These facts are other facts put another way: denied, said of a whole group, or said of a card instead of its bearer.
func init() {
	denial(hasDamage, "{piece} does not have {n} damage")
	denial(hasStrain, "{figure} does not have {n} strain")
	denial(threatIs, "[the] threat is not {n}")
	denial(hasPoints, "{player} does not have {n} (victory point/points|VP|VPs)")

	addSlots(slot{Name: "group", Read: readGroup, Write: func(m *Match, s *sentence) (string, bool) {
		return m.families[m.Pieces[s.Who].family].name.Text, s.Who != 0
	}})
	ofGroup(hasActivated, "{group} (has not activated <not>|have not activated <not>|is ready <not>|has activated|have activated|is exhausted)")
	ofGroup(isDefeated, "{group} (is not <not>|are not <not>|is|are) defeated")

	addSlots(slot{Name: "exhaustible", Label: "CARD", Read: readExhaustible, Write: writeAbility})
	new(verb).define(verb{
		set: func(m *Match, s *sentence) error { return hasExhausted.set(m, s) },
		ask: func(m *Match, s *sentence) reply { return hasExhausted.ask(m, s) },
	}, wording{pattern: "{exhaustible} is (ready <not>|not exhausted <not>|exhausted)"})
}

// denial defines the question whether a number is anything but the one written.
func denial(fact *verb, pattern string) {
	new(verb).define(verb{
		vet: func(m *Match, s *sentence) error {
			if fact.vet == nil {
				return nil
			}
			return fact.vet(m, s)
		},
		ask: func(m *Match, s *sentence) reply {
			r := fact.ask(m, s)
			r.holds, r.actual = !r.holds, "that is the number"
			return r
		},
	}, wording{pattern: pattern})
}

// ofGroup defines a fact that is true of a group when it is true of each of its figures.
func ofGroup(fact *verb, pattern string) {
	new(verb).define(verb{
		set: func(m *Match, s *sentence) (err error) {
			for id := range m.groupOf(s.Who).Figures {
				err = errors.Join(err, fact.set(m, &sentence{verb: fact, Who: id, Not: s.Not}))
			}
			return err
		},
		ask: func(m *Match, s *sentence) reply {
			for id := range m.groupOf(s.Who).Figures {
				if r := fact.ask(m, &sentence{verb: fact, Who: id}); !r.holds {
					r.holds = s.Not
					return r
				}
			}
			return reply{holds: !s.Not, actual: "that is so of each of its figures"}
		},
	}, wording{pattern: pattern})
}

// readGroup reads the name of a card that has one group, of several figures, and keeps the first. A name that picks
// out one figure is left to the fact about that figure.
func readGroup(m *Match, words phrase.Words, s *sentence) error {
	_, asFigure := m.findPiece(words)
	if asFigure == nil {
		return errors.New("that is one figure, not a group")
	}
	title, _ := words.CutSuffix("group")
	found, fit := m.names.Best(nil, title)
	if len(found) == 0 {
		found, fit = m.names.Best(nil, phrase.Split(strings.TrimSuffix(title.String(), "s")))
	}
	if fit != phrase.Exact {
		return asFigure
	}
	members := m.families[found[0]].members
	if int(m.groupOf(members[0]).Size) != len(members) {
		return asFigure
	}
	s.Who = members[0]
	return nil
}

// readExhaustible reads a card that can be exhausted, and finds the one group that bears it.
func readExhaustible(m *Match, words phrase.Words, s *sentence) error {
	owner := Nobody
	if player, card, ok := words.CutOwner(); ok {
		if seat, err := m.players.Find("player", player); err == nil {
			owner, words = seat, card
		}
	}
	found, _ := abilityNames().Best(nil, words)
	at := slices.IndexFunc(found, func(text cards.Ability) bool { return abilities[text].pay != nil })
	if at < 0 {
		_, err := m.findPiece(words)
		return cmp.Or(err, errors.New("that is not a card that can be exhausted"))
	}
	s.Ability = found[at]
	for id, p := range m.InPlay {
		if !p.Has(s.Ability) || owner != Nobody && p.Seat != owner {
			continue
		}
		if s.Who != 0 && m.Pieces[s.Who].Group != p.Group {
			return phrase.Ambiguous("card", words.String(), []string{m.player(seats[0]) + "'s", m.player(seats[1]) + "'s"})
		}
		s.Who = id
	}
	if s.Who == 0 {
		return errors.New("no figure in play has " + s.Ability.String())
	}
	return nil
}
