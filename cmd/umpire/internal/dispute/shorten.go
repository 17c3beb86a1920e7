package dispute

import (
	"slices"
	"strings"

	"example.com/umpire/engine"
)

const (
	// mostPlayed bounds the lines played in one search to a few seconds' worth. The best so far is then the answer.
	mostPlayed = 3_000_000
	// smallEnough is the size from which every run and every pair of lines is tried.
	smallEnough = 48
)

// search holds the shortest excerpt found so far.
type search struct {
	*matter
	rules []*engine.Rule
	best  *hearing
}

// shorten takes out all that it can: runs of sentences, header lines, the cards in a list, and lines that can only go
// together.
func (m *matter) shorten(from *hearing) *hearing {
	s := search{matter: m, rules: engine.AllRules(m.game), best: from}
	for shorter := true; shorter; {
		shorter = s.dropRuns() || s.dropHeaderLines() || s.dropListed() || s.dropPairs() || s.dropWithSentences()
	}
	return s.best
}

// try keeps an excerpt if it still stands for the log.
func (s *search) try(e excerpt) bool {
	if s.played > mostPlayed {
		return false
	}
	h, ok := s.hear(e)
	if ok = ok && s.best.agrees(h, s.rules); ok {
		s.best = h
	}
	return ok
}

func without[T any](all []T, from, to int) []T { return slices.Concat(all[:from], all[to:]) }

// dropRuns tries long runs of sentences first, as delta debugging does.
func (s *search) dropRuns() (dropped bool) {
	for length := len(s.best.lead); length > 0 && s.played <= mostPlayed; {
		stride := length
		if len(s.best.lead) <= smallEnough {
			stride = 1
		}
		for from := len(s.best.lead) - length; from >= 0 && s.played <= mostPlayed; from -= stride {
			if lead := s.best.lead; from+length <= len(lead) && s.try(excerpt{s.best.header, without(lead, from, from+length)}) {
				dropped = true
			}
		}
		if length = min(length-1, len(s.best.lead)); stride > 1 {
			length = (length + 1) / 2
		}
	}
	return dropped
}

// headerRuns gives the header less each run of lines that could go, such as a ship with its captain and upgrades.
func (s *search) headerRuns(yield func([]engine.Field) bool) {
	const longestRun = 8
	header := s.best.header
	for length := min(len(header), longestRun); length > 0; length-- {
		for from := len(header) - length; from >= 0 && s.played <= mostPlayed; from-- {
			if s.canGo(header[from:from+length], header[from+length:]) && !yield(without(header, from, from+length)) {
				return
			}
		}
	}
}

// owns gives the keys of the lines that belong to the "player:" or "ship:" line above them.
var owns = map[string][]string{
	"player": {"ship", "captain", "admiral", "upgrades", "sideboard", "resource", "army", "attach", "deck"},
	"ship":   {"captain", "admiral", "upgrades"},
}

// canGo keeps the line in dispute, and keeps a ship or a card from passing to another owner, which might give the same
// finding in a game that nobody would recognise.
func (s *search) canGo(run, rest []engine.Field) bool {
	return !slices.ContainsFunc(run, func(field engine.Field) bool {
		return field.Key == "game" || field.Line == s.line || len(rest) > 0 && slices.Contains(owns[field.Key], rest[0].Key)
	})
}

func (s *search) dropHeaderLines() bool {
	for header := range s.headerRuns {
		if s.try(excerpt{header, s.best.lead}) {
			return true
		}
	}
	return false
}

// dropListed takes one name out of a header line's list, alone or with a later line that is about it.
func (s *search) dropListed() bool {
	for i, field := range s.best.header {
		names := strings.Split(field.Value, ", ")
		if len(names) < 2 || len(names) > smallEnough || field.Line == s.line && len(s.best.ruling) == 0 || isDrawing(field) {
			continue
		}
		for j := range names {
			header := slices.Clone(s.best.header)
			header[i].Value = strings.Join(without(names, j, j+1), ", ")
			if s.try(excerpt{header, s.best.lead}) || s.dropMention(header, i+1, names[j]) {
				return true
			}
		}
	}
	return false
}

func (s *search) dropMention(header []engine.Field, from int, name string) bool {
	for i := from; i < len(header); i++ {
		if strings.Contains(header[i].Value, name) && s.canGo(header[i:i+1], header[i+1:]) && s.try(excerpt{without(header, i, i+1), s.best.lead}) {
			return true
		}
	}
	return false
}

// dropPairs finds two sentences of which neither can go alone, such as a token's gaining and its spending.
func (s *search) dropPairs() bool {
	lead := s.best.lead
	for j := 0; j < len(lead) && len(lead) <= smallEnough; j++ {
		for i := range j {
			if s.try(excerpt{s.best.header, without(without(lead, j, j+1), i, i+1)}) {
				return true
			}
		}
	}
	return false
}

// dropWithSentences finds header lines that can only go with a sentence that can still be read without them.
func (s *search) dropWithSentences() bool {
	lead := s.best.lead
	if s.best.size() > smallEnough {
		return false
	}
	for header := range s.headerRuns {
		for i := range lead {
			if s.try(excerpt{header, without(lead, i, i+1)}) {
				return true
			}
		}
	}
	return false
}
