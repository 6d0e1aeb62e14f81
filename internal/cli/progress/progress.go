// Package progress shows, on a terminal, how long work is getting on.
package progress

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	delay    = 500 * time.Millisecond // short work shows nothing
	interval = 100 * time.Millisecond
)

// A State is a moment of the work. With a Total of 0, only the label and the time are shown.
type State struct {
	Label       string
	Done, Total int64
}

// IsTerminal tells whether file is a terminal that understands escape codes.
func IsTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// Show keeps a line on stderr up to date with state, if that is a terminal, until stop is called and clears it.
// It polls, so that the work pays nothing for it.
func Show(state func() State) (stop func()) {
	if !IsTerminal(os.Stderr) {
		return func() {}
	}
	quit, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		var line line
		defer line.clear()
		for wait := delay; ; wait = interval {
			select {
			case <-quit:
				return
			case <-time.After(wait):
				line.draw(state())
			}
		}
	}()
	return func() {
		close(quit)
		<-done
	}
}

type line struct {
	bar   *progressbar.ProgressBar
	state State
}

func (l *line) draw(state State) {
	if l.bar == nil || state.Total != l.state.Total || state.Label != l.state.Label {
		l.clear()
		l.bar = newBar(state)
	}
	l.state = state
	_ = l.bar.Set64(state.Done) // a bar that cannot be drawn is no reason to stop
	l.bar.Describe(state.Label) // Set64 draws only when the count has moved
}

func (l *line) clear() {
	if l.bar != nil {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
}

func newBar(state State) *progressbar.ProgressBar {
	options := []progressbar.Option{
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(state.Label),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(true),
		progressbar.OptionSetSpinnerChangeInterval(0), // or it would draw from a goroutine of its own
		progressbar.OptionSetWidth(30),
	}
	if state.Total == 0 {
		return progressbar.NewOptions64(-1, options...)
	}
	return progressbar.NewOptions64(state.Total, append(options, progressbar.OptionShowCount())...)
}
