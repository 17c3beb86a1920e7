package engine

import (
	"slices"
	"strings"

	"example.com/umpire/engine/internal/phrase"
)

// CheckForce compares a player's force with the lists that they handed in, any of which will do, and reports on the
// given line. With no list, or one that is not fully known, a difference is only unverified.
func (a *Audit) CheckForce(line int, player Player, handedIn []List) {
	ref := a.ref
	ref.Begin(line)
	ref.Acting(player.Name)
	force := player.Force()
	if len(force) == 0 {
		return
	}
	if len(handedIn) == 0 {
		ref.Unverified(listRule, "%s's force was not checked: no list that could be read has that name, or is in a file of that name", player.Name)
		return
	}
	nearest, list := differences(force, handedIn[0].Items), handedIn[0]
	for _, other := range handedIn[1:] {
		if found := differences(force, other.Items); len(found) < len(nearest) {
			nearest, list = found, other
		}
	}
	unnamed := slices.ContainsFunc(list.Items, func(item Item) bool { return item.Cost == nil })
	switch detail := strings.Join(nearest, "; "); {
	case len(nearest) > 0 && unnamed:
		ref.Unverified(listRule, "%s's force may not be the list handed in, which has cards that are not known: %s", player.Name, detail)
	case ref.Forbids(listRule, len(nearest) > 0):
		ref.Mismatch(listRule, "%s's force is not the list handed in: %s", player.Name, detail)
	}
}

// optionalRoles are the parts of a force that a log or a list may leave out altogether.
var optionalRoles = []string{"command", "sideboard", "resource"}

// differences names what was fielded and not listed, then what was listed and not fielded.
func differences(force, listed []Item) []string {
	// A log leaves a generic captain out, and a list may name any of several.
	generic := func(item Item) bool { return item.Role == "captain" && item.Cost != nil && *item.Cost == 0 }
	force, listed = slices.DeleteFunc(slices.Clone(force), generic), slices.DeleteFunc(slices.Clone(listed), generic)
	for _, role := range optionalRoles {
		has := func(item Item) bool { return item.Role == role }
		if !slices.ContainsFunc(force, has) || !slices.ContainsFunc(listed, has) {
			force, listed = slices.DeleteFunc(force, has), slices.DeleteFunc(listed, has)
		}
	}
	var found []string
	for _, item := range surplus(force, listed) {
		found = append(found, item.described()+" is not on the list")
	}
	for _, item := range surplus(listed, force) {
		found = append(found, item.described()+" is listed but not fielded")
	}
	return found
}

// surplus is what remains of some items once each of the others has cancelled one copy.
func surplus(items, others []Item) []Item {
	items = slices.Clone(items)
	for _, other := range others {
		if at := slices.IndexFunc(items, other.same); at >= 0 {
			items = slices.Delete(items, at, at+1)
		}
	}
	return items
}

// same ignores where a card is assigned unless both say, since some list formats do not.
func (i Item) same(other Item) bool {
	return phrase.Same(i.Name, other.Name) && (i.On == "" || other.On == "" || phrase.Same(i.On, other.On))
}

func (i Item) described() string {
	if i.On == "" {
		return i.Name
	}
	return i.Name + " on " + i.On
}
