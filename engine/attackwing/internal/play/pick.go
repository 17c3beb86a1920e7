package play

import (
	"fmt"

	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var cardChoice = norm("aw.card.choice", summarised("Upgrade Cards"),
	"A card is discarded, disabled or taken only when a rule or another card calls for it.")

var (
	pickVerbs = [...]string{byDiscarding: "discard", byDisabling: "disable", byTaking: "take"}
	pickCosts = [...]cost{byDiscarding: discards, byDisabling: disables, byTaking: free}
)

// kindSet is a set of upgrade types. The empty set stands for all of them.
type kindSet uint16

const (
	crewOnly    kindSet = 1 << cards.Crew
	weaponsOnly kindSet = 1 << cards.Weapon
	techOnly    kindSet = 1 << cards.Tech
)

func (k kindSet) admits(c *card) answer {
	if k != 0 && c.Kind == cards.UnknownKind {
		return maybe
	}
	return surely(k == 0 || k&(1<<c.Kind) != 0)
}

// count words a number of such upgrades: "2 Crew upgrades".
func (k kindSet) count(n int) string {
	var kinds []string
	for kind := cards.Talent; kind <= cards.Squadron; kind++ {
		if k&(1<<kind) != 0 {
			kinds = append(kinds, kind.String())
		}
	}
	what := "upgrade"
	if k != 0 {
		what = phrase.Join(kinds, "or") + " " + what
	}
	return phrase.Count(n, what, what+"s")
}

// choices counts the cards that a step could surely pick.
func (m *Match) choices(st *step) int {
	n := 0
	for i := range m.cards {
		c := &m.cards[i]
		if c.upgradeOn(st.other) && st.accepts.admits(c) == yes && (st.reply != byDisabling || !c.disabled) {
			n++
		}
	}
	return n
}

// pick has a ship pick cards: at once if the sentence names them, and otherwise in a line to come.
func (m *Match) pick(st step, named []cardID) {
	m.taken = st
	m.pickNamed(&m.taken, named, true)
}

// pickNamed carries out the named picks, and leaves the rest of the step waiting.
func (m *Match) pickNamed(st *step, named []cardID, owed bool) {
	for _, id := range named {
		m.pickCard(st, id)
	}
	switch {
	case st.count <= 0:
	case owed && m.choices(st) > 0:
		m.owe(*st)
	default:
		m.offer(*st)
	}
}

func (m *Match) pickCard(st *step, id cardID) {
	s, from := m.ship(st.ship), m.ship(st.other)
	c := m.twin(id, func(c *card) bool { return isAboard(c) && (st.reply != byDisabling || !c.disabled) })
	if m.ref.Forbids(st.rule, st.count <= 0 || !c.upgradeOn(from.id) || st.accepts.admits(c) == no) {
		m.illegal(st.rule, "%s cannot %s %s %s: %s", s, pickVerbs[st.reply], c, st.what, m.whyNotPicked(st, c))
	} else if st.accepts.admits(c) == maybe {
		m.unverified(st.rule, "%s may not be able to %s %s: its type is not known", s, pickVerbs[st.reply], c)
	}
	st.count--
	if c.Kind == cards.Crew && c.on == from.id && s.seat != from.seat {
		m.affectCrew(from, s)
	}
	if st.picked != nil {
		st.picked(m, st, c)
		return
	}
	m.suffer(c, st)
}

// suffer is the plain effect of being picked.
func (m *Match) suffer(c *card, st *step) {
	switch {
	case c.Kind == cards.Ship:
	case st.reply == byDisabling:
		m.disable(c, st.rule)
	default:
		c.lost = true
		m.discard(c, st.rule)
	}
}

func (m *Match) whyNotPicked(st *step, c *card) string {
	switch from := m.ship(st.other); {
	case c.on != from.id || c.place != aboard:
		return m.whyNot(from, c)
	case st.count <= 0:
		return "that is one card too many"
	case !c.isUpgrade():
		return "it is not an upgrade"
	case c.borrowed:
		return "it is only borrowed"
	default:
		return fmt.Sprintf("it takes %s, and that card's type is %s", st.accepts.count(1), c.Kind)
	}
}

func (m *Match) affectCrew(s, enemy *ship) {
	for c := range m.inForce(s) {
		if c.text.crewAffected != nil {
			c.text.crewAffected(m, c, enemy)
		}
	}
}

func (m *Match) discards(e *sentence) { m.picks(e, byDiscarding) }
func (m *Match) disables(e *sentence) { m.picks(e, byDisabling) }
func (m *Match) takes(e *sentence)    { m.picks(e, byTaking) }

// picks is a line that names cards for a step. Either ship may be its subject: the one that chooses or the one that loses.
func (m *Match) picks(e *sentence, by reply) {
	m.begin()
	first := m.card(e.objects.ids[0])
	if e.objects.n == 1 && first.id == m.paid && first.on == e.ship.id && m.repeatsCost(first, by) {
		m.paid = 0
		return
	}
	if first.Ability == cards.Unmodelled && first.on == e.ship.id && by != byTaking && m.attack.open && !m.attack.defended {
		// Nothing can call for a pick in the middle of an attack, so this is the card's own cost.
		m.payUnmodelled(e, by, first)
		return
	}
	m.closeDice()
	if i := m.pickFor(by, e.ship, first); i >= 0 {
		next := m.agenda.Take(i)
		m.taken = next.What
		m.ref.Forbids(cardChoice, false)
		m.actor, m.rival = m.taken.ship, m.taken.other
		m.ref.Acting(next.Player)
		m.pickNamed(&m.taken, e.objects.all(), next.Owed())
		return
	}
	if st := m.takeLate(by, e.ship); st != nil {
		m.pickNamed(st, e.objects.all(), false)
		return
	}
	m.strayPick(e, by, first)
}

func (m *Match) repeatsCost(c *card, by reply) bool {
	if by == byDisabling {
		return isDisabled(c)
	}
	return by == byDiscarding && c.place == discarded
}

// pickFor finds the step that a pick answers: one about the card's own ship if there is one.
func (m *Match) pickFor(by reply, s *ship, c *card) int {
	found := -1
	for i := range m.agenda.Steps {
		st := &m.agenda.Steps[i].What
		switch {
		case st.reply != by || st.ship != s.id && st.other != s.id:
		case st.other == c.on && st.accepts.admits(c) != no:
			return i
		case found < 0:
			found = i
		}
	}
	return found
}

var strayPicks = [...]task{
	byDiscarding: {reply: byDiscarding, rule: cardChoice},
	byDisabling:  {reply: byDisabling, rule: cardChoice},
	byTaking:     {reply: byTaking, rule: cardChoice},
}

func (m *Match) strayPick(e *sentence, by reply, first *card) {
	if m.result.over && m.afterTheEnd() {
		return
	}
	if by == byTaking && first.place == inSideboard {
		e.card = first.id
		sideboardAction.take(m, e)
		return
	}
	if t := first.text; t.ability != nil && t.weapon == nil && first.on == e.ship.id && t.cost == pickCosts[by] && t.cost != free {
		// Paying for a card is a way of saying that it is used.
		e.card, e.objects.n = first.id, 0
		m.use(e)
		return
	}
	if first.Ability == cards.Unmodelled && first.on == e.ship.id && by != byTaking {
		m.payUnmodelled(e, by, first)
		return
	}
	if m.forbid(cardChoice, true, "%s cannot %s %s: nothing calls for that", e.ship, pickVerbs[by], first) {
		m.citeRollBehind(e.ship)
		m.standIn(by)
	}
	for _, id := range e.objects.all() {
		if c := m.twin(id, isAboard); by != byTaking {
			m.suffer(c, &step{task: &strayPicks[by]})
		} else if c.isUpgrade() {
			m.moveAboard(c, e.ship, cardChoice)
		}
	}
}

// citeRollBehind cites the roll that a stray pick may have been meant to follow: one still to be made, or the last.
func (m *Match) citeRollBehind(s *ship) {
	roll := m.roll.task
	if i := m.waiting(byRolling, s); i >= 0 {
		roll = m.agenda.Steps[i].What.task
	} else if roll == nil || m.events-m.roll.event > lateGrace {
		return
	}
	m.cite(roll.rule)
	m.cite(roll.outcomes...)
}
