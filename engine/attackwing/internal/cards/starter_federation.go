package cards

import "example.com/umpire/engine/attackwing/internal/geometry"

var galaxyClass = &Class{
	Name: "Galaxy Class", Front: geometry.Front90, RearArc: true,
	Dial: symmetric{
		straight: Speeds{1: Green, 2: Green, 3: Green, 4: White, 5: White},
		bank:     Speeds{1: Green, 2: White, 3: White},
		turn:     Speeds{3: Red},
		reverse:  Speeds{1: Red, 2: Red},
	}.dial(),
}

// starterFederation is the Federation part of the 2013 starter set.
var starterFederation = []*Card{
	{
		Name: "U.S.S. Enterprise-D", Kind: Ship, Faction: Federation, Cost: 28, Unique: true, Ability: EnterpriseD,
		Class: galaxyClass, Attack: 4, Agility: 1, Hull: 5, Shields: 4,
		Actions: standardBar, Slots: Slots{Weapon: 2, Crew: 3},
		SpaceDock: "1001", Utopia: "S207",
	},
	{
		Name: "Federation Starship", Kind: Ship, Faction: Federation, Cost: 26,
		Class: galaxyClass, Attack: 4, Agility: 1, Hull: 5, Shields: 3,
		Actions: standardBar, Slots: Slots{Weapon: 1, Crew: 3},
		SpaceDock: "1002", Utopia: "S206",
	},
	{
		Name: "Jean-Luc Picard", Kind: Captain, Faction: Federation, Cost: 6, Unique: true, Ability: Picard,
		Skill: 9, Slots: Slots{Talent: 1}, SpaceDock: "2001", Utopia: "Cap906",
	},
	{
		Name: "William T. Riker", Kind: Captain, Faction: Federation, Cost: 4, Unique: true, Ability: Riker,
		Skill: 6, SpaceDock: "2002", Utopia: "Cap646",
	},
	{
		Name: "Federation", Kind: Captain, Faction: Federation, Cost: 0,
		Skill: 1, SpaceDock: "2003", Utopia: "Cap101",
	},
	{
		Name: "Engage", Kind: Talent, Faction: Federation, Cost: 3, Ability: Engage,
		SpaceDock: "3001", Utopia: "E132",
	},
	{
		Name: "Worf", Kind: Crew, Faction: Federation, Cost: 3, Unique: true, Ability: Worf,
		SpaceDock: "3002", Utopia: "C212",
	},
	{
		Name: "Miles O'Brien", Kind: Crew, Faction: Federation, Cost: 2, Unique: true, Ability: OBrien,
		SpaceDock: "3003", Utopia: "C211",
	},
	{
		Name: "Geordi La Forge", Kind: Crew, Faction: Federation, Cost: 4, Unique: true, Ability: LaForge,
		SpaceDock: "3004", Utopia: "C210",
	},
	{
		Name: "Data", Kind: Crew, Faction: Federation, Cost: 3, Unique: true, Ability: Data,
		SpaceDock: "3005", Utopia: "C209",
	},
	{
		Name: "Photon Torpedoes", Kind: Weapon, Faction: Federation, Cost: 5, Ability: FederationPhotonTorpedoes,
		Attack: 5, Range: geometry.Between(geometry.Range2, geometry.Range3), RearArc: true,
		SpaceDock: "3006", Utopia: "W122",
	},
	{
		Name: "Antimatter Mines", Kind: Weapon, Faction: Federation, Cost: 5, Ability: AntimatterMines,
		Attack: 4, Range: geometry.Only(geometry.Range1), RearArc: true, SpaceDock: "3007", Utopia: "W121",
	},
}
