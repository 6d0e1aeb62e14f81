package adapter

import (
	"os"

	"golang.org/x/sys/unix"
)

// replyPipe makes a roomy pipe that Go's poller does not watch, so that a write to it wakes nobody while we nap.
func replyPipe() (r, w *os.File, err error) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, os.NewSyscallError("pipe2", err)
	}
	_, _ = unix.FcntlInt(uintptr(ends[0]), unix.F_SETPIPE_SZ, readSize) // the usual size is only slower
	return os.NewFile(uintptr(ends[0]), "|0"), os.NewFile(uintptr(ends[1]), "|1"), nil
}
