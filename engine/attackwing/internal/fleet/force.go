package fleet

import (
	"errors"
	"fmt"
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// force reads a line that adds cards to a fleet.
func (r *reader) force(f *Fleet, key, value string) (err error) {
	var ship *Ship
	faction := f.Side
	if len(f.Ships) > 0 {
		ship = &f.Ships[len(f.Ships)-1]
		faction = ship.Card.Faction
	}
	switch {
	case key == "ship":
		return r.ship(f, value)
	case key == "sideboard":
		if len(f.Ships) > 0 {
			faction = f.Ships[0].Card.Faction
		}
		f.Sideboard, err = r.upgrades(f.Sideboard, value, faction)
	case key == "resource":
		return r.resource(f, value)
	case ship == nil:
		return fmt.Errorf(`a %q line needs a "ship:" line above it`, key+":")
	case key == "captain":
		return r.commander(ship, AsCaptain, value)
	case key == "admiral":
		return r.commander(ship, AsAdmiral, value)
	default:
		ship.Upgrades, err = r.upgrades(ship.Upgrades, value, faction)
	}
	return err
}

func (r *reader) ship(f *Fleet, value string) error {
	if r.ships++; r.ships > MaxShips {
		return fmt.Errorf("%w ships: a game may have at most %d", errTooMany, MaxShips)
	}
	alias, name, aliased := strings.Cut(value, "=")
	if !aliased {
		alias, name = "", value
	}
	alias = strings.TrimSpace(alias)
	entry, err := r.card(AsShip, name, cards.NoFaction)
	key := r.split(alias).Key()
	if err == nil && aliased {
		err = r.checkAlias(alias, key)
	}
	f.Ships = append(f.Ships, Ship{Entry: entry, Alias: alias, aliasKey: key})
	return err
}

func (r *reader) resource(f *Fleet, value string) error {
	if len(f.Resources) == MaxUpgrades {
		return fmt.Errorf("%w resources in one fleet", errTooMany)
	}
	entry, err := r.card(AsResource, value, cards.NoFaction)
	f.Resources = append(f.Resources, entry)
	return err
}

func (r *reader) checkAlias(alias string, key phrase.Key) error {
	if key == 0 {
		return errors.New(`the ship has no alias before its "="`)
	}
	for i := range r.roster.Fleets {
		for j := range r.roster.Fleets[i].Ships {
			if other := &r.roster.Fleets[i].Ships[j]; other.aliasKey == key {
				return fmt.Errorf("the ship on line %d is already called %s", other.Line, phrase.Quote(alias))
			}
		}
	}
	return nil
}

func (r *reader) commander(ship *Ship, role Role, value string) error {
	if len(ship.surplus) == MaxUpgrades {
		return fmt.Errorf("%w captains and admirals on one ship", errTooMany)
	}
	entry, err := r.card(role, value, ship.Card.Faction)
	ship.Assign(entry)
	return err
}

// card reads one card. With an error it returns a stand-in, so that the lines that follow can still be read.
func (r *reader) card(role Role, text string, faction cards.Faction) (Entry, error) {
	if k := asPrinted(role, strings.TrimSpace(text), faction); k != nil {
		return k.entry(r.line), nil
	}
	req := r.request(role, text, faction)
	found, err := r.pool.resolve(r.found[:0], req)
	if err != nil {
		return NewEntry(r.line, Unknown(role, req.name)), err
	}
	entry := found[0].entry(r.line)
	if len(found) > 1 {
		entry.choices = append(entry.choices, found...)
	}
	return entry, nil
}

func (r *reader) request(role Role, text string, faction cards.Faction) request {
	name, detail := text, ""
	if at := strings.LastIndexByte(text, '('); at >= 0 {
		name, detail = text[:at], text[at+1:]
	}
	name = strings.Trim(name, " .")
	return request{role: role, name: name, words: r.split(name), detail: strings.Trim(detail, " .)"), faction: faction}
}

// upgrades reads a list, and reports every name in it that cannot be read.
func (r *reader) upgrades(list []Entry, text string, faction cards.Faction) ([]Entry, error) {
	if strings.EqualFold(strings.TrimSuffix(text, "."), "none") {
		return list, nil
	}
	if list == nil {
		list = make([]Entry, 0, min(strings.Count(text, ",")+1, MaxUpgrades))
	}
	var errs []error
	for text != "" && len(errs) < MaxUpgrades {
		item, rest, _ := strings.Cut(text, ", ")
		if k := asPrinted(AsUpgrade, item, faction); k != nil && len(list) < MaxUpgrades {
			list, text = append(list, k.entry(r.line)), rest
			continue
		}
		item, text = r.cutItem(text)
		if item == "" {
			continue
		}
		copies, item := r.cutCopies(item)
		if len(list)+copies > MaxUpgrades {
			return list, fmt.Errorf("%w upgrades: a ship or a sideboard may have at most %d", errTooMany, MaxUpgrades)
		}
		entry, err := r.card(AsUpgrade, item, faction)
		if err != nil {
			errs = append(errs, err)
		}
		for range copies {
			list = append(list, entry)
		}
	}
	return list, errors.Join(errs...)
}

// cutItem takes the first card off a list. A comma or an "and" inside brackets, or inside a card's name, parts nothing.
func (r *reader) cutItem(text string) (item, rest string) {
	text = strings.TrimLeft(text, " .")
	if len(text) > len("and ") && strings.EqualFold(text[:len("and ")], "and ") {
		text = text[len("and "):]
	}
	item, rest = cutOutside(text, ",", ";")
	if r.pool != nil && rest != "" {
		if next, after := cutOutside(rest, ",", ";"); r.fit(item+","+next) == phrase.Exact {
			return item + "," + next, after
		}
	}
	if left, right := cutOutside(item, " and ", " & "); right != "" && r.fit(item) == phrase.NoFit {
		next, _ := cutOutside(right, " and ", " & ")
		if r.fit(left) != phrase.NoFit || r.fit(next) != phrase.NoFit {
			return left, text[len(item)-len(right):]
		}
	}
	return strings.TrimSpace(item), rest
}

// cutOutside cuts at the first of two separators that is outside brackets.
func cutOutside(text, one, other string) (before, after string) {
	depth := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case depth <= 0 && (c == one[0] || c == other[0]):
			for _, separator := range [...]string{one, other} {
				if end := i + len(separator); end <= len(text) && strings.EqualFold(text[i:end], separator) {
					return text[:i], text[end:]
				}
			}
		}
	}
	return text, ""
}

// fit says how well a text names an upgrade that is known or defined.
func (r *reader) fit(text string) phrase.Fit {
	req := r.request(AsUpgrade, text, cards.NoFaction)
	if len(req.words) > 0 && req.defines() && !strings.Contains(strings.ToLower(text), " and ") {
		return phrase.Partial
	}
	if strings.Contains(req.detail, ")") {
		return phrase.NoFit
	}
	req.detail = ""
	_, fit := builtIn().fitting(r.found[:0], req)
	if r.pool != nil {
		_, loaded := r.pool.fitting(r.found[:0], req)
		fit = max(fit, loaded)
	}
	return fit
}

// cutCopies reads "2 Grappler", "two Grappler", "2x Grappler" or "Grappler x2". Seven of Nine is one card.
func (r *reader) cutCopies(item string) (copies int, name string) {
	first, rest, several := strings.Cut(item, " ")
	if !several {
		return 1, item
	}
	last := strings.LastIndexByte(item, ' ')
	if count := strings.TrimLeft(item[last+1:], "xX×"); len(count) < len(item[last+1:]) {
		if n, ok := r.split(count).Number(); ok && n > 0 {
			return n, item[:last]
		}
	}
	n, ok := r.split(first).Number()
	if !ok && first[0] <= '9' {
		n, ok = r.split(strings.TrimRight(first, "xX×")).Number()
	}
	rest = strings.TrimPrefix(rest, "x ")
	if ok && n > 0 && r.fit(item) != phrase.Exact && !strings.HasPrefix(strings.ToLower(rest), "of ") {
		return n, rest
	}
	return 1, item
}
