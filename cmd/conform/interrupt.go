package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
)

// stalledAfter is how long a reader of our output may keep an interrupted command waiting.
const stalledAfter = 2 * time.Second

// interruptible gives a context that ends on Ctrl-C and its kin. None of them may end conform at once, nor may a write
// to a closed pipe, since that would leave the adapter running. Cancel it when the last adapter has ended.
func interruptible() (context.Context, context.CancelFunc) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // unlike Ignore, this is not passed on to the adapter
	ctx, stop := signal.NotifyContext(context.Background(),
		os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	sweep := adapter.AdoptOrphans()
	return ctx, func() {
		sweep()
		stop()
	}
}

// An interruptibleWriter stops waiting for a reader that has stalled, such as a pager, once it is done.
type interruptibleWriter struct {
	to   io.Writer
	done <-chan struct{}
}

func (w interruptibleWriter) Write(data []byte) (int, error) {
	text := string(data) // the write may outlast the call
	return len(data), waitUnless(w.done, func() error {
		_, err := io.WriteString(w.to, text)
		return err
	})
}

// show writes for people. After an interrupt, it gives up on a reader that has stalled.
func show(verdict harness.Verdict, write func() error) error {
	if verdict != harness.Interrupted {
		return unlessPipeClosed(write())
	}
	ctx, cancel := context.WithTimeout(context.Background(), stalledAfter)
	defer cancel()
	return unlessPipeClosed(waitUnless(ctx.Done(), write))
}

func waitUnless(done <-chan struct{}, work func() error) error {
	ended := make(chan error, 1)
	go func() { ended <- work() }()
	select {
	case err := <-ended:
		return err
	case <-done:
		return nil
	}
}
