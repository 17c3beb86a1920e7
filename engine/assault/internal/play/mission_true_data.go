package play

import (
	"cmp"
	"slices"

	"example.com/umpire/engine/assault/internal/grid"
)

const trueData, dataChip = "True Data", "data chip"

var (
	chipRetrieval = prohibition("ia.true-data.retrieve", inquisitorPack+trueData,
		"At the end of a round, and at no other time, a figure may retrieve a data chip that its player controls. It carries one at most.")
	chipDelivery = prohibition("ia.true-data.deliver", inquisitorPack+trueData,
		"A figure beside the terminal of its own zone's colour may discard its chip for 6 victory points: by interacting, or for "+
			"free at the end of a round, after chips are retrieved.")
)

var delivers = new(verb)

func init() {
	addSkirmishMission(trueData, grid.KashyyykStation, script{claim: claimTerminal, on: hooks{
		roundEnds: func(m *Match, _ ID) { m.offer(max(m.Skirmish.Initiative, seats[0]), handling{}) },
	}}, marking{dataChip, "A data chips"})

	addLoad(load{title: dataChip, retrieve: (*Match).retrieveChipOutOfTime, atRoundEnd: true}, "chip")
	delivers.define(verb{
		vet: inMission(trueData), do: (*Match).deliverByInteracting, propose: byActive(sentence{skirmishWords: skirmishWords{Load: dataChip}}),
		phase: func(m *Match, s *sentence) Phase {
			if a := &m.Activation; m.Phase == ActivationPhase && a.Who == s.Who && a.Actions < actionsPerActivation {
				return ActivationPhase
			}
			return m.endOfRoundIfDue()
		},
	}, wording{"{figure} (delivers|discards|hands in|uploads) {load}", "Scores a data chip in True Data: an action, or free at the end of a round", "BT-1 delivers the data chip"})
}

// claimTerminal takes an interaction with a terminal for the delivery that it is.
func claimTerminal(m *Match, s *sentence) bool {
	if s.verb != opens || !slices.Contains(m.Skirmish.terminals, s.Target) {
		return false
	}
	m.deliverByInteracting(s)
	return true
}

// handling is the end of a round, when chips are retrieved and then delivered.
type handling struct {
	// delivered is the figure that has just delivered a chip.
	delivered ID
}

func (handling) wants(_ *Match, s *sentence) bool { return s.verb == retrieves || s.verb == delivers }

func (h handling) take(m *Match, s *sentence) bool {
	seat := m.Pieces[s.Who].Seat
	if s.verb == delivers {
		m.deliver(s.Who)
		h.delivered = s.Who
	} else {
		m.retrieveChip(s.Who, m.retrieved(s), h.delivered == s.Who)
	}
	m.offer(seat, h)
	return false
}

func (handling) describe(*Match) string {
	return "retrieve and then deliver data chips, as may the opponent"
}

func (handling) propose(m *Match, try func(*verb, sentence)) {
	for id, p := range m.InPlay {
		if p.Carrying != 0 {
			try(delivers, sentence{Who: id, skirmishWords: skirmishWords{Load: dataChip}})
		}
		for _, token := range m.family(dataChip) {
			if p.Seat != Nobody && m.touches(id, token) {
				try(retrieves, sentence{Who: id, Target: token})
			}
		}
	}
}

func (m *Match) retrieveChip(id, token ID, late bool) {
	if !m.present(id, "retrieved a chip") || !m.present(token, "was retrieved") {
		return
	}
	p, chip := &m.Pieces[id], m.name(token)
	switch holder, doubt := m.Controller(token); {
	case m.ref.Forbids(chipRetrieval, !m.touches(id, token)):
		m.illegalUnless(m.placeDoubt(id, token), chipRetrieval, "%s cannot retrieve %s: it is not on or adjacent to it", p.Name, chip)
	case m.ref.Forbids(chipRetrieval, holder != p.Seat):
		m.illegalUnless(doubt, chipRetrieval, "%s cannot retrieve %s: a hostile figure is beside it too, so %s does not control it",
			p.Name, chip, m.player(p.Seat)).Citing(contested)
	case m.ref.Forbids(chipRetrieval, late):
		m.illegal(chipRetrieval, "%s retrieved %s after delivering a chip: chips are retrieved first", p.Name, chip)
	}
	m.pickUp(chipRetrieval, id, token)
}

func (m *Match) retrieveChipOutOfTime(s *sentence, token ID) {
	id := s.Who
	if m.ref.Forbids(chipRetrieval, true) {
		m.illegal(chipRetrieval, "%s retrieved %s in the %s: chips are retrieved only at the end of a round", m.name(id), m.name(token), m.Phase)
	}
	m.pickUp(chipRetrieval, id, token)
}

func (m *Match) deliverByInteracting(s *sentence) {
	m.deliver(s.Who)
	m.spendAction(s.Who, "interacted to deliver a chip")
	if m.ref.Accused() {
		m.ref.Illegal(chipDelivery, "")
	}
	m.afterAction(s.Who)
}

func (m *Match) deliver(id ID) {
	const chipPoints = 6
	p := &m.Pieces[id]
	if !m.present(id, "delivered a chip") {
		return
	}
	if m.ref.Forbids(chipDelivery, p.Carrying == 0) {
		m.illegal(chipDelivery, "%s delivered a chip, but carries none", p.Name)
	}
	beside := FaceDown
	for _, colour := range [...]Colour{Red, Blue} {
		if tokens := m.family(colour.String() + " terminal"); tokens != nil && m.touches(id, tokens[0]) {
			beside = colour
		}
	}
	zone := m.side(p.Seat).Zone
	if zone == FaceDown && beside != FaceDown {
		m.unverified(chipDelivery, "Whether the %s terminal is %s's cannot be checked: the log has not shown the deployment zones", beside, m.player(p.Seat))
		m.setZone(p.Seat, beside)
	} else if m.ref.Forbids(chipDelivery, beside == FaceDown || beside != zone) {
		m.illegalUnless(m.placeDoubt(id), chipDelivery, "%s cannot deliver a chip: it is not beside the %s terminal", p.Name, cmp.Or(zone.String(), "player's own"))
	}
	if p.Carrying != 0 {
		m.Pieces[p.Carrying].Status, p.Carrying = Defeated, 0
	}
	m.score(p.Seat, chipPoints, chipDelivery)
}
