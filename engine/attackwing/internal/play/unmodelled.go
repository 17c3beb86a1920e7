package play

import (
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// unmodelled returns a card of unknown text that bears on the ship, or nil.
func (m *Match) unmodelled(s *ship) *card {
	if !s.mysterious {
		return nil
	}
	if s.meddler != 0 && m.round <= s.meddledIn+1 {
		return m.card(s.meddler)
	}
	var afar *card
	for i := range m.cards {
		switch c := &m.cards[i]; {
		case c.Ability != cards.Unmodelled || !m.working(c):
		case c.on == s.id:
			return c
		case c.Reach.Standing && m.ship(c.on).onTable() && m.reaches(c, s):
			afar = c
		}
	}
	return afar
}

// reaches reports whether a card's text speaks of the ships on that one's side, without picking a target.
func (m *Match) reaches(c *card, s *ship) bool {
	if s.seat == m.ship(c.on).seat {
		return c.Reach.Friends
	}
	return c.Reach.Enemies
}

// noteStandingText marks every ship if any card can affect others without being used.
func (m *Match) noteStandingText() {
	for i := range m.cards {
		if m.cards[i].Reach.Standing {
			for s := range m.allShips() {
				s.mysterious = true
			}
			return
		}
	}
}

// useUnmodelled notes the use of a card that could have done anything to the ships named, and to any others that its
// text may speak of.
func (m *Match) useUnmodelled(c *card, e *sentence) {
	m.begin()
	user := e.ship
	if carrier := m.ship(c.on); c.Reach.Friends && carrier.seat == user.seat {
		// A resource or a Fleet Action serves the whole fleet.
		user = carrier
	}
	m.requireReady(user, c)
	m.unverified(unmodelledText, "%s used %s, which cannot be checked: its text is not modelled", e.ship, c)
	a := &m.attack
	unaimed := (c.Reach.Aimed || c.Unknown) && e.target == nil && !a.open
	for s := range m.allShips() {
		if s == e.ship || s == e.target || a.opponentOf(s.id) != 0 || unaimed || m.reaches(c, s) {
			s.mysterious, s.meddler, s.meddledIn = true, c.id, m.round
			s.unsure = "the effect of " + c.Name + " is not known"
		}
	}
	for _, id := range e.objects.all() {
		m.card(id).uncertain = true
	}
}

// payUnmodelled takes the discarding or disabling of such a card for its use.
func (m *Match) payUnmodelled(e *sentence, by reply, c *card) {
	if !m.meddledWith(e.ship) || e.ship.meddler != c.id {
		m.useUnmodelled(c, e)
	}
	for _, id := range e.objects.all() {
		m.payAs(m.card(id), pickCosts[by], unmodelledText)
	}
}

// meddledWith reports whether a card of unknown text has been used by or on the ship in this round.
func (m *Match) meddledWith(s *ship) bool { return s.meddler != 0 && s.meddledIn == m.round }

// noteUnmodelled is called for each side of an attack. Unknown text may have changed the damage to either ship, and
// the first attack of a ship that carries any is reported, so that it never passes in silence.
func (m *Match) noteUnmodelled(s, opponent *ship) {
	c := m.unmodelled(s)
	if c == nil {
		return
	}
	if !s.noted && c.on == s.id {
		s.noted = true
		m.unverified(unmodelledText, "%s's dice and damage cannot be fully checked: the text of %s is not modelled", s, c)
	}
	s.unsure = "the effect of " + c.Name + " is not known"
	opponent.unsure = s.unsure
}

// requireDie judges a change to a die that the engine does not find on the table, where unknown text may have put it.
func (m *Match) requireDie(rule *engine.Rule, absent bool, format string, args ...any) {
	if m.ref.Forbids(rule, absent) && !m.excuse(rule, m.doubt(rerollOnce, m.actor, m.rival), format, args...) {
		m.illegal(rule, format, args...)
	}
}

// unmodelledForms let a log say in its own words what such a card did. They are tried after every other wording.
func unmodelledForms() []form {
	return event((*Match).use, wording{
		"{ship} (uses|plays|activates|discards|disables) {unmodelled} [(on|against) {target}]" + atRange + asFree + " {purpose}",
		"Uses a card whose text is not modelled. The purpose is free text", "Enterprise uses Gunner to add a die",
	})
}

var purposeWords = phrase.NewVocabulary[bool]("purpose").Add(true, "to", "for", "and")

func unmodelledSlots() []slot {
	named := cardSlot("unmodelled", func(_ *Match, e *sentence) scope { return scope{ship: e.ship} })
	read := named.Read
	named.Read = func(m *Match, words phrase.Words, e *sentence) error {
		err := read(m, words, e)
		if err == nil && (e.strange || m.card(e.card).Ability != cards.Unmodelled) {
			return fmt.Errorf("cannot read what %s is used for: \"umpire phrases uses\" lists the wordings", phrase.Quote(words.String()))
		}
		return err
	}
	return []slot{named, {
		Name: "purpose", Label: "to ...",
		Fits: func(words phrase.Words) bool { return len(words) > 1 && purposeWords.Has(words[:1]) },
		Read: func(_ *Match, words phrase.Words, e *sentence) error {
			e.purpose = words.String()
			return nil
		},
		Write: func(_ *Match, e *sentence) (string, bool) { return e.purpose, e.purpose != "" },
	}}
}
