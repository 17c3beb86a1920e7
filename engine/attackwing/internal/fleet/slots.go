package fleet

import (
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	slotsRule = book.Add(engine.Rule{
		ID: "aw.fleet.slots", Kind: engine.Prohibition, Standing: engine.Community, Source: rulesOfPlay,
		Summary: "Each Crew, Weapon, Tech or Borg upgrade fills one slot of its own type on the ship's Upgrade Bar.",
	})
	talentRule = book.Add(engine.Rule{
		ID: "aw.fleet.talent", Kind: engine.Prohibition, Standing: engine.OfficialRuling, Source: tournamentRules + ", Additional Rules 16",
		Summary: "A ship carries one Elite Talent for each talent icon on its captain or admiral.",
	})
	addedSlots = book.Add(engine.Rule{
		ID: "aw.fleet.added-slots", Kind: engine.Effect, Standing: engine.OfficialRuling,
		Source:  "U.S.S. Voyager Expansion Pack, B'Elanna Torres; FAQ (May 2016)",
		Summary: "Slots that an upgrade adds count while the fleet is built. B'Elanna Torres adds one Weapon slot and one Tech slot.",
	})
)

// chooseSlots gives each card that can fill several types of slot the first type that has room.
func (s *Ship) chooseSlots() {
	for i := range s.Upgrades {
		e := &s.Upgrades[i]
		if e.choices == nil {
			continue
		}
		var free cards.Slots
		for other := range s.entries {
			for kind, count := range other.Card.Slots {
				free[kind] += count
			}
			if other.choices == nil && s.fillsSlot(other.Card) {
				free[other.Card.Kind]--
			}
		}
		at := slices.IndexFunc(e.choices, func(k *known) bool { return k.card.Kind.IsUpgrade() && free[k.card.Kind] > 0 })
		chosen := e.choices[max(at, 0)]
		e.Card, e.Name, e.choices = chosen.card, &chosen.name, nil
	}
}

func (s *Ship) fillsSlot(card *cards.Card) bool {
	if !card.Kind.IsUpgrade() || card.Building.NoSlot {
		return false
	}
	for e := range s.entries {
		for i := range e.Card.Building.Perks {
			if perk := &e.Card.Building.Perks[i]; perk.NoSlot && perk.Picks(card) {
				return false
			}
		}
	}
	return true
}

func (j judge) slots(s *Ship) {
	if len(s.Upgrades) == 0 {
		return
	}
	var have, used cards.Slots
	perks := s.carries(hasPerks)
	for e := range s.entries {
		if e.Card.Slots != (cards.Slots{}) && (!e.Card.Kind.IsUpgrade() || j.ref.Applies(addedSlots)) {
			for kind, count := range e.Card.Slots {
				have[kind] += count
			}
		}
		if e.Card.Kind.IsUpgrade() && !e.Card.Building.NoSlot && (!perks || s.fillsSlot(e.Card)) {
			used[e.Card.Kind]++
		}
	}
	for i, count := range used {
		kind, rule := cards.Kind(i), slotsRule
		if kind == cards.Talent {
			rule = talentRule
		}
		if count > 0 && j.ref.Forbids(rule, count > have[kind]) {
			j.overfull(s, rule, kind, have[kind])
		}
	}
}

func (j judge) overfull(s *Ship, rule *engine.Rule, kind cards.Kind, have int) {
	var names []string
	line := 0
	for i := range s.Upgrades {
		if e := &s.Upgrades[i]; e.Card.Kind == kind && s.fillsSlot(e.Card) {
			if names = append(names, e.Card.Name); line == 0 && len(names) > have {
				line = e.Line
			}
		}
	}
	carried := phrase.Count(len(names), kind.String()+" upgrade", kind.String()+" upgrades")
	for e := range j.fleet.entries {
		if e.Card.Building.UnknownSlots && (e.Card.Kind == cards.Resource || s.carries(func(c *cards.Card) bool { return c == e.Card })) {
			j.at(line).Unverified(rule, "%s carries %s, and there may be no room: the slots that %s gives are not known", s.Called(), carried, e.Card.Name)
			return
		}
	}
	holder := "has"
	if kind == cards.Talent && s.Captain.Card != nil {
		holder = "under " + s.Captain.Card.Name + " has"
	}
	j.at(line).Illegal(rule, "%s carries %s but %s %s: %s", s.Called(), carried, holder,
		phrase.Count(have, kind.String()+" slot", kind.String()+" slots"), phrase.Join(names, "and"))
}
