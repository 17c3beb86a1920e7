package army

import (
	"slices"
	"strings"
	"sync"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// Catalog is a set of cards made ready for looking up by name. It is the engine.CardPool of this game.
type Catalog struct {
	// A few cards have one version for the campaign and another for the skirmish, so each mode has its own shelf.
	campaign, skirmish shelf[*cards.Deployment]
	commands           shelf[*cards.Command]
	heroes             shelf[*cards.Hero]
	items              shelf[*cards.Item]
	agendas            shelf[*cards.Agenda]
	agendaSets         shelf[*cards.AgendaSet]
	size               int
}

// NewCatalog indexes a set of cards. Of two with one name, the first is kept.
func NewCatalog(set *cards.Set) *Catalog {
	c := &Catalog{size: len(set.Deployments) + len(set.Commands)}
	for _, card := range set.Deployments {
		if card.Mode != cards.SkirmishOnly {
			shelve(&c.campaign, card)
		}
		if card.Mode != cards.CampaignOnly {
			shelve(&c.skirmish, card)
		}
	}
	// A card of the wrong mode must still be found, so that it can be ruled out.
	for _, card := range set.Deployments {
		c.addDeployment(card)
	}
	for _, card := range set.Commands {
		c.commands.add(card, card.Name)
	}
	for _, hero := range set.Heroes {
		c.heroes.add(hero, hero.Name)
	}
	for _, item := range set.Items {
		c.items.add(item, item.Name)
	}
	for _, card := range set.Agendas() {
		c.agendas.add(card, card.Name)
	}
	for _, agendaSet := range set.AgendaSets {
		c.agendaSets.add(agendaSet, agendaSet.Name)
	}
	return c
}

// Size is the number of Deployment and Command cards.
func (c *Catalog) Size() int { return c.size }

func (c *Catalog) addDeployment(card *cards.Deployment) {
	shelve(&c.campaign, card)
	shelve(&c.skirmish, card)
}

// shelve files a Deployment card under each way of writing its name.
func shelve(s *shelf[*cards.Deployment], card *cards.Deployment) {
	name, rank := fullName(card), "regular"
	if card.Elite {
		rank = "elite"
	}
	var others []string
	if name == card.Title() {
		others = append(others, rank+" "+card.Name, card.Name+" "+rank, card.Name+" "+rank[:1])
	}
	if card.Subtitle != "" {
		others = append(others, card.Name+", "+card.Subtitle, card.Name+" "+card.Subtitle)
	}
	s.add(card, name, others...)
}

var builtin = [...]func() *Catalog{
	cards.Current:  sync.OnceValue(func() *Catalog { return NewCatalog(cards.Builtin(cards.Current)) }),
	cards.Original: sync.OnceValue(func() *Catalog { return NewCatalog(cards.Builtin(cards.Original)) }),
}

// published holds every published Deployment and Command card, by name alone.
var published = sync.OnceValue(func() *Catalog {
	set := &cards.Set{}
	for number, title := range cards.OfficialDeployments {
		if title == "" {
			continue
		}
		name, subtitle, shared := strings.Cut(title, ", ")
		card := unknownDeployment(name)
		card.Upgrade = cards.OfficialUpgrade(number)
		if !card.Upgrade && !card.Elite && !slices.Contains(cards.OfficialDeployments[:], "Elite "+name) {
			// Only a named character has no elite card.
			card.Figures = 1
		}
		set.Deployments = append(set.Deployments, card)
		if shared {
			subtitled := *card
			subtitled.Subtitle = subtitle
			set.Deployments = append(set.Deployments, &subtitled)
		}
	}
	for _, name := range cards.OfficialCommands {
		if name != "" {
			set.Commands = append(set.Commands, unknownCommand(name))
		}
	}
	return NewCatalog(set)
})

// sharedNames are those that two published cards bear, so that only a subtitle tells them apart.
var sharedNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, title := range cards.OfficialDeployments {
		if name, _, shared := strings.Cut(title, ", "); shared {
			names[name] = true
		}
	}
	return names
})

// Published reports whether a card is one of the official game's, rather than a community card.
func Published(card *cards.Deployment) bool {
	_, ok := published().skirmish.exact[keyOf(card.Title())]
	return ok
}

func keyOf(name string) phrase.Key {
	var room [8]phrase.Word
	return phrase.AppendWords(room[:0], name).WithoutThe().Key()
}

func unknownDeployment(name string) *cards.Deployment {
	card := &cards.Deployment{Name: name, Unknown: cards.NoNumbers | cards.NoDice, Abilities: cards.Texts(cards.Unmodelled)}
	if words := phrase.Split(name); len(words) > 1 && words[0].Key == keyElite {
		card.Name, card.Elite = words[1:].String(), true
	}
	return card
}

func unknownCommand(name string) *cards.Command {
	return &cards.Command{Name: name, Ability: cards.Unmodelled, Unknown: cards.NoNumbers}
}

func unknownHero(name string) *cards.Hero {
	sheet := cards.Sheet{Abilities: cards.Texts(cards.Unmodelled)}
	return &cards.Hero{Name: name, Healthy: sheet, Wounded: sheet, Unknown: cards.NoNumbers | cards.NoDice}
}

// unknownItem is filed as a weapon, so that an attack with it is unverified rather than illegal.
func unknownItem(name string) *cards.Item {
	return &cards.Item{Name: name, Abilities: cards.Texts(cards.Unmodelled), Unknown: cards.NoNumbers | cards.NoDice}
}

func unknownAgenda(name string) *cards.Agenda {
	return &cards.Agenda{Name: name, Ability: cards.Unmodelled}
}

func unknownAgendaSet(name string) *cards.AgendaSet {
	return &cards.AgendaSet{Name: name, Unknown: cards.NoNumbers}
}
