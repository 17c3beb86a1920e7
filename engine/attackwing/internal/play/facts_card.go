package play

import (
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

// cardState is something that a card can be. set makes it so, or not so.
type cardState struct {
	is  func(*card, *sentence) bool
	set func(m *Match, c *card, e *sentence, so bool) error
}

var (
	readyState = cardState{
		is:  func(c *card, _ *sentence) bool { return isReady(c) },
		set: func(m *Match, c *card, _ *sentence, so bool) error { return m.setDisabled(c, !so) },
	}
	disabledState = cardState{
		is:  func(c *card, _ *sentence) bool { return isDisabled(c) },
		set: func(m *Match, c *card, _ *sentence, so bool) error { return m.setDisabled(c, so) },
	}
	discardedState = cardState{
		is: func(c *card, _ *sentence) bool { return c.place == discarded },
		set: func(m *Match, c *card, _ *sentence, so bool) error {
			return m.setDiscarded(c, so, !c.text.spendsItself())
		},
	}
	lostState = cardState{
		is:  func(c *card, _ *sentence) bool { return c.place == discarded && c.lost },
		set: func(m *Match, c *card, _ *sentence, so bool) error { return m.setDiscarded(c, so, true) },
	}
	aboardState = cardState{
		is: func(c *card, e *sentence) bool { return isAboard(c) && c.on == e.target.id && !c.away },
		set: func(m *Match, c *card, e *sentence, so bool) error {
			switch {
			case !so:
				return errNotGiven
			case !c.isUpgrade() && c.on != e.target.id:
				return fmt.Errorf("only an upgrade can change ships, and %s is a %s", c, c.Kind)
			}
			m.moveAboard(c, e.target, nil)
			return nil
		},
	}
	sideboardState = cardState{
		is: func(c *card, _ *sentence) bool { return c.place == inSideboard },
		set: func(_ *Match, c *card, _ *sentence, so bool) error {
			if !so || !c.isUpgrade() {
				return errNotGiven
			}
			c.place = inSideboard
			return nil
		},
	}
	deployedState = cardState{
		is: func(c *card, _ *sentence) bool { return c.deployed },
		set: func(m *Match, c *card, _ *sentence, so bool) error {
			if c.text.jamsShields == nil {
				return fmt.Errorf("%s has no token to deploy", c)
			}
			if s := m.ship(c.on); so && !s.shieldsGiven {
				s.disableShields(s.active, nil)
			}
			c.deployed = so
			return nil
		},
	}
	inEffectState = cardState{
		is: func(c *card, _ *sentence) bool { return c.charge > 0 },
		set: func(_ *Match, c *card, _ *sentence, so bool) error {
			if c.text.lasts == 0 {
				return fmt.Errorf("%s has no action with a fixed effect that lasts: start the log earlier, and write its use", c)
			}
			if c.charge, c.used = 0, so; so {
				c.charge = c.text.lasts
			}
			return nil
		},
	}
	holdingState = cardState{
		is: func(c *card, e *sentence) bool { return c.held == e.number },
		set: func(m *Match, c *card, e *sentence, so bool) error {
			if !so {
				return errNotGiven
			}
			c.held = e.number
			m.requirePossible(c, c.held, max(c.text.capacity-1, 0), "damage cards under it", c.text.rule)
			return nil
		},
	}
)

// spendsItself reports whether a card's own text can discard it.
func (t *text) spendsItself() bool { return t.cost == discards || t.capacity > 0 }

func (m *Match) setDisabled(c *card, so bool) error {
	if c.id == m.ship(c.on).card {
		return fmt.Errorf("%s is a ship card, which is never disabled", c)
	}
	c.place, c.disabled, c.away = aboard, so, c.away && so
	if c.on != c.home {
		c.trail.add(givenRules.stolen)
	}
	return nil
}

func (m *Match) setDiscarded(c *card, so, lost bool) error {
	switch {
	case c.id == m.ship(c.on).card:
		return fmt.Errorf("%s is a ship card: write that the ship is destroyed", c)
	case so:
		c.lost = lost
		m.discard(c, nil)
	case c.place == discarded:
		c.place, c.lost = aboard, false
	}
	return nil
}

// cardFact makes a fact of a state. Where a ship has several copies of a card, it speaks of any one that suits.
func cardFact(state cardState, wordings ...wording) []form {
	holds := func(m *Match, e *sentence) reading {
		c := m.twin(e.card, func(c *card) bool { return state.is(c, e) != e.not })
		r := reading{holds: surely(state.is(c, e)), actual: c.Name + " " + m.cardStatus(c), doubt: m.textDoubt(m.ship(c.on))}
		r.cites = append([]*engine.Rule{c.text.costRule}, c.trail[:]...)
		if c.uncertain {
			r.doubt = "what became of " + c.Name + " depends on something that the log does not settle"
		}
		return r
	}
	give := func(m *Match, e *sentence) error {
		untouched := func(c *card) bool { return isReady(c) && c.held == 0 && c.on == c.home && state.is(c, e) == e.not }
		c := m.twin(e.card, untouched)
		if !untouched(c) {
			c = m.twin(e.card, func(c *card) bool { return state.is(c, e) == e.not })
		}
		return state.set(m, c, e, !e.not)
	}
	return fact(holds, give, wordings...)
}

// cardStatus says where a card is and how it stands.
func (m *Match) cardStatus(c *card) string {
	status := "is ready on " + m.ship(c.on).name
	switch {
	case c.place == discarded:
		return "is discarded"
	case c.place == inSideboard:
		return "is in the sideboard"
	case c.place == nowhere:
		return "is not in the game"
	case c.away:
		return "is on the away team"
	case c.disabled:
		status = "is disabled on " + m.ship(c.on).name
	}
	if c.deployed {
		status += ", is deployed"
	}
	if c.charge > 0 {
		status += ", is in effect"
	}
	if c.text.capacity > 0 {
		status += " and holds " + phrase.Count(c.held, "damage card", "damage cards")
	}
	return status
}
