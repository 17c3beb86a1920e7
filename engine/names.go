package engine

import "example.com/umpire/engine/internal/phrase"

// Unknown is the error for a name that is none of those known. It suggests the nearest.
func Unknown(what, name string, known []string) error { return phrase.Unknown(what, name, known) }

// Find picks one of several names as a log would: by the whole name or by any unambiguous part, in any letter case.
func Find(what, name string, known []string) (int, error) {
	var names phrase.Names[int]
	for i, text := range known {
		names.Add(phrase.NewName(text), i)
	}
	return names.Find(what, phrase.Split(name))
}

// SameName reports whether two names are the same to a log, which ignores letter case, accents and punctuation.
func SameName(a, b string) bool { return phrase.Same(a, b) }
