package spacedock

import (
	"cmp"
	"sync"

	"example.com/umpire/engine/attackwing/internal/cards"
)

// special is the whole of a card's effect on costs and slots, where its wording is not a stock one.
type special struct {
	perks       []cards.Perk
	slots       cards.Slots // replaces the count of each type that is not zero
	only        *cards.Requirement
	noPenaltyOn *cards.Requirement
	formula     cards.Formula
	extra       int // added to the printed cost
	notWith     string
	// unknownLimits and unknownSlots mark what is left unmodelled on a card whose cost is modelled.
	unknownLimits, unknownSlots bool
}

func (s special) applyTo(card *cards.Card) {
	b := &card.Building
	b.Perks, b.Formula, b.NotWith = append(b.Perks, s.perks...), s.formula, s.notWith
	b.Only, b.NoPenaltyOn = cmp.Or(s.only, b.Only), cmp.Or(s.noPenaltyOn, b.NoPenaltyOn)
	b.UnknownPrice, b.UnknownSlots = false, s.unknownSlots
	b.UnknownLimits = s.unknownLimits || (b.UnknownLimits && s.only == nil)
	card.Cost += s.extra
	for kind, count := range s.slots {
		card.Slots[kind] = cmp.Or(count, card.Slots[kind])
	}
}

func kindsOf(list ...cards.Kind) []cards.Kind        { return list }
func factions(list ...cards.Faction) []cards.Faction { return list }
func perks(list ...cards.Perk) []cards.Perk          { return list }
func ships(list ...cards.Faction) *cards.Requirement { return &cards.Requirement{Factions: list} }

func discount(sp int, kind cards.Kind, of ...cards.Faction) []cards.Perk {
	return perks(cards.Perk{Discount: sp, Kinds: kindsOf(kind), Factions: of})
}

// fields lets a captain without an Elite Talent icon take one named talent.
func fields(talent string) special {
	return special{perks: perks(cards.Perk{Name: talent, NoSlot: true})}
}

// specialByTag holds the rules that Space Dock's Special tags stand for.
var specialByTag = sync.OnceValue(func() map[string]special {
	const crew, weapon, tech, talent = cards.Crew, cards.Weapon, cards.Tech, cards.Talent
	anyShip, freeTalents := ships(), cards.Perk{Kinds: kindsOf(talent), NoPenalty: true}
	return map[string]special{
		"UpgradesIgnoreFactionPenalty":          {perks: perks(cards.Perk{NoPenalty: true})},
		"CaptainAndTalentsIgnoreFactionPenalty": {perks: perks(freeTalents), noPenaltyOn: anyShip},
		"NoPenaltyOnTalent":                     {perks: perks(freeTalents)},
		"lore_71522":                            {perks: perks(freeTalents)},
		"NoPenaltyOnFederationOrBajoranShip":    {noPenaltyOn: ships(cards.Federation, cards.Bajoran)},
		"NoPenaltyOnFederationShip":             {noPenaltyOn: ships(cards.Federation)},
		"CaptainIgnoresPenalty": {
			noPenaltyOn: anyShip, perks: perks(cards.Perk{Name: "Mauk-to'Vor", Exactly: 3, NoSlot: true}),
		},

		"CrewUpgradesCostOneLess":        {perks: discount(1, crew)},
		"WeaponUpgradesCostOneLess":      {perks: discount(1, weapon)},
		"TechUpgradesCostOneLess":        {perks: discount(1, tech)},
		"FedCrewUpgradesCostOneLess":     {perks: discount(1, crew, cards.Federation)},
		"AddOneWeaponAllKazonMinusOne":   {perks: discount(1, weapon, cards.Kazon)},
		"VulcanAndFedTechUpgradesMinus2": {perks: discount(2, tech, cards.Vulcan, cards.Federation)},
		"KlingonUpgradesCostOneLess":     {perks: perks(cards.Perk{Discount: 1, Factions: factions(cards.Klingon)})},
		"sakonna_gavroche":               {perks: perks(cards.Perk{Discount: 2, Kinds: kindsOf(weapon), MaxCost: 5})},
		"KuvahMagh2Less":                 {perks: perks(cards.Perk{Discount: 2, Name: "Kuvah'Magh"})},
		"RemanBodyguardsLess2":           {perks: perks(cards.Perk{Discount: 2, Name: "Reman Bodyguards", NoSlot: true})},
		"hugh_71522": {
			perks: append(discount(1, crew), cards.Perk{NoPenalty: true, Factions: factions(cards.Borg)}),
		},
		"AllUpgradesMinusOneOnIndepedentShip": {perks: perks(cards.Perk{Discount: 1, On: ships(cards.Independent)})},
		"OneDominionUpgradeCostsMinusTwo": {
			perks: perks(cards.Perk{Discount: 2, Factions: factions(cards.Dominion), Count: 1}),
		},
		"AddTwoCrewSlotsDominionCostBonus": {
			perks: perks(cards.Perk{Discount: 1, Kinds: kindsOf(crew), Factions: factions(cards.Dominion), Count: 2}),
		},
		"addoneweaponslot1xindi2less": {
			perks: perks(cards.Perk{Discount: 2, Kinds: kindsOf(weapon), Factions: factions(cards.Xindi), Count: 1}),
		},
		"BaselineTalentCostToThree": {
			perks: perks(cards.Perk{Exactly: 3, Kinds: kindsOf(talent), Factions: factions(cards.Federation)}),
		},
		"AddsHiddenTechSlot": {perks: perks(cards.Perk{Exactly: 3, Kinds: kindsOf(tech), Plain: true, Count: 1})},

		"CostPWV":                 {formula: cards.PrimaryWeaponValue},
		"OnlyXindiANDCostPWV":     {formula: cards.PrimaryWeaponValue},
		"OnlyFedShipHV4CostPWV":   {formula: cards.PrimaryWeaponValue},
		"OnlyFedShipHV4CostPWVP1": {formula: cards.PrimaryWeaponValue, extra: 1},

		"OnlyGrandNagusTalent":     fields("Grand Nagus"),
		"OnlyTalShiarTalent":       fields("Tal Shiar"),
		"OnlySecretResearchTalent": fields("Secret Research"),
		"TwoBajoranTalents":        {slots: cards.Slots{talent: 2}, unknownLimits: true},
		"OnlyKlingonTalent":        {unknownLimits: true},
		"addonetalentslot":         {slots: cards.Slots{talent: 1}},
		"Movar":                    {unknownSlots: true},

		"addoneweaponslotfortorpedoes":     {unknownLimits: true},
		"not_with_hugh":                    {notWith: "Hugh"},
		"not_with_jean_luc_picard":         {notWith: "Jean-Luc Picard"},
		"Hull4":                            {only: &cards.Requirement{MinHull: 4}},
		"OPSHull3":                         {only: &cards.Requirement{MaxHull: 3}},
		"MustHaveBS":                       {only: &cards.Requirement{Actions: cards.BattleStations}},
		"OnlyNonBorgShipAndNonBorgCaptain": {only: &cards.Requirement{Excluded: cards.Borg}},
	}
})

// specialByID holds the rules of cards that have no tag, or one that tells only part of the story.
var specialByID = sync.OnceValue(func() map[string]special {
	const crew, weapon, tech, talent = cards.Crew, cards.Weapon, cards.Tech, cards.Talent
	return map[string]special{
		"tactical_cube_138_71444": {perks: perks(cards.Perk{Discount: 3, Name: "Borg Ablative Hull Armor"})},
		"u_s_s_pegasus_71801":     {perks: discount(1, tech)},
		"degra_72360":             {perks: discount(1, weapon, cards.Xindi)},
		"quark_s_treasure_72013":  {perks: perks(cards.Perk{Kinds: kindsOf(crew, tech), NoPenalty: true})},
		"marlena_moreau_71796":    {perks: perks(cards.Perk{Discount: 1, Kinds: kindsOf(talent), Count: 1})},
		"tuvok_72014":             {perks: perks(cards.Perk{Discount: 1, Kinds: kindsOf(tech), Count: 1})},
		"slar_71797":              fields("Salvage"),
		"j_t_esteban_72940":       fields("Captain's Discretion"),

		// These texts speak of costs or slots, but of the cards that they meet in play, or of slots already counted.
		"sphere_936_72006":      {},
		"jean_luc_picard_71531": {},
		"lorrum_72018":          {},

		"vulcan_high_command_1_1_71446": {slots: cards.Slots{tech: 1, crew: 1}},
		"cargo_hold_20_72013":           {slots: cards.Slots{crew: 2}, unknownLimits: true},
		"cargo_hold_11_72013":           {slots: cards.Slots{crew: 1, tech: 1}, unknownLimits: true},
		"cargo_hold_02_72013":           {slots: cards.Slots{tech: 2}, unknownLimits: true},
	}
})
