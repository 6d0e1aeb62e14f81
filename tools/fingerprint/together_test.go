package main

import (
	"bytes"
	"io"
	"slices"
	"testing"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/report"
	"github.com/rollproof/rollproof/tools/internal/wrongport"
)

func TestEightMistakesShowInOneShortRun(t *testing.T) {
	r, err := openRecord()
	if err != nil {
		t.Fatal(err)
	}
	mistakes, err := wrongport.Named(r.set.Suite, []string{
		"json-line-separators-raw", "json-slash-escaped", "json-zero-fraction-dropped", "json-depth-one-more",
		"int-no-rejection", "dice-remainder-truncates", "time-impossible-day-accepted", "field-c1-controls-accepted",
	})
	if err != nil {
		t.Fatal(err)
	}
	selection, err := harness.Select(r.set, harness.Filters{Profiles: []string{"secret-rolls"}})
	if err != nil {
		t.Fatal(err)
	}
	result, err := r.tree.Run(t.Context(), harness.Options{Selection: selection}, mistakes...)
	if err != nil {
		t.Fatal(err)
	}
	var text bytes.Buffer
	if err := (report.Terminal{}).Write(&text, io.Discard, result); err != nil ||
		bytes.Count(text.Bytes(), []byte("\n")) >= 150 {
		t.Errorf("%v\n%s", err, &text)
	}
	for _, p := range mistakes {
		if !slices.ContainsFunc(result.Findings, func(f harness.Finding) bool {
			return f.Rule == p.Rule &&
				f.Pitfall == p.Name
		}) {
			t.Fatalf("%s is not named:\n%s", p.Name, &text)
		}
	}
}
