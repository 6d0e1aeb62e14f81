package report

import (
	"io"
	"strings"
)

// KnownFailures writes ids as a file for --known-failures.
func KnownFailures(w io.Writer, ids []string) error {
	lines := append([]string{"# Cases that are known not to pass, for `conform run --known-failures`: an id or a glob a line."}, ids...)
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}
