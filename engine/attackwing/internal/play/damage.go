package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/attackwing/internal/cards"
)

var (
	shielding = effect("aw.damage.shields", recalled("Deal Damage"),
		"Each point of damage destroys an active shield if there is one, Hits first. Otherwise it is a damage card.")
	drawCard = onDamage(norm("aw.damage.draw", summarised("Deal Damage"),
		"A Critical that reaches the hull, and nothing else, deals a damage card face up."))
	damageDeck = prohibition("aw.damage.deck", transcribed("Starter Set, damage deck"),
		"A deck has four copies of Direct Hit!, three of Warp Core Breach and two of each other card.")
	shipDestroyed = onDamage(norm("aw.damage.destroyed", faq("(December 2014), Tech 15"),
		"As many damage cards as it has Hull destroy a ship, which then does nothing more."))
	simultaneous = effect("aw.attack.simultaneous", recalled("Simultaneous Attack Rule"),
		"Ships of one Skill fire together: if one destroys another that has yet to attack, the victim gets its attack before it leaves.")
)

// blow is where damage comes from.
type blow struct {
	rule *engine.Rule
	// from is the attacker, defending is set for the damage of an attack, and piercing if it ignores shields.
	from                shipID
	defending, piercing bool
}

// harm is what a blow did to the ship itself.
type harm struct{ shields, hull int }

var drawTask = task{reply: byDrawing, rule: drawCard, what: "draw a face-up damage card"}

// deal applies damage a point at a time.
func (m *Match) deal(s *ship, hits, crits int, b blow) (done harm) {
	if hits+crits == 0 {
		return done
	}
	s.damageTrail.add(b.rule)
	if crits > 0 && m.softened(s) {
		hits, crits = hits+crits, 0
	}
	for i := range hits + crits {
		if s.active > 0 && (!b.piercing || !m.ref.Applies(b.rule)) && m.ref.Applies(shielding) {
			s.active--
			done.shields++
			continue
		}
		absorbed := m.absorbed(s, b)
		if !absorbed {
			s.damage++
			done.hull++
		}
		if i >= hits {
			m.owe(step{task: &drawTask, ship: s.id, other: b.from, defending: b.defending, absorbed: absorbed})
		}
	}
	if s.damage >= s.printed.Hull && !s.printed.Unknown && done.hull > 0 {
		m.destroy(s, m.ship(b.from))
	}
	return done
}

func (m *Match) softened(s *ship) bool {
	for c := range m.inForce(s) {
		if c.text.softens != nil && c.text.softens(m, c) {
			return true
		}
	}
	return false
}

func (m *Match) absorbed(s *ship, b blow) bool {
	for c := range m.inForce(s) {
		if c.text.absorbs != nil && c.text.absorbs(m, c, b) {
			return true
		}
	}
	return false
}

// destroy loses a ship. attacker is entry 0 if no attack did it.
func (m *Match) destroy(s, attacker *ship) {
	if s.lost() || !m.ref.Applies(shipDestroyed) {
		return
	}
	s.destroyed, m.casualty = true, true
	if attacker.id != 0 && m.phase == combatPhase && !s.turn.attacked && m.mayBeLevel(s, attacker) && m.ref.Applies(simultaneous) {
		s.lastShot = true
		return
	}
	m.remove(s)
}

func (m *Match) mayBeLevel(a, b *ship) bool {
	first, second := m.rank(a), m.rank(b)
	return first == second || first == unknownSkill || second == unknownSkill
}

// remove takes a lost ship off the table, with the tokens that tie others to it.
func (m *Match) remove(s *ship) {
	s.lastShot, s.lock, s.bonds, m.casualty = false, 0, [tetherKinds]bond{}, true
	for other := range m.allShips() {
		if other.lock == s.id {
			other.lock = 0
		}
		for kind := range other.bonds {
			other.bonds[kind].release(s.id)
		}
	}
}

// lapseLastShots removes the destroyed ships whose turn has gone by the time that the given ship takes its own, or all
// of them for nil.
func (m *Match) lapseLastShots(next *ship) {
	if !m.casualty {
		return
	}
	for s := range m.allShips() {
		if s.lastShot && s != next && (next == nil || s.turn.attacked || m.rank(next) < m.rank(s)) {
			m.remove(s)
		}
	}
}

// reprieve brings back a ship that the table goes on playing, if the engine's count of its damage was in doubt.
func (m *Match) reprieve(s *ship) {
	if s.destroyed && (s.unsure != "" || m.unmodelled(s) != nil) {
		s.destroyed, s.lastShot = false, false
	}
}

// fate completes "it ...".
type fate bool

func (s *ship) fate() fate { return fate(s.fled) }

func (fled fate) String() string {
	if fled {
		return "has left the play area"
	}
	return "has been destroyed"
}

func (s *ship) faceUpCards() (n int) {
	for _, copies := range s.faceUp {
		n += int(copies)
	}
	return n
}

func (m *Match) draw(e *sentence) {
	s := e.ship
	m.begin()
	m.closeDice()
	for _, kind := range e.drawn[:e.draws] {
		st := m.take(byDrawing, s)
		if st == nil {
			st = m.takeLate(byDrawing, s)
		}
		if st == nil {
			if m.decide(); m.result.over && m.afterTheEnd() {
				return
			}
		}
		m.drawOne(s, kind, st)
	}
}

func (m *Match) drawOne(s *ship, kind cards.Damage, st *step) {
	if m.forbid(drawCard, st == nil, "%s cannot draw %s: no Critical has reached its hull", s, kind) {
		m.cite(s.damageTrail[:]...)
		m.standIn(byDrawing)
	}
	drawn := step{ship: s.id}
	if st != nil {
		drawn = *st
	}
	m.ref.Revealed(m.playerOf(s), kind.String())
	out := 0
	for other := range m.shipsOnTable() {
		if other.seat == s.seat {
			out += int(other.seen[kind])
		}
	}
	m.forbid(damageDeck, out >= kind.Copies(), "%s cannot draw %s: the deck has %d, and they are all on its fleet's ships", s, kind, kind.Copies())
	s.silenced = s.silenced && s.faceUp[cards.CommunicationsFailure] > 0
	if !drawn.absorbed && s.seen[kind] < cards.DamageDeckSize {
		s.seen[kind]++
	}
	if !m.strikeAtOnce(s, kind, drawn) && !drawn.absorbed && s.faceUp[kind] < cards.DamageDeckSize {
		s.faceUp[kind]++
	}
}
