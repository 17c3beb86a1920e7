package play

import (
	"example.com/umpire/engine/internal/phrase"
)

var (
	initiativeChoice = prohibition("ia.skirmish.first-initiative", reference+"Skirmish Mission Setup",
		"The player whose army costs less chooses who starts with initiative. Between armies of equal cost it goes by chance.")
	initiativePasses = effect("ia.skirmish.initiative", reference+"Initiative",
		"The holder of initiative takes the first turn of a round, and hands initiative to the opponent as the round ends.")
	passing = prohibition("ia.skirmish.pass", reference+"Activation Phase",
		"In a skirmish, a player may pass instead of activating while they have fewer ready Deployment cards than the opponent. "+
			"Upgrades do not count.")
)

var hasInitiative, givesInitiative, passes = new(verb), new(verb), new(verb)

func init() {
	addSlots(slot{
		Name: "rival", Label: "PLAYER",
		Read: func(m *Match, w phrase.Words, s *sentence) (err error) {
			s.Rival, err = m.players.Find("player", w)
			return err
		},
		Write: func(m *Match, s *sentence) (string, bool) { return m.player(s.Rival), s.Rival != Nobody },
	})
	hasInitiative.define(verb{
		vet: inSkirmish, setsUp: true, do: (*Match).stateInitiative, ask: (*Match).askInitiative, propose: byEitherPlayer,
		aside: func(m *Match, s *sentence) bool {
			if m.Phase == Setup {
				return false
			}
			m.stateInitiative(s)
			return true
		},
		set: func(m *Match, s *sentence) error {
			if m.Skirmish.Initiative = s.Seat; s.Not {
				m.Skirmish.Initiative = s.Seat.Opponent()
			}
			return nil
		},
	}, wording{
		"{player} (does not have <not>|has|holds|takes|wins|starts with) [the] initiative",
		"Who holds initiative in a skirmish. If the log does not say, the first to deploy or to take a turn does", "Home has initiative",
	})
	givesInitiative.define(verb{vet: inSkirmish, setsUp: true, do: (*Match).chooseInitiative, propose: proposeHolders}, wording{
		"{player} gives [the] initiative to {rival}", "The cheaper army's choice at set-up, which may fall on its own player",
		"Home gives initiative to Visitor",
	})
	passes.define(verb{
		phase: inActivationPhase, do: (*Match).passTurn, propose: byEitherPlayer,
	}, wording{"{player} (passes|pass)", "Gives up a turn to activate, in a skirmish", "Home passes"})
}

func byEitherPlayer(m *Match, try func(sentence)) {
	for i := range m.Forces.Players {
		try(sentence{Seat: Seat(i + 1)})
	}
}

func proposeHolders(m *Match, try func(sentence)) {
	byEitherPlayer(m, func(s sentence) {
		for _, s.Rival = range seats {
			try(s)
		}
	})
}

// stateInitiative takes the log's word for who holds initiative, unless that is already known.
func (m *Match) stateInitiative(s *sentence) {
	k, holder := &m.Skirmish, s.Seat
	if s.Not {
		holder = holder.Opponent()
	}
	switch {
	case k.Initiative == Nobody:
		if k.Initiative = holder; k.opener {
			m.Turn.Next, k.opener = holder, false
		}
	case m.Phase >= StatusPhase && holder != k.Initiative:
		// The line records the handing over that ends the round.
	default:
		m.compare(s, m.askInitiative(s))
	}
}

func (m *Match) askInitiative(s *sentence) reply {
	holder := m.Skirmish.Initiative
	if holder == Nobody {
		return reply{unknown: "the log has not shown who holds initiative"}
	}
	return whether(s, holder == s.Seat, m.player(holder), "has it", "has it").because(initiativePasses)
}

func (m *Match) chooseInitiative(s *sentence) {
	own, ownSure := m.force(s.Seat).Cost()
	other, otherSure := m.force(s.Seat.Opponent()).Cost()
	switch {
	case m.Phase >= StatusPhase && s.Rival != s.Seat && m.Skirmish.Initiative != s.Rival:
		// The line records the handing over that ends the round.
		m.Skirmish.Initiative = s.Seat
		return
	case m.ref.Forbids(initiativeChoice, m.Phase != Setup || m.Skirmish.Initiative == s.Rival.Opponent()):
		m.illegal(initiativeChoice, "%s gave initiative to %s, but that is chosen once, before the armies deploy", m.player(s.Seat), m.player(s.Rival))
	case !ownSure || !otherSure:
		m.unverified(initiativeChoice, "Who chooses initiative cannot be checked: the cost of an army is unknown")
	case m.ref.Forbids(initiativeChoice, own > other):
		m.illegalUnless(m.armyDoubt(), initiativeChoice, "%s chose who has initiative with an army of %d points, but the choice is %s's, with %d",
			m.player(s.Seat), own, m.player(s.Seat.Opponent()), other)
	}
	m.Skirmish.Initiative = s.Rival
}

// openRound gives the first turn to the holder of initiative, unless a given has said whose turn it is.
func (m *Match) openRound() {
	k := &m.Skirmish
	k.opener = false
	if m.Turn.Next != Nobody || m.anyActivated() {
		return
	}
	if k.Initiative == Nobody {
		k.opener = true
	} else if m.ref.Applies(initiativePasses) {
		m.Turn.Next = k.Initiative
	}
}

// beginTurn notes that a player has activated a figure or passed.
func (m *Match) beginTurn(seat Seat) {
	k := &m.Skirmish
	if k.opener {
		k.Initiative, k.opener = seat, false
	}
	k.armed, k.sighting = 0, 0
	for _, each := range seats {
		k.Sides[each].Deck.draw = draw{}
	}
}

func (m *Match) handOverInitiative() {
	if k := &m.Skirmish; k.Initiative != Nobody && m.ref.Applies(initiativePasses) {
		k.Initiative = k.Initiative.Opponent()
	}
}

func (m *Match) passTurn(s *sentence) {
	seat := s.Seat
	m.endGroupTurn()
	own, ownSure := m.readyGroupsOf(seat)
	other, _ := m.readyGroupsOf(seat.Opponent())
	switch {
	case m.ref.Forbids(passing, !m.skirmish()):
		m.illegal(passing, "%s passed, which a campaign does not allow", m.player(seat))
	case m.ref.Forbids(passing, m.Phase > ActivationPhase):
		m.illegal(passing, "%s passed in the %s, when there are no turns to take", m.player(seat), m.Phase)
		return
	case m.ref.Forbids(passing, own >= other):
		doubt := m.sideDoubt(seat)
		if ownSure < other {
			doubt = "not all of those cards are sure to be ready"
		}
		m.illegalUnless(doubt, passing, "%s passed with %s against %s's %d: only a player with fewer may pass",
			m.player(seat), phrase.Count(own, "ready Deployment card", "ready Deployment cards"), m.player(seat.Opponent()), other)
	}
	m.takeTurn(seat, "passed")
	m.beginTurn(seat)
}

// readyAndDraw is the skirmish's own part of the Status Phase.
func (m *Match) readyAndDraw() {
	for i := range m.Groups {
		if g := &m.Groups[i]; g.Exhausted != 0 && m.ref.Applies(statusReady) {
			g.Exhausted = 0
		}
	}
	for _, seat := range seats {
		m.drawForRound(seat)
	}
}
