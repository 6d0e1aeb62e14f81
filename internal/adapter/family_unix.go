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
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &family{leader: cmd.Process.Pid}, nil
}

func (f *family) kill() {
	_ = syscall.Kill(-f.leader, syscall.SIGKILL) // the group is usually empty by now
}
