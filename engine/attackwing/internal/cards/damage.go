package cards

// Damage is the face of a damage card.
type Damage uint8

// The faces of the damage deck.
const (
	CommunicationsFailure Damage = iota
	ConsoleFire
	DamagedSensorArray
	DirectHit
	EngineRoomFire
	InjuredCaptain
	JostledNavigator
	MinorExplosion
	MinorHullBreach
	MunitionsFailure
	PowerDisruption
	StructuralDamage
	StunnedHelmsman
	WarpCoreBreach
	WeaponsMalfunction
	// DamageKinds is the number of different faces.
	DamageKinds = iota
)

// DamageDeckSize is the number of cards in a damage deck.
const DamageDeckSize = 33

var damageDeck = [DamageKinds]struct {
	name   string
	copies int
}{
	CommunicationsFailure: {"Communications Failure", 2},
	ConsoleFire:           {"Console Fire", 2},
	DamagedSensorArray:    {"Damaged Sensor Array", 2},
	DirectHit:             {"Direct Hit!", 4},
	EngineRoomFire:        {"Engine Room Fire", 2},
	InjuredCaptain:        {"Injured Captain", 2},
	JostledNavigator:      {"Jostled Navigator", 2},
	MinorExplosion:        {"Minor Explosion", 2},
	MinorHullBreach:       {"Minor Hull Breach", 2},
	MunitionsFailure:      {"Munitions Failure", 2},
	PowerDisruption:       {"Power Disruption", 2},
	StructuralDamage:      {"Structural Damage", 2},
	StunnedHelmsman:       {"Stunned Helmsman", 2},
	WarpCoreBreach:        {"Warp Core Breach", 3},
	WeaponsMalfunction:    {"Weapons Malfunction", 2},
}

// String returns the card's printed name.
func (d Damage) String() string { return damageDeck[d].name }

// Copies returns how many of the card one deck holds.
func (d Damage) Copies() int { return damageDeck[d].copies }
