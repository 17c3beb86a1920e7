package cards

var abilityNames = [abilityCount]string{
	Unmodelled:                    "text that is not modelled",
	Order:                         "Order",
	OrderFirstPrinting:            "Order",
	ExecutiveOrder:                "Executive Order",
	Cower:                         "Cower",
	Sentinel:                      "Sentinel",
	Protector:                     "Protector",
	Vengeance:                     "Vengeance",
	VengeanceFirstPrinting:        "Vengeance",
	ForwardVengeance:              "Forward Vengeance",
	ForwardVengeanceFirstPrinting: "Forward Vengeance",
	SquadTraining:                 "Squad Training",
	LastStand:                     "Last Stand",
	Tripod:                        "Tripod",
	Assault:                       "Assault",
	SelfDestruct:                  "Self-Destruct",
	TargetingComputer:             "Targeting Computer",
	ShockingPalm:                  "Shocking Palm",
	InvasiveProcedure:             "Invasive Procedure",
	Unnerving:                     "Unnerving",
	MissileSalvo:                  "Missile Salvo",
	Assassin:                      "Assassin",
	LightsaberThrow:               "Lightsaber Throw",
	Deadly:                        "Deadly",
	Defensive:                     "Defensive",
	TrustedAlly:                   "Trusted Ally",
	AdvancedComSystems:            "Advanced Com Systems",
	EerieVisage:                   "Eerie Visage",
	BallisticsMatrix:              "Ballistics Matrix",
	TerminalProtocol:              "Terminal Protocol",
	SharedExperience:              "Shared Experience",
	BraceForImpact:                "Brace for Impact",
	HuntThemDown:                  "Hunt Them Down",
	DeadlyPrecision:               "Deadly Precision",
	ForceRush:                     "Force Rush",
	AgendaEtiquetteAndTorture:     "Etiquette and Torture",
	AgendaInvasiveProcedure:       "Invasive Procedure",
	AgendaMissileSalvo:            "Missile Salvo",
	AgendaCornered:                "Cornered",
	TargetedByTheEmpire:           "Targeted by the Empire",
	WhenTheyLeastExpectIt:         "When They Least Expect It",
	ElectrostaffChoice:            "Electrostaff",
	PreciseStrike:                 "Precise Strike",
	Foresight:                     "Foresight",
	HavocShot:                     "Havoc Shot",
	LoneWolf:                      "Lone Wolf",
	Charge:                        "Charge",
	Rage:                          "Rage",
	CommandAbility:                "Command",
	DisablingShot:                 "Disabling Shot",
	QuickDraw:                     "Quick Draw",
	Opportunist:                   "Opportunist",
	Ambush:                        "Ambush",
	Covert:                        "Covert",
}

// String gives the printed name, which an ability shares with its other printings and with the Agenda card lending it.
func (a Ability) String() string { return abilityNames[a] }

// ParseAbility finds an ability by its printed name. Of several with one name it gives the figure's current text.
func ParseAbility(name string) (Ability, bool) { return parse[Ability](abilityNames[:], name) }

// Strain is what a hero suffers to use the ability.
func (a Ability) Strain() int {
	switch a {
	case PreciseStrike, Charge, CommandAbility, QuickDraw:
		return 2
	case Foresight, HavocShot, Ambush:
		return 1
	default:
		return 0
	}
}

// IsAction reports whether using the ability costs its figure an action.
func (a Ability) IsAction() bool {
	return Texts(Order, OrderFirstPrinting, ExecutiveOrder, InvasiveProcedure, MissileSalvo, LightsaberThrow,
		EerieVisage, Charge, CommandAbility).Has(a)
}

// Abilities is a set of abilities.
type Abilities uint64

// Every ability needs a bit: this stops compiling when they outgrow the set.
const _ = Abilities(1) << (abilityCount - 1)

// Texts makes a set of abilities.
func Texts(abilities ...Ability) Abilities {
	var set Abilities
	for _, a := range abilities {
		set = set.With(a)
	}
	return set
}

// Has reports whether a is in the set.
func (s Abilities) Has(a Ability) bool { return s&(1<<a) != 0 }

// With returns the set with a added.
func (s Abilities) With(a Ability) Abilities { return s | 1<<a }

// Without returns the set with a removed.
func (s Abilities) Without(a Ability) Abilities { return s &^ (1 << a) }

// List returns the set's abilities one by one.
func (s Abilities) List() []Ability {
	var list []Ability
	for a := range abilityCount {
		if s.Has(a) {
			list = append(list, a)
		}
	}
	return list
}
