package cards

import (
	"slices"
	"strings"
)

// Building is what a card's text says about building a fleet.
type Building struct {
	// Only is the kind of ship that may carry the card. Nil admits any.
	Only       *Requirement
	OnePerShip bool
	// NotWith names a card that may not be in the same fleet.
	NotWith string
	// NoSlot says that the upgrade fills no slot.
	NoSlot bool
	// NoCaptain says that the ship takes no captain or admiral.
	NoCaptain bool

	// Surcharge is paid on every ship that does not meet SurchargeUnless.
	Surcharge       int
	SurchargeUnless *Requirement
	// NoPenaltyOn is the kind of ship on which the card itself pays no faction penalty.
	NoPenaltyOn *Requirement
	// Formula says what is added to the printed cost.
	Formula Formula
	// Perks are what the card does to the cost of other cards.
	Perks []Perk
	// Brings is the name of the resource that the card is part of, such as a flagship card's.
	Brings string

	// ChangesValues says that the card alters its ship's printed values, on which some costs depend.
	ChangesValues bool
	// UnknownPrice says that the text changes a cost in a way that is not modelled.
	UnknownPrice bool
	// UnknownSlots says that the text changes what its ship can hold in a way that is not modelled.
	UnknownSlots bool
	// UnknownLimits says that the text restricts who may field the card, or what with, in a way that is not modelled.
	UnknownLimits bool
}

// Formula is a cost that depends on the ship or the fleet.
type Formula uint8

// The formulas that cards use.
const (
	PrintedCost Formula = iota
	// PrimaryWeaponValue is that of the ship that carries the card.
	PrimaryWeaponValue
	// HalfFleetShields and HalfFleetHull are half the total of every ship's value, rounded up.
	HalfFleetShields
	HalfFleetHull
)

// Perk changes the cost of some of the cards on a ship.
type Perk struct {
	// Kinds, Factions, Name and MaxCost pick the cards. A zero value picks any; no Kinds means every upgrade.
	Kinds    []Kind
	Factions []Faction
	Name     string
	MaxCost  int
	// Plain leaves out cards whose text refers to a kind of ship.
	Plain bool
	// Count is how many of those cards gain, at most. Zero means all of them.
	Count int
	// On is the kind of ship on which the perk works. Nil means any.
	On *Requirement
	// FleetWide extends the perk to every ship of the fleet.
	FleetWide bool

	Discount int
	// Exactly, if not zero, replaces the printed cost.
	Exactly   int
	NoPenalty bool
	// NoSlot lets the cards aboard without a slot.
	NoSlot bool
}

// Picks reports whether the perk covers a card.
func (p *Perk) Picks(card *Card) bool {
	return (slices.Contains(p.Kinds, card.Kind) || len(p.Kinds) == 0 && card.Kind.IsUpgrade()) &&
		(len(p.Factions) == 0 || slices.ContainsFunc(p.Factions, card.Of)) &&
		(p.Name == "" || strings.EqualFold(p.Name, card.Name)) &&
		atMost(card.Cost, p.MaxCost) &&
		(!p.Plain || card.Building.Only == nil && card.Building.Surcharge == 0)
}
