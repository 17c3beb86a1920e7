package play

import (
	"cmp"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

var (
	rerollNeedsAbility = prohibition("ia.attack.reroll", reference+"Reroll",
		"A figure rerolls only dice that it has rolled, and only as an ability allows: one use of each ability in an attack.")
	rerollOnce = prohibition("ia.attack.reroll-once", reference+"Reroll", "No die is rerolled twice in one attack.")
)

var rerolls = new(verb)

func init() {
	rerolls.define(verb{answers: true, do: func(m *Match, s *sentence) {
		if !m.followsLooseDice(s) && m.ref.Forbids(rerollNeedsAbility, true) {
			m.illegalUnless(m.sideDoubt(m.Pieces[s.Who].Seat), rerollNeedsAbility, "%s rerolled, but has no dice in an attack now", m.name(s.Who))
		}
	}}, wording{
		"{piece} (rerolls|re rolls) {dice} (into|to|as) {faces} [(with|using) {ability}]",
		"Rerolls dice. With no ability named, any that allows it is used, and its cost is paid",
		"Stormtrooper 1 rerolls blue 1d 2a into 2d 4a",
	})
}

func (m *Match) reroll(s *sentence) {
	a, roller := &m.Attack, s.Who
	roll, done := &a.Rolled, a.hasRolled
	if roller != a.By {
		roll, done = &a.Defended, a.hasDefended
	}
	switch {
	case !m.needsRoll(roller, done, "rerolled"):
		return
	case m.ref.Forbids(attackOrder, a.Spent.count > 0):
		m.illegal(attackOrder, "%s rerolled after surges had been spent", m.name(roller))
	case m.ref.Forbids(attackOrder, roller == a.By && a.defenderRerolled):
		m.illegal(attackOrder, "%s rerolled after the defender had: the attacker rerolls first", m.name(roller))
	}
	a.defenderRerolled = a.defenderRerolled || roller != a.By
	for i, old := range s.Dice.Faces() {
		m.rerollDie(roller, roll, old, s.Into.faces[i])
		m.payForReroll(roller, s.Ability)
	}
	m.rolled(roller, &s.Into)
}

func (m *Match) rerollDie(roller ID, roll *Roll, old, into Face) {
	at := slices.Index(roll.Faces(), old)
	if at < 0 {
		old.Rerolled = true
		at = slices.Index(roll.Faces(), old)
	}
	switch {
	case m.ref.Forbids(rerollNeedsAbility, at < 0):
		m.illegal(rerollNeedsAbility, "%s rerolled %s, which it does not have: its dice show %s", m.name(roller), old, cmp.Or(roll.String(), "nothing"))
	case m.ref.Forbids(rerollOnce, old.Rerolled && at >= 0):
		m.illegal(rerollOnce, "%s rerolled %s, which has already been rerolled", m.name(roller), old)
	case m.ref.Forbids(diceFaces, into.Die != old.Die):
		m.illegal(diceFaces, "%s rerolled a %s die into a %s one", m.name(roller), old.Die, into.Die)
	}
	if at < 0 {
		at = slices.IndexFunc(roll.Faces(), func(f Face) bool { return f.Die == old.Die })
	}
	if into.Rerolled = true; at >= 0 {
		roll.faces[at] = into
	}
}

// payForReroll finds the ability behind one rerolled die: one already used for it, else a free one, else any.
func (m *Match) payForReroll(roller ID, named cards.Ability) {
	a := &m.Attack
	for text := range each(a.rerollsPaid) {
		if abilities[text].rerollsDefense == (roller != a.By) && (named == cards.NoAbility || named == text) {
			a.rerollsPaid = a.rerollsPaid.Without(text)
			return
		}
	}
	text, bearer, failed := m.rerollSource(roller, named)
	if m.ref.Forbids(rerollNeedsAbility, bearer == 0) {
		seat := m.Pieces[roller].Seat
		doubt := m.attackDoubt()
		if len(failed) > 0 {
			doubt = cmp.Or(doubt, m.unplacedDoubt(seat))
		}
		m.illegalUnless(doubt, rerollNeedsAbility, "%s rerolled a die, but no ability allows that now", m.name(roller)).Citing(failed...)
	}
	if bearer != 0 {
		m.useReroll(text, bearer)
	}
}

// rerollSource finds an unused ability that allows a reroll. Failing that, it lists the rules of those that do not.
func (m *Match) rerollSource(roller ID, named cards.Ability) (best cards.Ability, bearer ID, failed []*engine.Rule) {
	for id, p := range m.InPlay {
		if p.Seat != m.Pieces[roller].Seat {
			continue
		}
		for text := range each(p.Abilities & rerolling) {
			a := &abilities[text]
			switch {
			case a.rerollsDefense != (roller != m.Attack.By) || named != cards.NoAbility && named != text || id != roller && !a.helpsOthers:
			case m.Attack.Used.Has(text) || !a.mayReroll(m, id, roller) || !m.ref.Applies(a.rule):
				failed = append(failed, a.rule)
			case bearer == 0 || !a.costs(text) && abilities[best].costs(best):
				best, bearer = text, id
			}
		}
	}
	return best, bearer, failed
}

func (a *ability) costs(text cards.Ability) bool { return text.Strain() > 0 || a.pay != nil }

func (m *Match) useReroll(text cards.Ability, bearer ID) {
	m.Attack.Used = m.Attack.Used.With(text)
	m.payStrain(bearer, text.Strain(), text.String(), abilities[text].rule)
	if pay := abilities[text].pay; pay != nil {
		pay(m, bearer)
	}
}

// useForReroll is "uses" for an ability that allows a reroll, which may follow on the same line or the next.
func (m *Match) useForReroll(s *sentence) {
	a, text := &m.Attack, &abilities[s.Ability]
	roller := a.By
	if text.rerollsDefense {
		roller = a.On
	}
	_, bearer, _ := m.rerollSource(roller, s.Ability)
	// A log may name any friend that has the ability, since a card on a group belongs to no one figure.
	user := &m.Pieces[s.Who]
	entitled := s.Who == roller || user.Has(s.Ability) && user.FriendlyTo(&m.Pieces[roller])
	if m.present(s.Who, "used "+s.Ability.String()) && m.ref.Forbids(rerollNeedsAbility, bearer == 0 || !entitled) {
		m.illegalUnless(m.unplacedDoubt(m.Pieces[s.Who].Seat), rerollNeedsAbility, "%s used %s, which allows no reroll now", m.name(s.Who), s.Ability).Citing(text.rule)
	}
	m.useReroll(s.Ability, cmp.Or(bearer, s.Who))
	a.rerollsPaid = a.rerollsPaid.With(s.Ability)
	if s.Dice.count > 0 {
		reroll := *s
		reroll.Who = roller
		m.reroll(&reroll)
	}
}

func (m *Match) proposeRerolls(try func(*verb, sentence)) {
	a := &m.Attack
	for i, roll := range [...]*Roll{&a.Rolled, &a.Defended} {
		for _, face := range roll.Faces() {
			s := sentence{Who: [...]ID{a.By, a.On}[i], Into: someRoll(cards.Dice(face.Die))}
			face.Rerolled = false
			s.Dice.add(face)
			try(rerolls, s)
		}
	}
}
