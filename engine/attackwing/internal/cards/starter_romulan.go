package cards

import "example.com/umpire/engine/attackwing/internal/geometry"

var dderidexClass = &Class{
	Name: "D'deridex Class", Front: geometry.Front90,
	Dial: symmetric{
		straight: Speeds{1: Green, 2: Green, 3: White, 4: White},
		bank:     Speeds{1: Green, 2: White, 3: White},
		turn:     Speeds{2: White, 3: White},
		reverse:  Speeds{2: Red},
	}.dial(),
}

// starterRomulan is the Romulan part of the 2013 starter set.
var starterRomulan = []*Card{
	{
		Name: "I.R.W. Khazara", Kind: Ship, Faction: Romulan, Cost: 30, Unique: true, Ability: Khazara,
		Class: dderidexClass, Attack: 3, Agility: 2, Hull: 6, Shields: 4,
		Actions: cloakingBar, Slots: Slots{Tech: 1, Weapon: 1, Crew: 3},
		SpaceDock: "1003", Utopia: "S205",
	},
	{
		Name: "Romulan Starship", Kind: Ship, Faction: Romulan, Cost: 28,
		Class: dderidexClass, Attack: 3, Agility: 2, Hull: 6, Shields: 3,
		Actions: cloakingBar, Slots: Slots{Tech: 1, Weapon: 1, Crew: 2},
		SpaceDock: "1004", Utopia: "S204",
	},
	{
		Name: "Toreth", Kind: Captain, Faction: Romulan, Cost: 4, Unique: true, Ability: Toreth,
		Skill: 7, Slots: Slots{Talent: 1}, SpaceDock: "2006", Utopia: "Cap723",
	},
	{
		Name: "Romulan", Kind: Captain, Faction: Romulan, Cost: 0,
		Skill: 1, SpaceDock: "2007", Utopia: "Cap103",
	},
	{
		Name: "Counter Attack", Kind: Talent, Faction: Romulan, Cost: 3, Ability: CounterAttack,
		SpaceDock: "3013", Utopia: "E131",
	},
	{
		Name: "N'Vek", Kind: Crew, Faction: Romulan, Cost: 2, Unique: true, Ability: NVek,
		SpaceDock: "3014", Utopia: "C206",
	},
	{
		Name: "Bochra", Kind: Crew, Faction: Romulan, Cost: 1, Unique: true, Ability: Bochra,
		SpaceDock: "3015", Utopia: "C205",
	},
	{
		Name: "Plasma Torpedoes", Kind: Weapon, Faction: Romulan, Cost: 5, Ability: PlasmaTorpedoes,
		Attack: 5, Range: geometry.Between(geometry.Range1, geometry.Range2), RearArc: true,
		SpaceDock: "3016", Utopia: "W119",
	},
	{
		Name: "Artificial Quantum Singularity", Kind: Tech, Faction: Romulan, Cost: 3, Ability: QuantumSingularity,
		SpaceDock: "3017", Utopia: "T249",
	},
}
