package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var secretAgendas = prohibition("ia.agenda.secret", reference+"Agenda Cards",
	"In a mission the Imperial player may play a secret Agenda card that was bought earlier, once. A side mission's card is not one.")

// Agendas is the state of the secret Agenda cards, each known by its text.
type Agendas struct {
	// Given holds those that a given has put in the Imperial player's hand.
	Given, Played cards.Abilities
	// Hunter is the figure that may attack no figure but Quarry.
	Hunter, Quarry ID

	// arrived is the group that has just been deployed, until anything else happens on the map.
	arrived GroupID
}

// agendaText is how one secret Agenda card works.
type agendaText struct {
	rule *engine.Rule
	// play judges the timing and carries the card out.
	play func(m *Match, card *cards.Agenda, on ID)
}

var agendaTexts [abilityBits]agendaText

// findAgenda resolves an Agenda card's name. One that we do not know must be listed in the header, or it could be a
// Deployment card or any run of words.
func (m *Match) findAgenda(words phrase.Words) (*cards.Agenda, error) {
	card, err := m.Forces.Agenda(words)
	if err != nil || card.Ability != cards.Unmodelled {
		return card, err
	}
	if at := slices.IndexFunc(m.Forces.Agendas.Cards, func(held *cards.Agenda) bool { return words.Is(held.Name) }); at >= 0 {
		return m.Forces.Agendas.Cards[at], nil
	}
	return nil, fmt.Errorf("unknown Agenda card %s: list it on an \"agendas:\" line", phrase.Quote(words.String()))
}

// holdsAgenda reports whether the Imperial player holds a card, and whether the log says enough to be sure.
func (m *Match) holdsAgenda(card *cards.Agenda) (holds, sure bool) {
	state, f := &m.Campaign.Agendas, m.Forces
	switch {
	case card.SideMission || state.Played.Has(card.Ability):
		return false, true
	case state.Given.Has(card.Ability) || slices.Contains(f.Agendas.Cards, card):
		return true, true
	}
	inDeck := slices.ContainsFunc(f.AgendaSets.Cards, func(set *cards.AgendaSet) bool { return slices.Contains(set.Cards, card) })
	return false, f.Agendas.Stated() || f.AgendaSets.Stated() && !inDeck
}

func (m *Match) vetAgenda(s *sentence) error {
	if s.Agenda.Timing != cards.EndOfRound {
		return nil
	}
	if m.Pieces[s.Who].Kind != Hero {
		return fmt.Errorf("say which hero: \"%s plays %s on ...\"", m.player(m.Empire), s.Agenda.Name)
	}
	return m.room(1)
}

func (m *Match) agendaPhase(card *cards.Agenda) Phase {
	if card.Timing == cards.EndOfRound {
		return m.endOfRoundIfDue()
	}
	return Setup
}

func (m *Match) playAgenda(s *sentence) {
	card, seat, state := s.Agenda, m.actor(s), &m.Campaign.Agendas
	name, text := m.player(seat), &agendaTexts[card.Ability]
	switch holds, sure := m.holdsAgenda(card); {
	case m.ref.Forbids(secretAgendas, seat != m.Empire):
		m.illegal(secretAgendas, "%s played %s, but Agenda cards are the Imperial player's", name, card.Name)
	case m.ref.Forbids(secretAgendas, card.SideMission):
		m.illegal(secretAgendas, "%s played %s, which starts a side mission and does nothing within one", name, card.Name)
	case m.ref.Forbids(secretAgendas, state.Played.Has(card.Ability)):
		m.illegal(secretAgendas, "%s has already played %s", name, card.Name)
	case m.ref.Forbids(secretAgendas, sure && !holds):
		m.illegal(secretAgendas, "%s played %s, but the header shows that it is not held", name, card.Name)
	case !sure:
		m.ref.Unverified(secretAgendas, "Whether %s holds %s cannot be checked: the header has no \"agendas:\" line", name, card.Name)
	}
	m.ref.Revealed(name, card.Name)
	if card.Ability == cards.Unmodelled {
		m.playUnmodelled(secretAgendas, seat, card.Name)
	} else if state.Played = state.Played.With(card.Ability); text.play != nil {
		text.play(m, card, s.Who)
	}
}

func (m *Match) proposeAgendas(try func(sentence)) {
	for _, card := range cards.Builtin(m.Forces.Edition).Agendas() {
		if holds, _ := m.holdsAgenda(card); !holds {
			continue
		}
		for id, p := range m.InPlay {
			if p.Seat != Nobody {
				try(sentence{Seat: m.Empire, Who: id, skirmishWords: skirmishWords{Agenda: card}})
			}
		}
	}
}

func (m *Match) setAgenda(s *sentence, pile Pile) error {
	state := &m.Campaign.Agendas
	switch {
	case s.Not || s.Seat != m.Empire || pile == DrawPile || s.Agenda.SideMission || s.Agenda.Ability == cards.Unmodelled:
		return errors.New("a given can only put a built-in secret Agenda card in the Imperial player's hand or discard pile")
	case pile == Hand:
		state.Given, state.Played = state.Given.With(s.Agenda.Ability), state.Played.Without(s.Agenda.Ability)
	default:
		state.Played = state.Played.With(s.Agenda.Ability)
	}
	return nil
}

func (m *Match) askAgenda(s *sentence, pile Pile) reply {
	holds, sure := m.holdsAgenda(s.Agenda)
	played := m.Campaign.Agendas.Played.Has(s.Agenda.Ability)
	switch {
	case s.Seat != m.Empire:
		return whether(s, false, m.player(s.Seat), "", "has no Agenda cards")
	case !sure || s.Agenda.Ability == cards.Unmodelled || pile == DrawPile:
		return reply{unknown: "the log does not show where that Agenda card is"}
	case pile == Hand:
		return whether(s, holds, s.Agenda.Name, "is held", "is not held")
	}
	return whether(s, played, s.Agenda.Name, "has been played", "has not been played")
}

func (m *Match) agendaFacts(f *factList) {
	var played []string
	for text := range each(m.Campaign.Agendas.Played) {
		played = append(played, text.String())
	}
	f.add(m.player(m.Empire), "discard pile", strings.Join(played, ", "))
}

func (m *Match) agendaGivens() (givens []string) {
	state := &m.Campaign.Agendas
	for _, card := range cards.Builtin(m.Forces.Edition).Agendas() {
		s := sentence{Seat: m.Empire, skirmishWords: skirmishWords{Agenda: card, Pile: Hand}}
		if state.Played.Has(card.Ability) {
			s.Pile = DiscardPile
		} else if !state.Given.Has(card.Ability) {
			continue
		}
		givens = append(givens, m.say(isInPile, s))
	}
	return givens
}
