package play

import (
	"cmp"
	"fmt"

	"example.com/umpire/engine"
)

// illegal records that the sentence breaks a rule, unless text that we do not model could have allowed it.
func (m *Match) illegal(rule *engine.Rule, format string, args ...any) *engine.Finding {
	return m.illegalUnless("", rule, format, args...)
}

// illegalUnless is illegal for a ruling that the given doubt, if there is one, makes unverified.
func (m *Match) illegalUnless(doubt string, rule *engine.Rule, format string, args ...any) *engine.Finding {
	if doubt = cmp.Or(doubt, m.Fog, m.textDoubt(m.said.Who)); doubt == "" {
		m.ref.Illegal(rule, "%s", sentenceCase(fmt.Sprintf(format, args...)))
		return m.accusation()
	}
	return m.unverified(rule, "%s. That may be legal, since %s", fmt.Sprintf(format, args...), doubt)
}

// accusation is the sentence's one illegal finding, which every further rule that it breaks joins.
func (m *Match) accusation() *engine.Finding {
	findings := m.ref.Findings()
	last := len(findings) - 1
	for findings[last].Kind != engine.Illegal {
		last--
	}
	return &findings[last]
}

// missed records that a player left out something mandatory, unless there is a doubt.
func (m *Match) missed(doubt string, rule *engine.Rule, seat Seat, format string, args ...any) *engine.Finding {
	message := sentenceCase(fmt.Sprintf(format, args...))
	if doubt = cmp.Or(doubt, m.Fog); doubt != "" {
		return m.ref.Unverified(rule, "%s. That may be legal, since %s", message, doubt).By(m.player(seat))
	}
	return m.ref.Missed(rule, "%s", message).By(m.player(seat))
}

// unverified records what could not be checked: once for a sentence, since one gap often hides several things.
func (m *Match) unverified(rule *engine.Rule, format string, args ...any) *engine.Finding {
	if m.doubted {
		return &engine.Finding{}
	}
	m.doubted = true
	return m.ref.Unverified(rule, "%s", sentenceCase(fmt.Sprintf(format, args...)))
}

// sentenceCase capitalises a message that starts with a token's name.
func sentenceCase(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return string(text[0]-'a'+'A') + text[1:]
}

// alsoCite adds a rule to the finding on this sentence, if there is one.
func (m *Match) alsoCite(rule *engine.Rule) {
	if m.ref.Accused() {
		m.ref.Illegal(rule, "")
	}
}
