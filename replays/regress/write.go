package regress

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/replays"
)

// The baseline is one file, so that one rename replaces all of it or none.
const (
	fileName    = "games.baseline"
	magic       = "umpire baseline "
	version     = 1
	draftPrefix = "." + fileName + "-"
	lastLine    = "end of baseline"
)

func (a *account) encode() []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "\ngame %q %d %q %q %s\n", a.name, a.line, a.title, a.game, a.digest)
	for _, s := range a.steps {
		fmt.Fprintf(&b, "%d | %s\n", s.line, s.text)
		for _, fact := range s.facts {
			b.WriteString(strings.TrimRight("    "+field(fact.Subject)+": "+field(fact.Aspect)+" = "+field(fact.Value), " ") + "\n")
		}
		if len(s.rules) > 0 {
			b.WriteString("  under " + engine.JoinIDs(s.rules, " ") + "\n")
		}
		for _, finding := range s.findings {
			b.WriteString("  ! " + finding.String() + "\n")
		}
	}
	fmt.Fprintf(&b, "verdict %s %q\n", a.verdict, a.result)
	return b.Bytes()
}

// field quotes a text only if it could be taken for the punctuation around it.
func field(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r == ':' || r == '=' || r == '"' || !strconv.IsPrint(r) }) ||
		text != strings.TrimSpace(text) {
		return strconv.Quote(text)
	}
	return text
}

func (r ruling) String() string {
	text := strings.TrimSpace(r.kind + " " + string(r.rule))
	if len(r.because) > 0 {
		text += " because " + engine.JoinIDs(r.because, " ")
	}
	return text
}

// draft is a baseline being written beside the old one.
type draft struct {
	file  *os.File
	out   *bufio.Writer
	games int
}

func newDraft(dir string) (*draft, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	clearDrafts(dir)
	file, err := os.CreateTemp(dir, draftPrefix+"*")
	if err != nil {
		return nil, err
	}
	d := &draft{file: file, out: bufio.NewWriter(file)}
	fmt.Fprintf(d.out, "%s%d\n", magic, version)
	for _, game := range replays.Games() {
		for _, aspect := range game.Aspects() {
			fmt.Fprintf(d.out, "aspect %q %q\n", game.Name(), aspect)
		}
	}
	return d, nil
}

// clearDrafts removes what interrupted runs have left. One that stays does no harm, so its errors mean nothing.
func clearDrafts(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// add leaves any error in the buffered writer, for commit to find.
func (d *draft) add(encoded []byte) {
	_, _ = d.out.Write(encoded)
	d.games++
}

func (d *draft) commit() error {
	if d.games == 0 {
		return errors.New("no game could be read, so the baseline was left as it was")
	}
	fmt.Fprintf(d.out, "\n%s\n", lastLine)
	if err := errors.Join(d.out.Flush(), d.file.Chmod(0o644), d.file.Sync(), d.file.Close()); err != nil {
		return err
	}
	return os.Rename(d.file.Name(), filepath.Join(filepath.Dir(d.file.Name()), fileName))
}

// discard clears up. After a commit there is nothing to clear, so its errors mean nothing.
func (d *draft) discard() {
	_ = d.file.Close()
	_ = os.Remove(d.file.Name())
}
