package adapter

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

// maxLine is the longest line that is read from an adapter.
const maxLine = 64 << 20

// pipeGrace is how long a dead process's pipes may stay open, held by a descendant that could not be killed.
const pipeGrace = 500 * time.Millisecond

// An adapter flushes each reply, and waking us for each would cost it more than many an answer does. So while it owes
// many, we nap between reads and take them in runs.
const (
	napAbove = 32 // replies owed
	nap      = 500 * time.Microsecond
	readSize = 256 << 10
)

// A process is one running adapter and its descendants. Its goroutines only move bytes: all decisions are made by the
// one goroutine that uses the client.
type process struct {
	input  chan []byte   // whole requests for stdin; nil once closed
	output chan []byte   // chunks of stdout; closed at its end
	exited chan struct{} // closed when the process is dead, and its descendants have been killed
	owed   atomic.Int64  // how many replies are awaited
	lines  lineCutter    // of the chunks that were taken

	cmd        *exec.Cmd
	family     *family
	pipes      []*os.File // our ends
	stderr     tail
	stderrDone chan struct{}
	stopped    chan struct{}
}

func launch(command []string, traceTo io.Writer) (*process, error) {
	p := &process{
		input:      make(chan []byte),
		output:     make(chan []byte, 1),
		exited:     make(chan struct{}),
		stderrDone: make(chan struct{}),
		stopped:    make(chan struct{}),
		cmd:        exec.Command(command[0], command[1:]...),
	}
	// With pipes of our own, Wait neither waits for them nor closes them with replies still unread.
	inR, inW, inErr := os.Pipe()
	outR, outW, outErr := replyPipe()
	errR, errW, errErr := os.Pipe()
	defer closeAll([]*os.File{inR, outW, errW})
	p.pipes = []*os.File{inW, outR, errR}
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = inR, outW, errW

	err := errors.Join(inErr, outErr, errErr)
	if err == nil {
		p.family, err = startFamily(p.cmd)
	}
	if err != nil {
		closeAll(p.pipes)
		return nil, err
	}
	go write(inW, p.input)
	go p.read(outR)
	go func() {
		defer close(p.stderrDone)
		_, _ = io.Copy(io.MultiWriter(&p.stderr, trace{traceTo, '!'}), errR) // any error is the end of stderr
	}()
	go func() {
		defer close(p.exited)
		_ = p.cmd.Wait() // ProcessState tells how it ended
		p.family.kill()
	}()
	return p, nil
}

func write(stdin *os.File, input <-chan []byte) {
	defer stdin.Close()
	for requests := range input {
		_, _ = stdin.Write(requests) // an adapter that no longer reads shows as a crash or a hang
	}
}

func (p *process) read(stdout io.Reader) {
	defer close(p.output)
	buffer := make([]byte, readSize)
	for {
		n, err := stdout.Read(buffer)
		if err != nil {
			return
		}
		select {
		case p.output <- bytes.Clone(buffer[:n]):
		case <-p.stopped:
			return
		}
		if p.owed.Load() > napAbove && n < readSize/8 {
			time.Sleep(nap)
		}
	}
}

// closeInput closes stdin behind the requests that were handed over.
func (p *process) closeInput() {
	if p.input != nil {
		close(p.input)
		p.input = nil
	}
}

// stop gives the process some time to exit, kills what is left, and tells whether it had exited by itself.
func (p *process) stop(ctx context.Context, patience time.Duration) bool {
	p.closeInput()
	exited := closesWithin(ctx, p.exited, patience)
	if !exited {
		_ = p.cmd.Process.Kill() // it may have exited just now
		<-p.exited
	}
	closesWithin(context.WithoutCancel(ctx), p.stderrDone, pipeGrace)
	close(p.stopped)
	closeAll(p.pipes)
	return exited
}

func closesWithin(ctx context.Context, done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	default:
	}
	select {
	case <-done:
		return true
	case <-ctx.Done():
		return false
	case <-time.After(limit):
		return false
	}
}

func closeAll(files []*os.File) {
	for _, file := range files {
		file.Close()
	}
}
