package play

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

// Givens writes the position as the start of a log. It reports false unless play is at the start of a round or a
// phase, and everything that matters from there on can be said in givens.
func (m *Match) Givens() ([]string, bool) {
	if m.phase == setUp || m.phase == endOfRound || m.phaseEvents > 0 || m.result.over || !m.expressible() {
		return nil, false
	}
	if m.phase == endPhase {
		return m.beforeEndPhase().givens(), true
	}
	return m.givens(), true
}

func (m *Match) givens() []string {
	g := givenList{"round " + strconv.Itoa(m.round)}
	if m.phase != planningPhase {
		g = append(g, m.phase.String())
	}
	for _, k := range m.markers {
		g.add("%s is at %s, %s", when(k.minefield, "a minefield")+when(!k.minefield, "an obstacle"), exact(k.Centre.X), exact(k.Centre.Y))
	}
	for i := range m.cards {
		m.cardGivens(&g, &m.cards[i])
	}
	for s := range m.allShips() {
		m.shipGivens(&g, s)
	}
	for s := range m.shipsOnTable() {
		m.pairGivens(&g, s)
	}
	return g
}

type givenList []string

func (g *givenList) add(format string, args ...any) {
	*g = append(*g, "given "+fmt.Sprintf(format, args...))
}

func (g *givenList) addIf(so bool, format string, args ...any) {
	if so {
		g.add(format, args...)
	}
}

// expressible reports whether givens can say all there is. They cannot say what is in doubt, or an effect that
// hangs on an earlier roll or announcement.
func (m *Match) expressible() bool {
	for s := range m.allShips() {
		fresh := s.faceUp[cards.CommunicationsFailure] > 0 && !s.silenced
		if s.unsure != "" && !s.printed.Unknown || s.meddler != 0 || s.slack > 0 || fresh || m.players[s.seat].conceded || s.strained() {
			return false
		}
	}
	for i := range m.cards {
		c := &m.cards[i]
		pending := c.charge > 0 && c.charge != c.text.lasts && m.phase < endPhase
		if pending || c.uncertain || c.id != 0 && c.home == 0 && !c.borrowed || c.away && !c.disabled || m.joinedNamesake(c) {
			return false
		}
	}
	for _, bands := range m.ranges {
		if m.phase == combatPhase && !bands.Certain() && bands != geometry.AnyRange {
			return false
		}
	}
	return true
}

// joinedNamesake reports whether a card has moved to a ship with another of its name, from which no given can tell it.
func (m *Match) joinedNamesake(c *card) bool {
	return c.on != c.home && !c.borrowed && slices.ContainsFunc(m.cards[1:], func(other card) bool {
		return other.id != c.id && other.on == c.on && other.Name == c.Name
	})
}

func (m *Match) cardGivens(g *givenList, c *card) {
	if c.home == 0 {
		return
	}
	name := m.ship(c.home).name + "'s " + c.Name
	if c.on != c.home || c.reserve && c.place != inSideboard {
		g.add("%s is on %s", name, m.ship(c.on))
		name = m.fullName(c)
	}
	g.addIf(c.place == inSideboard && !c.reserve, "%s is in the sideboard", name)
	g.addIf(c.place == discarded, "%s is %s", name, when(c.lost && c.text.spendsItself(), "lost")+when(!c.lost || !c.text.spendsItself(), "discarded"))
	g.addIf(c.held > 0, "%s holds %d damage cards", name, c.held)
	g.addIf(c.charge > 0 && m.phase < endPhase, "%s is in effect", name)
	g.addIf(c.deployed, "%s is deployed", name)
	g.addIf(c.away, "%s is on the away team", name)
	g.addIf(c.disabled && !c.away, "%s is disabled", name)
}

func (m *Match) shipGivens(g *givenList, s *ship) {
	g.addIf(s.placed, "%s is at %s, %s facing %s", s, exact(s.pose.X), exact(s.pose.Y), facingText(s.pose.Facing, exact))
	g.addIf(s.cloak != uncloaked, "%s %s", s, cloakStates[s.cloak])
	if s.active != s.printed.Shields || s.disabled > 0 {
		g.addIf(s.disabled > 0 || s.cloak != uncloaked, "%s %s", s, has(s.disabled, "disabled shield"))
		g.add("%s %s", s, has(s.active, "active shield"))
	}
	g.addIf(s.damage > 0, "%s %s", s, has(s.damage, "damage card"))
	for kind, n := range s.faceUp {
		g.addIf(n > 0, "%s has %d %s face up", s, n, cards.Damage(kind))
	}
	g.addIf(s.coreSealed, "%s has repaired its warp core", s)
	g.addIf(s.turn.actions.has(regenerateAction), "%s has regenerated", s)
	for kind := range tokenKinds {
		starting := 0
		if kind == droneToken {
			starting = m.card(s.captain).Drones
		}
		g.addIf(s.tokens[kind] != starting, "%s %s", s, has(s.tokens[kind], kind.String()+" token"))
	}
	g.addIf(s.givenSkill > 0, "%s has skill %d", s, s.givenSkill-1)
	if c := m.adapted(s); c != nil {
		original := slices.IndexFunc(m.cards, func(other card) bool { return other.Card == c.Card && !other.borrowed })
		g.add("%s has adapted %s", s, m.fullName(&m.cards[original]))
	}
	g.addIf(s.destroyed, "%s is destroyed", s)
	g.addIf(s.fled, "%s has left the play area", s)
}

func (m *Match) pairGivens(g *givenList, s *ship) {
	g.addIf(s.lock != 0, "%s has a target lock on %s", s, m.ship(s.lock))
	for other := range m.shipsOnTable() {
		for kind, b := range s.bonds {
			g.addIf(b.sure.has(other.id), "%s is %s by %s", s, tethers[kind].state, other)
			g.addIf(b.doubtful.has(other.id), "%s may be %s by %s", s, tethers[kind].state, other)
		}
		g.addIf(s.ahead.has(other.id), "%s has initiative over %s", s, other)
		if bands := *m.declaredRange(s, other); m.phase == combatPhase && s.id < other.id && bands.Certain() {
			g.add("%s is at range %d of %s", s, bands.Nearest(), other)
		}
	}
}
