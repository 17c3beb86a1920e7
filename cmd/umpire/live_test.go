package main

import (
	"bufio"
	"io"
	"os/exec"
	"strings"
	"testing"
)

// The answer is read while the input is still open, so the test hangs unless it comes line by line.
func TestALiveGameIsAnsweredLineByLine(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "umpire", "verify", "-")
	typed, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil || inErr != nil || outErr != nil {
		t.Fatal(err, inErr, outErr)
	}
	answers := bufio.NewScanner(out)
	exchange := func(lines, want string) {
		t.Helper()
		if _, err := io.WriteString(typed, lines); err != nil {
			t.Fatal(err)
		}
		for answers.Scan() {
			if strings.HasPrefix(answers.Text(), "-:") {
				break
			}
		}
		if !strings.HasPrefix(answers.Text(), want) {
			t.Fatalf("after %q: got %q, want %q", lines, answers.Text(), want)
		}
	}
	exchange("game: Attack Wing\nplayer: Home\nship: Enterprise = U.S.S. Enterprise-D\nplayer: Visitor\nship: Fina = Fina Prime\n"+
		"captain: Vidiian Commander\nround 2\ngiven Enterprise is grappled by Fina\nEnterprise moves 3 straight\n", "-:9: illegal: Enterprise")
	exchange("undo\n", "-:10: note: undo withdraws line 9")
	exchange("Enterprise mvoes 2 straight\n", "-:11: unreadable:")
	if err := typed.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := io.Copy(io.Discard, out); err != nil {
		t.Fatal(err)
	}
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != int(statusUnreadable) {
		t.Errorf("exit status %d", cmd.ProcessState.ExitCode())
	}
}
