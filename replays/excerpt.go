package replays

import (
	"errors"
	"strings"

	"example.com/umpire/engine"
)

// Excerpt reads lines of a log that are quoted in some other file, numbering them from first. They start in the header
// if from is Header, and otherwise among the sentences. Only header lines and sentences are returned, and an error holds
// an InputError for each line that could not be read.
func Excerpt(text string, first int, from Role) ([]Line, error) {
	at := inBody
	if from == Header {
		at = inHeader
	}
	var lines []Line
	var errs []error
	for raw := range strings.SplitSeq(text, "\n") {
		var line Line
		at.read(&line, first, raw)
		if line.err != nil {
			errs = append(errs, engine.ErrorAt(first, line.err))
		} else if line.Role != Blank {
			lines = append(lines, line)
		}
		first++
	}
	return lines, errors.Join(errs...)
}
