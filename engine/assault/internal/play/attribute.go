package play

import (
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var testDice = prohibition("ia.test.dice", reference+"Attribute Tests",
	"When something calls for a test, a hero rolls the dice of that attribute, and passes on a surge. Other figures do not roll.")

// Test is the latest attribute test.
type Test struct {
	Who    ID
	Passed bool
}

var (
	attributeWords = phrase.NewVocabulary[cards.Attribute]("attribute").
			Add(cards.Strength, "Strength").Add(cards.Insight, "Insight").Add(cards.Tech, "Tech")

	tests = new(verb)
)

func init() {
	addSlots(wordSlot("attribute", attributeWords, func(s *sentence) *cards.Attribute { return &s.Attribute }))
	tests.define(verb{answers: true, do: (*Match).strayTest}, wording{
		"{figure} tests {attribute} (:|,|and rolls|rolling|) {dice}", "An attribute test and its dice",
		"Diala tests Insight: blue 1s 2a, green 2d 1a, yellow 2d 1a",
	})
	new(verb).define(verb{ask: func(m *Match, s *sentence) reply {
		switch last := m.Campaign.Test; {
		case last.Who != s.Who:
			return reply{actual: "the latest test was not by " + m.name(s.Who)}
		case last.Passed:
			return reply{holds: !s.Not, actual: m.name(s.Who) + " passed the test", rule: testDice}
		}
		return reply{holds: s.Not, actual: m.name(s.Who) + " failed the test", rule: testDice}
	}}, wording{"{figure} (failed <not>|passed) the test", "The result of the latest attribute test", "Diala passed the test"})
}

// strayTest is a test that nothing we know of calls for. With no mission, the table's own may.
func (m *Match) strayTest(s *sentence) {
	if m.abandonAttack() {
		return
	}
	if m.mission != noMission && m.ref.Forbids(testDice, true) {
		m.illegal(testDice, "%s tested %s, but nothing calls for a test now", m.name(s.Who), s.Attribute)
	}
	m.test(s)
}

// TestPool is the dice that a hero rolls for an attribute.
func (m *Match) TestPool(id ID, attribute cards.Attribute) cards.Pool {
	p := &m.Pieces[id]
	pool := p.Sheet().Attributes[attribute]
	if p.Is(cards.Focused) && m.ref.Applies(focused) {
		pool[cards.Green]++
	}
	return pool
}

// test judges the dice of an attribute test, and reports whether it was passed.
func (m *Match) test(s *sentence) bool {
	p := &m.Pieces[s.Who]
	switch rolled := s.Dice.pool(); {
	case p.Kind != Hero:
		if m.ref.Forbids(testDice, true) {
			m.illegal(testDice, "%s rolled for a test, which only a hero does: an elite figure has one success and a regular one fails", p.Name)
		}
	case p.lacks(cards.NoNumbers):
		m.unverified(testDice, "The dice of %s cannot be checked: the hero's sheet is unknown", p.Name)
	case m.ref.Forbids(testDice, rolled != m.TestPool(s.Who, s.Attribute)):
		finding := m.illegalUnless(p.conditionDoubt(cards.Focused), testDice, "%s rolled %s for %s but had to roll %s", p.Name, rolled, s.Attribute, m.TestPool(s.Who, s.Attribute))
		if p.Is(cards.Focused) {
			finding.Citing(focused)
		}
		if p.Wounded {
			finding.Citing(wounding)
		}
	}
	m.rolled(s.Who, &s.Dice)
	m.cure(s.Who, cards.Focused)
	m.Campaign.Test = Test{Who: s.Who, Passed: s.Dice.Total().Surge > 0}
	return m.Campaign.Test.Passed
}
