// Package report shows the result of a run: on a terminal, and as JSON, JUnit and Markdown. It judges nothing.
package report

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/compare"
	"github.com/rollproof/rollproof/internal/harness"
)

// JSON writes the report that schema/report.json or schema/comparison.json describes.
func JSON[R harness.Result | compare.Result](w io.Writer, result *R) error {
	return writeJSON(w, result)
}

func writeJSON(w io.Writer, document any) error {
	// Quoted output, the words of a command and the keys of a published file may hold any bytes.
	text, err := json.Marshal(document, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true),
		jsontext.EscapeForHTML(true))
	if err != nil {
		return err
	}
	for _, line := range safetext.Lines(string(text)) { // JSON itself leaves C1 controls and the like unescaped
		if _, err := io.WriteString(w, line+"\n"); err != nil {
			return err
		}
	}
	return nil
}
