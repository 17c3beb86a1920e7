package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/agenda"
	"example.com/umpire/engine/internal/few"
)

// Seat is a player, counted from 1 in the order of the header.
type Seat uint8

// Nobody owns neutral figures and objects.
const Nobody Seat = 0

// Opponent is the other player.
func (s Seat) Opponent() Seat { return [...]Seat{Nobody, 2, 1}[s] }

// Phase is a part of a round, in the order played.
type Phase uint8

// The phases. Setup comes once, before round 1.
const (
	Setup Phase = iota
	StartOfRound
	ActivationPhase
	StatusPhase
	EndOfRound
)

func (p Phase) String() string {
	return [...]string{"set-up", "start of round", "activation phase", "status phase", "end of round"}[p]
}

// State is all that changes in a game.
type State struct {
	Round int
	Phase Phase
	// Pieces and Groups are indexed by ID and GroupID. Their first entries stand for none.
	Pieces []Piece
	Groups []Group
	Closed grid.Doors

	Turn       Turn
	Activation Activation
	Attack     Attack
	Campaign   Campaign
	Skirmish   Skirmish
	Result     Result
	// Fog is set, until the round ends, once text that we do not model has been used. It says which.
	Fog string

	// texts is every ability that any piece has had, so that a moment which none of them hears costs nothing.
	texts cards.Abilities
	// bodies is what the grid needs to know of each piece.
	bodies  []grid.Figure
	waiting agenda.Queue[step]
	// suffering is the damage that is about to be dealt.
	suffering harm
	// lastPath and lastShot are what the latest event drew on the board.
	lastPath route
	lastShot grid.SightLine
}

// Result is how the game ended.
type Result struct {
	Over   bool
	Winner Seat
	Ending *engine.Rule
	// Unsure is set when something unverified could have changed the result.
	Unsure bool
}

// copyFrom makes the state an independent copy of another, reusing its own room.
func (s *State) copyFrom(other *State) {
	pieces, groups := few.Refill(s.Pieces, other.Pieces), few.Refill(s.Groups, other.Groups)
	bodies, steps := few.Refill(s.bodies, other.bodies), few.Refill(s.waiting.Steps, other.waiting.Steps)
	skirmish := s.Skirmish
	*s = *other
	s.Pieces, s.Groups, s.bodies, s.waiting.Steps, s.Skirmish = pieces, groups, bodies, steps, skirmish
	s.Skirmish.copyFrom(&other.Skirmish)
}

// GroupID is an index into State.Groups, or 0 for none.
type GroupID uint8

// Place is where a group's Deployment card is.
type Place uint8

// The places. A hero is Deployed from the start.
const (
	Deployed Place = iota
	Reserved
	InHand
	Gone
)

// Group is the figures of one Deployment card, or one hero.
type Group struct {
	// Card is nil for a hero.
	Card  *cards.Deployment
	Seat  Seat
	Place Place
	// First is the first of its Size figures, which have consecutive IDs.
	First ID
	Size  uint8
	// Tokens is how many times a round the group activates, and Spent how many times it has.
	Tokens, Spent uint8
	// Exhausted is the text of the cards on this one that are exhausted.
	Exhausted cards.Abilities

	// overdue is set once a finding has said that the group was left out, so that putting it right draws no other.
	overdue bool
	// eitherCopy is set while the group could be either of two identical cards, since no line has named a figure of it.
	eitherCopy bool
	// statusInHand is that of its figures before it was bought: defeated, or never deployed.
	statusInHand Status
}

// Figures yields the group's figures, in play or not.
func (g *Group) Figures(yield func(ID) bool) {
	for id := g.First; id < g.First+ID(g.Size) && yield(id); {
		id++
	}
}

// standing counts the figures of a group that are in play.
func (s *State) standing(g *Group) (n int) {
	for id := range g.Figures {
		if s.Pieces[id].InPlay() {
			n++
		}
	}
	return n
}

// groupOf is a piece's group: the empty one for a piece that has none.
func (s *State) groupOf(id ID) *Group { return &s.Groups[s.Pieces[id].Group] }

// InPlay yields the pieces that are in play.
func (s *State) InPlay(yield func(ID, *Piece) bool) {
	for i := 1; i < len(s.Pieces); i++ {
		if p := &s.Pieces[i]; p.InPlay() && !yield(ID(i), p) {
			return
		}
	}
}

// end ends the game at once.
func (m *Match) end(winner Seat, rule *engine.Rule) {
	if !m.Result.Over {
		m.Result.Over, m.Result.Winner, m.Result.Ending = true, winner, rule
		m.Result.Unsure = m.Result.Unsure || m.Fog != ""
	}
}
