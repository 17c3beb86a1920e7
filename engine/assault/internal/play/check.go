package play

import (
	"fmt"
	"strings"

	"example.com/umpire/engine"
)

// reply is the state's answer to a check.
type reply struct {
	holds bool
	// actual says what the state has instead.
	actual string
	// doubt says why the state may be wrong. unknown says why there is no answer at all.
	doubt, unknown string
	// rule is the one that made the state so.
	rule *engine.Rule
}

// counted compares two numbers. The format says what the state has.
func counted(said, actual int, format string, args ...any) reply {
	if said == actual {
		return reply{holds: true}
	}
	return reply{actual: fmt.Sprintf(format, append(args, actual)...)}
}

// whether compares a fact that is true or false: whether(s, open, name, "is open", "is closed").
func whether(s *sentence, actual bool, subject, is, isNot string) reply {
	if actual != s.Not {
		return reply{holds: true}
	}
	if !actual {
		is = isNot
	}
	return reply{actual: subject + " " + is}
}

func (r reply) unless(doubt string) reply {
	r.doubt = doubt
	return r
}

func (r reply) because(rule *engine.Rule) reply {
	r.rule = rule
	return r
}

func (m *Match) check(s *sentence) {
	if !m.opening.done && m.opening.phase != Setup {
		m.keepBeginning()
	}
	m.open(s)
	if !m.leavesAttackOpen(s) {
		m.closeFollowUps()
	}
	r := s.verb.ask(m, s)
	if !r.holds && m.began && m.declinedBy(s) > 0 {
		// The check has looked past a choice that opens the phase. The next line may still make it.
		r = reply{holds: true}
	}
	if !r.holds && !m.began {
		for range m.declinedBy(s) {
			m.pass()
			r = s.verb.ask(m, s)
		}
	}
	if !r.holds && m.endedBy(s) {
		m.endActivation()
		r = s.verb.ask(m, s)
	}
	m.compare(s, r)
}

// leavesAttackOpen reports whether a check comes between an attack's declaration and its dice, and confirms something
// that is already so, such as the colour just revealed. It does not show that the table has moved on.
func (m *Match) leavesAttackOpen(s *sentence) bool {
	settled := s.verb == isColoured || s.verb == isRevealed || s.verb == standsAt || s.verb == hasStrain || s.verb == hasCondition
	return settled && m.attackAwaitsLines() && !m.Attack.hasRolled && !m.Attack.hasDefended &&
		!m.waiting.Steps[0].Owed() && s.verb.ask(m, s).holds
}

// declinedBy counts the offers that an event has left open and that a check shows were declined, by holding only once
// the automatic steps behind them have been taken. It is 0 if the check would not hold then either.
func (m *Match) declinedBy(s *sentence) int {
	if m.waiting.Len() == 0 {
		return 0
	}
	ahead := m.clone(m.ref.Aside())
	for declined := 1; ahead.waiting.Len() > 0 && !ahead.waiting.Steps[0].Owed(); declined++ {
		if ahead.pass(); s.verb.ask(ahead, s).holds {
			return declined
		}
	}
	return 0
}

// endedBy reports whether a check shows that a figure with no action left has ended its activation, which needs no line.
func (m *Match) endedBy(s *sentence) bool {
	if m.Activation.Actions < actionsPerActivation || m.waiting.Len() > 0 || s.verb != hasCondition && s.verb != hasStrain && s.verb != hasDamage {
		return false
	}
	ahead := m.clone(m.ref.Aside())
	ahead.endActivation()
	return s.verb.ask(ahead, s).holds
}

func (m *Match) compare(s *sentence, r reply) {
	switch {
	case r.unknown != "":
		m.ref.Unverified(engine.CheckRule, "Whether %s cannot be checked: %s", m.claimed(s), r.unknown)
	case !r.holds && (r.doubt != "" || m.Fog != ""):
		if r.doubt == "" {
			r.doubt = m.Fog
		}
		m.ref.Unverified(engine.CheckRule, "The log says that %s, and by our count %s: %s", m.claimed(s), r.actual, r.doubt)
	case m.ref.Forbids(engine.CheckRule, !r.holds):
		applied := m.ref.Applied()
		m.ref.Mismatch(engine.CheckRule, "The log says that %s, but %s", m.claimed(s), r.actual).
			Comparing(m.claimed(s), r.actual).Citing(r.rule).Citing(applied...)
	}
}

func (m *Match) claimed(s *sentence) string { return strings.TrimSpace(table().Print(m, s.verb, s)) }
