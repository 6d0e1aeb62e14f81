package adapter

import (
	"os"
	"os/exec"

	"golang.org/x/sys/unix"
)

// A tether kills a process group when this program dies, even of SIGKILL. It is a pipe that nobody writes to. The
// adapter inherits the reading end, on which the kernel is asked to signal the group once the writing end is closed.
// Unlike Pdeathsig, that also reaches a program behind a launcher.
type tether struct{ theirs, ours *os.File }

func newTether(cmd *exec.Cmd) (*tether, error) {
	theirs, ours, err := blockingPipe()
	cmd.ExtraFiles = []*os.File{theirs}
	return &tether{theirs, ours}, err
}

// tie does nothing on a kernel that refuses: the adapter then still sees the end of its stdin.
func (t *tether) tie(group int) {
	fd := t.theirs.Fd()
	_, _ = unix.FcntlInt(fd, unix.F_SETOWN, -group)
	if _, err := unix.FcntlInt(fd, unix.F_SETSIG, int(unix.SIGKILL)); err == nil {
		_, _ = unix.FcntlInt(fd, unix.F_SETFL, unix.O_ASYNC)
	}
}

func (t *tether) close() { closeAll([]*os.File{t.theirs, t.ours}) }
