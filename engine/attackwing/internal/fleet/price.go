package fleet

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
)

var (
	factionPenalty = book.Add(engine.Rule{
		ID: "aw.fleet.faction-penalty", Kind: engine.Effect, Standing: engine.OfficialRuling, Source: tournamentRules + ", Additional Rules 20",
		Summary: "A captain or upgrade costs 1 SP more on a ship of another faction, and an admiral 3 more. Ships of different factions mix freely.",
	})
	freeCaptain = book.Add(engine.Rule{
		ID: "aw.fleet.free-captain", Kind: engine.Effect, Standing: engine.Community, Source: rulesOfPlay,
		Summary: "A captain that costs 0 pays no faction penalty.",
	})
	cardPricing = book.Add(engine.Rule{
		ID: "aw.fleet.card-pricing", Kind: engine.Effect, Standing: engine.OfficialRuling,
		Source:  "FAQ and Errata (December 2014), General 26; Tournament Rules (May 2016), Additional Rules 35",
		Summary: "A card's own surcharge is paid on top of any faction penalty. Discounts come last, and no cost goes below 0.",
	})
)

const cardPenalty, admiralPenalty = 1, 3

// terms are the parts of one card's cost.
type terms struct {
	base, penalty, surcharge, discount int
	// doubtful says that this card is why a cost is unsure.
	doubtful bool
}

func (t terms) total() int { return max(t.base+t.penalty+t.surcharge-t.discount, 0) }

// pricing explains a cost that is not the printed one.
func (e *Entry) pricing() string {
	t := e.terms
	switch {
	case e.Override != nil && *e.Override != t.total():
		return fmt.Sprintf("set by hand; %d by the cards", t.total())
	case e.misstated():
		return fmt.Sprintf("the list says %d", *e.Stated)
	case e.Card.Kind == cards.Resource && t == terms{} && e.Card.Cost > 0:
		return "paid for on its ship"
	case e.Unsure || t == terms{base: e.Card.Cost}:
		return ""
	}
	parts := []string{fmt.Sprintf("%d printed", e.Card.Cost)}
	for _, term := range []struct {
		amount int
		why    string
	}{
		{t.base - e.Card.Cost, "by card text"}, {t.penalty, "faction penalty"}, {t.surcharge, "surcharge"}, {-t.discount, "discount"},
	} {
		if term.amount != 0 {
			parts = append(parts, fmt.Sprintf("%+d %s", term.amount, term.why))
		}
	}
	return strings.Join(parts, ", ")
}

func (e *Entry) misstated() bool { return e.Stated != nil && !e.Unsure && *e.Stated != e.terms.total() }

func (e *Entry) settle(unsure bool) {
	e.Price = Price{Cost: e.terms.total(), Unsure: unsure || e.terms.doubtful}
	if e.Override != nil {
		e.Cost = *e.Override
	}
}

func (j judge) price() {
	f := j.fleet
	f.Price = Price{Cost: f.Extra}
	perks := f.holds(hasPerks)
	for i := range f.Ships {
		s := &f.Ships[i]
		host := s.Host()
		for e := range s.entries {
			e.terms = j.termsOn(s, host, e.Card)
		}
		if perks {
			j.grantPerks(s)
		}
		s.Total = Price{}
		for e := range s.entries {
			e.settle(e != &s.Entry && s.Card.Unknown && e.Card.Cost > 0)
			s.Total.add(e.Price)
		}
		f.add(s.Total)
	}
	for i := range f.Resources {
		f.priceResource(&f.Resources[i])
		f.add(f.Resources[i].Price)
	}
	j.priceSideboard()
}

func (j judge) termsOn(s *Ship, host cards.Host, card *cards.Card) terms {
	b := &card.Building
	t := terms{base: card.Cost, doubtful: b.UnknownPrice, penalty: j.penalty(host, card)}
	if b.Formula == cards.PrimaryWeaponValue && j.ref.Applies(cardPricing) {
		t.base += s.Card.Attack
		t.doubtful = t.doubtful || s.carries(changesValues)
	}
	if b.Surcharge > 0 && !s.Card.Unknown && !b.SurchargeUnless.Admits(host) && j.ref.Applies(cardPricing) {
		t.surcharge = b.Surcharge
	}
	return t
}

func hasPerks(card *cards.Card) bool { return len(card.Building.Perks) > 0 }

func changesValues(card *cards.Card) bool { return card.Building.ChangesValues }

func (j judge) penalty(host cards.Host, card *cards.Card) int {
	switch waiver := card.Building.NoPenaltyOn; {
	case card.Kind != cards.Captain && card.Kind != cards.Admiral && !card.Kind.IsUpgrade(),
		card.Unknown, host.Ship.Unknown, host.Of(card.Faction), host.Of(card.SecondFaction):
		return 0
	case card.Kind == cards.Captain && card.Cost == 0 && j.ref.Applies(freeCaptain),
		waiver != nil && waiver.Admits(host) && j.ref.Applies(cardPricing),
		!j.ref.Applies(factionPenalty):
		return 0
	case card.Kind == cards.Admiral:
		return admiralPenalty
	}
	return cardPenalty
}

// grantPerks applies to one ship what its cards, and those that speak for the whole fleet, do to costs.
func (j judge) grantPerks(s *Ship) {
	for i := range j.fleet.Ships {
		owner := &j.fleet.Ships[i]
		for source := range owner.entries {
			for _, perk := range source.Card.Building.Perks {
				if (owner == s || perk.FleetWide) && perk.On.Admits(s.Host()) {
					j.grant(s, source, perk)
				}
			}
		}
	}
}

// grant gives a perk to the cards that it picks. Where it covers only some, the player would choose the dearest.
func (j judge) grant(s *Ship, source *Entry, perk cards.Perk) {
	var picked []*Entry
	for e := range s.entries {
		if e != source && perk.Picks(e.Card) && (perk.Exactly == 0 || perk.Count == 0 || e.terms.base > perk.Exactly) {
			picked = append(picked, e)
		}
	}
	if perk.Count > 0 {
		slices.SortStableFunc(picked, func(a, b *Entry) int { return b.terms.total() - a.terms.total() })
		picked = picked[:min(perk.Count, len(picked))]
	}
	if len(picked) == 0 || !j.ref.Applies(cardPricing) {
		return
	}
	for _, e := range picked {
		e.terms.discount += perk.Discount
		if perk.Exactly > 0 {
			e.terms.base = perk.Exactly
		}
		if perk.NoPenalty {
			e.terms.penalty = 0
		}
	}
}

func (f *Fleet) priceResource(e *Entry) {
	e.terms = terms{base: e.Card.Cost, doubtful: e.Card.Building.UnknownPrice}
	switch formula := e.Card.Building.Formula; {
	case f.holds(func(c *cards.Card) bool { return c != e.Card && c.Building.Brings == e.Card.Name }):
		// A resource that sits on a ship, as a flagship card does, is paid for there.
		e.terms = terms{}
	case formula == cards.HalfFleetHull || formula == cards.HalfFleetShields:
		total := 0
		for i := range f.Ships {
			if formula == cards.HalfFleetHull {
				total += f.Ships[i].Card.Hull
			} else {
				total += f.Ships[i].Card.Shields
			}
		}
		e.terms = terms{base: (total + 1) / 2, doubtful: f.holds(changesValues)}
	}
	e.settle(false)
}
