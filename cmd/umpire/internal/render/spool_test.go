package render

import (
	"fmt"
	"testing"
)

func TestASpoolGivesBackEveryLineInOrder(t *testing.T) {
	const lines = 300_000
	for name, folder := range map[string]string{"on disk": t.TempDir(), "with nowhere to write": t.TempDir() + "/absent"} {
		t.Setenv("TMPDIR", folder)
		var s spool
		for i := range lines {
			s.add(fmt.Appendf(nil, "line %d\n", i))
		}
		next := 0
		err := s.drain(func(line string) {
			if line == fmt.Sprintf("line %d\n", next) {
				next++
			}
		})
		if err != nil || next != lines || s.stuck != (name != "on disk") {
			t.Errorf("%s: %d lines came back in order, %v", name, next, err)
		}
	}
}
