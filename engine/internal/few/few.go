// Package few works on the short slices of pieces and cards that a game holds.
package few

import "slices"

// Refill copies a slice into room that is no longer needed, so that copying a game again and again allocates nothing.
func Refill[T any](room, from []T) []T { return append(room[:0], from...) }

// Prefer keeps the candidates that pass a test, unless none does. It works in place.
func Prefer[T any](candidates []T, test func(T) bool) []T {
	if len(candidates) < 2 || !slices.ContainsFunc(candidates, test) {
		return candidates
	}
	return slices.DeleteFunc(candidates, func(candidate T) bool { return !test(candidate) })
}
