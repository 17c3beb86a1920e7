package play

import (
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	ownActivation = prohibition("ia.activation.own", reference+"Activation",
		"A figure acts only in its own activation, unless an effect lets it interrupt.")
	figureInPlay = prohibition("ia.figure.in-play", reference+"Defeated",
		"A figure or object that is not on the map can do nothing, and nothing can be done to it.")
	actionLimit = prohibition("ia.action.limit", reference+"Actions", "A figure has two actions in each activation.")
)

const actionsPerActivation = 2

// Activation is the activation in progress.
type Activation struct {
	// Who is 0 between activations.
	Who ID
	// Actions counts those spent, and Points the movement points in hand.
	Actions, Points int
	// Begun is set once the figure has done anything, which closes the start of its activation.
	Begun bool
	// Attacks counts the actions spent on attacking, and StrainMoves the movement points bought with strain.
	Attacks, StrainMoves int
	// Moved is set once the figure has left its space of its own will.
	Moved bool
	// Used holds the abilities that are limited to once in an activation and have been used.
	Used cards.Abilities
	// Lent is the text that the figure has for this activation only.
	Lent cards.Abilities
	// Pushed is set once the figure has used a mission's push.
	Pushed bool

	// moveActions counts the Move actions among the actions.
	moveActions int
	// grounded is set once a Massive figure has stopped on another.
	grounded bool
}

var activates, endsActivation = new(verb), new(verb)

func init() {
	activates.define(verb{
		phase: inActivationPhase, do: (*Match).activate,
		propose: func(m *Match, try func(sentence)) {
			for id, p := range m.InPlay {
				if p.Seat != Nobody {
					try(sentence{Who: id})
				}
			}
		},
	}, wording{"{mover} (activates|activates again|is activated|(starts|begins) (the|its|his|her|their|) (activation|turn))", "Starts a figure's activation, and ends the one before it", "Stormtrooper 1 activates"},
		wording{pattern: "{player} (activates|activate) {figure}"})

	endsActivation.define(verb{
		phase: inActivationPhase,
		do: func(m *Match, s *sentence) {
			if m.acting(s.Who, "ended an activation") {
				m.endActivation()
			}
		},
		propose: byActive(sentence{}),
	}, wording{"{figure} ends (the|its|his|her|their|) (activation|turn)", "Ends an activation, so that a check can see what follows it", "Diala ends the activation"})
}

// byActive proposes a sentence for the figure that is activating.
func byActive(s sentence) func(*Match, func(sentence)) {
	return func(m *Match, try func(sentence)) {
		if m.Activation.Who != 0 {
			proposed := s
			proposed.Who = m.Activation.Who
			try(proposed)
		}
	}
}

func (m *Match) activate(s *sentence) {
	id := s.Who
	if m.Pieces[id].Kind == NeutralFigure {
		if m.ref.Forbids(activationReady, true) {
			rule, _ := m.eligible(id, id)
			m.illegal(activationReady, "%s activated, but a neutral figure belongs to no group", m.name(id)).Citing(rule)
		}
		return
	}
	m.endActivation()
	if m.Phase > ActivationPhase {
		m.activateLate(id)
	} else if m.present(id, "activated") {
		m.joinTurn(id)
	}
	for i := range m.Pieces {
		m.Pieces[i].excused = m.Pieces[i].excused && !m.Pieces[i].InPlay()
	}
	m.Pieces[id].Acted = true
	m.Activation, m.Turn.lastGrant, m.Turn.lastSpecial = Activation{Who: id}, nil, nil
	m.fire(activationStarts, id)
}

// activateLate deals with an activation after the phase for it. It is either one that a finding has already said was
// left out, or the first of a round whose heading is missing.
func (m *Match) activateLate(id ID) {
	if g := m.groupOf(id); g.overdue || m.Turn.Group == m.Pieces[id].Group {
		g.overdue, m.Turn.Group = false, m.Pieces[id].Group
		return
	}
	if m.ref.Forbids(roundOrder, true) {
		m.illegal(roundOrder, "%s activated in the %s: round %d has not been started", m.name(id), m.Phase, m.Round+1)
	}
	m.startUnheadedRound()
	m.joinTurn(id)
}

// joinTurn judges a figure's part in its group's turn, which it starts unless the group is already activating.
func (m *Match) joinTurn(id ID) {
	p, g := &m.Pieces[id], m.groupOf(id)
	if m.Turn.Group == p.Group && !p.Acted {
		m.ref.Forbids(activationReady, false)
		return
	}
	if m.Turn.Group != p.Group {
		m.endGroupTurn()
	}
	if p.Kind == Hero {
		m.judgeHeroTokens(id)
	}
	if exhausted := g.Spent >= g.Tokens; m.ref.Forbids(activationReady, exhausted) {
		if p.Acted {
			m.illegal(activationReady, "%s has already activated this round", p.Name)
		} else {
			m.illegal(activationReady, "%s activated after its group's turn was over: a group's figures activate one after another", p.Name)
		}
		if m.Turn.Group != p.Group {
			m.Turn.Next = Nobody
		}
	} else {
		m.takeTurn(p.Seat, "activated a group")
		g.Spent = min(g.Spent+1, g.Tokens)
	}
	m.Turn.Group, g.overdue = p.Group, false
}

// endGroupTurn ends a group's turn. A figure that the log left out of it activated too, and did nothing.
func (m *Match) endGroupTurn() {
	m.endActivation()
	for id := range m.Groups[m.Turn.Group].Figures {
		if p := &m.Pieces[id]; p.InPlay() && !p.Acted {
			m.recoverFromWeakness(id)
		}
	}
	m.Turn.Group = 0
}

func (m *Match) endActivation() {
	id := m.Activation.Who
	if id == 0 {
		return
	}
	if m.Pieces[id].InPlay() {
		m.fire(activationEnds, id)
		m.recoverFromWeakness(id)
	}
	m.Pieces[id].Abilities &^= m.Activation.Lent
	m.Activation = Activation{}
}

// present judges whether a piece that does something is in play.
func (m *Match) present(id ID, deed string) bool {
	p := &m.Pieces[id]
	if m.ref.Forbids(figureInPlay, !p.InPlay() && !p.excused) {
		m.illegalUnless(p.standingDoubt(), figureInPlay, "%s %s, but %s", p.Name, deed, p.absence()).Citing(m.arrivalRule(id))
		p.excused = true
	}
	return p.InPlay()
}

func (p *Piece) standingDoubt() string {
	if p.unsure {
		return "the damage on " + p.Name + " is in doubt"
	}
	return ""
}

func (p *Piece) absence() string {
	switch {
	case p.Kind == Door:
		return "is already open"
	case p.Status == Claimed:
		return "has been claimed"
	case p.Status == Waiting:
		return "has not been deployed"
	case p.Kind == Hero:
		return "has withdrawn"
	}
	return "has been defeated"
}

// acting judges whether a figure may do something that belongs in its own activation. If it reports false, the deed
// is carried out at no cost: there is no activation to charge it to.
func (m *Match) acting(id ID, deed string) bool {
	if !m.present(id, deed) {
		return false
	}
	p, active := &m.Pieces[id], m.Activation.Who
	if active == id {
		m.ref.Forbids(ownActivation, false)
		m.Activation.Begun = true
		return true
	}
	if m.ref.Forbids(ownActivation, !p.excused) {
		whose := "nobody is activating"
		if active != 0 {
			whose = "it is the activation of " + m.name(active)
		}
		m.illegalUnless(m.sideDoubt(p.Seat), ownActivation, "%s %s outside its own activation: %s", p.Name, deed, whose)
		// The line that activates it may be all that is missing.
		if p.excused = true; m.Ready(m.groupOf(id)) {
			m.groupOf(id).overdue, m.Turn.Next = true, Nobody
		}
	}
	return false
}

// spendAction charges a figure one action, and reports whether it is the figure's activation.
func (m *Match) spendAction(id ID, deed string) bool {
	if !m.acting(id, deed) {
		return false
	}
	a := &m.Activation
	if m.ref.Forbids(actionLimit, a.Actions >= actionsPerActivation) {
		m.illegal(actionLimit, "%s %s with no action left: %s", m.name(id), deed, a.spending())
	}
	a.Actions++
	return true
}

func (a *Activation) spending() string {
	var spent []string
	for _, part := range []struct {
		n    int
		what string
	}{{a.moveActions, "moving"}, {a.Attacks, "attacking"}, {a.Actions - a.moveActions - a.Attacks, "other things"}} {
		if part.n > 0 {
			spent = append(spent, phrase.Count(part.n, "action", "actions")+" on "+part.what)
		}
	}
	return "it has spent " + phrase.Join(spent, "and")
}

// afterAction schedules what follows an action, behind whatever the action has scheduled.
func (m *Match) afterAction(id ID) {
	if m.Activation.Who == id {
		m.next(bleeding(id))
	}
}
