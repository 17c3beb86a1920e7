package play

import (
	"errors"
	"fmt"
	"strconv"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/internal/phrase"
)

// errNotGiven is for a negative that leaves the value open, such as "does not have 2 shields".
var errNotGiven = errors.New("a given must say what is so, and this only says what is not")

func has(n int, thing string) string { return "has " + phrase.Count(n, thing, thing+"s") }

func is(so bool, state string) string {
	if so {
		return "is " + state
	}
	return "is not " + state
}

func hasActiveShields(m *Match, e *sentence) reading {
	s := e.ship
	return m.about(s, s.active == e.number, has(s.active, "active shield"), &s.damageTrail)
}

func hasDisabledShields(m *Match, e *sentence) reading {
	s := e.ship
	return m.about(s, s.disabled == e.number, has(s.disabled, "disabled shield"), &s.damageTrail)
}

func giveActiveShields(m *Match, e *sentence) error   { return m.giveShields(e, &e.ship.active) }
func giveDisabledShields(m *Match, e *sentence) error { return m.giveShields(e, &e.ship.disabled) }

func (m *Match) giveShields(e *sentence, shields *int) error {
	s := e.ship
	if e.not {
		return errNotGiven
	}
	if !s.shieldsGiven {
		s.shieldsGiven, s.active = true, 0
		if s.cloak == uncloaked {
			s.disabled = 0
		}
	}
	if *shields = e.number; !s.printed.Unknown {
		m.requirePossible(s, s.active+s.disabled, s.printed.Shields, "shields", nil)
	}
	return nil
}

func hasDamage(m *Match, e *sentence) reading {
	s := e.ship
	// A table may stop dealing cards once the ship is destroyed.
	overkill := s.destroyed && s.printed.Hull <= e.number && e.number <= s.damage
	return m.about(s, s.damage == e.number || overkill, has(s.damage, "damage card"), &s.damageTrail)
}

func giveDamage(m *Match, e *sentence) error {
	if e.not {
		return errNotGiven
	}
	m.setDamage(e.ship, e.number)
	return nil
}

func (m *Match) setDamage(s *ship, n int) {
	if s.damage = max(n, s.faceUpCards()); s.damage >= s.printed.Hull && !s.printed.Unknown {
		m.destroy(s, m.ship(0))
	}
}

func hasFaceUp(m *Match, e *sentence) reading {
	s := e.ship
	n := int(s.faceUp[e.damage])
	holds := n > 0
	if e.counted {
		holds = n == e.number
	}
	return m.about(s, holds, fmt.Sprintf("has %d %s face up", n, e.damage), &s.damageTrail)
}

func giveFaceUp(m *Match, e *sentence) error {
	s, n := e.ship, 1
	switch {
	case e.not:
		n = 0
	case e.counted:
		n = e.number
	}
	m.requirePossible(s, n, e.damage.Copies(), e.damage.String(), damageDeck)
	s.faceUp[e.damage] = uint8(min(n, cards.DamageDeckSize))
	s.seen[e.damage] = s.faceUp[e.damage]
	s.silenced = s.faceUp[cards.CommunicationsFailure] > 0
	m.setDamage(s, s.damage)
	return nil
}

func hasSealedCore(m *Match, e *sentence) reading {
	s := e.ship
	return m.about(s, s.coreSealed, is(s.coreSealed, "running on a repaired warp core"), &s.damageTrail)
}

func giveSealedCore(_ *Match, e *sentence) error {
	e.ship.coreSealed = !e.not
	return nil
}

func hasRegenerated(m *Match, e *sentence) reading {
	s := e.ship
	if s.turn.actions.has(regenerateAction) {
		return m.about(s, true, "has regenerated in this round", &trail{regenerate})
	}
	return m.about(s, false, "has not regenerated in this round", &trail{regenerate})
}

func giveRegenerated(_ *Match, e *sentence) error {
	if e.ship.turn.actions &^= regenerateAction; !e.not {
		e.ship.turn.actions |= regenerateAction
	}
	return nil
}

func hasTokens(m *Match, e *sentence) reading {
	s := e.ship
	n := s.tokens[e.token]
	return m.about(s, n == e.number, has(n, e.token.String()+" token"), &s.tokenTrail)
}

func giveTokens(m *Match, e *sentence) error {
	s := e.ship
	if e.not && e.number != 1 {
		return errNotGiven
	}
	n := e.number
	if e.not {
		n = 0
	}
	s.tokens[e.token] = n
	switch captain := m.card(s.captain); {
	case e.token == missionToken:
		m.requirePossible(s, n, m.mission.tokens, "Mission Tokens", m.mission.supply)
	case e.token == droneToken && !captain.Unknown:
		m.requirePossible(s, n, captain.Drones, "Drone tokens", givenRules.droneLimit)
	}
	return nil
}

func hasDrones(m *Match, e *sentence) reading {
	e.token = droneToken
	return hasTokens(m, e)
}

func giveDrones(m *Match, e *sentence) error {
	e.token = droneToken
	return giveTokens(m, e)
}

func hasSkill(m *Match, e *sentence) reading {
	s := e.ship
	skill, rule := m.skill(s)
	if skill == unknownSkill {
		return reading{holds: maybe, doubt: "its captain's Skill is not known"}
	}
	// Until the phase ends, the old Skill is the one that counts, and either may be called the ship's.
	ordering := !e.not && (m.phase == activationPhase || m.phase == combatPhase) && s.turn.skill == e.number
	return m.about(s, skill == e.number || ordering, "has skill "+strconv.Itoa(skill), &trail{rule, m.card(s.captain).trail[0]})
}

func giveSkill(m *Match, e *sentence) error {
	s := e.ship
	switch skill, _ := m.skill(s); {
	case e.not:
		return errNotGiven
	case skill == e.number:
	case m.card(s.captain).Drones > 0:
		return giveDrones(m, e)
	default:
		s.givenSkill = e.number + 1
	}
	return nil
}

func hasLock(m *Match, e *sentence) reading {
	s := e.ship
	actual := "has no target lock"
	if s.lock != 0 {
		actual = "has a target lock on " + m.ship(s.lock).name
	}
	return m.about(s, s.lock != 0 && (e.target == nil || s.lock == e.target.id), actual, &s.tokenTrail)
}

func giveLock(m *Match, e *sentence) error {
	s := e.ship
	if e.not {
		if e.target == nil || s.lock == e.target.id {
			s.lock = 0
		}
		return nil
	}
	t, err := m.otherShip(e)
	if err == nil {
		s.lock = t.id
	}
	return err
}

// otherShip is the second ship of a given, which may be left out if there is only one enemy.
func (m *Match) otherShip(e *sentence) (*ship, error) {
	t := e.target
	if t == nil {
		t = m.onlyEnemy(e.ship)
	}
	if t == nil || t == e.ship {
		return nil, fmt.Errorf("this needs the name of a ship other than %s", e.ship)
	}
	return t, nil
}

var cloakStates = [...]string{uncloaked: "is not cloaked", greenCloak: "has a green cloak token", redCloak: "has a red cloak token"}

func isCloaked(m *Match, e *sentence) reading {
	return m.about(e.ship, e.ship.cloak != uncloaked, cloakStates[e.ship.cloak], &e.ship.damageTrail)
}

func hasCloak(colour cloak) func(*Match, *sentence) reading {
	return func(m *Match, e *sentence) reading {
		return m.about(e.ship, e.ship.cloak == colour, cloakStates[e.ship.cloak], &trail{cloakAttack})
	}
}

func giveCloak(colour cloak) func(*Match, *sentence) error {
	return func(_ *Match, e *sentence) error {
		if s := e.ship; e.not {
			s.cloak = uncloaked
		} else {
			s.cloak = colour
			s.disableShields(s.active, nil)
		}
		return nil
	}
}

func isDestroyed(m *Match, e *sentence) reading {
	s := e.ship
	actual := "is in play, with " + phrase.Count(s.damage, "damage card", "damage cards")
	if s.lost() {
		actual = s.fate().String()
	}
	// The Federation ship of a mission leaves without being destroyed.
	r := m.about(s, s.destroyed || s.fled && s.id != m.hero, actual, &s.damageTrail)
	r.cites = append([]*engine.Rule{shipDestroyed}, r.cites...)
	return r
}

func giveDestroyed(m *Match, e *sentence) error {
	if e.ship.destroyed = !e.not; !e.not {
		m.remove(e.ship)
	}
	return nil
}

func hasLeft(m *Match, e *sentence) reading {
	s := e.ship
	return m.about(s, s.fled, is(s.fled, "outside the play area"), &s.damageTrail)
}

func giveLeft(m *Match, e *sentence) error {
	if e.ship.id == m.hero && !e.not {
		return errors.New("the mission ends when that ship leaves, so write the maneuver by which it does")
	}
	if e.ship.fled = !e.not; !e.not {
		m.remove(e.ship)
	}
	return nil
}
