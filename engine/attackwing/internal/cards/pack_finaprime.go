package cards

import "example.com/umpire/engine/attackwing/internal/geometry"

// VidiianBattleCruiser is the class that Deadlock gives the Independent player.
var VidiianBattleCruiser = &Class{
	Name: "Vidiian Battle Cruiser", Front: geometry.Front90,
	Dial: symmetric{
		straight: Speeds{1: Green, 2: Green, 3: White, 4: White},
		bank:     Speeds{1: Green, 2: White, 3: White},
		turn:     Speeds{2: White, 3: Red},
		about:    Speeds{3: Red},
	}.dial(),
}

// finaPrimePack is the Fina Prime Expansion Pack.
var finaPrimePack = []*Card{
	{
		Name: "Fina Prime", Kind: Ship, Faction: Independent, Cost: 26, Unique: true, Ability: FinaPrime,
		Class: VidiianBattleCruiser, Attack: 3, Agility: 2, Hull: 5, Shields: 3,
		Actions: standardBar, Slots: Slots{Weapon: 2, Crew: 2},
		SpaceDock: "fina_prime_71534", Utopia: "S077",
	},
	{
		Name: "Vidiian Starship", Kind: Ship, Faction: Independent, Cost: 24,
		Class: VidiianBattleCruiser, Attack: 3, Agility: 2, Hull: 5, Shields: 2,
		Actions: standardBar, Slots: Slots{Weapon: 2, Crew: 1},
		SpaceDock: "vidiian_starship_71534", Utopia: "S076",
	},
	{
		Name: "Vidiian Commander", Kind: Captain, Faction: Independent, Cost: 4, Unique: true, Ability: VidiianCommander,
		Skill: 7, Slots: Slots{Talent: 1}, SpaceDock: "vidiian_commander_71534", Utopia: "Cap706",
	},
	{
		Name: "Vidiian", Kind: Captain, Faction: Independent, Cost: 0,
		Skill: 1, SpaceDock: "vidiian_71534", Utopia: "Cap111",
	},
	{
		Name: "Decisive Orders", Kind: Talent, Faction: Independent, Cost: 4, Unique: true, Ability: DecisiveOrders,
		SpaceDock: "devisive_orders_71534", Utopia: "E061",
	},
	{
		Name: "Vidiian Boarding Party", Kind: Crew, Faction: Independent, Cost: 4, Unique: true, Ability: BoardingParty,
		SpaceDock: "vidiian_boarding_party_71534", Utopia: "C072",
	},
	{
		Name: "Dereth", Kind: Crew, Faction: Independent, Cost: 1, Unique: true, Ability: Dereth,
		SpaceDock: "dereth_71534", Utopia: "C071",
	},
	{
		Name: "Denara Pel", Kind: Crew, Faction: Independent, Cost: 1, Unique: true, Ability: DenaraPel,
		SpaceDock: "denara_pel_71534", Utopia: "C070",
	},
	{
		Name: "Sulan", Kind: Crew, Faction: Independent, Cost: 3, Unique: true, Ability: Sulan,
		SpaceDock: "sulan_71534", Utopia: "C069",
	},
	{
		Name: "Grappler", Kind: Weapon, Faction: Independent, Cost: 4, Ability: Grappler,
		Attack: 3, Range: geometry.Only(geometry.Range1), SpaceDock: "grappler_71534", Utopia: "W051",
	},
	{
		Name: "Hypothermic Charge", Kind: Weapon, Faction: Independent, Cost: 5, Ability: HypothermicCharge,
		Attack: 3, Range: geometry.Between(geometry.Range1, geometry.Range2),
		Building:  Building{Only: &Requirement{Classes: []string{"Vidiian"}}},
		SpaceDock: "hypothermic_charge_71534", Utopia: "W052",
	},
}
