package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

// abilityRoll is a roll that an ability calls for outside an attack.
type abilityRoll struct {
	followUp
	who  ID
	rule *engine.Rule
	die  cards.Die
	// then gets what was rolled, or false if the roll was never written.
	then func(m *Match, who ID, rolled cards.Symbols, known bool)
}

func (r abilityRoll) wants(_ *Match, s *sentence) bool { return s.verb == rolls && s.Who == r.who }

func (r abilityRoll) take(m *Match, s *sentence) bool {
	if pool := s.Dice.pool(); m.ref.Forbids(r.rule, pool != cards.Dice(r.die)) {
		m.illegal(r.rule, "%s rolled %s but had to roll one %s die", m.name(r.who), pool, r.die)
	}
	m.rolled(r.who, &s.Dice)
	r.then(m, r.who, s.Dice.Total(), true)
	return false
}

func (r abilityRoll) lapse(m *Match) { r.then(m, r.who, cards.Symbols{}, false) }

func (r abilityRoll) describe(m *Match) string {
	return "roll a " + r.die.String() + " die for " + m.name(r.who)
}

func (r abilityRoll) propose(_ *Match, try func(*verb, sentence)) {
	try(rolls, sentence{Who: r.who, Dice: someRoll(cards.Dice(r.die))})
}
