package play

import (
	"cmp"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/assault/internal/cards"
	"example.com/umpire/engine/assault/internal/grid"
)

var oneAttack = prohibition("ia.action.one-attack", reference+"Attacks",
	"A figure that is not a hero can spend only one action of an activation on attacking. A special action that holds attacks is that one.")

// Attack is the attack in progress, or the one just over.
type Attack struct {
	Open   bool
	By, On ID
	// Weapon is a hero's, and Special the ability that makes the attack, if one does.
	Weapon  *cards.Item
	Special cards.Ability
	// Ranged, Reach and Dice are those of the card, the weapon or the ability.
	Ranged, Reach bool
	Dice          cards.Pool
	// Extra is the attack dice that effects add, and Defense the whole defense pool.
	Extra, Defense cards.Pool
	// Space is the target space, and Distance the Accuracy that it takes to hit, or -1 where that is unknown.
	Space    grid.Area
	Distance int
	// SeesThrough is set where figures do not block this attack's line of sight.
	SeesThrough bool

	Rolled, Defended Roll
	// Bonus is the symbols that effects add to either side's results. They may be negative.
	Bonus                  cards.Symbols
	Pierce, Blast, Recover int
	Cleaves                [maxCleaves]int
	Conditions             cards.Conditions
	// Missed is set once anything has made the attack miss.
	Missed bool
	// Spent is the surge abilities used.
	Spent surgeList
	// Used is the abilities that have had their one use in this attack.
	Used cards.Abilities
	// Dealt is the damage that the target suffered.
	Dealt int

	// oneOf is set in place of Dice where the attacker picks one die of several, and the log has not said which.
	oneOf cards.Pool
	// removed counts the defense dice taken out of the pool without the log saying which.
	removed int
	// rerollsPaid is the abilities that have been used for a reroll which is still to be written.
	rerollsPaid cards.Abilities
	// named is set once the weapon is certain, and implied while the target has not been written.
	named, implied         bool
	hasRolled, hasDefended bool
	defenderRerolled       bool
	// rollExcused is set once a finding has said that a step came before its roll.
	rollExcused bool
	// volley is set while the line that declared the attack has named further targets.
	volley bool
	// blind is set for an attack made at something out of sight or reach.
	blind bool
	// overspent is set once a finding accounts for any surges spent beyond the results.
	overspent bool
	// refused is set if the declaration was illegal, and faulty if that leaves the attack with no pools to judge by.
	refused, faulty bool
	// doubt says why the result cannot be relied on.
	doubt string
	// changes are the rules that altered a pool or a result.
	changes [maxChanges]change
}

const maxCleaves, maxChanges = 4, 8

// change is a rule that altered an attack, in words: "+1 green die while Focused".
type change struct {
	rule *engine.Rule
	part attackPart
	text string
}

type attackPart uint8

const (
	attackPool attackPart = iota + 1
	defensePool
	surgeCount
	otherResults
)

// alters consults a rule that changes the attack, and notes it for the sake of any finding.
func (m *Match) alters(rule *engine.Rule, part attackPart, text string) bool {
	applies := m.ref.Applies(rule)
	if applies {
		m.Attack.note(rule, part, text)
	}
	return applies
}

func (a *Attack) note(rule *engine.Rule, part attackPart, text string) {
	if at := slices.IndexFunc(a.changes[:], func(c change) bool { return c.rule == nil }); at >= 0 {
		a.changes[at] = change{rule, part, text}
	}
}

// changeSeparator is not a comma, since the dice of a pool are listed with those.
const changeSeparator = "; "

// explain lists the changes to one part of the attack, each after the separator, with their rules.
func (a *Attack) explain(part attackPart) (text string, rules []*engine.Rule) {
	for _, c := range a.changes {
		if c.part == part {
			text, rules = text+changeSeparator+c.text, append(rules, c.rule)
		}
	}
	return text, rules
}

// gain applies a keyword or a surge ability.
func (a *Attack) gain(gained cards.Surge) {
	switch gained.Kind {
	case cards.AddDamage:
		a.Bonus.Damage += gained.Amount
	case cards.AddAccuracy:
		a.Bonus.Accuracy += gained.Amount
	case cards.Pierce:
		a.Pierce += gained.Amount
	case cards.Blast:
		a.Blast += gained.Amount
	case cards.Recover:
		a.Recover += gained.Amount
	case cards.Cleave:
		if at := slices.Index(a.Cleaves[:], 0); at >= 0 {
			a.Cleaves[at] = gained.Amount
		}
	case cards.Inflict:
		a.Conditions = a.Conditions.With(gained.Condition)
	case cards.Special:
	}
}

var attacks = new(verb)

func init() {
	attacks.define(verb{
		phase: func(_ *Match, s *sentence) Phase {
			if s.Interrupts {
				return Setup
			}
			return ActivationPhase
		},
		do: (*Match).attack,
		propose: func(m *Match, try func(sentence)) {
			if m.Activation.Who != 0 {
				m.proposeAttacksBy(sentence{Who: m.Activation.Who}, try)
			}
		},
	}, wording{
		"{figure} (interrupts to attack <interrupts>|attacks|shoots|shoots at) {target} [(with|using) (the|a|) {die} (die|)] [(with|using) (|his|her|its) {gear}]",
		"Declares an attack. A hero with two weapons may name one; a Missile Salvo may name its die",
		"Stormtrooper 1 attacks Diala",
	})
}

// isAttack reports whether a sentence declares an ordinary attack.
func (m *Match) isAttack(s *sentence) bool { return s.verb == attacks && !s.Ability.IsAction() }

func (m *Match) attack(s *sentence) {
	switch {
	case s.Ability.IsAction():
		m.use(s)
		return
	case s.Interrupts && m.Activation.Who != s.Who:
		m.uncalledFor(s.Who, "attacked")
	default:
		m.spendAttackAction(s.Who, "attacked")
	}
	m.declare(s, Attack{})
	m.afterAction(s.Who)
}

// grantedAttack makes an attack that costs no action.
func (m *Match) grantedAttack(s *sentence) { m.declare(s, Attack{}) }

// spendAttackAction is spendAction for an action that holds an attack.
func (m *Match) spendAttackAction(id ID, deed string) bool {
	p, a := &m.Pieces[id], &m.Activation
	if a.Who == id && p.Kind != Hero && !m.attacksFreely(id) && m.ref.Forbids(oneAttack, a.Attacks > 0) {
		m.illegal(oneAttack, "%s %s, but has already spent an action on attacking: only a hero may spend two", p.Name, deed).
			Citing(m.Turn.lastSpecial)
	}
	if !m.spendAction(id, deed) {
		return false
	}
	a.Attacks++
	return true
}

func (m *Match) attacksFreely(id ID) bool {
	for text := range each(m.Pieces[id].Abilities) {
		if a := &abilities[text]; a.attacksFreely && m.Activation.Attacks > 0 && m.ref.Applies(a.rule) {
			return true
		}
	}
	return false
}

// declare starts an attack. A special attack comes with its own type, dice and bonuses.
func (m *Match) declare(s *sentence, special Attack) {
	m.Attack = special
	a, by := &m.Attack, &m.Pieces[s.Who]
	a.Open, a.By, a.On, a.implied = true, s.Who, s.Target, s.implied || s.verb == uses
	m.Turn.lastSpecial = abilities[a.Special].rule
	if m.ref.Forbids(stunned, by.Is(cards.Stunned)) {
		m.illegalUnless(by.conditionDoubt(cards.Stunned), stunned, "%s attacked while Stunned: it must first spend an action to discard the condition", by.Name)
	}
	m.fire(attackComing, a.By)
	if a.Special == cards.NoAbility {
		m.arm(s.Weapon)
	}
	m.judgeTarget()
	a.doubt = cmp.Or(a.doubt, m.Fog, m.attackDoubt())
	m.gatherDice()
	m.fire(attackDeclared, a.By)
	m.applyPrimed(s)
	a.refused = m.ref.Accused() || a.faulty
	if m.scheduled > 0 {
		m.then((*Match).resumeAttack)
	}
	m.offer(by.Seat, attacking{})
	m.next(attackOver{})
}

// gatherDice fills the pools, and applies the conditions of both sides.
func (m *Match) gatherDice() {
	a := &m.Attack
	by, on := &m.Pieces[a.By], &m.Pieces[a.On]
	if on.Kind == Hero {
		a.Defense = on.Sheet().Defense
	} else {
		a.Defense, a.Bonus = on.Card.Defense, a.Bonus.Plus(on.Card.DefenseBonus)
	}
	if by.Is(cards.Focused) && m.alters(focused, attackPool, "+1 green die while Focused") {
		a.Extra[cards.Green]++
	}
	if by.Is(cards.Hidden) && m.alters(hidden, surgeCount, "+1 while Hidden") {
		a.Bonus.Surge++
	}
	if by.Is(cards.Weakened) && m.alters(weakened, surgeCount, "-1 while Weakened") {
		a.Bonus.Surge--
	}
	if on.Is(cards.Hidden) && m.alters(hidden, otherResults, "-2 Accuracy against a Hidden target") {
		a.Bonus.Accuracy -= 2
	}
	if on.Is(cards.Weakened) && m.alters(weakened, surgeCount, "1 evade fewer for a Weakened target") {
		a.Bonus.Evade--
	}
}

// resumeAttack takes up an attack that something interrupted. If the attacker can no longer make it, it is lost.
func (m *Match) resumeAttack() {
	a := &m.Attack
	if m.placeDoubt(a.By, a.On) != "" || m.diceDoubt() != "" || a.Distance < 0 || a.refused {
		return
	}
	if shot, ok := m.strike(a.On); ok {
		m.aimAt(shot)
		return
	}
	a.Open, m.Turn.lastGrant = false, interruption
	m.drop(func(s step) bool { return s == attacking{} })
}

func (m *Match) proposeAttacksBy(s sentence, try func(sentence)) {
	by := &m.Pieces[s.Who]
	for id, p := range m.InPlay {
		if !p.FriendlyTo(by) && p.damageable() {
			s.Target = id
			try(s)
		}
	}
}
