package cards

import (
	"strconv"
	"strings"
)

// ParseSurge reads a surge ability as [Surge.String] writes it, in any letter case and with or without the plus sign.
func ParseSurge(text string) (Surge, bool) {
	text = strings.TrimSpace(text)
	if c, ok := ParseCondition(text); ok {
		return c.Surge(), true
	}
	if a, ok := ParseAbility(text); ok && (a == ShockingPalm || a == Deadly) {
		return a.Surge(), true
	}
	word, amount, ok := SplitAmount(text)
	if !ok {
		return Surge{}, false
	}
	switch {
	case strings.EqualFold(word, "damage"):
		return AddDamage.Of(amount), true
	case strings.EqualFold(word, "accuracy"):
		return AddAccuracy.Of(amount), true
	}
	kind, ok := parse[EffectKind](keywordNames[:], word)
	return kind.Of(amount), ok
}

// SplitAmount takes apart "+1 block" or "Pierce 2". The amount is from 1 to 255.
func SplitAmount(text string) (word string, amount int, ok bool) {
	number, word, _ := strings.Cut(strings.TrimPrefix(text, "+"), " ")
	n, err := strconv.ParseUint(number, 10, 8)
	if err != nil {
		word, number = number, word
		n, err = strconv.ParseUint(number, 10, 8)
	}
	return word, int(n), err == nil && n > 0
}
