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
	m.closeFollowUps()
	m.compare(s)
}

func (m *Match) compare(s *sentence) {
	switch r := s.verb.ask(m, s); {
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
