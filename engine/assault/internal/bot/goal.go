package bot

import (
	"math"

	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/assault/internal/play"
)

// A goal is where a figure is heading: a piece, or else a place.
type goal struct {
	piece play.ID
	place grid.Area
	aim   aim
	// worth is in spaces: how much further the figure would go for it.
	worth float64
}

// aim is what a figure means to do on reaching its goal.
type aim uint8

const (
	toAttack aim = iota
	toTouch
	toStandOn
)

// goalOf picks the nearest goal for its worth, or the door that is in the way of that.
func (p *players) goalOf(id play.ID) goal {
	if known, ok := p.goals[id]; ok {
		return known
	}
	me, best, least := &p.m.Pieces[id], goal{}, math.Inf(1)
	consider := func(g goal) {
		if far := float64(p.distance(me.At, g, 0)) - g.worth; far < least {
			best, least = g, far
		}
	}
	for other, piece := range p.m.InPlay {
		if me.HostileTo(piece) {
			consider(goal{piece: other, worth: fightWorth(piece)})
		}
	}
	p.errands(p, id, consider)
	if me.Seat != play.Nobody && !p.m.PassesDoors(id) && p.distance(me.At, best, p.m.Closed) > p.distance(me.At, best, 0)+2 {
		best = p.doorTowards(id, best)
	}
	p.goals[id] = best
	return best
}

// fightWorth sends the Empire after the heroes that it still has to wound.
func fightWorth(target *play.Piece) float64 {
	if target.Wounded {
		return -6
	}
	return 0
}

func (p *players) doorTowards(id play.ID, beyond goal) goal {
	from := p.m.Pieces[id].At
	best, least := beyond, p.distance(from, beyond, p.m.Closed)
	for door, piece := range p.m.InPlay {
		if piece.Kind != play.Door || p.m.Lock(door) != nil && !p.m.MayAttack(id, door) {
			continue
		}
		g := goal{piece: door, worth: beyond.worth}
		if p.m.Lock(door) == nil {
			g.aim = toTouch
		}
		// Doors that cannot be forced stay shut in the reckoning.
		if far := p.distance(from, g, p.m.Closed) + p.distance(p.m.Map.DoorSpaces(piece.Door)[0].Area(), beyond, p.shutTo(id)); far < least {
			best, least = g, far
		}
	}
	return best
}

// shutTo is the closed doors that a figure can neither open nor break.
func (p *players) shutTo(id play.ID) (shut grid.Doors) {
	for door, piece := range p.m.InPlay {
		if piece.Kind == play.Door && p.m.Lock(door) != nil && !p.m.MayAttack(id, door) {
			shut = shut.With(piece.Door)
		}
	}
	return shut
}

// distance counts from the goal, so that one count serves every place that is weighed against it.
func (p *players) distance(from grid.Area, g goal, closed grid.Doors) int {
	piece := &p.m.Pieces[g.piece]
	switch {
	case g.piece == 0:
		return p.m.Map.Distance(g.place, from, closed)
	case piece.Kind != play.Door:
		return p.m.Map.Distance(piece.At, from, closed)
	}
	nearest := grid.Unreachable
	for _, space := range p.m.Map.DoorSpaces(piece.Door) {
		nearest = min(nearest, p.m.Map.Distance(space.Area(), from, closed)+1)
	}
	return nearest
}

// shortfall is how many spaces a figure would still have to go from a place to do what it means to.
func (p *players) shortfall(id play.ID, from grid.Area, g goal) int {
	closed := p.m.Closed
	if p.m.PassesDoors(id) || p.distance(p.m.Pieces[id].At, g, closed) >= grid.Unreachable {
		closed = 0
	}
	far := p.distance(from, g, closed)
	switch {
	case g.aim == toStandOn:
		return far
	case g.aim == toTouch:
		return max(far-1, 0)
	case far <= p.rangeOf(id) && p.strikes(id, from, g.piece):
		return 0
	}
	return max(far-1, 1)
}

func (p *players) weapon(id play.ID) *cards.Attack {
	figure := &p.m.Pieces[id]
	if figure.Kind == play.Hero {
		return &figure.Hero.Items[0].Attack
	}
	return &figure.Card.Attack
}

// rangeOf is how far off a figure likes to attack from: no further than its dice usually carry.
func (p *players) rangeOf(id play.ID) int {
	attack := p.weapon(id)
	switch {
	case attack.Ranged:
		return 2 + 2*int(attack.Dice[cards.Blue])
	case attack.Reach:
		return 2
	}
	return 1
}

// strikes is a player's glance at the board: whether a piece looks to be in sight, or within arm's reach.
func (p *players) strikes(id play.ID, from grid.Area, target play.ID) bool {
	on, scene := &p.m.Pieces[target], p.m.View(id)
	switch attack := p.weapon(id); {
	case on.Kind == play.Door && attack.Ranged:
		_, seen := p.m.Map.AimAtDoor(from, on.Door, scene)
		return seen
	case on.Kind == play.Door:
		return p.m.Map.DoorsBeside(from).Has(on.Door)
	case attack.Ranged || attack.Reach:
		return p.m.Map.Sees(from, on.At, scene)
	}
	return from.Overlaps(on.At) || p.m.Map.Adjacent(from, on.At, scene.Closed)
}

// inRange reports whether a piece is worth attacking from where a figure stands.
func (p *players) inRange(id, target play.ID, stretch int) bool {
	from := p.m.Pieces[id].At
	if !p.weapon(id).Ranged {
		stretch = 0
	}
	return p.distance(from, goal{piece: target}, 0) <= p.rangeOf(id)+stretch && p.strikes(id, from, target)
}
