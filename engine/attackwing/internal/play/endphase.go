package play

var (
	endTokens = effect("aw.end.tokens", summarised("End Phase"),
		"The End Phase removes Evade, Scan and Battle Stations tokens. Target locks and Auxiliary Power Tokens stay.")
	endShields = effect("aw.end.shields", summarised("End Phase"),
		"In the End Phase a ship may raise its disabled shields, which ends a cloak. Destroyed shields do not return.")
	cloakStay = norm("aw.cloak.stay", summarised("Cloak Action"),
		"A ship stays cloaked through the End Phase only with a green Cloak token, and by leaving its shields down.")
)

func (m *Match) startEndPhase() {
	for s := range m.shipsOnTable() {
		if s.tokens[evadeToken]+s.tokens[stationsToken]+s.tokens[scanToken] > 0 && m.ref.Applies(endTokens) {
			s.tokens[evadeToken], s.tokens[stationsToken], s.tokens[scanToken] = 0, 0, 0
			s.tokenTrail.add(endTokens)
		}
		if s.cloak == redCloak {
			s.cloak, s.turn.dropped = uncloaked, redCloak
		}
	}
	hero := m.ship(m.hero)
	held := hero.tokens[missionToken]
	if m.mission.endPhase == nil || !m.mission.endPhase(m) {
		m.finishEndPhase()
	}
	hero.turn.earned = hero.tokens[missionToken] - held
}

// beforeEndPhase returns a copy without the steps that the End Phase took by itself, which a log that starts there
// takes again.
func (m *Match) beforeEndPhase() *Match {
	before := m.aside()
	for s := range before.shipsOnTable() {
		s.lowerAgain()
		s.cloak = max(s.cloak, s.turn.dropped)
		s.tokens[missionToken] -= s.turn.earned
	}
	return before
}

// finishEndPhase raises shields. A log need not say so, and can take it back by saying otherwise.
func (m *Match) finishEndPhase() {
	for s := range m.shipsOnTable() {
		if s.turn.keepsDown || s.disabled == 0 && s.cloak == uncloaked {
			continue
		}
		jammed := m.shieldsJammed(s)
		if jammed == yes || !m.ref.Applies(endShields) {
			continue
		}
		if jammed == maybe {
			s.unsure = "nobody measured whether the tractor beam still kept its shields down"
		}
		m.raiseShields(s)
	}
}

func (m *Match) raiseShields(s *ship) {
	s.turn.raised += s.disabled
	s.active, s.disabled = s.active+s.disabled, 0
	s.damageTrail.add(endShields)
	if s.cloak != uncloaked {
		s.cloak, s.turn.dropped = uncloaked, s.cloak
	}
}

// shieldsJammed answers whether something keeps a ship from raising its shields.
func (m *Match) shieldsJammed(s *ship) answer {
	if c := m.jammer(s); c != nil {
		s.damageTrail.add(c.text.rule)
		return yes
	}
	for kind := range tetherKinds {
		if t, held := &tethers[kind], s.bonds[kind].any(); t.jams != nil && held != no && m.ref.Applies(t.jams) {
			s.damageTrail.add(t.cause)
			s.damageTrail.add(t.jams)
			return held
		}
	}
	return no
}

func (m *Match) jammer(s *ship) *card {
	for c := range m.inForce(s) {
		if c.text.jamsShields != nil && c.text.jamsShields(m, c) {
			return c
		}
	}
	return nil
}

// requireUnjammed judges a ship that raises shields or cloaks.
func (m *Match) requireUnjammed(s *ship, what *label) {
	if c := m.jammer(s); c != nil {
		m.illegal(c.text.rule, "%s cannot %s: %s prevents it", s, what, c)
	}
	for kind := range tetherKinds {
		switch t, held := &tethers[kind], s.bonds[kind].any(); {
		case t.jams == nil:
		case held == maybe:
			m.unverified(t.jams, "%s may not be able to %s: nobody measured whether the %s held", s, what, t.name)
		case m.ref.Forbids(t.jams, held == yes):
			m.illegal(t.jams, "%s cannot %s: it is %s", s, what, t.fullState)
			m.cite(t.cause)
		}
	}
}

// toEndPhase moves play on for a choice that is made in the End Phase, without passing over the mission's steps.
func (m *Match) toEndPhase(s *ship) bool {
	if m.startAt(endPhase); m.phase < endPhase {
		if m.closeUp() {
			return false
		}
		m.advanceTo(endPhase)
	}
	m.forbid(roundSequence, m.phase > endPhase, "%s is too late to choose: the End Phase is over", s)
	m.forbid(shipDestroyed, !s.onTable(), "%s can do nothing more: it %s", s, s.fate())
	return true
}

func (m *Match) keepShieldsDown(e *sentence) {
	if s := e.ship; m.toEndPhase(s) {
		s.lowerAgain()
	}
}

func (s *ship) lowerAgain() {
	s.disableShields(s.turn.raised, endShields)
	s.turn.raised, s.turn.keepsDown = 0, true
	if s.turn.dropped == greenCloak {
		s.cloak = greenCloak
	}
}

func (m *Match) stayCloaked(e *sentence) {
	s := e.ship
	if !m.toEndPhase(s) {
		return
	}
	if m.forbid(cloakStay, s.turn.dropped == redCloak, "%s cannot stay cloaked: its Cloak token turned red when it attacked", s) {
		m.cite(cloakAttack)
	} else {
		m.forbid(cloakStay, s.cloak == uncloaked && s.turn.dropped == uncloaked, "%s cannot stay cloaked: it is not cloaked", s)
	}
	s.lowerAgain()
	s.cloak = greenCloak
}

var toRaise, toCloak = &label{"raise its shields"}, &label{"cloak"}

// raise is a log saying what would have happened anyway.
func (m *Match) raise(e *sentence) {
	s := e.ship
	if m.startAt(endPhase); m.phase < combatPhase && !m.allMoved() {
		m.forbid(roundSequence, true, "%s cannot raise its shields or decloak in the %s: that waits for the End Phase", s, m.phase)
	} else if !m.toEndPhase(s) {
		return
	}
	m.requireUnjammed(s, toRaise)
	m.raiseShields(s)
}
