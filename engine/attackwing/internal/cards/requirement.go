package cards

import (
	"fmt"
	"slices"
	"strings"
)

// Requirement describes a kind of ship. Each part that is set must hold; in a list, one entry is enough.
type Requirement struct {
	Factions []Faction
	// Classes are parts of class names, such as "Vidiian".
	Classes []string
	// Ship is the name of one ship.
	Ship            string
	CaptainFactions []Faction
	// Excluded is a faction to which neither the ship nor its captain may belong.
	Excluded                              Faction
	MinHull, MaxHull, MaxAttack, MaxSkill int
	Actions                               Actions
	NoRearArc                             bool
}

// Host is a ship as a card that asks to come aboard sees it.
type Host struct {
	Ship *Card
	// Captain is nil on a ship that takes none.
	Captain *Card
	// Also is a faction that the ship gains, as an Independent flagship does.
	Also Faction
}

// Of reports whether the ship belongs to a faction.
func (h Host) Of(f Faction) bool { return h.Ship.Of(f) || (f != NoFaction && h.Also == f) }

// Admits reports whether a ship meets the requirement. A nil requirement admits any.
func (r *Requirement) Admits(h Host) bool {
	return r == nil || r.admitsName(h) && r.admitsValues(h.Ship) && r.admitsCaptain(h.Captain)
}

func (r *Requirement) admitsName(h Host) bool {
	inClass := func(part string) bool {
		return strings.Contains(strings.ToLower(h.Ship.Class.Name), strings.ToLower(part))
	}
	return (len(r.Factions) == 0 || slices.ContainsFunc(r.Factions, h.Of)) &&
		(len(r.Classes) == 0 || slices.ContainsFunc(r.Classes, inClass)) &&
		(r.Ship == "" || strings.EqualFold(r.Ship, h.Ship.Name)) &&
		!h.Of(r.Excluded)
}

func (r *Requirement) admitsValues(ship *Card) bool {
	return ship.Hull >= r.MinHull && atMost(ship.Hull, r.MaxHull) && atMost(ship.Attack, r.MaxAttack) &&
		ship.Actions.Has(r.Actions) && (!r.NoRearArc || !ship.Class.RearArc)
}

func (r *Requirement) admitsCaptain(captain *Card) bool {
	if captain == nil {
		return len(r.CaptainFactions) == 0
	}
	return (len(r.CaptainFactions) == 0 || slices.ContainsFunc(r.CaptainFactions, captain.Of)) &&
		atMost(captain.Skill, r.MaxSkill) && !captain.Of(r.Excluded)
}

func atMost(value, limit int) bool { return limit == 0 || value <= limit }

// String words the requirement as "a Federation ship with Hull 4 or more".
func (r *Requirement) String() string {
	noun := r.Ship
	if noun == "" {
		noun = article(strings.Join(strings.Fields(either(r.Factions)+" "+strings.Join(r.Classes, " or ")+" ship"), " "))
	}
	var with []string
	add := func(applies bool, format string, values ...any) {
		if applies {
			with = append(with, fmt.Sprintf(format, values...))
		}
	}
	add(len(r.CaptainFactions) > 0, "%s captain", article(either(r.CaptainFactions)))
	add(r.Excluded != NoFaction, "no %s ship or captain card", r.Excluded)
	add(r.MinHull > 0, "Hull %d or more", r.MinHull)
	add(r.MaxHull > 0, "Hull %d or less", r.MaxHull)
	add(r.MaxAttack > 0, "Primary Weapon %d or less", r.MaxAttack)
	add(r.MaxSkill > 0, "a captain of Skill %d or less", r.MaxSkill)
	add(r.Actions != 0, "%s on its Action Bar", r.Actions)
	add(r.NoRearArc, "no rear arc")
	if len(with) == 0 {
		return noun
	}
	return noun + " with " + strings.Join(with, " and ")
}

func either(factions []Faction) string {
	names := make([]string, len(factions))
	for i, f := range factions {
		names[i] = f.String()
	}
	return strings.Join(names, " or ")
}

func article(noun string) string {
	if strings.IndexAny(noun, "AEIOU") == 0 {
		return "an " + noun
	}
	return "a " + noun
}
