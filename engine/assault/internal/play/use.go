package play

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
)

var uses = new(verb)

func init() {
	uses.define(verb{
		do: (*Match).use, aside: (*Match).useAside, propose: (*Match).proposeUses,
		vet: func(m *Match, s *sentence) error {
			if vet := abilities[s.Ability].vet; vet != nil {
				return vet(m, s)
			}
			return nil
		},
		phase: func(m *Match, s *sentence) Phase {
			if phase := abilities[s.Ability].phase; phase != nil {
				return phase(m)
			}
			return ActivationPhase
		},
	}, wording{
		"{figure} uses {ability} [(on|against|to attack) {target}] [(to move|and moves) to {space}] [(via|through) {spaces}] " +
			"[(to remove|removing|with) (the|a|) {die} (die|)] [(for|to gain) (Reach <reach>|{surges})] " +
			"[to (reroll|re roll) {dice} (into|to) {faces}]",
		"Uses an ability, with whatever it needs to be told", "Inquisitor uses Lightsaber Throw on Diala",
	})
}

// useAside deals with the uses that disturb nothing: text that we do not model, an ability that works by itself, and
// one for an attack that is written just before the attack is.
func (m *Match) useAside(s *sentence) bool {
	a, p := &abilities[s.Ability], &m.Pieces[s.Who]
	switch {
	case s.Ability == cards.Unmodelled:
		m.useUnmodelled(s)
	case a.ahead != nil:
		if m.present(s.Who, "used "+s.Ability.String()) {
			m.owns(s)
		}
		a.ahead(m, s)
	case a.use == nil && !a.belongsInAttack() && !a.answered:
		if m.owns(s); !s.To.Empty() {
			s.verb, s.Interrupts = moves, true
			return false
		}
	case a.inAttack != nil && a.use == nil && s.Target != 0 && (s.Target != m.Attack.On || !m.attackAwaitsLines()):
		s.verb, s.implied = attacks, true
		return false
	case a.inAttack != nil && a.use == nil && p.Has(s.Ability) && !m.attackAwaitsLines() && !m.isPrimed(s.Ability) && m.couldAttack(s.Who):
		m.offer(p.Seat, primed{who: s.Who, text: s.Ability, die: s.Die, hasDie: s.HasDie, reach: s.Reach, surges: s.Surges})
	default:
		return false
	}
	return true
}

// helpsAfterAttack reports whether the use of an ability that also helps other attackers follows an attack rather than
// belonging to it: it does if the attacker uses it, or if it is used on a bystander.
func (m *Match) helpsAfterAttack(s *sentence) bool {
	a := &abilities[s.Ability]
	onBystander := s.Target != m.Attack.By && s.Target != m.Attack.On
	return a.helpsOthers && a.use != nil && (s.Who == m.Attack.By || onBystander) && s.Target != 0 && s.Dice.count == 0
}

func (m *Match) attackAwaitsLines() bool {
	return m.waiting.Find(func(s *step) bool { return *s == attacking{} }) >= 0
}

// owns judges whether a figure has the ability that it uses.
func (m *Match) owns(s *sentence) {
	p := &m.Pieces[s.Who]
	if !m.ref.Forbids(abilityOwner, !p.Has(s.Ability)) {
		return
	}
	if p.Kind == Hero && p.Hero.Card.Healthy.Abilities.Has(s.Ability) {
		m.illegalUnless(p.standingDoubt(), abilityOwner, "%s used %s, which is not on the wounded side of the sheet", p.Name, s.Ability).
			Citing(wounding, abilities[s.Ability].rule)
	} else {
		m.illegal(abilityOwner, "%s used %s, but does not have that ability", p.Name, s.Ability).
			Citing(abilities[s.Ability].rule, m.attachedElsewhere(s.Who, cards.Texts(s.Ability)))
	}
}

func (m *Match) use(s *sentence) {
	a := &abilities[s.Ability]
	if m.owns(s); a.use != nil {
		a.use(m, s)
		return
	}
	m.mistimed(s, "nothing calls for it now")
}

// mistimed rules that an ability cannot be used now, and why.
func (m *Match) mistimed(s *sentence, why string) {
	rule := abilities[s.Ability].rule
	limit := rule
	if rule.Kind != engine.Prohibition {
		limit = abilityOwner
	}
	if m.ref.Forbids(limit, true) {
		m.illegal(limit, "%s cannot use %s: %s", m.name(s.Who), s.Ability, why).Citing(rule)
	}
}

// require is one condition of an ability's use. It reports whether it is met.
func (m *Match) require(s *sentence, met bool, why string) bool {
	if m.ref.Forbids(abilities[s.Ability].rule, false); !met {
		m.mistimed(s, why)
	}
	return met
}

func (m *Match) useInAttack(s *sentence) {
	a := &abilities[s.Ability]
	switch {
	case a.surge != nil && s.Who == m.Attack.By:
		spent := sentence{Who: s.Who}
		spent.Surges.add(s.Ability.Surge())
		m.spend(&spent)
	case a.mayReroll != nil && (a.inAttack == nil || s.Dice.count > 0):
		if !a.helpsOthers {
			m.owns(s)
		}
		m.useForReroll(s)
	case a.inAttack != nil:
		m.owns(s)
		a.inAttack(m, s)
	default:
		m.use(s)
	}
}

// boostAttack judges and pays for an ability with which an attacker improves its own attack.
func (m *Match) boostAttack(s *sentence, onDeclaring bool) {
	a := &m.Attack
	m.require(s, s.Who == a.By, "it is not the attacker")
	m.require(s, !a.Used.Has(s.Ability), "it has already been used in this attack")
	m.require(s, !onDeclaring || !a.hasRolled && !a.hasDefended, "it is used on declaring the attack, before the dice are rolled")
	a.Used = a.Used.With(s.Ability)
	m.payStrain(s.Who, s.Ability.Strain(), s.Ability.String(), abilities[s.Ability].rule)
}

// special judges and charges a special action. The caller follows its effect with afterAction.
func (m *Match) special(s *sentence, holdsAttack bool) {
	a, rule := &m.Activation, abilities[s.Ability].rule
	if a.Who == s.Who && m.ref.Forbids(specialAction, a.Used.Has(s.Ability)) {
		m.illegal(specialAction, "%s has already used %s in this activation", m.name(s.Who), s.Ability).Citing(rule)
	}
	spend := m.spendAction
	if holdsAttack {
		spend = m.spendAttackAction
	}
	if spend(s.Who, "used a special action") {
		a.Used = a.Used.With(s.Ability)
	}
	m.alsoCite(rule)
	m.payStrain(s.Who, s.Ability.Strain(), s.Ability.String(), rule)
}

// chooseFriend judges the choice of another friendly figure within so many spaces.
func (m *Match) chooseFriend(s *sentence, within int) {
	by, friend, rule := &m.Pieces[s.Who], &m.Pieces[s.Target], abilities[s.Ability].rule
	if !m.present(s.Target, "was chosen") || !m.require(s, s.Target != s.Who && by.FriendlyTo(friend), "it needs another friendly figure") {
		return
	}
	doubt := m.placeDoubt(s.Who, s.Target)
	if by.At.Empty() || friend.At.Empty() {
		m.unverified(rule, "Whether %s is close enough for %s cannot be checked: %s", friend.Name, s.Ability, doubt)
	} else if apart := m.distance(s.Who, s.Target); m.ref.Forbids(rule, !m.reachesFriend(s.Who, apart, within)) {
		m.illegalUnless(doubt, rule, "%s cannot use %s on %s: the figure must be within %d spaces, and is %s", by.Name, s.Ability, friend.Name, within, away(apart)).
			Citing(m.attachedElsewhere(s.Who, stretching))
	}
}

// reachesFriend reports whether an ability for friends within so many spaces reaches one that is so far apart.
func (m *Match) reachesFriend(id ID, apart, within int) bool {
	if apart <= within {
		return true
	}
	for text := range each(m.Pieces[id].Abilities) {
		if stretch := abilities[text].stretches; stretch != nil && stretch(m, id, apart, within) {
			return true
		}
	}
	return false
}

// primed is the use of an ability for an attack that the next line is to declare.
type primed struct {
	who           ID
	text          cards.Ability
	die           cards.Die
	hasDie, reach bool
	surges        surgeList
}

// couldAttack reports whether a figure has an action to attack with, or an effect that lets it.
func (m *Match) couldAttack(id ID) bool {
	return m.Activation.Who == id && m.Activation.Actions < actionsPerActivation || m.wanting(&sentence{verb: attacks, Who: id}, true) >= 0
}

func (m *Match) isPrimed(text cards.Ability) bool {
	return m.waiting.Find(func(s *step) bool {
		p, ok := (*s).(primed)
		return ok && p.text == text
	}) >= 0
}

func (primed) wants(*Match, *sentence) bool { return false }
func (primed) take(*Match, *sentence) bool  { return false }

func (p primed) describe(m *Match) string {
	return "declare the attack for which " + m.name(p.who) + " uses " + p.text.String()
}

func (p primed) lapse(m *Match) {
	if s := &m.said; s.Who == p.who && (s.verb == attacks || s.verb == uses && s.Target != 0) {
		m.primed = append(m.primed, p)
		return
	}
	m.mistimed(&sentence{Who: p.who, Ability: p.text}, "it belongs to an attack, and none followed")
}

// applyPrimed uses the abilities that were written before an attack, or on its line.
func (m *Match) applyPrimed(declared *sentence) {
	for _, p := range m.primed {
		m.useInAttack(&sentence{Who: p.who, Ability: p.text, Die: p.die, HasDie: p.hasDie, Reach: p.reach, Surges: p.surges})
	}
	m.primed = m.primed[:0]
	switch {
	case declared.verb != attacks:
	case declared.Ability == cards.Unmodelled:
		m.useUnmodelled(declared)
	case abilities[declared.Ability].inAttack != nil:
		m.useInAttack(declared)
	case declared.Ability != cards.NoAbility:
		m.owns(declared)
	}
}

func (m *Match) proposeUses(try func(sentence)) {
	for id, p := range m.InPlay {
		for text := range each(p.Abilities) {
			a, s := &abilities[text], sentence{Who: id, Ability: text}
			switch {
			case a.use == nil && a.ahead == nil && a.inAttack == nil || text.IsAction() && id != m.Activation.Who:
			case a.propose != nil:
				a.propose(m, s, try)
			default:
				try(s)
			}
		}
	}
}

// attachedElsewhere is the rule that keeps an attachment's text to its own group, if a figure lacks such text and a
// friend has it.
func (m *Match) attachedElsewhere(id ID, texts cards.Abilities) *engine.Rule {
	for text := range each(texts) {
		for _, friend := range m.InPlay {
			if p := &m.Pieces[id]; friend.FriendlyTo(p) && !p.Has(text) && friend.Has(text) && friend.Card != nil && !friend.Card.Abilities.Has(text) {
				return wholeGroup
			}
		}
	}
	return nil
}
