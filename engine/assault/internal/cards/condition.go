package cards

// Condition is a Condition card.
type Condition uint8

// The two beneficial conditions, then the three harmful ones.
const (
	Focused Condition = iota
	Hidden
	Stunned
	Bleeding
	Weakened
)

// ConditionKinds is the number of different conditions.
const ConditionKinds = 5

var (
	conditionNames    = [ConditionKinds]string{"Focused", "Hidden", "Stunned", "Bleeding", "Weakened"}
	conditionKeywords = [ConditionKinds]string{"Focus", "Hide", "Stun", "Bleed", "Weaken"}
)

func (c Condition) String() string { return conditionNames[c] }

// Keyword is the word by which an attack applies the condition, such as "Stun".
func (c Condition) Keyword() string { return conditionKeywords[c] }

// Harmful tells a condition that an attack puts on its target from one that the attacker gains.
func (c Condition) Harmful() bool { return c >= Stunned }

// ParseCondition finds a condition by its name or its keyword.
func ParseCondition(word string) (Condition, bool) {
	if c, ok := parse[Condition](conditionNames[:], word); ok {
		return c, true
	}
	return parse[Condition](conditionKeywords[:], word)
}

// Conditions is a set of conditions.
type Conditions uint8

// Has reports whether c is in the set.
func (s Conditions) Has(c Condition) bool { return s&(1<<c) != 0 }

// With returns the set with c added.
func (s Conditions) With(c Condition) Conditions { return s | 1<<c }

// Without returns the set with c removed.
func (s Conditions) Without(c Condition) Conditions { return s &^ (1 << c) }
