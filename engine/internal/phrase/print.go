package phrase

import (
	"cmp"
	"slices"
	"strings"
)

// Print gives a sentence in the standard wording. It returns "" if no form of the verb suits the sentence.
func (t *Table[C, S, V]) Print(context C, verb V, sentence *S) string {
	var best string
	mostShown := -1
	for _, f := range t.byVerb[verb] {
		p := printer[C, S]{slots: t.slots, context: context, sentence: sentence, text: make([]byte, 0, 64)}
		if p.sequence(f.parts) && p.shown > mostShown {
			best, mostShown = string(p.text), p.shown
		}
	}
	return best
}

type printer[C, S any] struct {
	slots    []Slot[C, S]
	context  C
	sentence *S
	text     []byte
	// shown counts the slots and marks printed, and one is whether the last number among them was 1.
	shown int
	one   bool
}

// sequence prints parts, or nothing if the sentence lacks one of their slots.
func (p *printer[C, S]) sequence(parts []part) bool {
	before := *p
	for i := range parts {
		if !p.part(&parts[i]) {
			*p = before
			return false
		}
	}
	return true
}

func (p *printer[C, S]) part(part *part) bool {
	switch part.kind {
	case literalPart:
		if part.plural != "" && !p.one {
			p.word(part.plural)
		} else {
			p.word(part.text)
		}
	case slotPart, markPart:
		return p.slot(part)
	case choicePart:
		return slices.ContainsFunc(part.branches, p.sequence)
	case optionalPart:
		for _, clause := range part.branches {
			if before := *p; p.sequence(clause) && p.shown == before.shown {
				*p = before
			}
		}
	}
	return true
}

func (p *printer[C, S]) slot(part *part) bool {
	text, ok := p.slots[part.slot].Write(p.context, p.sentence)
	if !ok {
		return false
	}
	p.shown++
	if part.kind == slotPart {
		p.word(text)
		if text != "" && strings.Trim(text, "0123456789") == "" {
			p.one = text == "1"
		}
	}
	return true
}

func (p *printer[C, S]) word(text string) { p.text = appendSpaced(p.text, text) }

func appendSpaced(line []byte, word string) []byte {
	if len(line) > 0 && word != "" && word != "," && word != ":" && word != "'s" {
		line = append(line, ' ')
	}
	return append(line, word...)
}

// Entry is a form as the manual shows it.
type Entry struct {
	Class                     Class
	Pattern, Meaning, Example string
}

// Entries lists the forms that have a Meaning, in the order declared.
func (t *Table[C, S, V]) Entries() []Entry {
	var entries []Entry
	for i := range t.forms {
		if f := &t.forms[i]; f.Meaning != "" {
			entries = append(entries, Entry{Class: f.Class, Pattern: t.display(f.parts), Meaning: f.Meaning, Example: f.Example})
		}
	}
	return entries
}

// display shows a pattern without its synonyms: only the alternatives that change the meaning stay.
func (t *Table[C, S, V]) display(parts []part) string {
	var line []byte
	for _, part := range parts {
		switch part.kind {
		case literalPart:
			line = appendSpaced(line, cmp.Or(part.plural, part.text))
		case slotPart:
			slot := &t.slots[part.slot]
			line = appendSpaced(line, cmp.Or(slot.Label, strings.ToUpper(slot.Name)))
		case choicePart:
			line = appendSpaced(line, t.displayChoice(part.branches))
		case optionalPart:
			for _, clause := range part.branches {
				if len(slotsOf(nil, clause)) > 0 {
					line = appendSpaced(line, "["+t.display(clause)+"]")
				}
			}
		case markPart:
		}
	}
	return string(line)
}

func (t *Table[C, S, V]) displayChoice(branches [][]part) string {
	var shown []string
	var meanings [][]int
	for _, branch := range branches {
		slots := slotsOf(nil, branch)
		slices.Sort(slots)
		if !slices.ContainsFunc(meanings, func(seen []int) bool { return slices.Equal(seen, slots) }) {
			meanings, shown = append(meanings, slots), append(shown, t.display(branch))
		}
	}
	switch {
	case len(shown) == 1:
		return shown[0]
	case slices.Contains(shown, ""):
		return "[" + strings.Join(slices.DeleteFunc(shown, func(s string) bool { return s == "" }), " | ") + "]"
	}
	return "(" + strings.Join(shown, " | ") + ")"
}

func slotsOf(slots []int, parts []part) []int {
	for _, part := range parts {
		if part.kind == slotPart || part.kind == markPart {
			slots = append(slots, part.slot)
		}
		for _, branch := range part.branches {
			slots = slotsOf(slots, branch)
		}
	}
	return slots
}
