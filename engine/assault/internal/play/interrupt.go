package play

import (
	"cmp"
	"strconv"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/grid"
	"example.com/umpire/engine/internal/phrase"
)

var interruption = prohibition("ia.interrupt", reference+"Interrupt",
	"A figure moves or attacks out of turn only when an effect lets it, and then at once: what it does not use is lost.")

// uncalledFor rules on something that only an effect could have allowed, when none does.
func (m *Match) uncalledFor(id ID, deed string) {
	if m.present(id, deed) && m.ref.Forbids(interruption, true) {
		m.illegalUnless(m.sideDoubt(m.Pieces[id].Seat), interruption, "%s %s out of turn, but no effect lets it do so now", m.name(id), deed).Citing(m.Turn.lastGrant)
	}
}

// grant is a move or an attack that an effect allows a figure.
type grant struct {
	who  ID
	rule *engine.Rule
	// points is the movement allowed: spaces if bySpaces is set, else movement points.
	points   int
	bySpaces bool
	// orAttack allows an attack in place of the move.
	orAttack bool
	// blends lets the figure run the move on into one with its own movement points.
	blends bool
}

// grantMove lets a figure perform a move. One that is activating keeps the points; any other must spend them at once.
func (m *Match) grantMove(rule *engine.Rule, id ID, movementPoints int) {
	if m.Activation.Who == id {
		m.Activation.Points, m.Turn.lastGrant = m.Activation.Points+movementPoints, rule
		return
	}
	m.allow(grant{who: id, rule: rule, points: movementPoints})
}

func (m *Match) allow(g grant) {
	m.Turn.lastGrant = g.rule
	m.offer(cmp.Or(m.Pieces[g.who].Seat, m.Rebels), g)
}

// allowStepAfterAttack lets a figure move 1 space, once any event that the attack has set off is resolved.
func (m *Match) allowStepAfterAttack(id ID, rule *engine.Rule) {
	m.afterAttackEffects(later(func(m *Match) { m.allow(grant{who: id, rule: rule, points: 1, bySpaces: true, blends: true}) }))
}

func (g grant) wants(m *Match, s *sentence) bool {
	return s.Who == g.who && m.Pieces[g.who].InPlay() && (s.verb == moves || g.orAttack && m.isAttack(s))
}

func (g grant) take(m *Match, s *sentence) bool {
	m.ref.Forbids(interruption, false)
	if s.verb != moves {
		m.grantedAttack(s)
		return false
	}
	t := m.plan(g.who, s, g.bySpaces)
	m.judgeLeaving(g.who, &t)
	if g.blends && t.cost > g.points && m.Activation.Who == g.who && !s.Interrupts {
		m.payForMove(g.who, &t, g.excess(m, &t))
	} else {
		g.judgeCost(m, &t)
	}
	m.alsoCite(g.rule)
	m.travel(g.who, &t)
	// A move may be written in parts. The figure that is activating has its own points for any later part.
	if left := g.points - t.cost; left > 0 && t.known && m.Activation.Who != g.who {
		m.offer(cmp.Or(m.Pieces[g.who].Seat, m.Rebels), restOfMove{grant: grant{who: g.who, rule: g.rule, points: left, bySpaces: g.bySpaces}})
	}
	return false
}

// joiningIn lets the figure that is activating spend its share of a grant to several figures in among the others, by
// saying that it interrupts. An ordinary move of its own would end their chance.
type joiningIn struct{}

func (joiningIn) wants(m *Match, s *sentence) bool {
	return s.verb == moves && s.Interrupts && s.Who == m.Activation.Who
}

func (joiningIn) take(m *Match, s *sentence) bool {
	m.move(s)
	return false
}

func (joiningIn) describe(*Match) string {
	return "move the figure that is activating along with the others"
}

type restOfMove struct {
	followUp
	grant
}

func (g grant) judgeCost(m *Match, t *trip) {
	limit := movePoints
	if g.rule.Kind == engine.Prohibition {
		limit = g.rule
	}
	if m.ref.Forbids(limit, t.cost > g.points) {
		m.illegalUnless(t.doubt, limit, "%s moved to %s but was allowed only %s: %s", m.name(g.who), t.end, g.allowance(), m.explain(t)).
			Citing(g.rule, movePoints).Citing(m.costRules(t)...)
	}
}

// excess is the movement points that a trip costs beyond the grant.
func (g grant) excess(m *Match, t *trip) int {
	if !g.bySpaces {
		return t.cost - g.points
	}
	mover, _ := m.moverFor(g.who, false)
	mover.Area = t.path.list()[min(g.points, int(t.path.count))-1]
	cost, _, _ := t.board.Cost(mover, m.scene(), t.end)
	return max(cost, t.cost-g.points)
}

func (g grant) allowance() string {
	if g.bySpaces {
		return phrase.Count(g.points, "space", "spaces")
	}
	return points(g.points)
}

func (g grant) describe(m *Match) string {
	text := "move " + m.name(g.who) + " up to " + g.allowance()
	if g.orAttack {
		text += ", or attack with it"
	}
	return text
}

func (g grant) propose(m *Match, try func(*verb, sentence)) {
	// What is granted may be written with "interrupts" or without.
	eitherWay := func(v *verb, s sentence) {
		if try(v, s); m.Pieces[g.who].Seat != Nobody {
			s.Interrupts = true
			try(v, s)
		}
	}
	eitherWay(moves, sentence{Who: g.who, To: m.Pieces[g.who].At})
	for _, to := range m.Destinations(g.who, g.points, g.bySpaces) {
		eitherWay(moves, sentence{Who: g.who, To: to.Area})
	}
	if g.blends && m.Activation.Who == g.who {
		for _, to := range m.Destinations(g.who, g.points+m.pointsInReach(), g.bySpaces) {
			try(moves, sentence{Who: g.who, To: to.Area})
		}
	}
	if g.orAttack {
		m.proposeAttacksBy(sentence{Who: g.who}, func(s sentence) { eitherWay(attacks, s) })
	}
}

// Destinations lists where a figure can stop for so many movement points or spaces, cheapest first.
func (m *Match) Destinations(id ID, limit int, bySpaces bool) []grid.Destination {
	if m.Pieces[id].At.Empty() {
		return nil
	}
	mover, _ := m.moverFor(id, bySpaces)
	return m.Map.Reachable(nil, mover, m.scene(), limit)
}

// pointsInReach is the most movement points that the figure which is activating can still spend.
func (m *Match) pointsInReach() int {
	a := &m.Activation
	return a.Points + max(actionsPerActivation-a.Actions, 0)*m.Pieces[a.Who].Speed()
}

func (m *Match) proposeMoves(try func(sentence)) {
	if a := &m.Activation; a.Who != 0 {
		try(sentence{Who: a.Who, To: m.Pieces[a.Who].At})
		for _, to := range m.Destinations(a.Who, m.pointsInReach(), false) {
			try(sentence{Who: a.Who, To: to.Area, Cost: to.Cost})
		}
	}
}

// someMove lets up to so many of a player's figures each perform a move.
type someMove struct {
	seat  Seat
	rule  *engine.Rule
	left  int
	moved ID
}

func (c someMove) wants(m *Match, s *sentence) bool {
	return s.verb == moves && m.Pieces[s.Who].Seat == c.seat && m.Pieces[s.Who].InPlay()
}

func (c someMove) take(m *Match, s *sentence) bool {
	grant{who: s.Who, rule: c.rule, points: m.Pieces[s.Who].Speed(), blends: !m.attackAwaitsLines()}.take(m, s)
	switch {
	case m.ref.Forbids(c.rule, s.Who == c.moved):
		m.illegal(c.rule, "%s has already had its move", m.name(s.Who))
	case m.ref.Forbids(c.rule, c.left == 0):
		m.illegal(c.rule, "%s moved, but as many figures as may have already done so", m.name(s.Who))
	}
	// The step stays even when it is used up, so that one move too many does not end what it interrupts.
	m.offer(c.seat, someMove{seat: c.seat, rule: c.rule, left: max(c.left-1, 0), moved: s.Who})
	return false
}

func (c someMove) describe(*Match) string {
	return "perform a move with " + strconv.Itoa(c.left) + " more of its figures"
}

func (c someMove) propose(m *Match, try func(*verb, sentence)) {
	for id, p := range m.InPlay {
		if p.Seat == c.seat && id != c.moved && c.left > 0 {
			grant{who: id, points: p.Speed(), blends: !m.attackAwaitsLines()}.propose(m, try)
		}
	}
}
