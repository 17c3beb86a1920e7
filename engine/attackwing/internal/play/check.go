package play

import (
	"errors"

	"example.com/umpire/engine"
)

var possiblePosition = norm("aw.position", ours("Umpire notation, Time"),
	"A position that a log starts from must be one that the components allow.")

// reading is how a fact compares with the game.
type reading struct {
	holds answer
	// actual is what the engine has instead, as a clause.
	actual string
	// doubt says why the engine may be wrong, or why the answer is maybe.
	doubt string
	cites []*engine.Rule
}

func (m *Match) given(v *verb, e *sentence) error {
	if m.stage == playing {
		return errors.New("a given can only follow the log's first headings, and play has begun: use \"check\" to compare a fact")
	}
	if e.ship != nil {
		m.ref.Acting(m.playerOf(e.ship))
	}
	if err := v.give(m, e); err != nil {
		return err
	}
	m.stage = max(m.stage, giving)
	if m.stage == checking {
		m.fixOrder()
		m.setDials()
	}
	return nil
}

func (m *Match) check(v *verb, e *sentence) {
	m.beginToLook()
	if a := &m.attack; a.open && !a.rolled {
		m.skipAttackRoll()
	}
	if !m.standsWhileDefending(v, e) {
		m.closeDice()
	}
	m.decide()
	r := m.read(v, e)
	if !m.ref.Forbids(engine.CheckRule, r.holds != yes) {
		return
	}
	claim := m.notation.Print(m, v, e)
	if r.doubt != "" {
		m.unverified(engine.CheckRule, "Whether %s cannot be told: %s", claim, r.doubt)
	} else {
		m.finding = m.ref.Mismatch(engine.CheckRule, "The log says that %s, but %s", claim, r.actual).Comparing(claim, r.actual).By("")
	}
	m.cite(r.cites...)
}

func (m *Match) read(v *verb, e *sentence) reading {
	r := v.holds(m, e)
	if e.not {
		r.holds = r.holds.Not()
	}
	return r
}

// standsWhileDefending reports whether a check comes between an attack roll and a defense that is due, is not about
// the defender, and is true with or without the attack's damage. Such a check, of a cost just paid for example, does not
// show that play has moved on.
func (m *Match) standsWhileDefending(v *verb, e *sentence) bool {
	if a := &m.attack; !a.open || !a.rolled || a.defended || e.ship != nil && e.ship.id == a.target {
		return false
	}
	trial, said := m.aside(), *e
	for _, named := range [...]**ship{&said.ship, &said.target} {
		if *named != nil {
			*named = trial.ship((*named).id)
		}
	}
	if !trial.defenseDue() || trial.read(v, &said).holds != yes {
		return false
	}
	trial.closeDice()
	return trial.read(v, &said).holds == yes
}

// about is a reading of a ship, whose state unknown things may have changed.
func (m *Match) about(s *ship, holds bool, actual string, t *trail) reading {
	r := reading{holds: surely(holds), actual: s.name + " " + actual, doubt: m.textDoubt(s), cites: t[:]}
	if r.doubt == "" && t == &s.damageTrail && s.unsure != "" {
		r.doubt = s.unsure
	}
	return r
}

func (m *Match) textDoubt(s *ship) string {
	c := m.unmodelled(s)
	if c == nil && s.meddler != 0 {
		c = m.card(s.meddler)
	}
	if c == nil || !m.ref.Applies(unmodelledText) {
		return ""
	}
	return "the text of " + c.Name + " is not modelled"
}

// requirePossible judges a given number against its limit.
func (m *Match) requirePossible(subject interface{ String() string }, n, limit int, what string, because *engine.Rule) {
	if m.ref.Forbids(possiblePosition, n > limit) && (because == nil || m.ref.Applies(because)) {
		m.illegal(possiblePosition, "%s cannot have %d %s: the most is %d", subject, n, what, limit)
		m.cite(because)
	}
}
