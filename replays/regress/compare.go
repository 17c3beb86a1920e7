package regress

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/replays"
)

// Status is how a game stands against the baseline.
type Status string

// The statuses. Only Changed is the engine's doing.
const (
	Same    Status = "same"
	Changed Status = "changed"
	// New is a log that the baseline does not have, Missing the reverse, and Edited one whose sentences have changed.
	New     Status = "new"
	Missing Status = "missing"
	Edited  Status = "edited"
)

// Comparison is one game, held against the baseline.
type Comparison struct {
	// File is the log's path or, for a missing game, the name that the baseline has for it.
	File   string `json:"file"`
	Line   int    `json:"line"`
	Title  string `json:"title"`
	Status Status `json:"status"`
	// Divergence is set for a changed game.
	Divergence *Divergence `json:"divergence,omitempty"`
}

// Compare reports on every game of the logs and of the baseline. Those that are where they were come first, in order.
// With update, it then replaces the baseline as Record does.
func (r Run) Compare(update bool, report func(Comparison)) error {
	stored, file, err := openBaseline(r.Baseline)
	if err != nil {
		return err
	}
	defer file.Close()
	var next *draft
	if update {
		if next, err = newDraft(r.Baseline); err != nil {
			return err
		}
		defer next.discard()
	}
	var strays []stray
	for game := range r.judge(stored.comparer(update)) {
		if game.err != nil {
			return game.err
		}
		if update {
			next.add(game.encoded)
		}
		if s := newStray(game); s.claim(stored.byDigest[s.digest], func(e *entry) bool { return e.name == s.name }) {
			report(s.Comparison)
		} else {
			strays = append(strays, s)
		}
	}
	stored.settle(strays, report)
	if !update {
		return nil
	}
	// Some systems cannot replace a file that is open.
	return errors.Join(file.Close(), next.commit())
}

func openBaseline(dir string) (*baseline, *os.File, error) {
	path := filepath.Join(dir, fileName)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, fmt.Errorf("%s holds no baseline; make one with umpire regress record", dir)
	} else if err != nil {
		return nil, nil, err
	}
	var stored *baseline
	info, err := file.Stat()
	if err == nil {
		stored, err = readBaseline(path, file, info.Size())
	}
	if err != nil {
		return nil, nil, errors.Join(err, file.Close())
	}
	return stored, file, nil
}

// comparer is the part of a comparison that workers can do at once: it claims nothing.
func (b *baseline) comparer(encode bool) func(*judged) {
	shared := map[aspectOf]bool{}
	for _, game := range replays.Games() {
		shared[aspectOf{game.Name(), momentAspect}] = true
		for _, aspect := range game.Aspects() {
			if key := (aspectOf{game.Name(), aspect}); b.aspects[key] {
				shared[key] = true
			}
		}
	}
	return func(game *judged) {
		now := game.account
		if encode {
			game.encoded = now.encode()
		}
		candidates := b.byDigest[now.digest]
		if len(candidates) == 0 {
			return
		}
		at := max(0, slices.IndexFunc(candidates, func(e *entry) bool { return e.name == now.name && e.line == now.line }))
		var was *account
		if was, game.err = b.account(candidates[at]); game.err == nil {
			game.divergence = diverge(was, now, func(aspect string) bool { return shared[aspectOf{now.game, aspect}] })
		}
	}
}

// stray is a game that has yet to be paired with an entry.
type stray struct {
	Comparison
	name, digest string
}

func newStray(game *judged) stray {
	s := stray{name: game.account.name, digest: game.account.digest}
	s.Comparison = Comparison{
		File: game.report.File, Line: game.report.Line, Title: strings.Clone(game.report.Title), Status: Same, Divergence: game.divergence,
	}
	if s.Divergence != nil {
		s.Status = Changed
	}
	return s
}

func (s *stray) claim(entries []*entry, fits func(*entry) bool) bool {
	for _, e := range entries {
		if !e.claimed && fits(e) {
			e.claimed = true
			return true
		}
	}
	return false
}

// settle pairs off what is left. A game that has only moved to another file is still compared. After those, a game is an
// edit of one that its file has lost: by title if possible, and otherwise in order.
func (b *baseline) settle(strays []stray, report func(Comparison)) {
	for i := range strays {
		if s := &strays[i]; !s.claim(b.byDigest[s.digest], func(*entry) bool { return true }) {
			s.Status, s.Divergence = New, nil
		}
	}
	lost := map[string][]*entry{}
	for _, e := range b.entries {
		if !e.claimed {
			lost[e.name] = append(lost[e.name], e)
		}
	}
	for _, byTitle := range []bool{true, false} {
		for i := range strays {
			s := &strays[i]
			if s.Status == New && s.claim(lost[s.name], func(e *entry) bool { return !byTitle || e.title == s.Title }) {
				s.Status = Edited
			}
		}
	}
	for _, s := range strays {
		report(s.Comparison)
	}
	for _, e := range b.entries {
		if !e.claimed {
			report(Comparison{File: e.name, Line: e.line, Title: e.title, Status: Missing})
		}
	}
}
