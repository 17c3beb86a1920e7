// Package notation joins a game's phrase table to the engine's interface.
package notation

import (
	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/phrase"
)

// Classes gives the classes of sentence that can be read in a mode.
func Classes(mode engine.Mode) phrase.Class {
	switch mode {
	case engine.Given:
		return phrase.Fact
	case engine.Check:
		return phrase.Fact | phrase.Question
	default:
		return phrase.Heading | phrase.Event
	}
}

// Phrases lists a table's entries for the manual. headerFor gives a log's header under which an example can be read.
func Phrases(entries []phrase.Entry, headerFor func(example string) string) []engine.Phrase {
	phrases := make([]engine.Phrase, len(entries))
	for i, entry := range entries {
		phrases[i] = engine.Phrase{
			Class: classOf(entry.Class), Pattern: entry.Pattern, Meaning: entry.Meaning, Example: entry.Example,
			Header: headerFor(entry.Example),
		}
	}
	return phrases
}

func classOf(class phrase.Class) engine.PhraseClass {
	switch {
	case class&phrase.Heading != 0:
		return engine.HeadingPhrase
	case class&phrase.Event != 0:
		return engine.EventPhrase
	case class&phrase.Fact != 0:
		return engine.FactPhrase
	}
	return engine.QuestionPhrase
}
