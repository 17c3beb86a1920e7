package play

import (
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

const minefieldDice = 4

var minefieldRoll = task{rule: antimatterMines, what: "for the minefield", shared: true, rolled: sufferRoll}

func init() {
	minefieldStrike = step{task: &minefieldRoll, count: minefieldDice}
	extend(&added.combat,
		event((*Match).useMines,
			wording{"{ship} (lays|drops) (mines|a minefield) (at {x} [,] {y}|on {target}|)" + atRange, "Lays a minefield", "Enterprise lays mines at 300, 400"}),
	)
}

// layMines drops the minefield in open space. One dropped on a ship is written as an attack on it.
func layMines(m *Match, c *card, e *sentence) {
	s := e.ship
	if m.attack.firing(c) || !m.startAttack(e) {
		return
	}
	m.forbid(antimatterMines, !s.printed.Class.RearArc && !s.printed.Unknown, "%s cannot use %s: it has no rear arc", s, c)
	m.pay(c)
	if s.cloak == greenCloak && m.ref.Applies(cloakAttack) {
		s.cloak = redCloak
	}
	if !e.placed {
		m.ref.Trust()
		return
	}
	field := geometry.TokenAt(e.pose.Centre())
	if s.placed {
		tolerance := m.toleranceOf(s, m.ship(0))
		astern := min(field.RangeFrom(s.pose, tolerance).Within(range1), field.InArc(s.pose, geometry.Rear90, tolerance))
		m.forbid(antimatterMines, astern == no, "%s cannot lay mines there: they must be at Range 1 in its rear arc", s)
	}
	m.addMarker(field.Centre, true)
	for other := range m.shipsOnTable() {
		if other.placed && other != s {
			m.oweIf(field.Under(other.pose, m.tolerance), step{task: &minefieldRoll, ship: other.id, count: minefieldDice})
		}
	}
}

// useMines is "lays mines", which names no card.
func (m *Match) useMines(e *sentence) {
	for i := range m.cards {
		if c := &m.cards[i]; c.on == e.ship.id && c.Ability == cards.AntimatterMines {
			e.card = c.id
			m.use(e)
			return
		}
	}
	if m.startAttack(e) {
		m.forbid(cardReady, true, "%s cannot lay mines: it carries none", e.ship)
	}
}
