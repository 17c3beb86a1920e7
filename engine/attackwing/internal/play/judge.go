package play

import (
	"fmt"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

// answer is yes, no, or maybe where the log does not say.
type answer = geometry.Answer

const (
	no    = geometry.No
	maybe = geometry.Maybe
	yes   = geometry.Yes
)

func surely(b bool) answer {
	if b {
		return yes
	}
	return no
}

var unmodelledText = effect("aw.card.unmodelled", ours("Umpire notation, Findings"),
	"A card whose text is not modelled may change what its ship can do, so what depends on it is unverified.")

// forbid consults a prohibition and reports whether the sentence breaks it. Its arguments should be pointers and small
// numbers, which cost a legal sentence no allocation.
func (m *Match) forbid(rule *engine.Rule, broken bool, format string, args ...any) bool {
	if !m.ref.Forbids(rule, broken) {
		return false
	}
	m.illegal(rule, format, args...)
	return true
}

// label is a fixed phrase that a message can take without allocating.
type label struct{ text string }

func (l *label) String() string { return l.text }

// illegal records a broken rule, unless something unknown could explain the sentence.
func (m *Match) illegal(rule *engine.Rule, format string, args ...any) {
	if m.excuse(rule, m.doubt(rule, m.actor, m.rival), format, args...) {
		return
	}
	first := !m.ref.Accused()
	if m.finding = m.ref.Illegal(rule, format, args...); first {
		return
	}
	// The rule has joined the sentence's earlier finding, and so should those cited after it.
	findings := m.ref.Findings()
	for i := len(findings) - 1; i >= 0; i-- {
		if findings[i].Kind == engine.Illegal {
			m.finding = &findings[i]
			return
		}
	}
}

// missed records that a ship left out something mandatory, unless something unknown could explain that.
func (m *Match) missed(rule *engine.Rule, s *ship, format string, args ...any) {
	if !m.excuse(rule, m.doubt(rule, s.id, m.attack.opponentOf(s.id)), format, args...) {
		m.finding = m.ref.Missed(rule, format, args...).By(m.playerOf(s))
	}
}

// mismatch records a declared measurement that the engine's own contradicts.
func (m *Match) mismatch(rule *engine.Rule, format string, args ...any) {
	if !m.excuse(rule, m.doubt(rule, m.actor, m.rival), format, args...) {
		m.finding = m.ref.Mismatch(rule, format, args...)
	}
}

func (m *Match) unverified(rule *engine.Rule, format string, args ...any) {
	m.finding = m.ref.Unverified(rule, format, args...)
}

// excuse reports a would-be fault as unverified, if there is a doubt. A sentence is excused only once.
func (m *Match) excuse(rule *engine.Rule, doubt, format string, args ...any) bool {
	switch {
	case doubt == "":
		return false
	case m.excused:
		m.finding = &engine.Finding{}
	default:
		m.excused = true
		m.unverified(rule, "%s; but %s", fmt.Sprintf(format, args...), doubt)
		if m.unmodelled(m.ship(m.actor)) != nil || m.unmodelled(m.ship(m.rival)) != nil {
			m.cite(unmodelledText)
		}
	}
	return true
}

// cite adds rules to the finding just recorded.
func (m *Match) cite(rules ...*engine.Rule) { m.finding.Citing(rules...) }

// doubt says what unknown thing about the ships could excuse a breach of the rule, or returns "".
func (m *Match) doubt(rule *engine.Rule, ships ...shipID) string {
	for _, id := range ships {
		s := m.ship(id)
		if fragile.Has(rule) && s.unsure != "" {
			return s.name + "'s state is in doubt, as " + s.unsure
		}
		if !bendable.Has(rule) {
			continue
		}
		if c := m.unmodelled(s); c != nil && m.ref.Applies(unmodelledText) {
			return "the text of " + c.Name + " is not modelled, and may allow it"
		}
	}
	return ""
}

// trail keeps the last few rules that changed something, for a failed check to cite.
type trail [4]*engine.Rule

func (t *trail) add(rule *engine.Rule) {
	if rule != nil && !slices.Contains(t[:], rule) {
		*t = trail{rule, t[0], t[1], t[2]}
	}
}
