package cards

// Building is what a card's text says about building a fleet.
type Building struct {
	// Only is the kind of ship that may carry the card. The zero value admits any.
	Only Requirement
}

// Requirement describes a kind of ship. Each part that is set must hold.
type Requirement struct {
	Faction Faction
	// Class is part of a class name: "Vidiian".
	Class string
	// Ship is the name of one ship.
	Ship string
}
