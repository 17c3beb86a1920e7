package cards

// coreGroups are the core box's Imperial groups that the side missions name, with their errata.
func coreGroups() []*Deployment {
	return []*Deployment{
		{
			Name: "Imperial Officer", Affiliation: Imperial, Traits: Leader,
			Cost: 2, Figures: 1, Pack: CoreBox, Copies: 2,
			Health: 3, Speed: 4, Defense: Dice(White),
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Yellow),
				Surges: []Surge{Focused.Surge(), AddDamage.Of(1), AddAccuracy.Of(2)},
			},
			Abilities: Texts(Order, Cower),
		},
		{
			Name: "Imperial Officer", Elite: true, Affiliation: Imperial, Traits: Leader,
			Cost: 5, Figures: 1, Pack: CoreBox, Copies: 1,
			Health: 5, Speed: 4, Defense: Dice(White),
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Yellow),
				Surges: []Surge{Focused.Surge(), Stunned.Surge(), AddDamage.Of(1), AddAccuracy.Of(3)},
			},
			Abilities: Texts(ExecutiveOrder, Cower),
		},
		{
			Name: "Royal Guard", Affiliation: Imperial, Traits: Guardian | Brawler,
			Cost: 8, Reinforcement: 4, Figures: 2, Pack: CoreBox, Copies: 1,
			Health: 8, Speed: 5, Defense: Dice(Black),
			Attack: Attack{
				Reach: true, Dice: Dice(Red, Yellow),
				Surges: []Surge{Stunned.Surge(), Pierce.Of(1)},
			},
			Abilities: Texts(Sentinel, Vengeance),
		},
		{
			Name: "Royal Guard", Elite: true, Affiliation: Imperial, Traits: Guardian | Brawler,
			Cost: 12, Reinforcement: 6, Figures: 2, Pack: CoreBox, Copies: 1,
			Health: 10, Speed: 5, Defense: Dice(Black), DefenseBonus: Symbols{Evade: 1},
			Attack: Attack{
				Reach: true, Dice: Dice(Red, Yellow),
				Surges: []Surge{Stunned.Surge(), AddDamage.Of(2)},
			},
			Abilities: Texts(Sentinel, ForwardVengeance),
		},
		{
			Name: "Stormtrooper", Affiliation: Imperial, Traits: Trooper,
			Cost: 6, Reinforcement: 2, Figures: 3, Pack: CoreBox, Copies: 2,
			Health: 3, Speed: 4, Defense: Dice(Black),
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Green),
				Surges: []Surge{AddDamage.Of(1), AddAccuracy.Of(2)},
			},
			Abilities: Texts(SquadTraining),
		},
		{
			Name: "Stormtrooper", Elite: true, Affiliation: Imperial, Traits: Trooper,
			Cost: 9, Reinforcement: 3, Figures: 3, Pack: CoreBox, Copies: 1,
			Health: 5, Speed: 4, Defense: Dice(Black),
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Green),
				Surges: []Surge{AddDamage.Of(2), AddAccuracy.Of(3)},
			},
			Abilities: Texts(SquadTraining, LastStand),
		},
		{
			Name: "E-Web Engineer", Affiliation: Imperial, Traits: Trooper | HeavyWeapon,
			Cost: 6, Figures: 1, Pack: CoreBox, Copies: 1,
			Health: 5, Speed: 2, Defense: Dice(Black), Base: Base1x2,
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Red, Yellow),
				Always: []Surge{AddAccuracy.Of(3)},
				Surges: []Surge{Recover.Of(2), AddDamage.Of(1)},
			},
			Abilities: Texts(Tripod, Assault),
		},
		{
			Name: "E-Web Engineer", Elite: true, Affiliation: Imperial, Traits: Trooper | HeavyWeapon,
			Cost: 8, Figures: 1, Pack: CoreBox, Copies: 1,
			Health: 7, Speed: 3, Defense: Dice(Black), DefenseBonus: Symbols{Block: 1}, Base: Base1x2,
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Red, Yellow),
				Always: []Surge{AddAccuracy.Of(3)},
				Surges: []Surge{Recover.Of(2), AddDamage.Of(2)},
			},
			Abilities: Texts(Tripod, Assault),
		},
		{
			Name: "Probe Droid", Affiliation: Imperial, Traits: Droid,
			Cost: 3, Figures: 1, Pack: CoreBox, Copies: 2,
			Health: 5, Speed: 3, Defense: Dice(Black), Mobile: true,
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Yellow, Yellow),
				Surges: []Surge{AddDamage.Of(1), Pierce.Of(1), Recover.Of(1)},
			},
			Abilities: Texts(SelfDestruct),
		},
		{
			Name: "Probe Droid", Elite: true, Affiliation: Imperial, Traits: Droid,
			Cost: 5, Figures: 1, Pack: CoreBox, Copies: 1,
			Health: 7, Speed: 4, Defense: Dice(Black), Mobile: true,
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Yellow, Yellow),
				Surges: []Surge{AddDamage.Of(2), Pierce.Of(2), Recover.Of(2)},
			},
			Abilities: Texts(TargetingComputer, SelfDestruct),
		},
	}
}

// firstPrintings gives the text that each erratum replaced.
var firstPrintings = [...]struct{ current, first Ability }{
	{Order, OrderFirstPrinting},
	{Sentinel, Protector},
	{Vengeance, VengeanceFirstPrinting},
	{ForwardVengeance, ForwardVengeanceFirstPrinting},
}

// undoErrata turns a card back into its first printing.
func undoErrata(card *Deployment) {
	for _, text := range firstPrintings {
		if card.Abilities.Has(text.current) {
			card.Abilities = card.Abilities.Without(text.current).With(text.first)
		}
	}
	if card.Title() == "Royal Guard" {
		card.Attack.Surges = []Surge{Stunned.Surge(), AddDamage.Of(2)}
	}
}
