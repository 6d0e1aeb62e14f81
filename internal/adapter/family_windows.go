package adapter

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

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
	if err := f.start(cmd); err != nil {
		if cmd.Process != nil {
			_, _ = cmd.Process.Kill(), cmd.Wait() // it has not run yet
		}
		f.kill()
		return nil, err
	}
	return f, nil
}

// resumeProcess takes the process, as os/exec does not keep the handle of its first thread.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// start lets the process run only once it is in the job, so that none of its children escapes.
func (f *family) start(cmd *exec.Cmd) error {
	// Our handle is closed however we end, and the family ends with it.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	var pinner runtime.Pinner // the call takes its address as a number
	pinner.Pin(&limits)
	defer pinner.Unpin()
	_, err := windows.SetInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return fmt.Errorf("setting up a job object: %w", err)
	}
	// A group of its own keeps the console's Ctrl-C from the adapter, where it would look like a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		return err
	}
	handleErr := cmd.Process.WithHandle(func(process uintptr) {
		if err = windows.AssignProcessToJobObject(f.job, windows.Handle(process)); err != nil {
			return
		}
		if status, _, _ := resumeProcess.Call(process); status != 0 {
			err = windows.NTStatus(status)
		}
	})
	if err := errors.Join(handleErr, err); err != nil {
		return fmt.Errorf("starting it in a job object: %w", err)
	}
	return nil
}

func (f *family) kill() {
	_ = windows.TerminateJobObject(f.job, 1) // the job is usually empty by now
	_ = windows.CloseHandle(f.job)
}
