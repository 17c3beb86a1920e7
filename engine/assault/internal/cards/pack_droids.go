package cards

// droidsPack is the BT-1 and 0-0-0 Villain Pack.
func droidsPack() Set {
	return Set{Deployments: droidsDeployments(), Commands: droidsCommands(), AgendaSets: []*AgendaSet{deviousDroids()}}
}

func droidsDeployments() []*Deployment {
	return []*Deployment{
		{
			Name: "0-0-0", Subtitle: "Specialized in Pain", Unique: true, Elite: true, Affiliation: Imperial, Traits: Droid,
			Cost: 4, Figures: 1, Pack: DroidsPack, Copies: 1,
			Health: 8, Speed: 4, Defense: Dice(Black),
			Attack: Attack{
				Dice:   Dice(Red, Yellow),
				Surges: []Surge{Pierce.Of(2), Recover.Of(2), ShockingPalm.Surge()},
			},
			Abilities: Texts(InvasiveProcedure, Unnerving),
		},
		{
			Name: "BT-1", Subtitle: "Destructive Assassin", Unique: true, Elite: true, Affiliation: Imperial, Traits: Droid | HeavyWeapon | Hunter,
			Cost: 6, Figures: 1, Pack: DroidsPack, Copies: 1,
			Health: 10, Speed: 4, Defense: Dice(Black),
			Attack: Attack{
				Ranged: true, Dice: Dice(Blue, Red, Yellow),
				Surges: []Surge{Pierce.Of(2), Blast.Of(1), Recover.Of(1)},
			},
			Abilities: Texts(MissileSalvo, Assassin),
		},
		{
			Name: "Trusted Ally", Affiliation: Neutral, Unique: true, Mode: SkirmishOnly,
			Cost: 1, Pack: DroidsPack, Copies: 1,
			Upgrade: true, Attachment: true, AttachesTo: Droid, Abilities: Texts(TrustedAlly),
		},
	}
}

func droidsCommands() []*Command {
	return []*Command{
		{
			Name: "Eerie Visage", Cost: 1, Limit: 1, Pack: DroidsPack,
			Figure: "0-0-0", Affiliation: Imperial, Timing: DuringActivation, Ability: EerieVisage,
		},
		{
			Name: "Ballistics Matrix", Cost: 1, Limit: 1, Pack: DroidsPack,
			Figure: "BT-1", Affiliation: Imperial, Timing: DuringActivation, Ability: BallisticsMatrix,
		},
		{
			Name: "Terminal Protocol", Cost: 1, Limit: 1, Pack: DroidsPack,
			Traits: Droid, Timing: DuringActivation, Ability: TerminalProtocol,
		},
		{
			Name: "Shared Experience", Cost: 1, Limit: 1, Pack: DroidsPack,
			Traits: Droid | Vehicle, Timing: DuringActivation, Ability: SharedExperience, Redraw: true,
		},
		{
			Name: "Brace for Impact", Cost: 1, Limit: 1, Pack: DroidsPack,
			Timing: WhileDefending, Ability: BraceForImpact,
		},
	}
}

func deviousDroids() *AgendaSet {
	return &AgendaSet{Name: "Devious Droids", Pack: DroidsPack, Cards: []*Agenda{
		{
			Name: "Etiquette and Torture", Influence: 3, SideMission: true, Villains: []string{"BT-1", "0-0-0"},
			Timing: BetweenMissions, Ability: AgendaEtiquetteAndTorture,
		},
		{
			Name: "Invasive Procedure", Influence: 2, MayShuffleBack: true,
			Traits: Droid | Hunter | Leader | Smuggler | Brawler,
			Timing: DuringActivation, Ability: AgendaInvasiveProcedure,
		},
		{
			Name: "Missile Salvo", Influence: 1, Traits: Droid | Trooper | Hunter | HeavyWeapon,
			Timing: DuringActivation, Ability: AgendaMissileSalvo,
		},
	}}
}
