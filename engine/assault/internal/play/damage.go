package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

var (
	defeatRule = effect("ia.damage.defeat", reference+"Defeated",
		"A figure or object whose damage reaches its Health is defeated and leaves the map. A door counts as opened.")
	strainAsDamage = effect("ia.strain.damage", reference+"Strain",
		"Strain that a hero has no Endurance left for, and all strain on any other figure, is suffered as damage.")
)

// harm is damage on its way to a piece. As a step, it deals itself.
type harm struct {
	Who    ID
	Amount int
	// Strain marks strain that is being suffered as damage.
	Strain, FromAttack bool
	// unsure is set where the amount is in doubt.
	unsure bool
	// rule is the one that last set or changed the amount.
	rule *engine.Rule
}

// harm schedules damage from outside an attack.
func (m *Match) harm(id ID, amount int, rule *engine.Rule) {
	m.next(harm{Who: id, Amount: amount, rule: rule})
}

func (h harm) run(m *Match) {
	if p := &m.Pieces[h.Who]; !p.InPlay() || !p.damageable() || h.Amount == 0 && !h.unsure {
		return
	}
	outer := m.suffering
	m.suffering = h
	if m.fire(aboutToSuffer, h.Who); m.scheduled == 0 {
		suffer{outer}.run(m)
	} else {
		m.next(suffer{outer})
	}
}

// suffer deals the damage that is about to be suffered, and goes back to any that it interrupted.
type suffer struct{ outer harm }

func (s suffer) run(m *Match) {
	h := m.suffering
	p := &m.Pieces[h.Who]
	if h.FromAttack {
		m.Attack.Dealt = h.Amount
	}
	p.Damage, p.why = p.Damage+h.Amount, h.rule
	if h.unsure || p.lacks(cards.NoNumbers) {
		p.unsure, m.Result.Unsure = true, true
	}
	if h.Amount > 0 && p.InPlay() {
		m.fire(damageSuffered, h.Who)
		if !p.lacks(cards.NoNumbers) && p.Damage >= m.printedHealth(h.Who) && p.Damage >= m.Health(h.Who) && m.ref.Applies(defeatRule) {
			m.defeat(h.Who)
		}
	}
	m.suffering = s.outer
}

func (m *Match) printedHealth(id ID) int {
	if p := &m.Pieces[id]; p.Kind == Hero {
		return p.Sheet().Health
	}
	return m.Pieces[id].Card.Health
}

// Health is the damage that defeats a piece.
func (m *Match) Health(id ID) int {
	if m.Pieces[id].Kind == Hero {
		return m.printedHealth(id) + m.healthBonus()
	}
	return m.printedHealth(id)
}

// strain makes a figure suffer strain that it has not chosen.
func (m *Match) strain(id ID, amount int) {
	p := &m.Pieces[id]
	held := min(amount, max(p.Endurance()-p.Strain, 0))
	if p.Kind == Hero && p.lacks(cards.NoNumbers) {
		held = amount
	}
	p.Strain += held
	if amount > held && p.IsFigure() && m.ref.Applies(strainAsDamage) {
		m.next(harm{Who: id, Amount: amount - held, Strain: true, rule: strainAsDamage})
	}
}

func (m *Match) heal(id ID, amount int) {
	m.Pieces[id].Damage = max(m.Pieces[id].Damage-amount, 0)
}

// defeat defeats a piece at once.
func (m *Match) defeat(id ID) {
	p := &m.Pieces[id]
	switch {
	case !p.InPlay():
	case p.Kind == Door:
		m.openDoor(id)
	case p.Healthy() && m.ref.Applies(wounding):
		m.wound(id)
		m.fire(pieceDefeated, id)
	case p.Kind != Hero || m.ref.Applies(withdrawal):
		m.fire(pieceDefeated, id)
		m.leavePlay(id)
	}
}

// leavePlay takes a figure or a token off the map as defeated.
func (m *Match) leavePlay(id ID) {
	m.remove(id, Defeated)
	if g := m.groupOf(id); g.Size > 0 && m.standing(g) == 0 {
		g.Place = Gone
	}
	m.fire(pieceRemoved, id)
	if m.Activation.Who == id {
		m.Pieces[id].Abilities &^= m.Activation.Lent
		m.Activation = Activation{}
	}
}

func (m *Match) openDoor(id ID) {
	m.remove(id, Defeated)
	m.afterAttackEffects(doorOpened(id))
}

type doorOpened ID

func (d doorOpened) run(m *Match) { m.fire(pieceRemoved, ID(d)) }
