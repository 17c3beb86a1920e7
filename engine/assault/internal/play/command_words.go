package play

import (
	"errors"
	"fmt"
	"sync"

	"example.com/umpire/engine/assault/internal/army"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

func init() {
	addSlots(
		slot{Name: "secret", Label: "CARD", Read: readSecret, Write: writeSecret},
		slot{Name: "commands", Label: "CARDS", Read: readCommands, Write: writeCommands},
		slot{
			Name: "modelled", Label: "CARD", Write: writeSecret,
			Fits: func(words phrase.Words) bool { return modelledCommands().Has(words) },
			Read: func(m *Match, words phrase.Words, s *sentence) error {
				return errors.Join(inSkirmish(m, s), readSecret(m, words, s))
			},
		},
		slot{Name: "unsecret", Label: "CARD", Read: readUnsecret, Write: writeCard},
		wordSlot("pile", pileNames, func(s *sentence) *Pile { return &s.Pile }),
	)
}

// notInNames are the words that show that a run is more than the name of some card that we do not know.
var notInNames = phrase.NewVocabulary[bool]("word").Add(true, "on", "for", "with", "to", "from", "card", "cards", ",", "initiative")

// findCommand resolves a Command card's name, which may be of a card that we do not know.
func (m *Match) findCommand(seat Seat, words phrase.Words) (*cards.Command, error) {
	if seat != Nobody {
		for _, card := range m.force(seat).Deck.Cards {
			if card.Unknown != 0 && words.Is(card.Name) {
				return card, nil
			}
		}
	}
	card, err := m.Forces.Command(words)
	if err == nil && !m.Forces.Knows(card) {
		for i := range words {
			if word := words[i : i+1]; notInNames.Has(word) || len(words) == 1 && conditionWords.Has(word) {
				return nil, fmt.Errorf("%s is not the name of a Command card", phrase.Quote(words.String()))
			}
		}
	}
	return card, err
}

// readSecret reads a Command card in a skirmish, and an Agenda card in a campaign.
func readSecret(m *Match, words phrase.Words, s *sentence) (err error) {
	if m.skirmish() {
		s.Command, err = m.findCommand(m.actor(s), words)
		return err
	}
	if !m.campaign() {
		return errors.New("a bare board has no cards")
	}
	s.Agenda, err = m.findAgenda(words)
	return err
}

// modelledCommands are the Command cards whose use can only be their play.
var modelledCommands = sync.OnceValue(func() *phrase.Vocabulary[*cards.Command] {
	names := phrase.NewVocabulary[*cards.Command]("Command card")
	for _, card := range cards.Builtin(cards.Current).Commands {
		if !commandTexts[card.Ability].stays {
			names.Add(card, card.Name)
		}
	}
	return names
})

// readUnsecret reads a Deployment card where a Command or Agenda card could stand too.
func readUnsecret(m *Match, words phrase.Words, s *sentence) (err error) {
	if _, notAgenda := m.findAgenda(words); notAgenda == nil || m.skirmish() {
		return fmt.Errorf("%s is not a Deployment card that can be in a hand", phrase.Quote(words.String()))
	}
	s.Card, err = m.findCard(words, s)
	return err
}

func writeSecret(_ *Match, s *sentence) (string, bool) {
	switch {
	case s.Command != nil:
		return s.Command.Name, true
	case s.Agenda != nil:
		return s.Agenda.Name, true
	}
	return "", false
}

var (
	cardWords   = phrase.NewVocabulary[bool]("word").Add(true, "card", "cards")
	beforeCards = phrase.NewVocabulary[bool]("word").Add(true, "Command", "more", "other", "hidden")
)

// cardCount reads "2 cards", "1 more Command card" or "the top card".
func cardCount(words phrase.Words) (n int, ok bool) {
	if words.Is("nothing") {
		return 0, true
	}
	if n, ok := words.Number(); ok {
		return n, true
	}
	last := len(words) - 1
	if last < 1 || !cardWords.Has(words[last:]) {
		return 0, false
	}
	for words = words[:last]; len(words) > 1 && beforeCards.Has(words[len(words)-1:]); {
		words = words[:len(words)-1]
	}
	if words = words.WithoutThe(); words[:1].Is("top") {
		if words = words[1:]; len(words) == 0 {
			return 1, true
		}
	}
	return words.Number()
}

// readCommands reads a list of cards by name and by number: "Force Rush and 1 card".
func readCommands(m *Match, words phrase.Words, s *sentence) error {
	if err := inSkirmish(m, s); err != nil {
		return err
	}
	s.Commands, s.N, s.HasN = nil, 0, false
	for len(words) > 0 {
		entry, rest := m.cutCommand(words)
		if n, ok := cardCount(entry); ok {
			s.N, s.HasN = s.N+n, true
		} else if card, err := m.findCommand(m.actor(s), entry); err == nil {
			s.Commands = append(s.Commands, card)
		} else {
			return err
		}
		if words = rest; s.N+len(s.Commands) > army.MostCards {
			return fmt.Errorf("a line can have %d cards at most", army.MostCards)
		}
	}
	return nil
}

// cutCommand takes the first entry off a list, keeping "Rank and File" whole.
func (m *Match) cutCommand(words phrase.Words) (entry, rest phrase.Words) {
	if entry, rest = words.CutItem(); len(rest) == 0 || words[len(entry)].Key != keyAnd {
		return entry, rest
	}
	next, after := rest.CutItem()
	joined := words[:len(entry)+1+len(next)]
	if card, ok := m.Forces.CommandCalled(joined); ok && m.Forces.Knows(card) && joined.Is(card.Name) {
		return joined, after
	}
	return entry, rest
}

func writeCommands(_ *Match, s *sentence) (string, bool) {
	names := make([]string, 0, len(s.Commands)+1)
	for _, card := range s.Commands {
		names = append(names, card.Name)
	}
	if s.HasN {
		names = append(names, phrase.Count(s.N, "card", "cards"))
	}
	return phrase.Join(names, "and"), len(names) > 0
}
