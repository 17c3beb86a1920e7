package play

import "example.com/umpire/engine"

var (
	splitTokens = option("split tokens", "Whether one Battle Stations token or Drone serves both rolls of a divided attack.",
		"one roll", "whole attack")

	splitAttack = prohibition("aw.sphere.split", sphereCard("Borg Sphere 4270"),
		"The Sphere may divide the dice of a Primary Weapon attack between two different ships. Each at Range 1 adds its own die.",
		splitTokens)
	splitMinimum = prohibition("aw.sphere.split-minimum", sphereCard("Borg Sphere 4270"),
		"Each target of a divided attack gets at least one die.")
)

func init() {
	alias(splitTokens, synonyms{"both rolls": "whole attack", "per roll": "one roll", "shared": "whole attack"}, "tokens on a split", "split attack tokens")
}

// division is what the two legs of a divided attack share.
type division struct {
	divided bool
	// floating is a bonus or penalty of the whole attack that the declared shares leave out, which either leg may bear.
	floating     int
	floatingRule *engine.Rule
	// vague is set if the total is not known exactly.
	vague                     bool
	stationsSpent, droneSpent bool
}

func (m *Match) divide(e *sentence, weapon *card) {
	s, a := e.ship, &m.attack
	switch own := m.card(s.card); {
	case own.text.divides:
		m.forbid(splitAttack, weapon.id != 0, "%s cannot divide an attack with %s: only its Primary Weapon can be divided", s, weapon)
	case m.unmodelled(s) != nil:
		m.unverified(splitAttack, "%s divided its attack, which cannot be checked: the text of %s is not modelled", s, m.unmodelled(s))
	default:
		m.forbid(splitAttack, true, "%s cannot divide its attack: it has no such ability", s)
	}
	m.forbid(splitAttack, e.second == e.target, "%s cannot divide its attack by naming %s twice: it needs two different ships", s, e.target)
	if m.forbid(splitMinimum, min(e.number, e.secondNumber) < 1, "%s gave a target no dice: each needs at least 1", s) {
		a.loose = true
	}
	a.next = m.aimAttack(s, weapon, e.second, e.secondBands, false)
	a.share, a.next.share, a.divided, m.rival = e.number, e.secondNumber, true, a.target
	if a.share == 0 && a.bands.Within(range1) == no {
		// A target with no dice gets no roll, so the first is against the other.
		a.leg, a.next = a.next, a.leg
	}

	p := m.weaponPool()
	m.tetherDice(s, p, false)
	a.vague = p.doubt != nil
	switch total := e.number + e.secondNumber; {
	case p.allows(total):
	case total == s.printed.Attack && len(p.Rules()) > 0:
		a.floating, a.floatingRule = p.Total()-total, p.Rules()[0]
	case m.ref.Forbids(splitAttack, true):
		m.illegal(splitAttack, "%s divided %d dice but has %s: %s", s, total, p.size(), p.explain())
		m.cite(p.Rules()...)
		// The shares may already hold the Range 1 dice, so the rolls cannot be held to them.
		a.loose = true
	}
}

// sharePool starts the pool of one leg.
func (m *Match) sharePool(p *pool) {
	a := &m.attack
	p.start(a.share, "declared for this target")
	p.basis, p.open = splitAttack, a.loose
	switch {
	case a.vague:
		p.short = 1
	case a.floating == 0:
	case a.next.target != 0:
		p.spare, p.short = max(a.floating, 0), max(-a.floating, 0)
	default:
		p.Add(m.ref, a.floatingRule, a.floating, "left over from the whole attack")
	}
}

// settleShare notes how much of the floating dice the first leg took.
func (m *Match) settleShare(rolled int, p *pool) {
	a := &m.attack
	switch {
	case a.floating == 0:
	case p.open || p.doubt != nil || !p.allows(rolled):
		a.vague = true
	default:
		a.floating -= rolled - p.Total()
	}
}

// sharedToken reports whether a token spent on the first roll of a divided attack also serves this one.
func (m *Match) sharedToken(spent *bool, s *ship) bool {
	if a := &m.attack; !a.open || !a.divided || a.attacker != s.id || !m.readings.Switched(splitTokens) {
		return false
	}
	shared := *spent
	*spent = true
	return shared
}
