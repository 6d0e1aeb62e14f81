//go:build unix

package adapter

import (
	"os/exec"
	"syscall"
)

// A family is a process and its descendants: here, a process group. That also keeps the terminal's Ctrl-C from the
// adapter, where it would look like a crash.
type family struct {
	leader int
	tether *tether
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	tether, err := newTether(cmd)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		tether.close()
		return nil, err
	}
	tether.tie(cmd.Process.Pid)
	return &family{cmd.Process.Pid, tether}, nil
}

func (f *family) kill() {
	_ = syscall.Kill(-f.leader, syscall.SIGKILL) // the group is usually empty by now
	f.tether.close()
}
