package cards

import "example.com/umpire/engine/attackwing/internal/geometry"

var vorchaClass = &Class{
	Name: "Vor'cha Class", Front: geometry.Front90,
	Dial: symmetric{
		straight: Speeds{1: Green, 2: Green, 3: White, 4: White},
		bank:     Speeds{1: Green, 2: Green, 3: White},
		turn:     Speeds{2: White, 3: Red},
		about:    Speeds{3: Red},
	}.dial(),
}

// starterKlingon is the Klingon part of the 2013 starter set.
var starterKlingon = []*Card{
	{
		Name: "I.K.S. Maht-H'a", Kind: Ship, Faction: Klingon, Cost: 28, Unique: true, Ability: MahtHa,
		Class: vorchaClass, Attack: 5, Agility: 1, Hull: 5, Shields: 3,
		Actions: cloakingBar, Slots: Slots{Tech: 1, Weapon: 1, Crew: 2},
		SpaceDock: "1005", Utopia: "S203",
	},
	{
		Name: "Klingon Starship", Kind: Ship, Faction: Klingon, Cost: 26,
		Class: vorchaClass, Attack: 5, Agility: 1, Hull: 5, Shields: 2,
		Actions: cloakingBar, Slots: Slots{Tech: 1, Weapon: 1, Crew: 1},
		SpaceDock: "1006", Utopia: "S269",
	},
	{
		Name: "Nu'Daq", Kind: Captain, Faction: Klingon, Cost: 3, Unique: true, Ability: NuDaq,
		Skill: 5, SpaceDock: "2004", Utopia: "Cap534",
	},
	{
		Name: "Klingon", Kind: Captain, Faction: Klingon, Cost: 0,
		Skill: 1, SpaceDock: "2005", Utopia: "Cap102",
	},
	{
		Name: "Konmel", Kind: Crew, Faction: Klingon, Cost: 4, Unique: true, Ability: Konmel,
		SpaceDock: "3008", Utopia: "C208",
	},
	{
		Name: "Klag", Kind: Crew, Faction: Klingon, Cost: 1, Unique: true, Ability: Klag,
		SpaceDock: "3009", Utopia: "C207",
	},
	{
		Name: "Photon Torpedoes", Kind: Weapon, Faction: Klingon, Cost: 5, Ability: KlingonPhotonTorpedoes,
		Attack: 5, Range: geometry.Between(geometry.Range2, geometry.Range3), SpaceDock: "3010", Utopia: "W120",
	},
	{
		Name: "Tractor Beam", Kind: Tech, Faction: Klingon, Cost: 3, Ability: KlingonTractorBeam,
		SpaceDock: "3011", Utopia: "T100",
	},
	{
		Name: "Advanced Weapon System", Kind: Tech, Faction: Klingon, Cost: 5, Ability: AdvancedWeaponSystem,
		SpaceDock: "3012", Utopia: "T250",
	},
}
