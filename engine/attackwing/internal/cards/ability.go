package cards

// Ability names the text of a card.
type Ability uint8

// The card texts. The first two stand for no card in particular.
const (
	// NoText is a card that does nothing in play beyond its numbers.
	NoText Ability = iota
	// Unmodelled is a card with text that the engine does not know, so that what depends on it cannot be verified.
	Unmodelled

	// Starter set.
	EnterpriseD
	Khazara
	MahtHa
	Picard
	Riker
	Engage
	Worf
	OBrien
	LaForge
	Data
	FederationPhotonTorpedoes
	AntimatterMines
	NuDaq
	Konmel
	Klag
	KlingonPhotonTorpedoes
	KlingonTractorBeam
	AdvancedWeaponSystem
	Toreth
	CounterAttack
	NVek
	Bochra
	PlasmaTorpedoes
	QuantumSingularity

	// U.S.S. Voyager pack.
	Voyager
	Janeway
	Chakotay
	Sacrifice
	Torres
	HarryKim
	FederationSevenOfNine
	TomParis
	Tuvok
	TheDoctor
	BioNeuralCircuitry
	AblativeGenerator
	TransphasicTorpedoes

	// Borg Sphere 4270 pack.
	Sphere4270
	TacticalDrone
	BorgSevenOfNine
	FeedbackPulse
	CuttingBeam
	BorgTractorBeam
	AssimilationTubules
	AblativeHullArmor

	// Fina Prime pack.
	FinaPrime
	VidiianCommander
	DecisiveOrders
	BoardingParty
	Dereth
	DenaraPel
	Sulan
	Grappler
	HypothermicCharge

	// Abilities is the number of values, for sizing a table of hooks.
	Abilities = iota
)
