package cards

import "example.com/umpire/engine/attackwing/internal/geometry"

var intrepidClass = &Class{
	Name: "Intrepid Class", Front: geometry.Front90, RearArc: true,
	Dial: symmetric{
		straight: Speeds{2: Green, 3: Green, 4: White, 5: White, 6: White},
		bank:     Speeds{1: Green, 2: White, 3: White},
		turn:     Speeds{2: White, 3: White},
	}.dial(),
}

// voyagerPack is the U.S.S. Voyager Expansion Pack. The Doctor is listed once for each slot that he can fill.
var voyagerPack = []*Card{
	{
		Name: "U.S.S. Voyager", Kind: Ship, Faction: Federation, Cost: 30, Unique: true, Ability: Voyager,
		Class: intrepidClass, Attack: 4, Agility: 2, Hull: 4, Shields: 5,
		Actions: standardBar, Slots: Slots{Tech: 1, Weapon: 1, Crew: 3},
		SpaceDock: "u_s_s_voyager_71280", Utopia: "S150",
	},
	{
		Name: "Federation Starship", Kind: Ship, Faction: Federation, Cost: 28,
		Class: intrepidClass, Attack: 4, Agility: 2, Hull: 4, Shields: 4,
		Actions: standardBar, Slots: Slots{Tech: 1, Weapon: 1, Crew: 2},
		SpaceDock: "federation_starship_71280", Utopia: "S149",
	},
	{
		Name: "Kathryn Janeway", Kind: Captain, Faction: Federation, Cost: 5, Unique: true, Ability: Janeway,
		Skill: 8, Slots: Slots{Talent: 1}, SpaceDock: "kathryn_janeway_71280", Utopia: "Cap812",
	},
	{
		Name: "Chakotay", Kind: Captain, Faction: Federation, Cost: 3, Unique: true, Ability: Chakotay,
		Skill: 5, SpaceDock: "chakotay_71280", Utopia: "Cap523",
	},
	{
		Name: "Sacrifice", Kind: Talent, Faction: Federation, Cost: 5, Unique: true, Ability: Sacrifice,
		SpaceDock: "sacrifice_71280", Utopia: "E105",
	},
	{
		Name: "B'Elanna Torres", Kind: Crew, Faction: Federation, Cost: 4, Unique: true, Ability: Torres,
		Slots: Slots{Weapon: 1, Tech: 1}, SpaceDock: "b_elanna_torres_71280", Utopia: "C154",
	},
	{
		Name: "Harry Kim", Kind: Crew, Faction: Federation, Cost: 4, Unique: true, Ability: HarryKim,
		SpaceDock: "harry_kim_71280", Utopia: "C153",
	},
	{
		Name: "Seven of Nine", Kind: Crew, Faction: Federation, Cost: 5, Unique: true, Ability: FederationSevenOfNine,
		SpaceDock: "seven_of_nine_71280", Utopia: "C148",
	},
	{
		Name: "Tom Paris", Kind: Crew, Faction: Federation, Cost: 4, Unique: true, Ability: TomParis,
		SpaceDock: "tom_paris_71280", Utopia: "C145",
	},
	{
		Name: "Tuvok", Kind: Crew, Faction: Federation, Cost: 5, Unique: true, Ability: Tuvok,
		SpaceDock: "tuvok_71280", Utopia: "C144",
	},
	{
		Name: "The Doctor", Kind: Crew, Faction: Federation, Cost: 3, Unique: true, Ability: TheDoctor,
		SpaceDock: "the_doctor_71280", Utopia: "Q025",
	},
	{
		Name: "The Doctor", Kind: Tech, Faction: Federation, Cost: 3, Unique: true, Ability: TheDoctor,
		SpaceDock: "the_doctor_tech_71280", Utopia: "Q025",
	},
	{
		Name: "Bio-Neural Circuitry", Kind: Tech, Faction: Federation, Cost: 5, Ability: BioNeuralCircuitry,
		SpaceDock: "bio_neural_circuitry_71280", Utopia: "T220",
	},
	{
		Name: "Ablative Generator", Kind: Tech, Faction: Federation, Cost: 10, Ability: AblativeGenerator,
		Building:  Building{Only: &Requirement{Ship: "U.S.S. Voyager"}},
		SpaceDock: "ablative_generator_71280", Utopia: "T222",
	},
	{
		Name: "Transphasic Torpedoes", Kind: Weapon, Faction: Federation, Cost: 10, Ability: TransphasicTorpedoes,
		Attack: 10, Range: geometry.Between(geometry.Range2, geometry.Range3), RearArc: true,
		Building:  Building{Only: &Requirement{Ship: "U.S.S. Voyager"}},
		SpaceDock: "transphasic_torpedoes_71280", Utopia: "W090",
	},
}
