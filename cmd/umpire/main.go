// Umpire referees recorded games of Star Trek: Attack Wing and Star Wars: Imperial Assault, and runs rulings written as
// Gherkin features. Run "umpire help" for its commands.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"example.com/umpire/cmd/umpire/internal/terminal"
)

func main() { os.Exit(int(run())) }

func run() status {
	err := newRootCommand().Execute()
	code := statusClean
	if err == nil || errors.As(err, &code) {
		return code
	}
	for line := range strings.SplitSeq(strings.TrimSpace("umpire: "+err.Error()), "\n") {
		fmt.Fprintln(os.Stderr, terminal.Safe(line))
	}
	return statusUnreadable
}
