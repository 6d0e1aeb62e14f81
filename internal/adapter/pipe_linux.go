package adapter

import (
	"os"

	"golang.org/x/sys/unix"
)

// replyPipe makes a roomy pipe, a write to which wakes nobody while we nap.
func replyPipe() (r, w *os.File, err error) {
	if r, w, err = blockingPipe(); err == nil {
		_, _ = unix.FcntlInt(r.Fd(), unix.F_SETPIPE_SZ, readSize) // the usual size is only slower
	}
	return r, w, err
}

// blockingPipe makes a pipe that Go's poller does not watch.
func blockingPipe() (r, w *os.File, err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, os.NewSyscallError("pipe2", err)
	}
	return os.NewFile(uintptr(ends[0]), "|0"), os.NewFile(uintptr(ends[1]), "|1"), nil
}
