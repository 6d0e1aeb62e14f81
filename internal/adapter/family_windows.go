package adapter

import (
	"fmt"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// A family is a process and its descendants: here, a job object.
type family struct {
	job windows.Handle
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, fmt.Errorf("creating a job object: %w", err)
	}
	f := &family{job: job}
	// A group of its own keeps the console's Ctrl-C from the adapter, where it would look like a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		f.kill()
		return nil, err
	}
	var assignErr error
	err = cmd.Process.WithHandle(func(process uintptr) {
		assignErr = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	if err != nil || assignErr != nil {
		// Windows refuses a process that has exited already, which its exit status will explain better.
		_ = cmd.Process.Kill()
	}
	return f, nil
}

func (f *family) kill() {
	_ = windows.TerminateJobObject(f.job, 1) // the job is usually empty by now
	_ = windows.CloseHandle(f.job)
}
