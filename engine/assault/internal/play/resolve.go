package play

import (
	"cmp"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

var (
	accuracy = effect("ia.attack.accuracy", reference+"Accuracy",
		"A ranged attack misses if its Accuracy is less than the number of spaces to the target. An adjacent target needs 1.")
	dodges = effect("ia.attack.dodge", reference+"Miss", "A dodge makes the attack miss. Surges can still be spent.")
	blocks = effect("ia.attack.block", reference+"Attacks", "Each block cancels 1 damage, and the target suffers what is left.")
	pierce = effect("ia.attack.pierce", reference+"Pierce", "Pierce ignores that many blocks. Several add up.")
	blast  = effect("ia.attack.blast", reference+"Blast",
		"If the target suffers damage, Blast deals that much to all other figures, and objects that can be attacked, in or beside the "+
			"target space, friend or foe, with no defense.")
	recovery = effect("ia.attack.recover", reference+"Recover",
		"Recover removes that much damage from the attacker after the attack, even if it missed.")
	keywords = effect("ia.attack.conditions", reference+"Conditions",
		"If the target suffers damage, an attack's Stun, Bleed and Weaken go on the target, and its Focus and Hide on the attacker.")
)

// Results is the symbols of both rolls, with all that has been added so far.
func (a *Attack) Results() cards.Symbols {
	return a.Rolled.Total().Plus(a.Defended.Total()).Plus(a.Bonus)
}

// resolve takes an attack from its last surge to its end.
func (m *Match) resolve() {
	a := &m.Attack
	for _, always := range m.printed().Always {
		a.gain(always)
	}
	m.fire(resultsCounted, a.By)
	why := m.countDamage()
	m.spendConditions(a.By)
	if a.Recover > 0 && m.ref.Applies(recovery) {
		m.heal(a.By, a.Recover)
	}
	var splashed []ID
	if a.Blast > 0 && (a.Dealt > 0 || a.doubt != "") {
		splashed = m.around(a.Space, a.On)
		m.doubtSplash()
	}
	if a.Dealt > 0 || a.doubt != "" {
		m.next(harm{Who: a.On, Amount: a.Dealt, FromAttack: true, unsure: a.doubt != "", rule: why})
	} else {
		m.Pieces[a.On].why = why
	}
	m.next(aftermath{splashed})
	for _, amount := range a.Cleaves {
		if amount > 0 && (a.Dealt > 0 || a.doubt != "") {
			m.offer(m.Pieces[a.By].Seat, cleaving{amount: uint8(amount)})
		}
	}
}

// countDamage is the last two steps of an attack. It returns the rule that did most to decide the damage.
func (m *Match) countDamage() (why *engine.Rule) {
	a := &m.Attack
	results := a.Results()
	if a.Ranged && a.blind && results.Accuracy < a.Distance {
		// With no line to go by, the table may have counted through whatever is in the way.
		a.Distance = -1
	}
	if a.Ranged && a.Distance < 0 {
		a.doubt = cmp.Or(a.doubt, "the distance to the target is unknown")
	}
	if margin := results.Accuracy - a.Distance; a.Ranged && margin >= -2 && margin < 2 && (m.Pieces[a.By].rough || m.Pieces[a.On].rough) {
		a.doubt = cmp.Or(a.doubt, m.placeDoubt(a.By, a.On))
	}
	switch {
	case a.Missed:
		return nil
	case results.Dodge > 0 && m.ref.Applies(dodges):
		a.Missed = true
		return dodges
	case a.Ranged && results.Accuracy < a.Distance && m.ref.Applies(accuracy):
		a.Missed = true
		return accuracy
	}
	blocked := max(results.Block, 0)
	if blocked > 0 && a.Pierce > 0 && m.ref.Applies(pierce) {
		blocked, why = max(blocked-a.Pierce, 0), pierce
	}
	if blocked > 0 && !m.ref.Applies(blocks) {
		blocked = 0
	}
	a.Dealt = max(results.Damage-blocked, 0)
	return cmp.Or(why, blocks)
}

// otherSpaces lists the spaces that the attacker could have chosen as the target space, which a log does not name.
func (m *Match) otherSpaces() []grid.Space {
	if on := &m.Pieces[m.Attack.On]; on.Kind == Door {
		return m.Map.DoorSpaces(on.Door)
	} else if on.At.Large() {
		return slices.Collect(on.At.Spaces())
	}
	return nil
}

// hingesOnSpace reports whether being beside the target space depends on which space the attacker chose.
func (m *Match) hingesOnSpace(p *Piece) bool {
	return slices.ContainsFunc(m.otherSpaces(), func(other grid.Space) bool {
		return m.besideArea(p, other.Area()) != m.besideArea(p, m.Attack.Space)
	})
}

// doubtSplash marks what a Blast would or would not have hit from another target space.
func (m *Match) doubtSplash() {
	for id, p := range m.InPlay {
		if id != m.Attack.On && p.damageable() && m.hingesOnSpace(p) {
			p.unsure = true
		}
	}
}

// around lists what can be damaged on or adjacent to an area, but for one piece.
func (m *Match) around(at grid.Area, except ID) (ids []ID) {
	for id, p := range m.InPlay {
		if id != except && p.damageable() && !at.Empty() && m.besideArea(p, at) {
			ids = append(ids, id)
		}
		// A figure that could be anywhere could be here.
		p.unsure = p.unsure || id != except && !p.placed()
	}
	return ids
}

func (m *Match) besideArea(p *Piece, at grid.Area) bool {
	if p.Kind == Door {
		return m.Map.DoorsBeside(at).Has(p.Door)
	}
	return !p.At.Empty() && near(at, p.At, 1) && (at.Overlaps(p.At) || m.Map.Adjacent(at, p.At, m.Closed))
}

// aftermath is what follows an attack's damage.
type aftermath struct{ splashed []ID }

func (after aftermath) run(m *Match) {
	a := &m.Attack
	if a.Conditions != 0 && (a.Dealt > 0 || a.doubt != "") && m.ref.Applies(keywords) {
		m.applyKeywords()
	}
	if len(after.splashed) > 0 && (a.Dealt > 0 || a.doubt != "") && m.ref.Applies(blast) {
		for _, id := range after.splashed {
			m.next(harm{Who: id, Amount: a.Blast * min(a.Dealt, 1), unsure: a.doubt != "", rule: blast})
		}
	}
	if m.textDoubt(a.By) != "" {
		m.doubtConditions(a.On)
	}
	m.fire(attackResolved, a.By)
}

func (m *Match) applyKeywords() {
	a := &m.Attack
	for c := range cards.Condition(cards.ConditionKinds) {
		id := a.By
		if c.Harmful() {
			id = a.On
		}
		if p := &m.Pieces[id]; a.Conditions.Has(c) && !p.Is(c) {
			if a.Dealt > 0 {
				m.afflict(id, c)
			}
			if a.doubt != "" {
				p.maybe = p.maybe.With(c)
			}
		}
	}
}

type attackOver struct{}

func (attackOver) run(m *Match) { m.Attack.Open = false }

// afterAttackEffects schedules a step behind the automatic effects of the attack being resolved, if one is, so that
// the choices which the step leads to do not hold them up.
func (m *Match) afterAttackEffects(s automatic) {
	at := m.waiting.Find(func(waiting *step) bool {
		_, cleave := (*waiting).(cleaving)
		return cleave || *waiting == attackOver{}
	})
	if m.next(s); at >= m.scheduled-1 {
		added := m.waiting.Take(m.scheduled - 1)
		m.scheduled--
		m.waiting.Steps = slices.Insert(m.waiting.Steps, at, added)
	}
}
