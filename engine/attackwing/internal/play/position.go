package play

import (
	"slices"
	"strconv"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
)

// Aspects lists what a position can say about its subjects.
func Aspects() []string {
	aspects := []string{
		"result", "fleet points", "status", "position", "skill", "active shields", "disabled shields", "damage cards", "face-up cards",
		"warp core", "cloak", "target lock", "grappled by", "held by", "done this round", "in doubt",
		"state", "carried by", "cards held", "attacker", "target", "weapon", "range", "attack dice", "defense dice", "dice",
	}
	for kind := range tokenKinds {
		aspects = append(aspects, kind.String()+" tokens")
	}
	return aspects
}

// Position describes the table. Dice that cards could still change are shown as dice, and have done no damage yet.
func (m *Match) Position() engine.Position {
	now := m.aside()
	now.begin()
	var facts factList
	if now.result.over {
		facts.add("game", "result", now.standing())
	}
	for seat := range now.players {
		if now.mission == &standardGame {
			facts.count(now.roster.Fleets[seat].Player+"'s fleet", "fleet points", now.score(seat))
		}
	}
	for s := range now.allShips() {
		now.describeShip(&facts, s)
		now.describeCards(&facts, s)
	}
	now.describeDice(&facts)
	p := engine.Position{Moment: now.moment(), Facts: facts, Board: now.board()}
	if !now.result.over {
		p.Owed, p.Offered = now.due()
	}
	return p
}

func (m *Match) moment() string {
	if m.phase == setUp {
		return m.phase.String()
	}
	return "round " + strconv.Itoa(m.round) + ", " + m.phase.String()
}

type factList []engine.Fact

func (l *factList) add(subject, aspect, value string) {
	if value != "" {
		*l = append(*l, engine.Fact{Subject: subject, Aspect: aspect, Value: value})
	}
}

func (l *factList) count(subject, aspect string, n int) {
	if n != 0 {
		l.add(subject, aspect, strconv.Itoa(n))
	}
}

func when(so bool, text string) string {
	if so {
		return text
	}
	return ""
}

func (m *Match) describeShip(facts *factList, s *ship) {
	facts.add(s.name, "status", when(s.destroyed, "destroyed")+when(s.fled, "left the play area"))
	if s.placed && s.onTable() {
		facts.add(s.name, "position", poseText(s.pose))
	}
	if skill, _ := m.skill(s); skill != unknownSkill {
		facts.add(s.name, "skill", strconv.Itoa(skill))
	}
	facts.count(s.name, "active shields", s.active)
	facts.count(s.name, "disabled shields", s.disabled)
	facts.count(s.name, "damage cards", s.damage)
	var faceUp []string
	for kind, n := range s.faceUp {
		faceUp = append(faceUp, slices.Repeat([]string{cards.Damage(kind).String()}, int(n))...)
	}
	facts.add(s.name, "face-up cards", commas(faceUp...))
	facts.add(s.name, "warp core", when(s.coreSealed, "repaired"))
	for kind := range tokenKinds {
		facts.count(s.name, kind.String()+" tokens", s.tokens[kind])
	}
	facts.add(s.name, "cloak", when(s.cloak == greenCloak, "green")+when(s.cloak == redCloak, "red"))
	facts.add(s.name, "target lock", m.ship(s.lock).name)
	for kind, b := range s.bonds {
		facts.add(s.name, tethers[kind].state+" by", commas(m.shipList(b.sure), when(b.doubtful != 0, "perhaps "+m.shipList(b.doubtful))))
	}
	switch m.phase {
	case activationPhase:
		facts.add(s.name, "done this round", commas(when(s.turn.moved, "moved"), when(s.turn.acted, "acted")))
	case combatPhase:
		facts.add(s.name, "done this round", when(s.turn.attacked, "attacked"))
	}
	facts.add(s.name, "in doubt", s.unsure)
}

// commas joins the parts that are not empty.
func commas(parts ...string) (text string) {
	for _, part := range parts {
		if text != "" && part != "" {
			text += ", "
		}
		text += part
	}
	return text
}

// describeCards lists the cards that a ship brought, wherever they are now.
func (m *Match) describeCards(facts *factList, s *ship) {
	copies := map[string]int{}
	for i := range m.cards {
		c := &m.cards[i]
		subject := s.name + "'s " + c.Name
		if c.borrowed && c.on == s.id && isAboard(c) {
			subject = s.name + "'s adapted " + c.Name
		} else if c.home != s.id || c.id == s.card {
			continue
		}
		if copies[subject]++; copies[subject] > 1 {
			subject += " " + strconv.Itoa(copies[subject])
		}
		facts.add(subject, "state", commas(c.stateText(), when(c.deployed, "deployed")))
		facts.add(subject, "carried by", when(c.on != s.id, m.ship(c.on).name))
		facts.count(subject, "cards held", c.held)
	}
}

func (c *card) stateText() string {
	switch {
	case c.place == discarded:
		return "discarded"
	case c.place == inSideboard:
		return "in the sideboard"
	case c.away:
		return "on the away team"
	case c.disabled:
		return "disabled"
	}
	return "ready"
}

func (m *Match) describeDice(facts *factList) {
	if m.roll.open {
		facts.add("the roll", "dice", m.roll.dice.String())
	}
	a := &m.attack
	if !a.open {
		return
	}
	const subject = "the attack"
	facts.add(subject, "attacker", m.ship(a.attacker).name)
	facts.add(subject, "target", m.ship(a.target).name)
	facts.add(subject, "weapon", m.card(a.weapon).Name)
	facts.add(subject, "range", a.bands.String())
	facts.add(subject, "attack dice", when(a.dice.n > 0, a.dice.String()))
	defense := a.defense
	for range a.evades {
		defense.add(evade, true)
	}
	facts.add(subject, "defense dice", when(defense.n > 0, defense.String()))
}

// due lists what the game is waiting for. It closes the dice to find out, so call it on a copy.
func (m *Match) due() (owed, offered []string) {
	if roll := m.attackRollOwed(); roll != nil {
		return roll, nil
	}
	m.closeDice()
	if m.decide(); m.result.over {
		return nil, nil
	}
	owed, offered = m.agenda.Describe(func(st *step) string { return "have " + m.ship(st.ship).name + " " + m.describe(st) })
	owed = append(owed, m.attackRollOwed()...)
	for s := range m.shipsOnTable() {
		switch player := m.playerOf(s); {
		case m.phase == activationPhase && !s.turn.moved:
			owed = append(owed, player+" must move "+s.name)
		case m.phase == activationPhase && s.id == m.active && m.mayAct(s):
			offered = append(offered, player+" may take an action with "+s.name)
		case m.phase == combatPhase && m.mayAttack(s):
			offered = append(offered, player+" may attack with "+s.name)
		}
	}
	return owed, offered
}

func (m *Match) attackRollOwed() []string {
	s, kind, p := m.attackRollDue()
	if s == nil {
		return nil
	}
	return []string{m.playerOf(s) + " must have " + s.name + " roll " + p.dice(kind)}
}

// attackRollDue returns the roll that the open attack is waiting for, if any. Call it on a copy.
func (m *Match) attackRollDue() (*ship, *dieKind, *pool) {
	a := &m.attack
	if a.open && !a.rolled && !m.skipAttackRoll() {
		return m.ship(a.attacker), attackDie, m.attackPool()
	}
	if a.open && m.defenseDue() {
		return m.ship(a.target), defenseDie, m.defensePool()
	}
	return nil, nil, nil
}

func (m *Match) mayAct(s *ship) bool {
	t := &s.turn
	return (!t.acted || t.crewActions > 0) && s.tokens[powerToken] == 0 && t.overlapped != yes && t.grounded != yes
}

func (m *Match) mayAttack(s *ship) bool {
	for other := range m.allShips() {
		if other.turn.attacked && (other == s || m.precedes(s, other) == yes) {
			return false
		}
	}
	return !s.turn.actions.has(regenerateAction)
}
