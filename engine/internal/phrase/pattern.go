package phrase

import (
	"fmt"
	"strings"
)

// part is one piece of a pattern.
type part struct {
	kind partKind
	// text is a literal's wording, and plural its wording after any number but 1.
	text, plural string
	// slot indexes the table's slots, for a slot or a mark.
	slot int
	// branches are a choice's alternatives, or a run of optional clauses.
	branches [][]part
}

type partKind uint8

const (
	literalPart partKind = iota
	slotPart
	markPart
	choicePart
	optionalPart
)

// patternReader reads the syntax that Form.Pattern describes. Patterns are source code, so a bad one panics.
type patternReader struct {
	pattern string
	tokens  []string
	slot    func(name string) (int, bool)
}

var spaceOut = strings.NewReplacer("(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "|", " | ",
	"{", " {", "}", "} ", "<", " <", ">", "> ", ",", " , ", ":", " : ")

func readPattern(pattern string, slot func(string) (int, bool)) []part {
	r := patternReader{pattern: pattern, tokens: strings.Fields(spaceOut.Replace(pattern)), slot: slot}
	parts := r.sequence()
	if len(r.tokens) > 0 {
		r.fail("unexpected " + r.tokens[0])
	}
	return parts
}

func (r *patternReader) fail(why string) { panic(fmt.Sprintf("pattern %q: %s", r.pattern, why)) }

func (r *patternReader) sequence() []part {
	var parts []part
	for len(r.tokens) > 0 && !endsSequence(r.tokens[0]) {
		token := r.tokens[0]
		r.tokens = r.tokens[1:]
		switch token[0] {
		case '(':
			parts = append(parts, part{kind: choicePart, branches: r.alternatives(")")})
		case '[':
			parts = appendOptional(parts, r.alternatives("]"))
		case '{':
			parts = append(parts, part{kind: slotPart, slot: r.named(token)})
		case '<':
			parts = append(parts, part{kind: markPart, slot: r.named(token)})
		default:
			text, plural, _ := strings.Cut(token, "/")
			parts = append(parts, part{kind: literalPart, text: text, plural: plural})
		}
	}
	return parts
}

// appendOptional adds a clause to the run of optional clauses before it, if there is one.
func appendOptional(parts []part, alternatives [][]part) []part {
	clause := alternatives[0]
	if len(alternatives) > 1 {
		clause = []part{{kind: choicePart, branches: alternatives}}
	}
	if last := len(parts) - 1; last >= 0 && parts[last].kind == optionalPart {
		parts[last].branches = append(parts[last].branches, clause)
		return parts
	}
	return append(parts, part{kind: optionalPart, branches: [][]part{clause}})
}

func (r *patternReader) alternatives(closer string) [][]part {
	var branches [][]part
	for {
		branches = append(branches, r.sequence())
		if len(r.tokens) == 0 || r.tokens[0] != "|" && r.tokens[0] != closer {
			r.fail("missing " + closer)
		}
		token := r.tokens[0]
		r.tokens = r.tokens[1:]
		if token == closer {
			return branches
		}
	}
}

func (r *patternReader) named(token string) int {
	slot, ok := r.slot(token[1 : len(token)-1])
	if !ok {
		r.fail("no slot " + token)
	}
	return slot
}

func endsSequence(token string) bool { return token == ")" || token == "]" || token == "|" }
