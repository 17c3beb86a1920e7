package terminal

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// Progress counts games on a terminal, once a run has gone on long enough to need it. Elsewhere it does nothing.
type Progress struct {
	w     io.Writer
	start time.Time
	done  int
	bar   *progressbar.ProgressBar
}

// NewProgress starts the clock.
func NewProgress(w io.Writer) *Progress {
	if !Is(w) {
		return &Progress{}
	}
	return &Progress{w: w, start: time.Now()}
}

// Step counts one game. A bar that cannot be drawn is no reason to stop, so errors are dropped.
func (p *Progress) Step() {
	const patience, redraw = 500 * time.Millisecond, 100 * time.Millisecond
	p.done++
	if p.w == nil || p.bar == nil && time.Since(p.start) < patience {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(-1, progressbar.OptionSetWriter(p.w), progressbar.OptionSetDescription("games"),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(redraw), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	_ = p.bar.Set(p.done)
}

// Clear takes the count off the screen until the next step.
func (p *Progress) Clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// Above returns a writer that clears the count before it writes, so that the two never share a line.
func (p *Progress) Above(w io.Writer) io.Writer { return above{progress: p, w: w} }

type above struct {
	progress *Progress
	w        io.Writer
}

func (a above) Write(text []byte) (int, error) {
	a.progress.Clear()
	return a.w.Write(text)
}
