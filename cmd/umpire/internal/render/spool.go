package render

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
)

// spool holds lines that cannot be written until the last is known: in memory while they are few, and then in a
// temporary file, so that memory does not grow with the number of games. The zero value is empty and ready.
type spool struct {
	held    []byte
	file    *os.File
	spilled int64
	// stuck is set if there is no room on disk, and everything more stays in memory.
	stuck bool
}

func (s *spool) add(lines []byte) {
	const mostHeld = 1 << 20
	if s.held = append(s.held, lines...); len(s.held) < mostHeld || s.stuck {
		return
	}
	var err error
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "umpire-"); err == nil {
			// Where an open file can be removed, an interrupted run then leaves nothing behind.
			_ = os.Remove(s.file.Name())
		}
	}
	if err == nil {
		_, err = s.file.Write(s.held)
	}
	if s.stuck = err != nil; !s.stuck {
		s.spilled, s.held = s.spilled+int64(len(s.held)), s.held[:0]
	}
}

// drain gives back each line, with its end.
func (s *spool) drain(each func(line string)) error {
	var all io.Reader = bytes.NewReader(s.held)
	if s.file != nil {
		defer os.Remove(s.file.Name())
		defer s.file.Close()
		all = io.MultiReader(io.NewSectionReader(s.file, 0, s.spilled), all)
	}
	for lines := bufio.NewReader(all); ; {
		line, err := lines.ReadString('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		each(line)
	}
}
