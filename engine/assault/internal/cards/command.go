package cards

// Timing is when a Command or Agenda card may be played.
type Timing uint8

// The timings. AnyTime is for a card whose text we do not model.
const (
	AnyTime Timing = iota
	StartOfActivation
	DuringActivation
	WhileDefending
	OnLightsaberThrow
	OnDeployment
	EndOfRound
	BetweenMissions
)

// Command is a Command card.
type Command struct {
	Name string
	Cost int
	// Limit is how many copies a deck may hold.
	Limit int
	// Figure, Affiliation and Traits are the restriction box: who may play the card. Each may be empty.
	// Figure is the Name of a Deployment card; one of the Traits is enough.
	Figure      string
	Affiliation Affiliation
	Traits      Traits
	Timing      Timing
	Ability     Ability
	// Redraw is set where the card has text that works from the discard pile.
	Redraw  bool
	Pack    Pack
	Unknown Gaps
}

// Allows reports whether a figure of the group meets the card's restrictions.
func (c *Command) Allows(group *Deployment) bool {
	return (c.Figure == "" || c.Figure == group.Name) &&
		(c.Affiliation == Unaffiliated || c.Affiliation == group.Affiliation) &&
		group.Traits.Meets(c.Traits)
}
