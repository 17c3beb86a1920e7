package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"example.com/umpire/engine/internal/phrase"
)

// Config is what an audit takes from outside the log. The zero value is the game as printed.
type Config struct {
	// Without are the rules to switch off.
	Without []*Rule
	// Readings are options to set, whatever the log says.
	Readings Readings
	// Cards and Files become those of the Setup.
	Cards CardPool
	Files fs.FS
}

// Audit referees one game, a line at a time. It adds to a Match what is the same in every game: the common header
// keys, "given", "check" and "undo".
type Audit struct {
	match    Match
	ref      *Referee
	recorded []Field
	history  history
	notes    []Note
}

// Note is something worth a judge's attention that is not a finding.
type Note struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
}

// NewAudit starts a game from its header. An error holds an InputError for each line that could not be read.
func NewAudit(game Game, header []Field, config Config) (*Audit, error) {
	setup, headerErr := ReadHeader(game, header, config)
	a := &Audit{ref: NewReferee(config.Without...)}
	a.ref.Begin(setup.Line)
	match, startErr := game.Start(setup, a.ref)
	if headerErr != nil || startErr != nil {
		return nil, errors.Join(headerErr, ErrorAt(setup.Line, startErr))
	}
	a.match = match
	a.history.restart = func(ref *Referee) (Match, error) { return game.Start(setup, ref) }
	for _, field := range header {
		a.Record(field)
	}
	return a, nil
}

// Record takes a "result:" or "score:" line for Finish to check, and reports whether the field was one. Unlike the rest
// of the header, these may be written once the game is over.
func (a *Audit) Record(field Field) bool {
	if !IsRecord(field.Key) {
		return false
	}
	a.recorded = append(a.recorded, field)
	return true
}

// Read referees one line of a log's body, without its comment. An error is an *InputError, and changes nothing.
func (a *Audit) Read(line int, text string) error {
	if isUndo(text) {
		return ErrorAt(line, a.undo(line))
	}
	mode, sentence := cutMode(text)
	return a.Play(line, mode, sentence)
}

// Play is Read for a sentence whose mode is already known.
func (a *Audit) Play(line int, mode Mode, sentence string) error {
	before := a.ref.mark()
	a.ref.Begin(line)
	if err := a.match.Play(mode, sentence); err != nil {
		a.ref.rewind(before)
		return ErrorAt(line, err)
	}
	a.history.add(played{line: line, mode: mode, sentence: sentence, before: before})
	return nil
}

// Judge gives the findings that a line would draw, and changes nothing.
func (a *Audit) Judge(text string) ([]Finding, error) {
	aside := a.ref.Aside()
	if err := a.match.Clone(aside).Play(cutMode(text)); err != nil {
		return nil, err
	}
	return aside.findings, nil
}

// Standard gives a line in the standard wording, without playing it.
func (a *Audit) Standard(text string) (string, error) {
	if isUndo(text) {
		return "undo", nil
	}
	mode, sentence := cutMode(text)
	standard, err := a.match.Standard(mode, sentence)
	return modeWords[mode] + standard, err
}

// Misworded gives the error of a line that would be unreadable whatever the header said, and otherwise nil. It lets a
// log whose own header is unreadable be proofread under another.
func (a *Audit) Misworded(text string) error {
	if _, err := a.Standard(text); errors.As(err, new(phrase.WordingError)) {
		return err
	}
	return nil
}

// Finish ends the log, and checks its recorded result. An error holds an InputError for each line of the record that
// could not be read.
func (a *Audit) Finish() error {
	a.ref.Begin(a.ref.line)
	a.match.Finish()
	a.history.forget()
	var errs []error
	for _, field := range a.recorded {
		a.ref.Begin(field.Line)
		errs = append(errs, ErrorAt(field.Line, checkRecord(a.ref, field, a.match.Outcome())))
	}
	return errors.Join(errs...)
}

// Match is the game as it stands. An undo replaces it, so ask again after each line.
func (a *Audit) Match() Match { return a.match }

// Referee holds the findings, the coverage and the rolls.
func (a *Audit) Referee() *Referee { return a.ref }

// Notes lists what was noted, in order.
func (a *Audit) Notes() []Note { return a.notes }

func (a *Audit) undo(line int) error {
	withdrawn, match, err := a.history.withdraw(a.ref)
	if err != nil {
		return err
	}
	note := fmt.Sprintf("undo withdraws line %d", withdrawn.line)
	if crossed := a.ref.reveals.packed[withdrawn.before.reveals:]; len(crossed) > 0 {
		what := "a draw"
		if crossed[0].face != noFace {
			what = "a roll"
		}
		a.notes = append(a.notes, Note{Line: line, Message: note + ", and crosses " + what + "."})
	} else if VerdictOf(a.ref.findings[a.ref.kept(withdrawn.before):]) == VerdictIllegal {
		a.notes = append(a.notes, Note{Line: line, Message: note + ", and the fault found there."})
	}
	a.match = match
	a.ref.rewind(withdrawn.before)
	a.ref.Begin(line)
	return nil
}

var modeWords = [...]string{Event: "", Given: "given ", Check: "check "}

// cutMode takes "given" or "check", and any colon after it, off the front of a line.
func cutMode(text string) (Mode, string) {
	const size = len("given")
	if len(text) > size && (text[size] == ' ' || text[size] == ':') {
		for _, mode := range [...]Mode{Given, Check} {
			if strings.EqualFold(text[:size], modeWords[mode][:size]) {
				return mode, strings.TrimLeft(text[size:], ": ")
			}
		}
	}
	return Event, text
}

func isUndo(text string) bool { return len(text) <= len("undo ...") && phrase.Same(text, "undo") }

// AllRules lists the common rules and those of the given games.
func AllRules(games ...Game) []*Rule {
	rules := slices.Clone(common.Rules())
	for _, game := range games {
		rules = append(rules, game.Rules()...)
	}
	return rules
}
