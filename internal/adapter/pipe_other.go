//go:build !linux

package adapter

import "os"

func replyPipe() (r, w *os.File, err error) { return os.Pipe() }
