package progress

import (
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapeCodes tells whether the console takes them. One that is not asked to would print them as text.
func enableEscapeCodes(console *os.File) bool {
	const wanted = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	var mode uint32
	handle := windows.Handle(console.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil && windows.SetConsoleMode(handle, mode|wanted) == nil
}
