package play

import (
	"cmp"
	"slices"
	"sync"

	"example.com/umpire/engine"
	"example.com/umpire/engine/internal/notation"
	"example.com/umpire/engine/internal/phrase"
)

// verb is what one kind of sentence means. Each is declared with new and defined in an init function, because the
// code behind a verb often needs to recognise it.
type verb struct {
	// vet rejects a sentence that cannot be carried out at all. It changes nothing.
	vet func(*Match, *sentence) error

	// do judges and carries out an event that no step was waiting for.
	do func(*Match, *sentence)
	// phase is the earliest phase in which the event belongs. Play moves on to it if the log has left a heading out.
	phase func(*Match, *sentence) Phase
	// answers marks an event that is legal only where a step calls for it, such as a roll.
	answers   bool
	answersIf func(*Match, *sentence) bool
	// overtakes lets an answer go to its step while those ahead of it go on waiting.
	overtakes bool
	// aside may deal with an event at once, leaving every step waiting. It reports whether it did.
	aside func(*Match, *sentence) bool
	// inAttack reports whether an event is part of the attack in progress, which then stays open.
	inAttack func(*Match, *sentence) bool
	heading  bool
	// setsUp marks an event that can belong to set-up, so that givens before it do not skip set-up.
	setsUp bool
	// propose lists events that may be legal now. It may be generous: each is tried before it is listed.
	propose func(m *Match, try func(sentence))

	// set carries out a given. If it returns an error, it has changed nothing.
	set func(*Match, *sentence) error
	// ask compares a fact with the state.
	ask   func(*Match, *sentence) reply
	topic topic
}

// topic marks the questions about how a game has ended.
type topic uint8

const (
	noTopic topic = iota
	resultTopic
	rewardTopic
)

// wording is one way to write a verb's sentence. See phrase.Form.
type wording struct{ pattern, meaning, example string }

type slot = phrase.Slot[*Match, sentence]

var (
	verbs []*verb
	forms []phrase.Form[*verb]
	slots []slot

	table = sync.OnceValue(func() *phrase.Table[*Match, sentence, *verb] {
		slices.SortStableFunc(forms, func(a, b phrase.Form[*verb]) int { return cmp.Compare(a.Class, b.Class) })
		return phrase.NewTable(slots, forms)
	})
)

func (v *verb) define(meaning verb, wordings ...wording) {
	*v = meaning
	var class phrase.Class
	switch {
	case v.heading:
		class = phrase.Heading
	case v.do != nil:
		class = phrase.Event
	}
	switch {
	case v.set != nil:
		class |= phrase.Fact
	case v.ask != nil:
		class |= phrase.Question
	}
	verbs = append(verbs, v)
	for _, w := range wordings {
		forms = append(forms, phrase.Form[*verb]{Verb: v, Class: class, Pattern: w.pattern, Meaning: w.meaning, Example: w.example})
	}
}

func addSlots(added ...slot) { slots = append(slots, added...) }

func inActivationPhase(*Match, *sentence) Phase { return ActivationPhase }

// exampleHeaders are the headers under which the examples are read: each under the first that suits it.
var exampleHeaders = []string{
	"game: Imperial Assault\nmission: Cornered\nthreat level: 3\nplayer: Rebels\nheroes: Diala, Fenn, Gideon\n" +
		"player: Empire\nopen groups: Royal Guard, Elite Stormtrooper, Elite Imperial Officer",
	"game: Imperial Assault\nmission: Etiquette and Torture\nthreat level: 3\nplayer: Rebels\n" +
		"heroes: Diala, Fenn, Gaarkhan, Jyn\nplayer: Empire\nopen groups: Probe Droid, Elite Stormtrooper, E-Web Engineer",
}

// Phrases lists the sentences for the manual. start begins a game from the text of a header.
func Phrases(start func(header string) *Match) []engine.Phrase {
	games := make([]*Match, len(exampleHeaders))
	for i, header := range exampleHeaders {
		games[i] = start(header)
	}
	return notation.Phrases(table().Entries(), func(example string) string {
		at := slices.IndexFunc(games, func(m *Match) bool {
			_, err := table().Parse(m, ^phrase.Class(0), example, &m.said, &m.scratch)
			return err == nil
		})
		return exampleHeaders[max(at, 0)]
	})
}

// say gives a sentence in the standard wording.
func (m *Match) say(v *verb, s sentence) string { return table().Print(m, v, &s) }
