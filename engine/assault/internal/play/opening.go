package play

// opening is the log's first headings and its givens, which say where play starts.
type opening struct {
	round  int
	phase  Phase
	givens bool
	// headed is set once a given has followed a heading, after which a heading moves play on.
	headed bool
	done   bool
}

// read takes a heading as part of the opening, and reports whether it is one.
func (o *opening) read(m *Match, s *sentence) bool {
	switch {
	case o.done || o.headed:
		return false
	case s.verb == roundHeading && o.phase == Setup:
		o.round, o.phase = s.N, StartOfRound
	case s.verb == phaseHeading && s.Phase > o.phase:
		o.round, o.phase = max(o.round, 1), s.Phase
	default:
		return false
	}
	m.Round, m.Phase = o.round, o.phase
	return true
}

// open starts play, if the first sentence after the opening is the one in hand.
func (m *Match) open(first *sentence) {
	o := &m.opening
	if o.done {
		return
	}
	o.done, m.scheduled = true, 0
	// A bare "round 1" says nothing of where the figures stand, so the set-up is still to be written or missed.
	unsaid := !o.givens && o.round <= 1 && o.phase <= StartOfRound
	if unsaid || o.phase == Setup && first.verb != nil && first.verb.setsUp || m.bare() {
		m.Round, m.Phase = 0, Setup
		m.schedulePhase()
		m.settle()
		return
	}
	m.Round, m.Phase = max(o.round, 1), max(o.phase, StartOfRound)
	m.Turn.headed, m.Turn.phaseHeaded = o.phase != Setup, true
	m.fire(playResumes, 0)
	m.schedulePhase()
	m.settle()
}
