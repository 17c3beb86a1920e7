package cards

import (
	"slices"
	"sync"
)

// Set is a collection of cards: a pack, all that is built in, a database, or what a log defines.
type Set struct {
	Deployments []*Deployment
	Commands    []*Command
	AgendaSets  []*AgendaSet
	Heroes      []*Hero
	Items       []*Item
}

// Builtin returns every built-in card, in the printing of that edition.
func Builtin(edition Edition) *Set { return builtin[edition]() }

var builtin = [...]func() *Set{
	Current: sync.OnceValue(gather),
	Original: sync.OnceValue(func() *Set {
		set := gather()
		for _, card := range set.Deployments {
			undoErrata(card)
		}
		return set
	}),
}

func gather() *Set {
	all := &Set{Deployments: coreGroups()}
	for _, pack := range []Set{coreHeroes(), droidsPack(), inquisitorPack()} {
		all.Deployments = append(all.Deployments, pack.Deployments...)
		all.Commands = append(all.Commands, pack.Commands...)
		all.AgendaSets = append(all.AgendaSets, pack.AgendaSets...)
		all.Heroes = append(all.Heroes, pack.Heroes...)
		all.Items = append(all.Items, pack.Items...)
	}
	return all
}

// Deployment returns the card with exactly that title, or nil. It is for missions and cards that name a group.
func (s *Set) Deployment(title string) *Deployment {
	at := slices.IndexFunc(s.Deployments, func(card *Deployment) bool { return card.Title() == title })
	if at < 0 {
		return nil
	}
	return s.Deployments[at]
}

// Agendas returns the cards of every Agenda set.
func (s *Set) Agendas() []*Agenda {
	var agendas []*Agenda
	for _, set := range s.AgendaSets {
		agendas = append(agendas, set.Cards...)
	}
	return agendas
}
