package play

import (
	"cmp"
	"slices"
	"strings"

	"example.com/umpire/engine/assault/internal/cards"
)

var (
	attackDice = prohibition("ia.attack.dice", reference+"Attacks",
		"The attacker rolls, once, exactly the dice of its weapon or card and any that effects add.")
	defenseDice = prohibition("ia.attack.defense-dice", reference+"Attacks",
		"The defender rolls, once, exactly the dice of its defense pool. An object with a fixed defense rolls none.")
	attackOrder = prohibition("ia.attack.order", reference+"Attacks",
		"An attack goes in order: declare, roll, the attacker's rerolls, the defender's rerolls, then surges.")
)

// attacking is the step that takes the lines of an attack, from its rolls to its surges.
type attacking struct{ followUp }

func (attacking) wants(m *Match, s *sentence) bool {
	a := &m.Attack
	switch s.verb {
	case rolls, rerolls:
		nextShot := a.volley && a.hasRolled && s.verb == rolls
		return s.Who == a.By && !nextShot || s.Who == a.On
	case spends:
		return s.Who == a.By
	case uses:
		return abilities[s.Ability].belongsInAttack() && !m.helpsAfterAttack(s)
	case attacks:
		return a.implied && !a.hasRolled && s.Who == a.By && s.Target == a.On
	}
	return s.verb.inAttack != nil && s.verb.inAttack(m, s)
}

func (attacking) take(m *Match, s *sentence) bool {
	switch s.verb {
	case rolls:
		m.roll(s)
	case rerolls:
		m.reroll(s)
	case spends:
		m.spend(s)
	case uses:
		m.useInAttack(s)
	case attacks:
		m.Attack.implied = false
	default:
		m.unprompted(s)
	}
	return true
}

func (attacking) describe(m *Match) string {
	return "reroll and spend surges in the attack of " + m.name(m.Attack.By) + " on " + m.name(m.Attack.On)
}

func (attacking) lapse(m *Match) {
	a := &m.Attack
	switch {
	case a.refused && !a.hasRolled:
		// An attack that was ruled illegal and never rolled was taken back.
		a.Open = false
		return
	case a.rollExcused:
	case m.ref.Forbids(attackDice, !a.hasRolled):
		if doubt := m.textDoubt(a.By, a.On); doubt != "" && m.said.Interrupts {
			m.fog(doubt)
		}
		m.missed("", attackDice, m.Pieces[a.By].Seat, "%s attacked %s but rolled no dice", m.name(a.By), m.name(a.On))
	case m.defenseIsDue() && m.ref.Forbids(defenseDice, true):
		_, rules := a.explain(defensePool)
		m.missed(m.textDoubt(a.By, a.On), defenseDice, m.Pieces[a.By].Seat.Opponent(), "%s had to roll its defense: %s", m.name(a.On), a.Defense).
			Citing(rules...)
	}
	if !a.hasRolled || m.defenseIsDue() {
		a.doubt, m.Turn.looseDice = "a roll is missing", true
	}
	m.resolve()
}

func (m *Match) defenseIsDue() bool {
	a := &m.Attack
	return !a.hasDefended && a.Defense.Len() > a.removed && !a.faulty
}

// rollIsDue reports whether the step at the front is an attack that still lacks a roll.
func (m *Match) rollIsDue() bool {
	return m.waiting.Len() > 0 && m.waiting.Steps[0].What == attacking{} && (!m.Attack.hasRolled || m.defenseIsDue())
}

// abandonAttack closes an attack that lacks a roll when a line shows that the table has resolved it. That line then
// cannot be judged, and the missing roll is the one finding.
func (m *Match) abandonAttack() bool {
	if !m.rollIsDue() {
		return false
	}
	m.pass()
	return true
}

func (a attacking) propose(m *Match, try func(*verb, sentence)) {
	attack := &m.Attack
	try(rolls, sentence{Who: attack.By, Dice: someRoll(m.AttackPool())})
	if pool := m.DefensePool(); pool.Len() > 0 {
		try(rolls, sentence{Who: attack.On, Dice: someRoll(pool)})
	}
	m.proposeRerolls(try)
	for _, ability := range append(m.SurgeAbilities(), strainSurge) {
		s := sentence{Who: attack.By, N: 1, HasN: true}
		s.Surges.add(ability)
		try(spends, s)
	}
}

// AttackPool is the dice that the attacker has to roll. Where it has a choice of die, this takes the first.
func (m *Match) AttackPool() cards.Pool {
	a := &m.Attack
	pool := a.Dice
	if a.oneOf.Len() > 0 {
		pool = cards.Dice(a.oneOf.List()[0])
	}
	return merged(pool, a.Extra)
}

// DefensePool is the dice that the defender has to roll. Where one is to be removed, this takes the first.
func (m *Match) DefensePool() cards.Pool {
	dice := m.Attack.Defense.List()
	return cards.Dice(dice[min(m.Attack.removed, len(dice)):]...)
}

func merged(a, b cards.Pool) cards.Pool {
	for die := range a {
		a[die] += b[die]
	}
	return a
}

var rolls = new(verb)

func init() {
	rolls.define(verb{answers: true, do: func(m *Match, s *sentence) {
		if m.followsLooseDice(s) {
			return
		}
		rule := defenseDice
		if s.Dice.faces[0].Die.Attacks() {
			rule, m.Turn.looseDice = attackDice, true
		}
		if m.ref.Forbids(rule, true) {
			m.illegalUnless(m.sideDoubt(m.Pieces[s.Who].Seat), rule, "%s rolled dice, but nothing calls for it to roll now", m.name(s.Who)).Citing(m.Turn.lastGrant)
		}
	}}, wording{
		"{piece} (rolls|rolled|defends with) [:] {dice}", "The dice of an attack, a defense or an ability: each is its colour, then its symbols",
		"Stormtrooper 1 rolls blue 2d 3a, green 1d 1s 1a",
	})
}

// followsLooseDice reports whether a line is the rest of an attack that has had its finding, and cannot be followed.
func (m *Match) followsLooseDice(s *sentence) bool {
	if m.Turn.looseDice && s.verb == rolls && !s.Dice.faces[0].Die.Attacks() {
		m.Pieces[s.Who].unsure = true
	}
	return m.Turn.looseDice
}

// needsRoll judges a step that is taken before the roll that it works on. The finding accounts for the roll.
func (m *Match) needsRoll(id ID, rolled bool, deed string) bool {
	if m.ref.Forbids(attackOrder, !rolled && !m.Attack.rollExcused) {
		m.illegal(attackOrder, "%s %s before it had rolled", m.name(id), deed)
		m.Attack.rollExcused = true
	}
	return rolled
}

func (m *Match) roll(s *sentence) {
	a := &m.Attack
	if s.Who == a.By && (a.By != a.On || !a.hasRolled) {
		m.rollAttack(&s.Dice)
	} else {
		m.rollDefense(&s.Dice)
	}
	m.rolled(s.Who, &s.Dice)
}

func (m *Match) rollAttack(roll *Roll) {
	a, by := &m.Attack, &m.Pieces[m.Attack.By]
	if m.ref.Forbids(attackDice, a.hasRolled) {
		m.illegal(attackDice, "%s has already rolled for this attack", by.Name)
		a.overspent = true
	}
	a.Rolled, a.hasRolled = *roll, true
	pool := roll.pool()
	m.fire(attackRolled, a.By)
	m.settleFocus(pool)
	for die, n := range a.oneOf {
		if n > 0 && merged(cards.Dice(cards.Die(die)), a.Extra) == pool {
			a.Dice, a.oneOf = cards.Dice(cards.Die(die)), cards.Pool{}
		}
	}
	m.wield(func(weapon *cards.Item) bool { return merged(weapon.Attack.Dice, a.Extra) == pool })
	a.named = true
	if unknown := m.diceDoubt(); unknown != "" && a.Special == cards.NoAbility {
		m.unverified(attackDice, "The dice of %s cannot be checked: %s", by.Name, unknown)
	} else if m.ref.Forbids(attackDice, (pool != m.AttackPool() || a.oneOf.Len() > 0) && !a.faulty) {
		changes, rules := a.explain(attackPool)
		m.illegalUnless(m.textDoubt(a.On), attackDice, "%s rolled %s but had to roll %s (%s%s)", by.Name, pool, m.AttackPool(), m.ownDice(), changes).
			Citing(abilities[a.Special].rule).Citing(rules...)
	}
}

// settleFocus lets the dice show whether an attacker was Focused, where the log has left that in doubt.
func (m *Match) settleFocus(pool cards.Pool) {
	a, by := &m.Attack, &m.Pieces[m.Attack.By]
	if by.maybe.Has(cards.Focused) && !by.Is(cards.Focused) && pool == m.AttackPool().With(cards.Green) {
		a.Extra[cards.Green]++
	} else if by.maybe.Has(cards.Focused) && a.Extra[cards.Green] > 0 && pool.With(cards.Green) == m.AttackPool() {
		a.Extra[cards.Green]--
	}
}

func (m *Match) ownDice() string {
	a := &m.Attack
	switch {
	case a.oneOf.Len() > 0:
		return "one die out of " + a.oneOf.String() + " for " + a.Special.String()
	case a.Special != cards.NoAbility:
		return a.Dice.String() + " for " + a.Special.String()
	case a.Weapon != nil:
		return a.Dice.String() + " for the " + a.Weapon.Name
	}
	return a.Dice.String() + " on its card"
}

func (m *Match) rollDefense(roll *Roll) {
	a, on := &m.Attack, &m.Pieces[m.Attack.On]
	m.ref.Acting(m.player(cmp.Or(on.Seat, m.Pieces[a.By].Seat.Opponent())))
	if m.ref.Forbids(defenseDice, a.hasDefended) {
		m.illegal(defenseDice, "%s has already rolled its defense", on.Name)
	}
	a.Defended, a.hasDefended = *roll, true
	pool := roll.pool()
	fits := pool.Len() == a.Defense.Len()-a.removed && !slices.ContainsFunc(roll.Faces(), func(f Face) bool { return pool[f.Die] > a.Defense[f.Die] })
	if on.lacks(cards.NoDice | cards.NoNumbers) {
		m.unverified(defenseDice, "The defense of %s cannot be checked: its dice are unknown", on.Name)
	} else if m.ref.Forbids(defenseDice, !fits && !a.faulty) {
		changes, rules := a.explain(defensePool)
		if rule, _ := m.eligible(a.By, a.On); rule != attackTarget {
			rules = append(rules, rule)
		}
		if changes != "" {
			changes = " (" + strings.TrimPrefix(changes, changeSeparator) + ")"
		}
		m.illegalUnless(cmp.Or(m.textDoubt(a.By), m.defenseDoubt()), defenseDice, "%s rolled %s but defends with %s%s", on.Name, pool, m.DefensePool(), changes).
			Citing(rules...)
	}
	m.judgeSurgeCount(0)
}

// defenseDoubt says why a token's defense is unknown: its colour may matter, and it was never turned up.
func (m *Match) defenseDoubt() string {
	if on := &m.Pieces[m.Attack.On]; on.Kind == Token && on.Colour == FaceDown {
		return "the log has not revealed " + on.Name
	}
	return ""
}
