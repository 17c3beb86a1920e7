package play

import (
	"cmp"
	"strconv"
)

var (
	cleave = prohibition("ia.attack.cleave", reference+"Cleave",
		"If the target suffers damage, each Cleave may deal that much to one other hostile figure or object that the attack could "+
			"have targeted, with no defense.")
	cleaveSight = prohibition("ia.cleave.sight", inquisitorPack+"Cleave",
		"The victim of a ranged attack's Cleave must be in the attacker's line of sight.")
	cleaveAccuracy = prohibition("ia.cleave.accuracy", inquisitorPack+"Cleave",
		"The victim of a ranged attack's Cleave can be no more spaces from the attacker than the attack's Accuracy.")
)

var cleaves = new(verb)

func init() {
	cleaves.define(verb{answers: true, overtakes: true, do: (*Match).strayCleave},
		wording{
			"{figure} (cleaves|uses Cleave on) {target} [for {n} (damage|)]",
			"Chooses the victim of a Cleave. The amount tells two Cleaves apart", "Inquisitor cleaves Fenn",
		},
		wording{pattern: "{figure} uses Cleave {n} on {target}"},
		wording{pattern: "{figure} cleaves {target} with Cleave {n}"})
}

func (m *Match) strayCleave(s *sentence) {
	if m.abandonAttack() {
		m.Pieces[s.Target].unsure = true
		return
	}
	if m.ref.Forbids(cleave, true) {
		m.illegal(cleave, "%s cleaved %s, but has no such Cleave to use: it takes an attack that has Cleave and damages its target, "+
			"and each Cleave has one victim", m.name(s.Who), m.name(s.Target))
	}
	amount := s.N
	if !s.HasN && m.Attack.By == s.Who {
		amount = m.Attack.Cleaves[0]
	}
	m.next(harm{Who: s.Target, Amount: amount, unsure: amount == 0, rule: cleave})
}

// cleaving is the choice of a victim for one Cleave.
type cleaving struct {
	followUp
	amount uint8
}

func (c cleaving) wants(m *Match, s *sentence) bool {
	return s.verb == cleaves && s.Who == m.Attack.By && (!s.HasN || s.N == int(c.amount))
}

func (c cleaving) take(m *Match, s *sentence) bool {
	a := &m.Attack
	if m.present(s.Target, "was cleaved") {
		m.judgeVictim(s.Target)
	}
	ambiguous := !s.HasN && m.waiting.Find(func(other *step) bool {
		waiting, ok := (*other).(cleaving)
		return ok && waiting != c
	}) >= 0
	if ambiguous {
		m.unverified(cleave, "The log does not say which of its Cleaves %s used on %s: write the amount after \"for\"", m.name(a.By), m.name(s.Target))
		a.doubt = "the log does not tell two Cleaves apart"
	}
	m.next(harm{Who: s.Target, Amount: int(c.amount), unsure: a.doubt != "", rule: cleave})
	return false
}

func (m *Match) judgeVictim(victim ID) {
	a := &m.Attack
	by, name, doubt := m.name(a.By), m.name(victim), m.placeDoubt(a.By, victim)
	rule, allowed := m.eligible(a.By, victim)
	switch {
	case m.ref.Forbids(cleave, a.Dealt == 0):
		m.illegalUnless(a.doubt, cleave, "%s cleaved %s, but the attack dealt no damage to %s", by, name, m.name(a.On)).Citing(m.Pieces[a.On].why)
	case m.ref.Forbids(cleave, victim == a.On):
		m.illegal(cleave, "%s cleaved %s, the attack's own target: Cleave needs a different victim", by, name)
	case m.ref.Forbids(cleave, !allowed):
		m.illegal(cleave, "%s cannot cleave %s: %s", by, name, ineligibility(&m.Pieces[a.By], &m.Pieces[victim])).Citing(rule)
	case m.Pieces[a.By].At.Empty() || !m.Pieces[victim].placed() || m.diceDoubt() != "":
		m.unverified(cleave, "Whether %s can cleave %s cannot be checked: %s", by, name, cmp.Or(doubt, m.diceDoubt()))
	case a.Ranged:
		m.judgeRangedCleave(victim)
	case m.ref.Forbids(cleave, !m.canStrike(victim)):
		m.outOfReach(cleave, victim)
	}
}

func (m *Match) judgeRangedCleave(victim ID) {
	a := &m.Attack
	by, name, doubt := m.name(a.By), m.name(victim), m.placeDoubt(a.By, victim)
	shot, seen := m.aim(a.By, victim)
	if m.ref.Forbids(cleaveSight, !seen) {
		why, rule, unsure := m.blindness(a.By, victim)
		m.illegalUnless(cmp.Or(doubt, unsure), cleaveSight, "%s cleaved %s, to which it has no line of sight: %s", by, name, why).
			Citing(rule).Citing(m.doorsBetween(victim)...)
	}
	if !seen || m.Pieces[victim].Kind != Door {
		shot.Distance = m.distance(a.By, victim)
	}
	if reached := a.Results().Accuracy; m.ref.Forbids(cleaveAccuracy, shot.Distance > reached) {
		m.illegalUnless(cmp.Or(doubt, a.doubt), cleaveAccuracy, "%s cleaved %s, %s, with Accuracy %d: %d rolled, %+d from abilities",
			by, name, away(shot.Distance), reached, a.Rolled.Total().Accuracy, a.Bonus.Accuracy).Citing(abilities[a.Special].rule)
	}
}

func (c cleaving) describe(m *Match) string {
	return "choose a victim for the Cleave " + strconv.Itoa(int(c.amount)) + " of " + m.name(m.Attack.By)
}

func (c cleaving) propose(m *Match, try func(*verb, sentence)) {
	m.proposeAttacksBy(sentence{Who: m.Attack.By, N: int(c.amount), HasN: true}, func(s sentence) { try(cleaves, s) })
}
