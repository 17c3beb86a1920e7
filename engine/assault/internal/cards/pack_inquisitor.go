package cards

// inquisitorPack is The Grand Inquisitor Villain Pack.
func inquisitorPack() Set {
	return Set{
		Deployments: inquisitorDeployments(), Commands: inquisitorCommands(),
		AgendaSets: []*AgendaSet{inquisition()}, Items: []*Item{electrostaff()},
	}
}

func inquisitorDeployments() []*Deployment {
	return []*Deployment{
		{
			Name: "The Grand Inquisitor", Subtitle: "Sith Loyalist", Unique: true, Elite: true,
			Affiliation: Imperial, Traits: ForceUser | Hunter,
			Cost: 9, Figures: 1, Pack: InquisitorPack, Copies: 1,
			Health: 15, Speed: 5, Defense: Dice(White),
			Attack: Attack{
				Dice:   Dice(Red, Green, Yellow),
				Surges: []Surge{AddDamage.Of(1), Pierce.Of(3), Cleave.Of(3), Deadly.Surge()},
			},
			Abilities: Texts(LightsaberThrow, Defensive),
		},
		{
			Name: "Advanced Com Systems", Affiliation: Imperial, Unique: true, Mode: SkirmishOnly,
			Cost: 1, Pack: InquisitorPack, Copies: 1,
			Upgrade: true, Attachment: true, AttachesTo: Leader, Abilities: Texts(AdvancedComSystems),
		},
	}
}

func inquisitorCommands() []*Command {
	return []*Command{
		{
			Name: "Hunt Them Down", Cost: 2, Limit: 1, Pack: InquisitorPack,
			Figure: "The Grand Inquisitor", Affiliation: Imperial, Timing: OnLightsaberThrow, Ability: HuntThemDown,
		},
		{
			Name: "Deadly Precision", Cost: 0, Limit: 1, Pack: InquisitorPack,
			Affiliation: Imperial, Traits: ForceUser, Timing: StartOfActivation, Ability: DeadlyPrecision,
		},
		{
			Name: "Force Rush", Cost: 0, Limit: 1, Pack: InquisitorPack,
			Traits: ForceUser, Timing: StartOfActivation, Ability: ForceRush,
		},
	}
}

func inquisition() *AgendaSet {
	return &AgendaSet{Name: "Inquisition", Pack: InquisitorPack, Cards: []*Agenda{
		{
			Name: "Cornered", Influence: 3, SideMission: true, Villains: []string{"The Grand Inquisitor"},
			Timing: BetweenMissions, Ability: AgendaCornered,
		},
		{
			Name: "Targeted by the Empire", Influence: 2, SideMissionsOnly: true,
			Timing: EndOfRound, Ability: TargetedByTheEmpire,
		},
		{
			Name: "When They Least Expect It", Influence: 1, SideMissionsOnly: true, MayShuffleBack: true,
			Traits: Hunter, Timing: OnDeployment, Ability: WhenTheyLeastExpectIt,
		},
	}}
}

func electrostaff() *Item {
	return &Item{
		Name: "Electrostaff", Tier: 3, Credits: 1250, Traits: Staff | Energy, Modifications: 1,
		Pack: InquisitorPack, Copies: 1,
		Attack: Attack{
			Dice:   Dice(Blue, Red, Green),
			Surges: []Surge{AddDamage.Of(2)},
		},
		Abilities: Texts(ElectrostaffChoice),
	}
}
