package main

import (
	"fmt"

	"example.com/umpire/engine"
)

// status is an exit status. A command that has already said what was wrong returns one as its error; any other error is
// printed, and exits with statusUnreadable. The worse of two is their max.
type status int

const (
	statusClean status = iota
	statusFaults
	statusUnreadable
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// err is the status as a command's result.
func (s status) err() error {
	if s == statusClean {
		return nil
	}
	return s
}

func statusOf(verdict engine.Verdict, strict bool) status {
	switch {
	case verdict == engine.VerdictUnreadable:
		return statusUnreadable
	case verdict == engine.VerdictIllegal, strict && verdict == engine.VerdictUnverified:
		return statusFaults
	}
	return statusClean
}
