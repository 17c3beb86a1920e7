package engine

import (
	"strings"
	"sync/atomic"
)

// RuleID is a rule's permanent name, such as "aw.grapple.speed".
type RuleID string

// JoinIDs lists rule ids with a separator between them.
func JoinIDs(ids []RuleID, separator string) string {
	texts := make([]string, len(ids))
	for i, id := range ids {
		texts[i] = string(id)
	}
	return strings.Join(texts, separator)
}

// Standing says how much authority stands behind a rule.
type Standing string

// The standings, from the most authority to the least.
const (
	Printed        Standing = "printed"
	OfficialRuling Standing = "official ruling"
	Community      Standing = "community"
	OurReading     Standing = "our reading"
	Unconfirmed    Standing = "unconfirmed"
)

// Doubtful reports whether a finding that rests on a rule of this standing must say so.
func (s Standing) Doubtful() bool { return s == OurReading || s == Unconfirmed }

// RuleKind tells a rule that can be broken from one that only makes something happen.
type RuleKind string

// The kinds of rule.
const (
	// Prohibition is a rule that an event, an omission or a force can break.
	Prohibition RuleKind = "prohibition"
	// Effect is a rule that changes the game and is never itself the rule broken.
	Effect RuleKind = "effect"
)

// Rule is one rule of a game, declared with Rulebook.Add beside the code that enforces it.
type Rule struct {
	ID   RuleID
	Kind RuleKind
	// Summary is the rule in our own words.
	Summary string
	// Source is the published title and section.
	Source   string
	Standing Standing
	// Options are the switches that change how the rule is read.
	Options []*Option

	index int
}

// Rulebook collects a game's rules. The zero value is empty and ready.
type Rulebook struct {
	rules []*Rule
}

// declared numbers the rules of every rulebook together, so that a RuleSet can be a bitset.
var declared atomic.Int32

// Add declares a rule and returns the value to consult it by.
func (b *Rulebook) Add(rule Rule) *Rule {
	rule.index = int(declared.Add(1))
	b.rules = append(b.rules, &rule)
	return &rule
}

// Rules lists the rules in the order declared.
func (b *Rulebook) Rules() []*Rule { return b.rules[:len(b.rules):len(b.rules)] }

// RuleSet is a set of rules. The zero value is empty and ready.
type RuleSet struct {
	bits []uint64
}

const wordBits = 64

// Add puts a rule in the set.
func (s *RuleSet) Add(rule *Rule) {
	word := uint(rule.index) / wordBits
	if word >= uint(len(s.bits)) {
		s.grow()
	}
	s.bits[word] |= 1 << (uint(rule.index) % wordBits)
}

// Has reports whether a rule is in the set.
func (s *RuleSet) Has(rule *Rule) bool {
	word := uint(rule.index) / wordBits
	return word < uint(len(s.bits)) && s.bits[word]&(1<<(uint(rule.index)%wordBits)) != 0
}

// AddAll puts every rule of another set in this one.
func (s *RuleSet) AddAll(other RuleSet) {
	if len(other.bits) > len(s.bits) {
		s.grow()
	}
	for i, word := range other.bits {
		s.bits[i] |= word
	}
}

func (s *RuleSet) grow() {
	bits := make([]uint64, declared.Load()/wordBits+1)
	copy(bits, s.bits)
	s.bits = bits
}
