package report

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/testtools"
)

func TestMain(m *testing.M) {
	testtools.KeepFuzzersExploring()
	m.Run()
}

// Whatever is read as a report can be shown, and stays text.
func FuzzReadJSON(f *testing.F) {
	const markup = "<script>\x1b"
	counts := harness.Counts{Total: 1, Failed: 1}
	var seed bytes.Buffer
	err := JSON(&seed, &harness.Result{
		Format: harness.ResultFormat, Verdict: harness.Fail, Counts: counts, Invocation: []string{"conform", "run"},
		Adapter:  harness.Adapter{Name: markup, Command: []string{markup}},
		Vectors:  harness.Vectors{Digest: strings.Repeat("a", 64)},
		Problems: []protocol.Error{{Message: markup, Stderr: markup}},
		Diagnoses: []harness.Diagnosis{{Cause: harness.Cause{Pitfall: "p", Cause: markup, Fix: markup}, Op: "roll.id",
			Cases: []string{"roll.id/a"}}},
		Operations: []harness.Operation{{Name: "roll.id", Profile: "secret-rolls", Counts: counts}},
		Cases: []harness.Case{{ID: "roll.id/a", Op: "roll.id", Status: harness.Failed, Failure: &harness.Failure{
			Comment: markup, In: []byte("{}"), Expected: protocol.Answer{Out: []byte("{}")}, Pitfalls: []string{"p"},
			Steps: []protocol.Step{{Label: markup}, {Label: "^ ", Value: markup}},
			Differences: []harness.Difference{{Pointer: "/out/roll",
				Text: &harness.TextDifference{Before: markup, Expected: "é", Actual: "è"}}},
		}}},
	})
	if _, unread := ReadJSON(seed.Bytes()); err != nil || unread != nil {
		f.Fatal(err, unread)
	}
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, text []byte) {
		result, err := ReadJSON(text)
		if err != nil {
			return
		}
		var page, markdown strings.Builder
		table := NewTable(profiles.All.Newest(), []Run{{markup, result}, {"other", result}})
		if err := errors.Join(table.HTML(&page), table.Markdown(&markdown)); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(page.String(), "<script") || strings.Contains(page.String()+markdown.String(), "\x1b") {
			t.Errorf("text has become markup:\n%s\n%s", &page, &markdown)
		}
	})
}
