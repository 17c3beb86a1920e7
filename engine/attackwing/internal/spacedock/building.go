package spacedock

import (
	"slices"
	"strings"

	"example.com/umpire/engine/attackwing/internal/cards"
)

// readBuilding works out what a card does to a fleet. The text decides, because a record has room for only one tag
// and many cards have two rules; the tag serves for wordings that are not stock, and for rules printed as icons.
func readBuilding(card *cards.Card, r *record, names vocabulary) {
	if r.element == "Resource" {
		card.Building = resource(r)
		return
	}
	readText(card, r.Ability, names)
	card.Building.OnePerShip = card.Building.OnePerShip || onePerShipTag().MatchString(r.Special)
	if rule, ok := specialByID()[r.ID]; ok {
		rule.applyTo(card)
	} else if slices.Contains(beyondTheirTags, r.ID) {
		card.Building.UnknownPrice, card.Building.UnknownSlots = true, true
	} else if rule, ok := specialByTag()[r.Special]; ok {
		rule.applyTo(card)
	} else {
		readTag(card, r.Special, names)
	}
	card.Building.NoCaptain = r.CaptainLimit == "0"
	readResourcePart(card)
}

// beyondTheirTags are cards that carry a modelled tag, but whose text changes costs in a further way.
var beyondTheirTags = []string{"khan_singh_72317p", "dolim_72335", "elim_garak_71786"}

var (
	onePerShipTag  = pattern(`^OPS|NoMoreThanOnePerShip`)
	restrictionTag = pattern(`(?i)^(ops|onl?y|nomorethan|limited|hull\d|musthave|combat_vessel)`)
	surchargeTag   = pattern(`(?i)plus(\d|five|four)|costincreased|^penaltyon|phaserstrike`)
	noPenaltyTag   = pattern(`(?i)no_?(faction_)?penalty_?on`)
	slotTag        = pattern(`(?i)^add_?(one|two)?(crew_1|techslot|weaponslots?)(AndNoMoreThanOnePerShip)?$`)
	classTag       = pattern(`OnlyShipClass_(?:CONTAINS_)?(.+)`)
)

// readTag checks that the text gave the rule that the tag announces, and otherwise reads the tag or admits doubt.
func readTag(card *cards.Card, tag string, names vocabulary) {
	b := &card.Building
	switch {
	case tag == "" || tag == "NoMoreThanOnePerShip":
	case surchargeTag().MatchString(tag):
		b.UnknownPrice = b.UnknownPrice || b.Surcharge == 0
	case noPenaltyTag().MatchString(tag):
		b.UnknownPrice = b.UnknownPrice || b.NoPenaltyOn == nil
	case slotTag().MatchString(tag):
		b.UnknownSlots = b.UnknownSlots || card.Slots == cards.Slots{}
	case restrictionTag().MatchString(tag):
		if match := classTag().FindStringSubmatch(tag); match != nil && b.Only == nil {
			b.Only = names.requirement(strings.ReplaceAll(match[1], "_", " "))
		}
		b.UnknownLimits = b.UnknownLimits || (b.Only == nil && b.Surcharge == 0)
	default:
		b.UnknownPrice, b.UnknownSlots = true, true
	}
}

// flagshipCost is the cost of the Flagship resource. The database gives its cards none.
const flagshipCost = 10

// readResourcePart ties a card that sits on a ship to the resource that it comes from.
func readResourcePart(card *cards.Card) {
	b := &card.Building
	switch card.Kind {
	case cards.Flagship:
		card.Cost, b.Brings, b.ChangesValues = flagshipCost, "Flagship", true
		if card.Faction != cards.Independent {
			b.Only = ships(card.Faction)
		}
	case cards.FleetCaptain:
		b.Brings = "Fleet Captain"
		if card.Faction != cards.Independent {
			b.Only = &cards.Requirement{Factions: factions(card.Faction), CaptainFactions: factions(card.Faction)}
		} else {
			waiver := cards.Perk{Kinds: kindsOf(cards.Captain), NoPenalty: true, On: ships(cards.Independent)}
			b.Perks = append([]cards.Perk{waiver}, b.Perks...)
		}
		for i := range b.Perks {
			b.Perks[i].FleetWide = !b.Perks[i].NoPenalty
		}
	case cards.Officer:
		b.Brings = "Officer Cards"
	case cards.Resource:
		b.Brings = card.Name
	case cards.Ship:
		b.Brings = fighterResources[card.SpaceDock]
	default:
	}
}

// fighterResources names the resource that buys each of the two fighter squadrons that are resources.
var fighterResources = map[string]string{
	"federation_attack_fighter_op6prize":   "Federation Attack Fighters",
	"hideki_class_attack_fighter_op5prize": "Hideki Class Attack Fighters",
}

var resourcePriceSigns = pattern(`(?i)\bsp\b|\bcosts?\b|faction penalty|2nd captain`)

// resource returns a resource's building rules. Most have a flat cost and none.
func resource(r *record) cards.Building {
	switch r.ID {
	case "4003", "4004", "fleet_captain_collectiveop2", "officer_cards_collectiveop3":
		// The sideboard, flagship, fleet captain and officers: their rules go with the cards that they bring.
		return cards.Building{}
	case "emergency_force_fields_72001r":
		return cards.Building{Formula: cards.HalfFleetShields}
	case "improved_hull_72319r":
		return cards.Building{Formula: cards.HalfFleetHull}
	}
	unknown := r.Special != "" || resourcePriceSigns().MatchString(r.Ability)
	return cards.Building{UnknownPrice: unknown, UnknownSlots: unknown}
}
