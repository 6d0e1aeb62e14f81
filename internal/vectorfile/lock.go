package vectorfile

import (
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/rogpeppe/go-internal/lockedfile"
)

const lockName = ".rollproof-lock"

// Locked runs work while no other process may write the set in dir. It creates the folder, and leaves behind neither
// its lock nor a new folder that stayed empty. Ctrl-C does not stop the work, which must be short.
func Locked(dir string, work func() error) error {
	for _, missing := range missingFolders(dir) {
		defer os.Remove(missing) // fails, as it should, once the folder holds anything
	}
	lock, err := takeLock(dir)
	if err != nil {
		return fileError(dir, "", err)
	}
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(held)
	defer releaseLock(lock)
	return work()
}

// missingFolders lists those on the way to dir that do not exist, the outermost first.
func missingFolders(dir string) []string {
	parent := filepath.Dir(filepath.Clean(dir))
	if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return nil
	}
	return append(missingFolders(parent), dir)
}

// takeLock tries again when the last holder has removed the file, or its folder, meanwhile.
func takeLock(dir string) (*lockedfile.File, error) {
	const mostTries = 1000 // a link that leads nowhere fails in the same way for ever
	path := filepath.Join(dir, lockName)
	for tries := 1; ; tries++ {
		var lock *lockedfile.File
		err := os.MkdirAll(dir, 0o777)
		if err == nil {
			lock, err = lockedfile.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
		}
		if err == nil {
			if err = stillInPlace(lock); err == nil {
				return lock, nil
			}
			lock.Close()
		}
		if !errors.Is(err, fs.ErrNotExist) || tries == mostTries {
			return nil, err
		}
	}
}

func stillInPlace(lock *lockedfile.File) error {
	ours, err := lock.Stat()
	if err != nil {
		return err
	}
	current, err := os.Stat(lock.Name())
	if err == nil && !os.SameFile(ours, current) {
		return fs.ErrNotExist
	}
	return err
}

// releaseLock removes the file while it is still locked. Windows removes no open file, and so only an unwanted one.
func releaseLock(lock *lockedfile.File) {
	err := os.Remove(lock.Name())
	lock.Close()
	if err != nil && runtime.GOOS == "windows" {
		os.Remove(lock.Name())
	}
}
