package play

import (
	"errors"

	"example.com/umpire/engine/internal/phrase"
)

var roundOrder = prohibition("ia.round.order", reference+"Activation Phase and Status Phase",
	"Rounds are played in order. Each is an Activation Phase and then a Status Phase, and neither comes twice.")

var roundHeading, phaseHeading = new(verb), new(verb)

var phaseNames = phrase.NewVocabulary[Phase]("phase").
	Add(ActivationPhase, "activation phase").Add(StatusPhase, "status phase").
	Add(EndOfRound, "end of round", "end of the round").Add(StartOfRound, "start of round", "start of the round")

func init() {
	phaseSlot := wordSlot("phase", phaseNames, func(s *sentence) *Phase { return &s.Phase })
	phaseSlot.MaxWords = 4
	addSlots(phaseSlot)

	roundHeading.define(verb{
		heading: true, do: (*Match).headRound,
		vet: func(_ *Match, s *sentence) error {
			if s.N == 0 {
				return errors.New("rounds are counted from 1")
			}
			return nil
		},
		phase: func(m *Match, s *sentence) Phase {
			if m.Phase == Setup || m.inferred(s) || s.N <= m.Round {
				return Setup
			}
			return StatusPhase
		},
		propose: func(m *Match, try func(sentence)) { try(sentence{N: m.Round + 1, HasN: true}) },
	}, wording{"round {n} [:]", "Ends the round before it and starts the next", "round 2"},
		wording{pattern: "start of round {n}"})

	phaseHeading.define(verb{
		heading: true, do: (*Match).headPhase,
		phase: func(_ *Match, s *sentence) Phase { return s.Phase - 1 },
		aside: func(m *Match, s *sentence) bool {
			// A heading that is written twice moves nothing on.
			repeated := m.Phase == s.Phase && m.Turn.phaseHeaded && s.Phase != StartOfRound
			if repeated {
				m.headPhase(s)
			}
			return repeated
		},
		propose: func(m *Match, try func(sentence)) {
			for phase := max(m.Phase, ActivationPhase); phase <= EndOfRound; phase++ {
				try(sentence{Phase: phase})
			}
		},
	}, wording{"{phase} [:]", "Moves on to the activation phase, the status phase or the end of round", "status phase"})

	new(verb).define(verb{ask: func(m *Match, s *sentence) reply { return counted(s.N, m.Round, "it is round %d") }},
		wording{"it is round {n}", "The number of the round", "it is round 2"})
}

// inferred reports whether a round heading names a round that an event has already started.
func (m *Match) inferred(s *sentence) bool { return s.N == m.Round && !m.Turn.headed }

func (m *Match) headRound(s *sentence) {
	if m.inferred(s) {
		m.Turn.headed = true
		return
	}
	if m.ref.Forbids(roundOrder, s.N != m.Round+1) {
		m.illegal(roundOrder, "Round %d cannot follow round %d", s.N, m.Round)
		if s.N <= m.Round && m.Phase < StatusPhase {
			return
		}
	}
	m.finishRound()
	if !m.Result.Over {
		m.Round = max(s.N, m.Round+1)
		m.begin(StartOfRound)
		m.keepBeginning()
	}
	m.Turn.headed = true
}

// finishRound plays out whatever is left of the round.
func (m *Match) finishRound() {
	for m.Phase != Setup && !m.Result.Over && (m.Phase < EndOfRound || m.waiting.Len() > 0) {
		if m.waiting.Len() > 0 {
			m.pass()
		} else {
			m.nextPhase()
		}
	}
	if m.Phase != Setup {
		m.fire(roundOver, 0)
		m.settle()
	}
}

func (m *Match) headPhase(s *sentence) {
	switch {
	case m.Phase == s.Phase && (!m.Turn.phaseHeaded || s.Phase == StartOfRound):
	case m.ref.Forbids(roundOrder, m.Phase >= s.Phase):
		m.illegal(roundOrder, "Round %d is already at its %s, so its %s cannot begin now", m.Round, m.Phase, s.Phase)
		if m.Phase > s.Phase && s.Phase <= ActivationPhase {
			m.startUnheadedRound()
		}
	case m.Phase < s.Phase:
		m.leavePhase()
		m.begin(s.Phase)
		m.keepBeginning()
	}
	m.Turn.phaseHeaded = true
}

// startUnheadedRound follows the table into the Activation Phase of a round whose heading is missing.
func (m *Match) startUnheadedRound() {
	if m.finishRound(); m.Result.Over {
		return
	}
	m.Round++
	m.begin(StartOfRound)
	for m.settle(); m.waiting.Len() > 0; {
		m.pass()
	}
	m.nextPhase()
}

// nextPhase moves on to a phase whose heading the log has left out.
func (m *Match) nextPhase() {
	m.leavePhase()
	m.begin(m.Phase + 1)
	m.settle()
}

func (m *Match) leavePhase() {
	switch m.Phase {
	case Setup:
		m.Round = 1
	case ActivationPhase:
		m.endGroupTurn()
		m.noteLeftOut()
	default:
	}
}

// begin starts a phase, and schedules its steps.
func (m *Match) begin(phase Phase) {
	m.Phase, m.Turn.phaseHeaded, m.scheduled = phase, false, 0
	if phase == StartOfRound {
		m.liftFog()
		m.Turn = Turn{}
		for i := range m.Pieces {
			m.Pieces[i].usesThisRound, m.Pieces[i].excused = 0, false
		}
	}
	m.schedulePhase()
}

func (m *Match) schedulePhase() {
	switch m.Phase {
	case StartOfRound:
		m.next(firing(roundStarts))
	case ActivationPhase:
		m.next(firing(activationPhaseStarts))
	case StatusPhase:
		m.next(firing(statusPhaseStarts))
		m.then((*Match).readyGroups)
		m.next(firing(statusSteps))
	case EndOfRound:
		m.next(firing(roundEnds))
	default:
		m.next(firing(setupStarts))
	}
}

// endOfRoundIfDue lets an end-of-round effect imply its heading, once there is nothing left to activate.
func (m *Match) endOfRoundIfDue() Phase {
	if m.Phase >= StatusPhase || m.Phase == ActivationPhase && m.allActivated() {
		return EndOfRound
	}
	return Setup
}
