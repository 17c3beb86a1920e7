package replays

import "example.com/umpire/engine"

// Rewind is what a judge needs to choose between playing on, fixing a fault now, and going back.
type Rewind struct {
	// Line is the last one before the fault. Moment and Facts are the position after it.
	Line   int           `json:"line"`
	Moment string        `json:"moment"`
	Facts  []engine.Fact `json:"facts"`
	// Events, Dice and Cards count what has been played, rolled and shown from the fault to the end of the log.
	Events int `json:"events"`
	Dice   int `json:"dice"`
	Cards  int `json:"cards"`
	// Revealed lists those dice and cards, by line.
	Revealed []Revealed `json:"revealed"`
}

// Revealed is what one line showed of one player's dice and hidden cards.
type Revealed struct {
	Line   int      `json:"line"`
	Player string   `json:"player,omitempty"`
	Dice   []string `json:"dice,omitempty"`
	Cards  []string `json:"cards,omitempty"`
}

// A rewind is a position and a list, so a log that is all faults would otherwise give a report of quadratic size.
const (
	maxRewinds  = 100
	maxRevealed = 200
)

// addRewinds plays the log again for the positions before its faults, so that a legal game pays nothing for them.
func (r *Report) addRewinds(options Options) {
	var faults []*Finding
	for i := range r.Findings {
		if r.Findings[i].Kind.Fault() && len(faults) < maxRewinds {
			faults = append(faults, &r.Findings[i])
		}
	}
	if len(faults) == 0 || r.Crashed {
		return
	}
	again := Open(r.Log, options)
	// A crash while describing a position costs the rewinds, and leaves the findings standing.
	defer again.contain(r.Line)
	last, played := again.header[len(again.header)-1].Line, 0
	for len(faults) > 0 {
		next := again.peek()
		if next == 0 {
			return
		}
		for ; len(faults) > 0 && faults[0].Line <= next; faults = faults[1:] {
			if faults[0].Line == next {
				faults[0].Rewind = r.rewind(next, last, r.Events-played, again.audit.Match().Position())
			}
		}
		again.Next()
		last, played = next, played+1
	}
}

// peek is the line of the sentence that comes next, or 0.
func (r *Replay) peek() int {
	if r.held && !r.halted {
		return r.step.Number
	}
	var line Line
	for ahead := r.cursor; !r.halted && ahead.next(&line); {
		if line.Role == Sentence {
			return line.Number
		}
	}
	return 0
}

func (r *Report) rewind(fault, last, events int, position engine.Position) *Rewind {
	rewind := &Rewind{Line: last, Moment: position.Moment, Facts: position.Facts, Events: events, Revealed: []Revealed{}}
	for reveal := range r.Reveals.All() {
		if reveal.Line < fault {
			continue
		}
		if reveal.Die != nil {
			rewind.Dice++
		} else {
			rewind.Cards++
		}
		rewind.list(reveal)
	}
	return rewind
}

func (w *Rewind) list(reveal engine.Reveal) {
	n := len(w.Revealed)
	if n == 0 || w.Revealed[n-1].Line != reveal.Line || w.Revealed[n-1].Player != reveal.Player {
		if n == maxRevealed {
			return
		}
		w.Revealed, n = append(w.Revealed, Revealed{Line: reveal.Line, Player: reveal.Player}), n+1
	}
	if entry := &w.Revealed[n-1]; reveal.Die != nil {
		entry.Dice = append(entry.Dice, reveal.Die.Name+" "+reveal.Die.Faces[reveal.Face].Name)
	} else {
		entry.Cards = append(entry.Cards, reveal.Card)
	}
}
