package play

import (
	"fmt"

	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
	"example.com/umpire/engine/attackwing/internal/geometry"
)

var (
	evasion = effect("aw.action.evade", summarised("Evasive Maneuvers Action"),
		"The Evade action gives a token. Spent in defense, it adds one Evade result, even to a roll of no dice.")
	scanning = effect("aw.action.scan", summarised("Scan Action"),
		"The Scan action gives a token. Each one costs a ship that its holder attacks one defense die, and is not spent.")
	battleStations = effect("aw.action.battle-stations", summarised("Battle Stations Action"),
		"The Battle Stations action gives a token. Spent on one roll, it turns every Battle Stations result into a Hit or an Evade.")
	targetLock = norm("aw.action.target-lock", summarised("Target Lock Action"),
		"A ship can lock on one enemy at Range 1-3, in any direction. The lock stays until it is spent or replaced.")
	cloaking = onDamage(norm("aw.action.cloak", summarised("Cloak Action"),
		"To cloak, a ship needs an active shield. It disables them all and takes a green Cloak token."))
	cloakNoLock = norm("aw.cloak.no-lock", source{"WizKids rules forum, Cloaking (January 2015)", engine.OfficialRuling},
		"From the round after it cloaks, no new target lock can be put on a cloaked ship.")
	sensorEcho = norm("aw.action.sensor-echo", summarised("Sensor Echo Action"),
		"A cloaked ship can shift sideways by the 1 or 2 template, but not onto another ship or off the table.")
	regenerate = norm("aw.action.regenerate", tournamentRules("Regenerate"),
		"The Regenerate action repairs one of the ship's damage cards, and the ship cannot attack that round.")
	reEnable = norm("aw.action.re-enable", tournamentRules("Additional Rules 54"),
		"As an action, a ship can remove the Disabled token from one of its own upgrades or its captain.")
)

var aTargetLock = &label{"a target lock"}

// standardAction judges an action of the Action Bar, and the card that the sentence says grants it.
func (m *Match) standardAction(e *sentence, which cards.Actions) bool {
	c := m.card(e.card)
	if c.text.frees != nil {
		e.free = true
	}
	if !m.startAction(e.ship) {
		return false
	}
	if c.text.frees != nil {
		m.requireReady(e.ship, c)
		m.forbid(c.text.rule, c.text.frees(m, c, action{standard: which}) == no, "%s cannot take that action through %s now", e.ship, c)
	}
	m.spendAction(e, action{standard: which, target: e.target})
	return true
}

// followWith uses the card that an action's sentence names, unless that card only made the action free.
func (m *Match) followWith(e *sentence) {
	if e.card != 0 && m.card(e.card).text.frees == nil {
		m.use(e)
	}
}

func (m *Match) evade(e *sentence) { m.takeToken(e, cards.Evade, evadeToken, evasion) }
func (m *Match) scan(e *sentence)  { m.takeToken(e, cards.Scan, scanToken, scanning) }
func (m *Match) callStations(e *sentence) {
	m.takeToken(e, cards.BattleStations, stationsToken, battleStations)
}

func (m *Match) takeToken(e *sentence, which cards.Actions, kind token, rule *engine.Rule) {
	if !m.standardAction(e, which) {
		return
	}
	if m.ref.Applies(rule) {
		e.ship.gain(kind, 1, rule)
	}
	m.followWith(e)
}

func (m *Match) lockOn(e *sentence) {
	s, t := e.ship, e.target
	if !m.standardAction(e, cards.TargetLock) {
		return
	}
	if !m.forbid(targetLock, t.seat == s.seat, "%s cannot lock on %s: it is not an enemy", s, t) &&
		!m.forbid(targetLock, !t.onTable(), "%s cannot lock on %s: it is no longer in play", s, t) {
		m.requireRange(targetLock, e, t, range1to3, aTargetLock)
	}
	if t.cloak != uncloaked {
		m.forbid(cloakNoLock, !t.turn.actions.has(cloakAction), "%s cannot lock on %s: it has been cloaked since an earlier round", s, t)
	}
	s.lock = t.id
	s.tokenTrail.add(targetLock)
}

func (m *Match) cloak(e *sentence) {
	s := e.ship
	if !m.standardAction(e, cards.Cloak) {
		return
	}
	m.requireUnjammed(s, toCloak)
	m.forbid(cloaking, s.active == 0, "%s cannot cloak: it has no active shield to disable", s)
	s.disableShields(s.active, cloaking)
	s.cloak = greenCloak
}

func (m *Match) echo(e *sentence) {
	s := e.ship
	if !m.standardAction(e, cards.SensorEcho) {
		return
	}
	m.forbid(sensorEcho, s.cloak == uncloaked, "%s cannot use Sensor Echo: it is not cloaked", s)
	m.forbid(sensorEcho, e.counted && e.number != 1 && e.number != 2, "%s cannot echo by %d: only the 1 and 2 templates will do", s, e.number)
	if m.ref.Forbids(sensorEcho, max(e.slide, -e.slide) > geometry.MaxEchoSlide+m.tolerance.Distance) {
		m.illegal(sensorEcho, "%s cannot slide that far: the template allows %s", s, fmt.Sprint(geometry.MaxEchoSlide, " mm either way"))
	}
	m.forgetRanges(s)
	m.trace = trace{}
	if s.placed = s.placed && e.counted && e.side != 0; !s.placed {
		return
	}
	s.pose = geometry.Echo(s.pose, e.side, e.number, e.slide)
	m.requireClear(sensorEcho, s)
	m.forbid(sensorEcho, m.area.Holds(s.pose, m.toleranceOf(s, m.ship(0))) == no, "%s cannot echo off the table", s)
	if !e.slid {
		s.slack += geometry.MaxEchoSlide
	}
}

func (m *Match) regenerate(e *sentence) {
	s := e.ship
	if !m.standardAction(e, cards.Regenerate) {
		return
	}
	kind, named := e.damage, e.damageNamed
	if named && m.forbid(regenerate, s.faceUp[kind] == 0, "%s cannot regenerate %s: it has no such card face up", s, kind) {
		m.cite(s.damageTrail[:]...)
	}
	if s.damage == 0 || !m.ref.Applies(regenerate) {
		return
	}
	if !named && s.faceUpCards() >= s.damage {
		kind, named = m.firstFaceUp(s), true
	}
	if named && s.faceUp[kind] > 0 {
		s.faceUp[kind]--
	}
	// The card that left may have been any that was turned face down.
	s.damage, s.seen = s.damage-1, s.faceUp
	s.damageTrail.add(regenerate)
}

// firstFaceUp picks the card for a Regenerate that names none, on a ship that has none face down.
func (m *Match) firstFaceUp(s *ship) (first cards.Damage) {
	kinds := 0
	for kind := cards.Damage(cards.DamageKinds); kind > 0; kind-- {
		if s.faceUp[kind-1] > 0 {
			first, kinds = kind-1, kinds+1
		}
	}
	if kinds > 1 {
		m.unverified(regenerate, "%s has several face-up cards, and the log does not say which it repaired: %s is taken", s, first)
	}
	return first
}

func (m *Match) reEnable(e *sentence) {
	s := e.ship
	if !m.startAction(s) {
		return
	}
	for _, id := range e.objects.all() {
		c := m.twin(id, func(c *card) bool { return isDisabled(c) && !c.away })
		m.requireEnablable(s, c)
		if m.ref.Forbids(reEnable, !c.uncertain && (!isDisabled(c) || c.on != s.id)) {
			why := m.whyNot(s, c)
			if why == "" {
				why = "it is not disabled"
			}
			m.illegal(reEnable, "%s cannot re-enable %s: %s", s, c, why)
			m.cite(c.trail[:]...)
		}
		c.disabled = false
		c.trail.add(reEnable)
	}
	m.forbid(reEnable, e.objects.n > 1, "%s re-enabled %d cards: the action removes one token", s, e.objects.n)
	m.spendAction(e, action{other: reEnableAction})
}
