package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

// maxPieces is the most figures, tokens and doors that a game can have: some five times as many as any mission.
const maxPieces = 200

// roster is the names of the pieces. Those of one name are a family, and are numbered through it.
type roster struct {
	families []family
	names    phrase.Names[uint8]
}

type family struct {
	name    phrase.Name
	elite   bool
	members []ID
}

// index makes a family's name known. A door is known without its hyphen too, as "northwest".
func (r *roster) index(family int) {
	name := r.families[family].name
	r.names.Add(name, uint8(family))
	if strings.HasSuffix(name.Text, " door") && strings.Contains(name.Text, "-") {
		r.names.Add(phrase.NewName(strings.ReplaceAll(name.Text, "-", "")), uint8(family))
	}
}

// room reports an error if the game cannot take so many more pieces.
func (m *Match) room(pieces int) error {
	if len(m.Pieces)+pieces > maxPieces {
		return fmt.Errorf("a game can have %d figures, tokens and doors at most", maxPieces)
	}
	return nil
}

// addPiece adds a piece, out of play, as the next of its family. In play, call ownTable first.
func (m *Match) addPiece(p Piece, title string) ID {
	at := m.familyCalled(title)
	if at < 0 {
		at = len(m.families)
		m.families = append(m.families, family{name: nameOf(title), elite: strings.HasPrefix(title, "Elite ")})
		m.index(at)
	}
	m.familiar.forget()
	id, f := ID(len(m.Pieces)), &m.families[at]
	f.members = append(f.members, id)
	p.Name, p.family, p.number = title, uint8(at), uint8(len(f.members))
	m.Pieces, m.bodies = append(m.Pieces, p), append(m.bodies, grid.Figure{})
	if len(f.members) > 1 {
		m.Pieces[id].Name = title + " " + strconv.Itoa(len(f.members))
	}
	if len(f.members) == 2 {
		m.Pieces[f.members[0]].Name = title + " 1"
	}
	return id
}

// commonNames spares each game the splitting of the names that every game has. Only the built-in ones are kept.
var commonNames = sync.OnceValue(func() map[string]phrase.Name {
	names, set := map[string]phrase.Name{}, cards.Builtin(cards.Current)
	for _, card := range set.Deployments {
		names[card.Title()] = phrase.NewName(card.Title())
	}
	for _, hero := range set.Heroes {
		names[hero.Name] = phrase.NewName(hero.Name)
	}
	return names
})

func nameOf(title string) phrase.Name {
	if name, ok := commonNames()[title]; ok {
		return name
	}
	return phrase.NewName(title)
}

// ownTable gives the game a roster of its own, to which it can add pieces without its copies seeing them.
func (m *Match) ownTable() {
	own := *m.Table
	own.families, own.names = slices.Clone(own.families), phrase.Names[uint8]{}
	for i := range own.families {
		own.families[i].members = slices.Clone(own.families[i].members)
		own.index(i)
	}
	m.Table = &own
}

// largestGroup is how many figures we allow a group whose card we do not have.
const largestGroup = 3

func groupSize(card *cards.Deployment) int {
	if card.Figures == 0 && !card.Upgrade {
		return largestGroup
	}
	return card.Figures
}

// addGroup adds a Deployment card and its figures, which are not yet in play. Ask room first.
func (m *Match) addGroup(card *cards.Deployment, seat Seat, place Place) GroupID {
	id, title := GroupID(len(m.Groups)), card.Title()
	m.Groups = append(m.Groups, Group{
		Card: card, Seat: seat, Place: place, First: ID(len(m.Pieces)), Size: uint8(groupSize(card)), Tokens: 1,
	})
	for range groupSize(card) {
		m.endow(m.addPiece(Piece{Kind: Figure, Card: card, Seat: seat, Group: id}, title), card.Abilities)
	}
	return id
}

// addToken adds a mission's token or neutral figure, in play. The card, which may be unbreakable, has its numbers.
func (m *Match) addToken(title string, kind Kind, card *cards.Deployment, at grid.Space) ID {
	id := m.addPiece(Piece{Kind: kind, Card: card}, title)
	m.put(id, at.Area())
	return id
}

// addTokens adds a token at each space, numbered in reading order.
func (m *Match) addTokens(title string, kind Kind, card *cards.Deployment, spaces []grid.Space) error {
	if err := m.room(len(spaces)); err != nil {
		return err
	}
	for _, at := range slices.SortedFunc(slices.Values(spaces), grid.Space.Compare) {
		m.addToken(title, kind, card, at)
	}
	return nil
}

func (r *roster) familyCalled(title string) int {
	for i := range r.families {
		if r.families[i].name.Text == title {
			return i
		}
	}
	return -1
}

// family lists the pieces that have a title, in play or not. The caller must not change the list.
func (m *Match) family(title string) []ID {
	if at := m.familyCalled(title); at >= 0 {
		return m.families[at].members
	}
	return nil
}

// isA reports whether a piece has a title: isA(id, "refugee").
func (m *Match) isA(id ID, title string) bool {
	return id != 0 && m.families[m.Pieces[id].family].name.Text == title
}

func (m *Match) name(id ID) string { return m.Pieces[id].Name }

func (m *Match) bodyName(index int) string { return m.Pieces[index].Name }

func (m *Match) groupName(g *Group) string {
	if g.Card == nil || g.Size == 1 {
		return m.name(g.First)
	}
	if len(m.families[m.Pieces[g.First].family].members) > int(g.Size) {
		return "the group of " + m.name(g.First)
	}
	return "the " + g.Card.Title() + " group"
}
