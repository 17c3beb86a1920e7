package play

import (
	"slices"

	"example.com/umpire/engine/assault/internal/cards"
)

var attackWeapon = prohibition("ia.attack.weapon", reference+"Attacks",
	"A hero attacks with one of the weapons that he carries. Any other figure uses the attack on its card.")

var noAttack cards.Attack

// printed is the attack on the weapon or the attacker's card, whose surge abilities hold whatever the dice.
func (m *Match) printed() *cards.Attack {
	switch by := &m.Pieces[m.Attack.By]; {
	case m.Attack.Weapon != nil:
		return &m.Attack.Weapon.Attack
	case by.Kind != Hero:
		return &by.Card.Attack
	}
	return &noAttack
}

// arm takes up the attacker's weapon or card. Of several weapons it picks one that can reach the target, until the
// log shows which was meant.
func (m *Match) arm(named *cards.Item) {
	a, by := &m.Attack, &m.Pieces[m.Attack.By]
	if by.Kind == Hero {
		a.Weapon, a.named = named, named != nil
		if at := slices.IndexFunc(by.Hero.Items, isWeapon); named == nil && at >= 0 {
			a.Weapon = by.Hero.Items[at]
		}
	}
	m.takeUp(a.Weapon)
	if by.Kind == Hero && (len(by.Hero.Items) > 1 || by.Hero.Unlisted != nil) {
		m.wield(func(*cards.Item) bool { return m.canStrike(a.On) })
	}
	switch {
	case named != nil && by.Kind == Hero && named == by.Hero.Unlisted:
		m.doubtWeapon()
	case named != nil && m.ref.Forbids(attackWeapon, by.Kind != Hero || !slices.Contains(by.Hero.Items, named) || !isWeapon(named)):
		m.illegal(attackWeapon, "%s attacked with %s, which is not a weapon that it carries", by.Name, named.Name)
	case m.ref.Forbids(attackWeapon, a.Dice.Len() == 0 && m.diceDoubt() == ""):
		m.illegal(attackWeapon, "%s attacked, but has no attack to make", by.Name)
		a.faulty = true
	}
}

func isWeapon(item *cards.Item) bool { return item.Kind == cards.Weapon }

func (m *Match) takeUp(weapon *cards.Item) {
	a := &m.Attack
	a.Weapon = weapon
	printed := m.printed()
	a.Ranged, a.Reach, a.Dice = printed.Ranged, printed.Reach, printed.Dice
}

// wield reports whether the weapon passes a test. Where the log has not named one, it changes to another that does.
func (m *Match) wield(suits func(*cards.Item) bool) bool {
	a := &m.Attack
	held := a.Weapon
	if held == nil || a.named {
		return held != nil && suits(held)
	}
	if suits(held) {
		return true
	}
	for _, other := range m.Pieces[a.By].Hero.Items {
		if m.takeUp(other); other != held && isWeapon(other) && suits(other) && m.canStrike(a.On) {
			return true
		}
	}
	if unlisted := m.Pieces[a.By].Hero.Unlisted; unlisted != nil {
		if m.takeUp(unlisted); suits(unlisted) && m.canStrike(a.On) {
			m.doubtWeapon()
			return true
		}
	}
	m.takeUp(held)
	return false
}

// doubtWeapon notes an attack with a starting weapon that the header's items may have replaced, or only added to.
func (m *Match) doubtWeapon() {
	m.unverified(attackWeapon, `Whether %s still carries the %s cannot be checked: the "items:" line lists another weapon, and not this one`,
		m.name(m.Attack.By), m.Attack.Weapon.Name)
}

// diceDoubt says why the attacker's own dice, type and surge abilities are unknown.
func (m *Match) diceDoubt() string {
	a := &m.Attack
	switch by := &m.Pieces[a.By]; {
	case a.Weapon != nil && a.Weapon.Unknown != 0:
		return "the card " + a.Weapon.Name + " is unknown"
	case a.Weapon == nil && by.lacks(cards.NoDice|cards.NoNumbers):
		return "the attack of " + by.Name + " is unknown"
	}
	return ""
}
