package play

import (
	"cmp"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

var (
	attackTarget = prohibition("ia.attack.target", reference+"Attacks",
		"The target of an attack is a hostile figure, or an object or neutral figure that the mission lets the attacker attack.")
	melee = prohibition("ia.attack.melee", reference+"Melee Attack",
		"A melee attack needs a target that is adjacent or in the same space. A door is adjacent only to the spaces that share an edge with it.")
	reach = effect("ia.attack.reach", reference+"Reach",
		"With Reach, a melee attack may target anything within 2 spaces and in line of sight.")
)

const reachSpaces = 2

// eligible rules on whether a figure may attack a piece at all, wherever they stand.
func (m *Match) eligible(by, target ID) (*engine.Rule, bool) {
	if m.Pieces[target].Seat == Nobody && m.mission.mayAttack != nil {
		if rule, allowed := m.mission.mayAttack(m, by, target); rule != nil {
			return rule, allowed
		}
	}
	return attackTarget, m.Pieces[by].HostileTo(&m.Pieces[target])
}

// canStrike reports whether the attack in progress could be aimed at a piece from where the attacker stands.
func (m *Match) canStrike(target ID) bool {
	if m.Pieces[m.Attack.By].At.Empty() || !m.Pieces[target].placed() {
		return false
	}
	_, ok := m.strike(target)
	return ok
}

// strike is canStrike for two placed pieces, with the target space and its distance.
func (m *Match) strike(target ID) (grid.Shot, bool) {
	a, on := &m.Attack, &m.Pieces[target]
	if a.Ranged {
		return m.aim(a.By, target)
	}
	if m.touches(a.By, target) {
		return grid.Shot{Target: m.nearestSpace(a.By, target), Distance: 1}, true
	}
	var shot grid.Shot
	within := false
	if on.Kind == Door {
		within = m.Map.ReachesDoor(m.Pieces[a.By].At, on.Door, m.closedFor(a.By))
		shot.Target = m.nearestSpace(a.By, target)
	} else if near(m.Pieces[a.By].At, on.At, reachSpaces) {
		shot, within = m.aim(a.By, target)
		within = within && shot.Distance <= reachSpaces
	}
	return shot, within && m.hasReach() && m.ref.Applies(reach)
}

// hasReach reports whether the attack has Reach, or gets it from an ability whose use the target implies.
func (m *Match) hasReach() bool {
	if m.Attack.Reach {
		return true
	}
	for text := range each(m.Pieces[m.Attack.By].Abilities) {
		if lend := abilities[text].lendsReach; lend != nil && lend(m) {
			return true
		}
	}
	return false
}

// nearestSpace is the space of a piece that is closest to a figure.
func (m *Match) nearestSpace(from, to ID) grid.Space {
	p := &m.Pieces[to]
	if p.Kind != Door && !p.At.Large() {
		return p.At.Space
	}
	best, least := grid.Nowhere, grid.Unreachable+1
	consider := func(space grid.Space) {
		if d := m.Map.Distance(m.Pieces[from].At, space.Area(), m.Closed); d < least {
			best, least = space, d
		}
	}
	for space := range p.At.Spaces() {
		consider(space)
	}
	if p.Kind == Door {
		for _, space := range m.Map.DoorSpaces(p.Door) {
			consider(space)
		}
	}
	return best
}

func (m *Match) aimAt(shot grid.Shot) {
	a := &m.Attack
	a.Space, a.Distance, m.lastShot = shot.Target.Area(), shot.Distance, shot.Line
	if m.Pieces[a.On].IsFigure() {
		a.Distance = max(a.Distance, 1)
	}
}

// judgeTarget is the first step of an attack.
func (m *Match) judgeTarget() {
	a := &m.Attack
	by, on := &m.Pieces[a.By], &m.Pieces[a.On]
	a.Space, a.Distance = on.At, -1
	if !m.present(a.On, "was attacked") || !by.InPlay() {
		a.faulty = true
		return
	}
	if rule, allowed := m.eligible(a.By, a.On); m.ref.Forbids(rule, !allowed) {
		m.illegal(rule, "%s cannot attack %s: %s", by.Name, on.Name, ineligibility(by, on)).Citing(attackTarget, m.mission.locks(on))
	}
	if unknown := m.diceDoubt(); by.At.Empty() || !on.placed() || unknown != "" && a.Special == cards.NoAbility {
		a.doubt = cmp.Or(unknown, m.placeDoubt(a.By, a.On))
		m.unverified(attackTarget, "Whether %s can attack %s cannot be checked: %s", by.Name, on.Name, a.doubt)
		return
	}
	shot, ok := m.strike(a.On)
	if ok {
		m.aimAt(shot)
	} else if apart := m.Map.Distance(by.At, on.At, 0); !on.At.Empty() && apart < grid.Unreachable {
		// The table goes on as if nothing were in the way.
		a.Distance, a.blind = apart, true
	}
	if a.Ranged && m.ref.Forbids(lineOfSight, !ok) {
		why, rule, doubt := m.blindness(a.By, a.On)
		m.illegalUnless(cmp.Or(doubt, m.placeDoubt(a.By, a.On)), lineOfSight, "%s has no line of sight to %s: %s", by.Name, on.Name, why).
			Citing(rule).Citing(m.doorsBetween(a.On)...).Citing(m.barriersToSight(a.By, by.At, on.At)...)
	}
	if !a.Ranged && m.ref.Forbids(melee, !ok) {
		m.outOfReach(melee, a.On)
	}
}

// doorsBetween is the mission's rules on doors, if a closed one is what parts the attacker from a piece.
func (m *Match) doorsBetween(target ID) []*engine.Rule {
	from, to := m.Pieces[m.Attack.By].At, m.Pieces[target].At
	if to.Empty() || !m.Map.Sees(from, to, grid.Scene{}) || m.Map.Sees(from, to, grid.Scene{Closed: m.closedFor(m.Attack.By)}) {
		return nil
	}
	return m.missionDoorRules()
}

func (m *Match) missionDoorRules() []*engine.Rule {
	return []*engine.Rule{m.mission.locked, m.mission.rebelDoors}
}

func ineligibility(by, on *Piece) string {
	switch {
	case by.FriendlyTo(on):
		return "it is a friendly figure"
	case on.damageable():
		return "the mission does not let this figure attack it"
	}
	return "nothing allows an attack on it"
}

// outOfReach explains why a melee attack, or its Cleave, cannot get at a piece.
func (m *Match) outOfReach(rule *engine.Rule, target ID) {
	a := &m.Attack
	by, on, doubt := m.name(a.By), m.name(target), m.placeDoubt(a.By, target)
	apart := m.distance(a.By, target)
	switch {
	case m.Pieces[target].Kind == Door && !a.Reach:
		m.illegalUnless(doubt, rule, "%s cannot strike %s in melee: it is not in a space that shares an edge with the door", by, on).Citing(melee)
	case m.Pieces[target].Kind == Door:
		m.illegalUnless(doubt, rule, "%s cannot strike %s with Reach: it is neither beside the door nor adjacent to a space that is", by, on).Citing(melee, reach)
	case !a.Reach:
		m.illegalUnless(doubt, rule, "%s cannot strike %s in melee: the target must be adjacent, and is %s", by, on, away(apart)).Citing(melee).Citing(m.doorsBetween(target)...)
	case apart > reachSpaces:
		m.illegalUnless(doubt, rule, "%s cannot strike %s with Reach: the target must be within 2 spaces, and is %s", by, on, away(apart)).
			Citing(melee, reach).Citing(m.doorsBetween(target)...)
	default:
		why, blocker, unsure := m.blindness(a.By, target)
		m.illegalUnless(cmp.Or(doubt, unsure), rule, "%s cannot strike %s with Reach, which needs line of sight: %s", by, on, why).
			Citing(melee, reach, lineOfSight, blocker).Citing(m.doorsBetween(target)...)
	}
}

func away(distance int) string {
	if distance >= grid.Unreachable {
		return "walled off"
	}
	return phrase.Count(distance, "space", "spaces") + " away"
}

// locks is the rule that keeps a piece shut, if it is a door.
func (s *script) locks(p *Piece) *engine.Rule {
	if p.Kind == Door {
		return s.locked
	}
	return nil
}
