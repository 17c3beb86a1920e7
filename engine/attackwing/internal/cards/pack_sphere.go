package cards

import "example.com/umpire/engine/attackwing/internal/geometry"

// BorgSphere is the class that Operation Fort Knox gives the Borg player.
var BorgSphere = &Class{
	Name: "Borg Sphere", Front: geometry.AllRound,
	Dial: symmetric{
		straight: Speeds{1: Green, 2: Green, 3: Green, 4: White},
		reverse:  Speeds{1: White, 2: White, 3: Red},
		spin:     Speeds{1: White, 2: White, 3: White, 4: Red},
	}.dial(),
}

// spherePack is the Borg Sphere 4270 Expansion Pack.
var spherePack = []*Card{
	{
		Name: "Borg Sphere 4270", Kind: Ship, Faction: Borg, Cost: 40, Unique: true, Ability: Sphere4270,
		Class: BorgSphere, Attack: 6, Agility: 0, Hull: 7, Shields: 7,
		Actions: TargetLock | Scan | Regenerate, Slots: Slots{BorgUpgrade: 2, Tech: 1, Weapon: 1, Crew: 1},
		SpaceDock: "borg_sphere_4270_71283", Utopia: "S153",
	},
	{
		Name: "Borg Starship", Kind: Ship, Faction: Borg, Cost: 38,
		Class: BorgSphere, Attack: 6, Agility: 0, Hull: 7, Shields: 6,
		Actions: TargetLock | Scan | Regenerate, Slots: Slots{BorgUpgrade: 2, Weapon: 1, Crew: 1},
		SpaceDock: "borg_sphere_71283", Utopia: "S152",
	},
	{
		Name: "Tactical Drone", Kind: Captain, Faction: Borg, Cost: 3, Ability: TacticalDrone,
		Skill: 4, Drones: 4, SpaceDock: "tactical_drone_71283", Utopia: "Cap428",
	},
	{
		Name: "Drone", Kind: Captain, Faction: Borg, Cost: 0,
		Skill: 1, Drones: 1, SpaceDock: "drone_71283", Utopia: "Cap107",
	},
	{
		Name: "Seven of Nine", Kind: Crew, Faction: Borg, Cost: 4, Unique: true, Ability: BorgSevenOfNine,
		SpaceDock: "seven_of_nine_71283", Utopia: "C149",
	},
	{
		Name: "Feedback Pulse", Kind: Tech, Faction: Borg, Cost: 8, Unique: true, Ability: FeedbackPulse,
		SpaceDock: "feedback_pulse_71283", Utopia: "T218",
	},
	{
		Name: "Cutting Beam", Kind: Weapon, Faction: Borg, Cost: 8, Ability: CuttingBeam,
		Attack: 10, Range: geometry.Only(geometry.Range1),
		Building:  Building{Only: &Requirement{Factions: []Faction{Borg}}},
		SpaceDock: "cutting_beam_71283", Utopia: "W094",
	},
	{
		Name: "Borg Tractor Beam", Kind: BorgUpgrade, Faction: Borg, Cost: 7, Ability: BorgTractorBeam,
		SpaceDock: "borg_tractor_beam_71283", Utopia: "B014",
	},
	{
		Name: "Borg Assimilation Tubules", Kind: BorgUpgrade, Faction: Borg, Cost: 8, Ability: AssimilationTubules,
		SpaceDock: "borg_assimilation_tubules_71283", Utopia: "B015",
	},
	{
		Name: "Borg Ablative Hull Armor", Kind: BorgUpgrade, Faction: Borg, Cost: 10, Ability: AblativeHullArmor,
		SpaceDock: "borg_ablative_hull_armor_71283", Utopia: "B016",
	},
}
