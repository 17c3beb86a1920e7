package cards

// coreHeroes are the six heroes of the core box, with their starting weapons.
func coreHeroes() Set {
	set := Set{Heroes: []*Hero{diala(), fenn(), gaarkhan(), gideon(), jyn(), mak()}}
	for _, hero := range set.Heroes {
		hero.Pack = CoreBox
		weapon := hero.Weapon
		weapon.Owner, weapon.Modifications, weapon.Pack, weapon.Copies = hero.Name, 1, CoreBox, 1
		set.Items = append(set.Items, weapon)
	}
	return set
}

func diala() *Hero {
	return &Hero{
		Name: "Diala Passil",
		Healthy: Sheet{
			Health: 12, Endurance: 5, Speed: 4, Defense: Dice(White), Abilities: Texts(Foresight, PreciseStrike),
			Attributes: [...]Pool{Strength: Dice(Blue, Green), Insight: Dice(Blue, Green, Yellow), Tech: Dice(Blue)},
		},
		Wounded: Sheet{
			Health: 12, Endurance: 4, Speed: 3, Defense: Dice(White), Abilities: Texts(Foresight),
			Attributes: [...]Pool{Strength: Dice(Blue, Red), Insight: Dice(Blue, Red, Green), Tech: Dice(Red)},
		},
		Weapon: &Item{Name: "Plasteel Staff", Traits: Staff, Attack: Attack{
			Reach: true, Dice: Dice(Green, Yellow),
			Surges: []Surge{Stunned.Surge(), AddDamage.Of(1)},
		}},
	}
}

func fenn() *Hero {
	return &Hero{
		Name: "Fenn Signis",
		Healthy: Sheet{
			Health: 12, Endurance: 4, Speed: 4, Defense: Dice(Black), Abilities: Texts(HavocShot, LoneWolf),
			Attributes: [...]Pool{Strength: Dice(Blue, Green), Insight: Dice(Blue, Green), Tech: Dice(Blue, Green)},
		},
		Wounded: Sheet{
			Health: 12, Endurance: 3, Speed: 3, Defense: Dice(Black), Abilities: Texts(HavocShot),
			Attributes: [...]Pool{Strength: Dice(Blue, Red), Insight: Dice(Blue, Red), Tech: Dice(Blue, Red)},
		},
		Weapon: &Item{Name: "Infantry Rifle", Traits: Blaster | Rifle, Attack: Attack{
			Ranged: true, Dice: Dice(Blue, Green),
			Surges: []Surge{AddDamage.Of(1), AddAccuracy.Of(1)},
		}},
	}
}

func gaarkhan() *Hero {
	return &Hero{
		Name: "Gaarkhan",
		Healthy: Sheet{
			Health: 14, Endurance: 4, Speed: 4, Defense: Dice(Black), Abilities: Texts(Charge, Rage),
			Attributes: [...]Pool{Strength: Dice(Blue, Green, Yellow), Insight: Dice(Blue), Tech: Dice(Blue, Green)},
		},
		Wounded: Sheet{
			Health: 14, Endurance: 3, Speed: 3, Defense: Dice(Black), Abilities: Texts(Charge),
			Attributes: [...]Pool{Strength: Dice(Blue, Red, Green), Insight: Dice(Red), Tech: Dice(Blue, Red)},
		},
		Weapon: &Item{Name: "Vibro-Ax", Traits: Blade, Attack: Attack{
			Dice:   Dice(Red, Yellow),
			Surges: []Surge{Pierce.Of(1), Cleave.Of(1)},
		}},
	}
}

func gideon() *Hero {
	return &Hero{
		Name: "Gideon Argus",
		Healthy: Sheet{
			Health: 10, Endurance: 5, Speed: 4, Defense: Dice(Black), Abilities: Texts(CommandAbility, DisablingShot),
			Attributes: [...]Pool{Strength: Dice(Blue, Green), Insight: Dice(Blue, Green, Yellow), Tech: Dice(Blue, Green)},
		},
		Wounded: Sheet{
			Health: 10, Endurance: 4, Speed: 3, Defense: Dice(Black), Abilities: Texts(CommandAbility),
			Attributes: [...]Pool{Strength: Dice(Blue, Red), Insight: Dice(Blue, Red, Green), Tech: Dice(Blue, Red)},
		},
		Weapon: &Item{Name: "Holdout Blaster", Traits: Blaster | Pistol, Attack: Attack{
			Ranged: true, Dice: Dice(Blue, Yellow),
			Surges: []Surge{Pierce.Of(2)},
		}},
	}
}

func jyn() *Hero {
	return &Hero{
		Name: "Jyn Odan",
		Healthy: Sheet{
			Health: 10, Endurance: 4, Speed: 5, Defense: Dice(White), Abilities: Texts(QuickDraw, Opportunist),
			Attributes: [...]Pool{Strength: Dice(Blue), Insight: Dice(Blue, Green), Tech: Dice(Blue, Green, Yellow)},
		},
		Wounded: Sheet{
			Health: 10, Endurance: 3, Speed: 4, Defense: Dice(White), Abilities: Texts(QuickDraw),
			Attributes: [...]Pool{Strength: Dice(Red), Insight: Dice(Blue, Red), Tech: Dice(Blue, Red, Green)},
		},
		Weapon: &Item{Name: "Vintage Blaster", Traits: Blaster | Pistol, Attack: Attack{
			Ranged: true, Dice: Dice(Green, Green),
			Surges: []Surge{AddDamage.Of(1), AddAccuracy.Of(1)},
		}},
	}
}

func mak() *Hero {
	return &Hero{
		Name: "Mak Eshka'rey",
		Healthy: Sheet{
			Health: 10, Endurance: 5, Speed: 4, Defense: Dice(White), Abilities: Texts(Ambush, Covert),
			Attributes: [...]Pool{Strength: Dice(Blue, Green), Insight: Dice(Blue, Green), Tech: Dice(Blue, Green, Yellow)},
		},
		Wounded: Sheet{
			Health: 10, Endurance: 4, Speed: 3, Defense: Dice(White), Abilities: Texts(Ambush),
			Attributes: [...]Pool{Strength: Dice(Blue, Red), Insight: Dice(Blue, Red), Tech: Dice(Blue, Red, Green)},
		},
		Weapon: &Item{Name: "Longblaster", Traits: Blaster | Rifle, Attack: Attack{
			Ranged: true, Dice: Dice(Blue, Blue),
			Surges: []Surge{AddDamage.Of(1), Pierce.Of(1)},
		}},
	}
}
