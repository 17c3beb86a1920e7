package phrase

import (
	"fmt"
	"slices"
	"strings"
)

// WordingError is a sentence that would be unreadable whatever pieces the game had, unlike one with an unknown name.
type WordingError struct{ error }

// explain says why a sentence could not be read, with the nearest wording that can.
func (t *Table[C, S, V]) explain(context C, classes Class, text string, scratch *Scratch) error {
	failure, words := scratch.failure, slices.Clone(scratch.words)
	var sentence S
	if f := t.match(context, ^classes, &sentence, scratch); f != nil {
		return WordingError{misplaced(text, f.Class, classes)}
	}
	if failure == nil && scratch.failure != nil && classes&Event != 0 {
		failure = fmt.Errorf("%w (and a fact needs \"given\" or \"check\" before it)", scratch.failure)
	}
	for i, word := range words {
		for _, fixed := range t.respellings(word) {
			scratch.words = slices.Concat(words[:i], Split(fixed), words[i+1:])
			if t.match(context, classes, &sentence, scratch) != nil {
				return WordingError{fmt.Errorf("cannot read %s: did you mean %s?", Quote(word.Text), Quote(scratch.words.String()))}
			}
		}
	}
	if failure != nil {
		return failure
	}
	if f := t.nearest(classes, words); f != nil {
		return WordingError{fmt.Errorf("cannot read %s: the nearest sentence is %q, as in %q", Quote(text), t.display(f.parts), f.Example)}
	}
	return WordingError{fmt.Errorf("cannot read %s: it is like no sentence of this game; \"umpire phrases\" lists them", Quote(text))}
}

func misplaced(text string, is, wanted Class) error {
	switch {
	case wanted&Event != 0 && is&Fact != 0:
		return fmt.Errorf("%s is a fact, not an event: write \"given\" or \"check\" before it", Quote(text))
	case is&Question != 0:
		return fmt.Errorf("%s can only be checked: write \"check\" before it", Quote(text))
	}
	return fmt.Errorf("%s is something that happens, not a fact: write it with no \"given\" or \"check\"", Quote(text))
}

// respellings lists the table's fixed words that a word could be a slip for, the nearest first.
func (t *Table[C, S, V]) respellings(word Word) []string {
	const shortest, longest, longWord = 3, 30, 6
	typed := strings.ToLower(word.Text)
	if len(typed) < shortest || len(typed) > longest {
		return nil
	}
	var near, farther []string
	for _, fixed := range t.literals() {
		switch distance := typos(typed, fixed); {
		case distance == 1:
			near = append(near, fixed)
		case distance == 2 && len(fixed) >= longWord:
			farther = append(farther, fixed)
		}
	}
	return append(near, farther...)
}

func literalsOf(texts []string, parts []part) []string {
	for _, part := range parts {
		for _, text := range []string{part.text, part.plural} {
			if text != "" {
				texts = append(texts, strings.ToLower(text))
			}
		}
		for _, branch := range part.branches {
			texts = literalsOf(texts, branch)
		}
	}
	return texts
}

func (t *Table[C, S, V]) literals() []string {
	t.literalsOnce.Do(func() {
		for i := range t.forms {
			t.literalTexts = literalsOf(t.literalTexts, t.forms[i].parts)
		}
		slices.Sort(t.literalTexts)
		t.literalTexts = slices.Compact(t.literalTexts)
	})
	return t.literalTexts
}

// nearest finds the listed form that shares the most with a sentence. Long words count for more than short ones.
func (t *Table[C, S, V]) nearest(classes Class, words Words) *form[V] {
	var best *form[V]
	bestScore := 0
	for i := range t.forms {
		f := &t.forms[i]
		if f.Class&classes == 0 {
			continue
		}
		score, literals := -len(f.needs), literalsOf(nil, f.parts)
		for _, word := range words {
			typed := strings.ToLower(clip(word.Text))
			if slices.ContainsFunc(literals, func(fixed string) bool { return typos(typed, fixed) <= len(fixed)/4 }) {
				score += len(typed)
			}
		}
		if listed := t.listed(f); score > bestScore && listed != nil {
			best, bestScore = listed, score
		}
	}
	return best
}

// listed is the form that stands for a synonym in the manual.
func (t *Table[C, S, V]) listed(f *form[V]) *form[V] {
	if f.Meaning != "" {
		return f
	}
	for _, other := range t.byVerb[f.Verb] {
		if other.Meaning != "" {
			return other
		}
	}
	return nil
}
