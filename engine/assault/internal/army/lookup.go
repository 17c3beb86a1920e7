package army

import (
	"errors"
	"slices"
	"strings"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var keyElite = phrase.KeyOf("elite")

// shelf holds one kind of card by name. The zero value is empty and ready.
type shelf[T comparable] struct {
	exact map[phrase.Key]T
	names phrase.Names[T]
	texts []string
}

// add files a card, unless its name is taken. Only the first name may be shortened; the others must be written whole.
func (s *shelf[T]) add(card T, name string, others ...string) {
	key := keyOf(name)
	if _, taken := s.exact[key]; taken {
		return
	}
	if s.exact == nil {
		s.exact = map[phrase.Key]T{}
	}
	s.exact[key] = card
	s.names.Add(phrase.NewName(name), card)
	s.texts = append(s.texts, name)
	for _, other := range others {
		key := keyOf(other)
		if _, taken := s.exact[key]; !taken {
			s.exact[key] = card
		}
	}
}

// library is where a game's names are looked up, in this order.
type library struct {
	defined, builtin, loaded *Catalog
}

// layers counts the library's catalogs and, after them, the published names.
const layers = 4

func (l *library) layer(n int) *Catalog {
	switch n {
	case 0:
		return l.defined
	case 1:
		return l.builtin
	case 2:
		return l.loaded
	}
	return published()
}

// kind says how one kind of card is looked up.
type kind[T comparable] struct {
	what    string
	shelf   func(*Catalog) *shelf[T]
	unknown func(name string) T
	// narrow drops the less likely of several cards that part of a name fits.
	narrow func(found []T) []T
}

var (
	skirmishCards = &kind[*cards.Deployment]{
		"Deployment card", func(c *Catalog) *shelf[*cards.Deployment] { return &c.skirmish }, unknownDeployment, regularFirst,
	}
	campaignCards = &kind[*cards.Deployment]{
		"Deployment card", func(c *Catalog) *shelf[*cards.Deployment] { return &c.campaign }, unknownDeployment, regularFirst,
	}
	commandCards = &kind[*cards.Command]{
		"Command card", func(c *Catalog) *shelf[*cards.Command] { return &c.commands }, unknownCommand, nil,
	}
	heroSheets  = &kind[*cards.Hero]{"hero", func(c *Catalog) *shelf[*cards.Hero] { return &c.heroes }, unknownHero, nil}
	itemCards   = &kind[*cards.Item]{"item", func(c *Catalog) *shelf[*cards.Item] { return &c.items }, unknownItem, nil}
	agendaCards = &kind[*cards.Agenda]{
		"Agenda card", func(c *Catalog) *shelf[*cards.Agenda] { return &c.agendas }, unknownAgenda, nil,
	}
	agendaSets = &kind[*cards.AgendaSet]{
		"Agenda set", func(c *Catalog) *shelf[*cards.AgendaSet] { return &c.agendaSets }, unknownAgendaSet, nil,
	}
)

// regularFirst drops an elite card whose regular one also fits, since a bare name means the regular card.
func regularFirst(found []*cards.Deployment) []*cards.Deployment {
	return slices.DeleteFunc(slices.Clone(found), func(card *cards.Deployment) bool {
		return slices.ContainsFunc(found, func(other *cards.Deployment) bool {
			return other.Name == card.Name && card.Elite && !other.Elite
		})
	})
}

// exact finds a card by its whole name.
func (k *kind[T]) exact(l *library, words phrase.Words) (card T, ok bool) {
	key := words.WithoutThe().Key()
	for n := range layers {
		if catalog := l.layer(n); catalog != nil {
			if card, ok = k.shelf(catalog).exact[key]; ok {
				return card, true
			}
		}
	}
	return card, false
}

var errNoCard = errors.New("no such card")

// known finds a card by its name, its plural or any unambiguous part. It returns errNoCard if nothing fits.
func (k *kind[T]) known(l *library, words phrase.Words) (card T, err error) {
	if card, ok := k.exact(l, words); ok {
		return card, nil
	}
	if card, err = k.partial(l, words); !errors.Is(err, errNoCard) {
		return card, err
	}
	if one, plural := singular(words); plural {
		if card, ok := k.exact(l, one); ok {
			return card, nil
		}
		return k.partial(l, one)
	}
	return card, errNoCard
}

func (k *kind[T]) partial(l *library, words phrase.Words) (card T, err error) {
	for n := range layers {
		catalog := l.layer(n)
		if catalog == nil {
			continue
		}
		var room [4]T
		names := &k.shelf(catalog).names
		found, _ := names.Best(room[:0], words)
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return k.settle(names, words, slices.Clone(found))
		}
	}
	return card, errNoCard
}

func (k *kind[T]) settle(names *phrase.Names[T], words phrase.Words, found []T) (card T, err error) {
	if k.narrow != nil {
		found = k.narrow(found)
	}
	if len(found) == 1 {
		return found[0], nil
	}
	return card, names.Failure(k.what, words, found)
}

func singular(words phrase.Words) (phrase.Words, bool) {
	if len(words) == 0 {
		return nil, false
	}
	last := len(words) - 1
	stem, plural := strings.CutSuffix(strings.ToLower(words[last].Text), "s")
	if !plural || stem == "" {
		return nil, false
	}
	return phrase.AppendWords(slices.Clone(words[:last]), stem), true
}

// find resolves a name as a person typed it. A near miss of a known name is an error; any other name is taken for a
// card that we do not know.
func (k *kind[T]) find(l *library, words phrase.Words) (card T, err error) {
	if card, err = k.known(l, words); !errors.Is(err, errNoCard) {
		return card, err
	}
	if len(words) == 0 {
		return card, errors.New("the name of the " + k.what + " is missing")
	}
	var texts []string
	for n := range layers {
		if catalog := l.layer(n); catalog != nil {
			texts = append(texts, k.shelf(catalog).texts...)
		}
	}
	name := words.String()
	if meant, ok := phrase.Mistyped(name, texts); ok {
		return card, phrase.Unknown(k.what, name, []string{meant})
	}
	return k.unknown(name), nil
}

// Deployment finds the card that a sentence names. A card that is not known comes back as a new value each time.
func (f *Forces) Deployment(words phrase.Words) (*cards.Deployment, error) {
	if f.Mode == Skirmish {
		return skirmishCards.find(&f.library, words)
	}
	return campaignCards.find(&f.library, words)
}

// Command is Deployment for a Command card.
func (f *Forces) Command(words phrase.Words) (*cards.Command, error) {
	return commandCards.find(&f.library, words)
}

// CommandCalled finds a Command card by its whole name alone, which is far cheaper than to rule out a near miss.
func (f *Forces) CommandCalled(words phrase.Words) (*cards.Command, bool) {
	return commandCards.exact(&f.library, words)
}

// Agenda is Deployment for an Agenda card.
func (f *Forces) Agenda(words phrase.Words) (*cards.Agenda, error) {
	return agendaCards.find(&f.library, words)
}

// Knows reports whether a Command card is one that we have at least the name of.
func (f *Forces) Knows(card *cards.Command) bool {
	if card.Unknown == 0 {
		return true
	}
	_, named := published().commands.exact[keyOf(card.Name)]
	return named
}
