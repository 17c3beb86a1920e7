// Package cards holds Attack Wing's cards as plain data, a file for each pack. What a card's text does is not here:
// a card names its [Ability], and the rules of play hang their hooks on that.
package cards

import "example.com/umpire/engine/attackwing/internal/geometry"

// Card is a ship, captain, admiral, upgrade or resource. Cards are shared between games and never changed.
type Card struct {
	Name    string
	Kind    Kind
	Faction Faction
	// SecondFaction is set on the few cards that print two.
	SecondFaction Faction
	Cost          int
	Unique        bool
	// Mirror marks a Mirror Universe unique, which may share a fleet with its namesake.
	Mirror  bool
	Ability Ability
	// Reach is whom text that is not modelled may affect.
	Reach Reach
	// Unknown marks a card of which only the name is known. Its faction and its numbers mean nothing.
	Unknown bool

	// Class is a ship's class. It is never nil on a ship.
	Class *Class
	// Attack is a ship's Primary Weapon value, or the dice of a secondary weapon.
	Attack                 int
	Agility, Hull, Shields int
	Actions                Actions
	// Slots are the upgrade slots that the card gives its ship: a ship's upgrade bar, a captain's Elite Talent.
	Slots Slots

	// Skill is a captain's Skill, or an admiral's when it takes command.
	Skill int
	// SkillBonus is what an admiral adds to the Skill of its ship's captain.
	SkillBonus int
	// Drones is a Borg captain's starting number of Drone tokens.
	Drones int

	// Range is where a secondary weapon reaches.
	Range geometry.Ranges
	// RearArc says that a secondary weapon may also fire from the rear arc.
	RearArc bool

	// Building is what the card's text says about building a fleet.
	Building Building

	// SpaceDock and Utopia are the card's ids in those fleet builders.
	SpaceDock, Utopia string
	// Packs names the products that hold the card, to tell it from others of its name.
	Packs string
	// Released is the day on which a resource from a database came out, as "2014-02-14".
	Released string
}

// Reach says which ships a card's text may affect, besides its own and any that it fights.
type Reach struct {
	// Friends and Enemies are set if it speaks of such ships at large, and Aimed if it picks a target.
	Friends, Enemies, Aimed bool
	// Standing is set if it may affect them without being used.
	Standing bool
}

// Of reports whether the card belongs to a faction.
func (c *Card) Of(f Faction) bool { return f != NoFaction && (c.Faction == f || c.SecondFaction == f) }

// SharesFaction reports whether two cards have a faction in common.
func (c *Card) SharesFaction(other *Card) bool {
	return c.Of(other.Faction) || c.Of(other.SecondFaction)
}

// Kind is a card's type.
type Kind uint8

// The card types. Those from Talent to Squadron are upgrades.
const (
	Talent Kind = iota
	Crew
	Weapon
	Tech
	BorgUpgrade
	Squadron
	Ship
	Captain
	Admiral
	Resource
	Flagship
	FleetCaptain
	Officer
	// UnknownKind is the type of an upgrade that is Unknown.
	UnknownKind
)

var kindNames = [...]string{
	"Elite Talent", "Crew", "Weapon", "Tech", "Borg", "Squadron",
	"ship", "captain", "admiral", "resource", "flagship", "fleet captain", "officer", "upgrade",
}

func (k Kind) String() string { return kindNames[k] }

// IsUpgrade reports whether cards of this type fill upgrade slots.
func (k Kind) IsUpgrade() bool { return k <= Squadron }

// Slots counts upgrade slots by the type of upgrade that fills them.
type Slots [Squadron + 1]int

// Actions is a set of the standard actions, such as a ship's Action Bar.
type Actions uint8

// The standard actions.
const (
	Evade Actions = 1 << iota
	TargetLock
	Scan
	BattleStations
	Cloak
	SensorEcho
	Regenerate
)

// The two Action Bars that most ships print.
const (
	standardBar = Evade | TargetLock | Scan | BattleStations
	cloakingBar = Evade | TargetLock | Cloak | SensorEcho
)

// Has reports whether the set holds every one of the given actions.
func (a Actions) Has(actions Actions) bool { return a&actions == actions }

func (a Actions) String() string {
	text := ""
	for i, name := range [...]string{"Evade", "Target Lock", "Scan", "Battle Stations", "Cloak", "Sensor Echo", "Regenerate"} {
		if a&(1<<i) == 0 {
			continue
		}
		if text != "" {
			text += ", "
		}
		text += name
	}
	return text
}
