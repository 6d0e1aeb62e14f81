// Package progress shows, on a terminal, how long work is getting on.
package progress

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	delay    = 500 * time.Millisecond // short work shows nothing
	interval = 100 * time.Millisecond

	usualWidth = 80 // of a terminal that does not tell its own
)

// A State is a moment of the work. With a Total of 0, only the label and the time are shown.
type State struct {
	Label       string
	Done, Total int64
}

// IsTerminal tells whether file is a terminal that understands escape codes.
func IsTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapeCodes(file)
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

// clear overwrites the line with spaces, so that the bar needs no escape code, which NO_COLOR may forbid.
func (l *line) clear() {
	if l.bar != nil {
		width, _, _ := term.GetSize(int(os.Stderr.Fd()))
		fmt.Fprintf(os.Stderr, "\r%*s\r", cmp.Or(width, usualWidth)-1, "")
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
