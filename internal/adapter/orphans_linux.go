package adapter

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// AdoptOrphans makes this program the heir of the processes that leave an adapter's process group, as those under
// timeout or setsid do. sweep kills every child that it then has, so call that once all clients are closed.
func AdoptOrphans() (sweep func()) {
	if hasChildren() { // handed down by a shell's exec, and not ours to kill
		return func() {}
	}
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it there is just nobody to sweep
	return func() {
		// Each death may hand us the children of the dead.
		for killed := true; killed && hasChildren(); {
			killed = false
			for _, pid := range children() {
				if unix.Kill(pid, unix.SIGKILL) == nil {
					_, _ = unix.Wait4(pid, nil, 0, nil)
					killed = true
				}
			}
		}
	}
}

func hasChildren() bool {
	err := unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil)
	return !errors.Is(err, unix.ECHILD)
}

func children() (pids []int) {
	statuses, _ := filepath.Glob("/proc/[0-9]*/status")
	for _, path := range statuses {
		status, _ := os.ReadFile(path) // a process may have gone since
		if strings.Contains(string(status), "\nPPid:\t"+strconv.Itoa(os.Getpid())+"\n") {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			pids = append(pids, pid)
		}
	}
	return pids
}
