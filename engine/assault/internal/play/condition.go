package play

import (
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

var (
	focused = effect("ia.condition.focused", coreCard+"Focused",
		"A Focused figure must add a green die to its next attack or attribute test, and then discards the condition.")
	hidden = effect("ia.condition.hidden", reference+"Hidden",
		"Attacks on a Hidden figure have -2 Accuracy. Its own next attack has +1 surge, and then it discards the condition.")
	stunned = prohibition("ia.condition.stunned", coreCard+"Stunned",
		"A Stunned figure cannot declare an attack or leave its space of its own will.")
	bleedingRule = effect("ia.condition.bleeding", coreCard+"Bleeding",
		"In its own activation, a Bleeding figure suffers 1 strain after each action but the one that discards the condition.")
	weakened = effect("ia.condition.weakened", droidsPack+"Weakened",
		"A Weakened figure has -1 surge when attacking and -1 evade when defending, until its activation ends.")
	discardCondition = prohibition("ia.condition.discard", reference+"Conditions",
		"A figure may spend an action to discard Stunned or Bleeding. No other condition can be discarded that way.")
)

var (
	conditionWords = func() *phrase.Vocabulary[cards.Condition] {
		v := phrase.NewVocabulary[cards.Condition]("condition")
		for c := range cards.Condition(cards.ConditionKinds) {
			v.Add(c, c.String(), c.Keyword())
		}
		return v
	}()

	discardsCondition = new(verb)
)

func init() {
	addSlots(wordSlot("condition", conditionWords, func(s *sentence) *cards.Condition { return &s.Condition }))
	discardsCondition.define(verb{
		phase: inActivationPhase, do: (*Match).discardCondition,
		propose: func(m *Match, try func(sentence)) {
			byActive(sentence{Condition: cards.Stunned})(m, try)
			byActive(sentence{Condition: cards.Bleeding})(m, try)
		},
	}, wording{
		"{figure} (discards|removes|clears|recovers from|(spends|uses) an action to (discard|remove)) (|the) {condition} (|condition) (|as an action)",
		"Spends an action to be rid of Stunned or Bleeding", "Diala discards Stunned",
	})
}

func (m *Match) discardCondition(s *sentence) {
	p, c := &m.Pieces[s.Who], s.Condition
	switch {
	case m.ref.Forbids(discardCondition, c != cards.Stunned && c != cards.Bleeding):
		m.illegal(discardCondition, "%s cannot spend an action to discard %s", p.Name, c)
	case m.ref.Forbids(discardCondition, !p.Is(c)):
		m.illegalUnless(p.conditionDoubt(c), discardCondition, "%s discarded %s, but does not have that condition", p.Name, c)
	}
	m.spendAction(s.Who, "discarded a condition")
	m.cure(s.Who, c)
	m.afterAction(s.Who)
}

// afflict gives a figure a condition. Objects take none, and neutral figures only as a mission says.
func (m *Match) afflict(id ID, c cards.Condition) {
	if p := &m.Pieces[id]; p.Seat != Nobody && p.InPlay() {
		p.Conditions, p.maybe = p.Conditions.With(c), p.maybe.Without(c)
	}
}

func (m *Match) cure(id ID, c cards.Condition) {
	p := &m.Pieces[id]
	p.Conditions, p.maybe = p.Conditions.Without(c), p.maybe.Without(c)
}

func (p *Piece) conditionDoubt(c cards.Condition) string {
	if p.maybe.Has(c) {
		return "the log leaves it in doubt whether " + p.Name + " is " + c.String()
	}
	return ""
}

// spendConditions discards the conditions that an attack uses up.
func (m *Match) spendConditions(id ID) {
	m.cure(id, cards.Focused)
	m.cure(id, cards.Hidden)
}

func (m *Match) recoverFromWeakness(id ID) {
	if !m.Pieces[id].Is(cards.Weakened) || m.ref.Applies(weakened) {
		m.cure(id, cards.Weakened)
	}
}

// bleeding is the step that follows each action.
type bleeding ID

func (b bleeding) run(m *Match) {
	if p := &m.Pieces[b]; p.Is(cards.Bleeding) && m.ref.Applies(bleedingRule) {
		m.strain(ID(b), 1)
	}
}
