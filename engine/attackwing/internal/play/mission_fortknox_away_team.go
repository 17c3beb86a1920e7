package play

import (
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/fleet"
)

func init() {
	extend(&added.actions,
		event((*Match).beamOver,
			wording{"{ship} beams over {own} [to {target}]" + atRange + asFree, "Sends an Away Team", "Voyager beams over Janeway, Tuvok at range 2"},
			also("{ship} (beams {own} over|sends {own} over|beams {own} aboard)"+" [to {target}]"+atRange+asFree),
			also("{ship} beams over (|nobody|no one|nothing)"+atRange+asFree)),
		event((*Match).beamBack,
			wording{"{ship} beams back {own} [from {target}]" + atRange + asFree, "Recalls members of the Away Team", "Voyager beams back Janeway at range 1"},
			also("{ship} (beams {own} back|recalls {own}) [from {target}]"+atRange+asFree)),
		event((*Match).beamBackAll,
			wording{"{ship} beams back ((the|its|) away team|everyone)" + atRange + asFree, "Recalls the whole Away Team", "Voyager beams back the away team at range 1"}),
	)
	extend(&added.cardFacts,
		cardFact(awayState, wording{"{subject}" + isOrNot + "((on|in|with|part of) the away team|away)", "It has beamed over", "Tuvok is on the away team"}),
	)
}

var awayState = cardState{
	is: func(c *card, _ *sentence) bool { return c.away },
	set: func(m *Match, c *card, _ *sentence, so bool) error {
		if !m.beams(m.ship(c.on)) {
			return fmt.Errorf("%s cannot be with an Away Team: only the Federation in Operation Fort Knox has one", c)
		}
		if err := m.setDisabled(c, so); err != nil {
			return err
		}
		c.away, c.awayRule, c.trail = so, awaySkill, trail{awaySend, awayLocked}
		return nil
	},
}

// beams reports whether a ship has the Away Team actions.
func (m *Match) beams(s *ship) bool {
	return m.roster.Mission == fleet.FortKnox && m.hero != 0 && m.federation(s)
}

// awayTeam counts the members.
func (m *Match) awayTeam() (n int) {
	for i := range m.cards {
		if m.cards[i].away {
			n++
		}
	}
	return n
}

// requireAtHome judges an attempt to re-enable a card by any means but the recall.
func requireAtHome(m *Match, s *ship, c *card) {
	m.forbid(awayLocked, c.away, "%s cannot re-enable %s: a member of the Away Team must be beamed back", s, c)
}

// transport judges what both Away Team actions need. It reports false if the game has ended.
func (m *Match) transport(e *sentence, rule *engine.Rule) bool {
	s := e.ship
	if !m.act(e, action{other: missionAction, rule: rule}) {
		return false
	}
	entitled := m.beams(s)
	m.forbid(rule, !entitled, "%s has no Away Team action: that is the Federation's, in Operation Fort Knox", s)
	if sphere := m.ship(m.foe); entitled && !m.forbid(awayRange, !sphere.onTable(), "%s cannot use the transporter: the Borg ship is gone", s) {
		m.rival = sphere.id
		m.requireRange(awayRange, e, sphere, range1to2, transport)
	}
	m.forbid(rule, e.objects.n == 0, "%s beamed nobody: the action needs at least one card", s)
	s.disableShields(s.active, rule)
	return true
}

func (m *Match) beamOver(e *sentence) {
	if !m.transport(e, awaySend) {
		return
	}
	for _, id := range e.objects.all() {
		c := m.twin(id, isReady)
		if why := m.whyNotSent(e.ship, c); m.ref.Forbids(awaySend, why != "") {
			m.illegal(awaySend, "%s cannot beam over %s: %s", e.ship, c, why)
		} else if c.Kind == cards.UnknownKind && m.readings.Switched(awayTeamCards) {
			m.unverified(awaySend, "%s may not be able to beam over %s: its type is not known", e.ship, c)
		}
		if c.Kind != cards.Ship {
			c.away, c.awayRule = true, awaySkill
			m.disable(c, awaySend)
			c.trail.add(awayLocked)
		}
	}
}

func (m *Match) whyNotSent(s *ship, c *card) string {
	excused := isDisabled(c) && c.on == s.id && !c.away && (c.uncertain || m.readings.Switched(disabledAwayTeam))
	switch why := m.whyNot(s, c); {
	case why != "" && !excused:
		return why
	case c.Kind == cards.Captain:
		return ""
	case !c.isUpgrade() || c.borrowed:
		return "only the captain and the ship's own upgrades can go"
	case m.readings.Switched(awayTeamCards) && crewOnly.admits(c) == no:
		return "under the Crew-only reading, only the captain and Crew can go"
	}
	return ""
}

func (m *Match) beamBack(e *sentence) {
	if !m.transport(e, awayRecall) {
		return
	}
	for _, id := range e.objects.all() {
		c := m.twin(id, func(c *card) bool { return c.away })
		if m.forbid(awayRecall, !c.away, "%s cannot beam back %s: it is not with the Away Team", e.ship, c) {
			m.cite(c.trail[:]...)
		}
		c.away, c.disabled = false, false
		c.trail.add(awayRecall)
	}
}

// beamBackAll recalls a team that the sentence does not list.
func (m *Match) beamBackAll(e *sentence) {
	for i := range m.cards {
		if c := &m.cards[i]; c.away {
			e.objects.add(c.id)
		}
	}
	m.beamBack(e)
}

func proposeTransports(p *proposer, ready, away []string) {
	if p.after.beams(p.ship) {
		p.transports("beams over ", ready)
		p.transports("beams back ", away)
	}
}

func (p *proposer) transports(verb string, members []string) {
	for _, team := range append(members, commas(members...)) {
		for _, at := range p.ranges(p.now.ship(p.now.foe)) {
			p.add(verb, team, at)
		}
	}
}
