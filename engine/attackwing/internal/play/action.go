package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
)

var (
	actionTiming = norm("aw.action.timing", summarised("Actions"),
		"A ship takes its actions right after its own maneuver, before the next ship moves.")
	oneAction = norm("aw.action.one", summarised("Actions"),
		"A ship takes one action a round. Free actions do not count.")
	repeatAction = norm("aw.action.repeat", faq("(May 2016), Actions"),
		"A ship cannot take the same action twice in a round, free or not.")
	actionBar = norm("aw.action.bar", summarised("Actions"),
		"A standard action must be on the ship's Action Bar, unless a card grants it.")
	freeAction = norm("aw.action.free", tournamentRules("Additional Rules 9"),
		"An action is free only if a card says so.")
	powerNoActions = norm("aw.power.no-actions", faq("(December 2014), General 5"),
		"A ship with an Auxiliary Power Token takes no actions, not even free ones.")
	overlapNoActions = norm("aw.overlap.no-actions", tournamentRules("Additional Rules 7"),
		"A ship whose maneuver overlaps another takes no actions that round, not even free ones.")
	obstacleNoActions = norm("aw.obstacle.no-actions", faq("(December 2014), General 11"),
		"A ship that moves onto or through an obstacle takes no actions that round. A minefield does not count.")
)

// actionSet holds the actions that no card of the ship prints: those of the Action Bar, then the rest.
type actionSet uint32

const (
	cloakAction      = actionSet(cards.Cloak)
	evadeAction      = actionSet(cards.Evade)
	regenerateAction = actionSet(cards.Regenerate)

	reEnableAction actionSet = 1 << (iota + 5)
	missionAction
	// repairAction is the first of a bit for each damage card.
	repairAction
)

func (a actionSet) has(other actionSet) bool { return a&other != 0 }

// action is one action: from the Action Bar, from a card, or another kind that any ship has.
type action struct {
	standard cards.Actions
	card     *card
	other    actionSet
	target   *ship
	// rule is the action's own, which any finding about taking it cites.
	rule *engine.Rule
}

func (a action) name() string {
	switch {
	case a.card != nil:
		return "the action of " + a.card.Name
	case a.standard != 0:
		return "the " + a.standard.String() + " action"
	case a.other == reEnableAction:
		return "the action that re-enables a card"
	case a.other == missionAction:
		return "a mission action"
	}
	return "the action on a damage card"
}

// startAction judges whether a ship may act at all now. It reports false if the game has ended.
func (m *Match) startAction(s *ship) bool {
	active := m.active
	if m.phase == activationPhase && s.id != active {
		// An action out of turn interrupts nothing.
		m.begin()
	} else if !m.turnTo(activationPhase, s) {
		return false
	}
	switch {
	case s.turn.overdue && s.id == active:
		// Its late move has been reported, and its action goes with that.
	case m.phase != activationPhase:
		m.forbid(actionTiming, true, "%s cannot take an action in the %s", s, m.phase)
	case !s.turn.moved:
		// If the move never comes, leaving it out was the same mistake.
		if m.forbid(actionTiming, !s.turn.hasty, "%s cannot take an action before it has moved", s) {
			s.turn.hasty, s.turn.excused = true, true
			m.forgetRanges(s)
		}
	default:
		// A ship that was passed over may make its move in the middle of the other's turn.
		overtaken := m.ship(active).turn.excused && !m.ship(active).turn.acted && m.rank(m.ship(active)) < m.rank(s)
		m.forbid(actionTiming, s.id != active && !overtaken, "%s is too late to take an action: %s has moved since", s, m.ship(active))
		m.forbid(shipDestroyed, !s.onTable(), "%s can do nothing more: it %s", s, s.fate())
	}
	if m.forbid(powerNoActions, s.tokens[powerToken] > 0, "%s cannot take an action: it has an Auxiliary Power Token", s) {
		m.cite(s.tokenTrail[:]...)
	}
	m.requireNoCollision(s)
	return true
}

func (m *Match) requireNoCollision(s *ship) {
	overlapped := s.turn.overlapped
	if s.printed.Class.Oversized {
		// It keeps its action against a small ship, and the log need not say which it hit.
		overlapped = min(overlapped, maybe)
	}
	if overlapped == maybe {
		m.unverified(overlapNoActions, "%s may have lost its action: whether its maneuver overlapped is too close to call", s)
	}
	if s.turn.grounded == maybe {
		m.unverified(obstacleNoActions, "%s may have lost its action: whether it touched an obstacle is too close to call", s)
	}
	m.forbid(overlapNoActions, overlapped == yes, "%s cannot take an action: its maneuver overlapped another ship", s)
	m.forbid(obstacleNoActions, s.turn.grounded == yes, "%s cannot take an action: it moved onto or through an obstacle", s)
}

// act judges and spends an action that no card prints. It reports false if the game has ended.
func (m *Match) act(e *sentence, a action) bool {
	if !m.startAction(e.ship) {
		return false
	}
	m.spendAction(e, a)
	return true
}

// spendAction judges whether the ship has this action left, and takes it.
func (m *Match) spendAction(e *sentence, a action) {
	s, which := e.ship, actionSet(a.standard)|a.other
	var grantor *card
	granted := no
	for c := range m.inForce(s) {
		if c.text.acted != nil {
			c.text.acted(m, c, a)
		}
		if c.text.frees != nil && granted == no {
			grantor, granted = c, c.text.frees(m, c, a)
		}
	}
	if m.ref.Forbids(repeatAction, s.turn.actions.has(which) || a.card != nil && a.card.used) {
		m.illegal(repeatAction, "%s took %s twice in one round, which no action allows", s, a.name())
	}
	if granted == no {
		grantor = nil
	}
	if m.payForAction(e, a, grantor) {
		if grantor.used = true; granted == maybe {
			s.turn.perhapsFree = grantor.id
		}
	}
	if c := m.card(s.turn.perhapsFree); c.id != 0 && (e.free || s.turn.acted) {
		s.turn.perhapsFree = 0
		m.unverified(c.text.rule, "%s may not have had a free action: the log does not settle whether %s allows it", s, c)
	}
	if m.ref.Accused() {
		m.cite(a.rule)
	}
	s.turn.actions |= which
	s.turn.lastAction = a.standard
}

// payForAction uses up the ship's normal action or a free one, and reports whether it was the one that the grantor
// gives. A log need not say which, so an action is paid for in the way that leaves the most open.
func (m *Match) payForAction(e *sentence, a action, grantor *card) (granted bool) {
	s := e.ship
	unlisted := a.standard != 0 && !s.printed.Actions.Has(a.standard) && !s.printed.Unknown
	blinded := a.standard != 0 && s.faceUp[cards.DamagedSensorArray] > 0
	spare := m.card(s.turn.spare)
	switch {
	case grantor != nil && (e.free || s.turn.acted || unlisted || blinded || grantor == a.card) && m.ref.Applies(grantor.text.rule):
		m.ref.Forbids(freeAction, false)
		return true
	case a.card != nil && a.card.Kind == cards.Crew && s.turn.crewActions > 0:
		s.turn.crewActions--
		return false
	}
	if a.standard != 0 {
		m.forbid(actionBar, unlisted, "%s cannot take the %s action: it is not on its Action Bar", s, a.standard)
	}
	if s.faceUp[cards.DamagedSensorArray] > 0 {
		m.forbid(damagedSensorArray, blinded, "%s cannot take the %s action: it has a Damaged Sensor Array", s, a.standard)
	}
	switch {
	case e.free:
		m.forbid(freeAction, true, "%s cannot take that action for free: nothing allows it", s)
	case s.turn.acted && spare.id != 0 && !spare.used && m.ref.Applies(spare.text.rule):
		spare.used, s.turn.spare = true, 0
	case s.turn.delegate != nil:
		m.forbid(s.turn.delegate, true, "%s cannot take that action: it gave up its own for those of two Crew", s)
	default:
		m.forbid(oneAction, s.turn.acted, "%s took a second action: it has one a round, and nothing makes this one free", s)
		if s.turn.acted = true; grantor != nil {
			s.turn.spare = grantor.id
		}
	}
	return false
}
