package play

import (
	"cmp"
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
)

var (
	activationOrder = norm("aw.order.activation", summarised("Activation Phase"),
		"Ships activate from the lowest Captain Skill to the highest.")
	combatOrder = norm("aw.order.combat", summarised("Combat Phase"),
		"Ships attack from the highest Captain Skill to the lowest.")
	initiative = effect("aw.order.initiative", transcribed("Initiative reference card"),
		"At equal Skill the cheaper fleet goes first, in every phase. Equal costs go by faction, and then by a lot that holds for the game.")
	skillNextPhase = effect("aw.skill.next-phase", tournamentRules("Additional Rules 14"),
		"A change of Skill reorders the ships only from the next phase.")
	disabledCaptain = effect("aw.skill.disabled-captain", tournamentRules("Additional Rules 13"),
		"A ship whose captain is disabled or discarded has Skill 1.")
	droneSkill = effect("aw.skill.drones", transcribed("Drone Tokens reference card"),
		"A Borg captain's Skill is the number of Drone tokens that it has left.")
	admiralSkill = effect("aw.skill.admiral", tournamentRules("Admiral Cards"),
		"An admiral adds to its ship's Skill, and takes command while the captain is discarded or away.")
)

// unknownSkill is the Skill of a captain of whom only the name is known.
const unknownSkill = -1

// commander returns the card that captains the ship.
func (m *Match) commander(s *ship) *card {
	captain := m.card(s.captain)
	if s.admiral != 0 && (captain.away || captain.place != aboard) && isReady(m.card(s.admiral)) && m.ref.Applies(admiralSkill) {
		return m.card(s.admiral)
	}
	return captain
}

// skill returns a ship's Skill as it stands, and the rule that makes it differ from the printed one.
func (m *Match) skill(s *ship) (int, *engine.Rule) {
	if s.silenced && s.faceUp[cards.CommunicationsFailure] > 0 && m.ref.Applies(communicationsFailure) {
		return 0, communicationsFailure
	}
	c := m.commander(s)
	switch {
	case s.captain == 0:
		return unknownSkill, nil
	case c.away && m.ref.Applies(c.awayRule):
		return 1, c.awayRule
	case !c.away && !isReady(c) && m.ref.Applies(disabledCaptain):
		return 1, disabledCaptain
	case c.id == s.admiral:
		return c.Skill, admiralSkill
	case s.givenSkill > 0:
		return s.givenSkill - 1, nil
	case c.Unknown || s.admiral != 0 && m.card(s.admiral).Unknown:
		return unknownSkill, nil
	}
	return m.captainSkill(s, c)
}

func (m *Match) captainSkill(s *ship, c *card) (skill int, rule *engine.Rule) {
	skill = c.Skill
	if c.Drones > 0 && s.tokens[droneToken] != skill && m.ref.Applies(droneSkill) {
		skill, rule = s.tokens[droneToken], droneSkill
	}
	if admiral := m.card(s.admiral); isReady(admiral) && admiral.SkillBonus != 0 && m.ref.Applies(admiralSkill) {
		skill, rule = skill+admiral.SkillBonus, admiralSkill
	}
	return skill, rule
}

func (m *Match) fixOrder() {
	for s := range m.allShips() {
		s.turn.skill, s.turn.skillRule = m.skill(s)
		s.turn.excused = false
	}
}

// rank is the Skill that orders a ship in this phase.
func (m *Match) rank(s *ship) int {
	if now, _ := m.skill(s); now != s.turn.skill && !m.ref.Applies(skillNextPhase) {
		return now
	}
	return s.turn.skill
}

// precedes answers whether a must go before b in this phase.
func (m *Match) precedes(a, b *ship) answer {
	first, second := m.rank(a), m.rank(b)
	switch {
	case first == unknownSkill || second == unknownSkill:
		return maybe
	case first != second:
		return surely(first < second != (m.phase == combatPhase))
	case a.seat == b.seat || !m.ref.Applies(initiative):
		return no
	}
	order := m.initiative(a, b)
	if order == 0 {
		// The lot was drawn at the table, and the first tie shows how it fell.
		b.ahead.add(a.id)
	}
	return surely(order < 0)
}

// initiative is negative if a has it over b, positive if b has it over a, and 0 if that is not yet known.
func (m *Match) initiative(a, b *ship) int {
	mine, theirs := &m.roster.Fleets[a.seat], &m.roster.Fleets[b.seat]
	switch {
	case a.ahead.has(b.id):
		return -1
	case b.ahead.has(a.id):
		return 1
	case mine.Unsure || theirs.Unsure:
		return 0
	}
	return cmp.Or(cmp.Compare(mine.Cost, theirs.Cost), cmp.Compare(a.printed.Faction, b.printed.Faction))
}

// requireOrder judges one ship going before another. The subject of the sentence is one of the two.
func (m *Match) requireOrder(rule *engine.Rule, early, late *ship, format string) (broken bool) {
	subject, other := early, late
	if late.id == m.actor {
		subject, other = late, early
	}
	wrong := m.precedes(late, early)
	if wrong == maybe && !m.excused {
		m.excused = true
		m.unverified(rule, "The order of %s and %s cannot be checked: a captain's Skill is not known", early, late)
	}
	if other.turn.excused || !m.ref.Forbids(rule, wrong == yes) {
		return false
	}
	other.turn.excused = true
	rival := m.rival
	m.rival = other.id
	message := fmt.Sprintf(format, subject, other) + ": " + m.explainOrder(late, early)
	// A ship that has not moved may have been destroyed by damage that the engine could not count.
	if rule != activationOrder || !m.excuse(rule, m.doubt(shipDestroyed, other.id), "%s", message) {
		m.illegal(rule, "%s", message)
	}
	m.rival = rival
	m.citeOrder(early, late)
	return true
}

func (m *Match) explainOrder(first, second *ship) string {
	if a, b := m.rank(first), m.rank(second); a != b {
		return fmt.Sprintf("%s has Skill %d in this phase, and %s has Skill %d", first, a, second, b)
	}
	return fmt.Sprintf("both have Skill %d, and %s has initiative", m.rank(first), first)
}

func (m *Match) citeOrder(a, b *ship) {
	for _, s := range [...]*ship{a, b} {
		m.cite(s.turn.skillRule)
		if now, rule := m.skill(s); now != s.turn.skill {
			m.cite(skillNextPhase, rule)
		}
	}
	if m.rank(a) == m.rank(b) {
		m.cite(initiative)
	}
}

func (m *Match) allMoved() bool {
	for s := range m.shipsOnTable() {
		if !s.turn.moved {
			return false
		}
	}
	return true
}
