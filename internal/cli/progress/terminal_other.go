//go:build !windows

package progress

import "os"

func enableEscapeCodes(*os.File) bool { return true }
