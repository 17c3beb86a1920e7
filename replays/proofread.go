package replays

import (
	"slices"
	"strings"

	"example.com/umpire/engine"
)

// proofread goes through the lines that could not be played. After a bad header it still reports those that no header
// could make readable, so that one pass finds all that it can.
func (r *Replay) proofread() {
	defer r.contain(r.report.Line)
	var standIn *engine.Audit
	if r.audit == nil && r.game != nil && !r.report.Crashed {
		standIn = r.standIn()
	}
	for line := &r.step.Line; r.advance(); {
		if line.Role == Sentence {
			r.report.Events++
		}
		remark := r.log.remarksFrom > 0 && line.Number >= r.log.remarksFrom
		if standIn == nil || remark || len(r.report.Errors) >= maxErrors {
			continue
		}
		if line.err != nil {
			r.fail(line.Number, line.err)
		} else if line.Role == Sentence {
			r.fail(line.Number, standIn.Misworded(line.Text))
		}
	}
}

// standIn starts a game from the readable part of the header or, failing that, from one of the game's own examples.
func (r *Replay) standIn() *engine.Audit {
	header := slices.DeleteFunc(slices.Clone(r.header), func(field engine.Field) bool {
		return slices.ContainsFunc(r.report.Errors, func(err engine.InputError) bool { return err.Line == field.Line })
	})
	if audit, err := engine.NewAudit(r.game, header, r.config()); err == nil {
		return audit
	}
	for _, phrase := range r.game.Phrases() {
		example := &Log{text: strings.TrimSpace(phrase.Header) + "\n", first: 1}
		if audit := Open(example, Options{}).audit; audit != nil {
			return audit
		}
	}
	return nil
}
