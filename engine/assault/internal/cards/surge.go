package cards

import "strconv"

// EffectKind is what a surge ability, or a keyword that is always on, does to an attack.
type EffectKind uint8

// The effects. AddDamage to Recover take an Amount, Inflict a Condition, and Special an Ability.
const (
	AddDamage EffectKind = iota
	AddAccuracy
	Pierce
	Blast
	Cleave
	Recover
	Inflict
	Special
)

// Surge is a surge ability that costs one surge. Equal abilities are ==.
type Surge struct {
	Kind      EffectKind
	Amount    int
	Condition Condition
	Ability   Ability
}

// Of makes the surge ability of this kind and amount: Pierce.Of(2).
func (k EffectKind) Of(amount int) Surge { return Surge{Kind: k, Amount: amount} }

// Surge makes the surge ability that applies the condition.
func (c Condition) Surge() Surge { return Surge{Kind: Inflict, Condition: c} }

// Surge makes the surge ability that has a name and text of its own.
func (a Ability) Surge() Surge { return Surge{Kind: Special, Ability: a} }

var keywordNames = [...]string{Pierce: "Pierce", Blast: "Blast", Cleave: "Cleave", Recover: "Recover"}

// String words the ability as its card does: "+1 damage", "Pierce 2", "Stun", "Deadly".
func (s Surge) String() string {
	amount := strconv.Itoa(s.Amount)
	switch s.Kind {
	case AddDamage:
		return "+" + amount + " damage"
	case AddAccuracy:
		return "+" + amount + " Accuracy"
	case Inflict:
		return s.Condition.Keyword()
	case Special:
		return s.Ability.String()
	default:
		return keywordNames[s.Kind] + " " + amount
	}
}

// Attack is the attack printed on a Deployment card or a weapon.
type Attack struct {
	Ranged bool
	Reach  bool
	Dice   Pool
	// Always are the effects that need no surge, such as an E-Web Engineer's +3 Accuracy.
	Always []Surge
	Surges []Surge
}
