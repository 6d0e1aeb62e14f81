package profiles

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/recording"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Recordings stand in PROFILE/testdata/recordings/VERSION, and are held to that version alone.
func TestReferenceAgreesWithTheOriginals(t *testing.T) {
	for _, p := range All {
		folders, _ := filepath.Glob(filepath.Join(folderOf(p), "*"))
		if len(folders) == 0 {
			t.Errorf("%s has no recordings", p.Name)
		}
		for _, folder := range folders {
			t.Run(p.Name+" "+filepath.Base(folder), func(t *testing.T) {
				t.Parallel()
				spec, err := p.At(filepath.Base(folder))
				if err != nil {
					t.Fatal(err)
				}
				lines := readRecordings(t, folder)
				for _, lack := range missingCases(spec, lines) {
					t.Errorf("%s; record fresh inputs with conform compare --spec %s=%s --record",
						lack, p.Name, spec.Version)
				}
				checkAnswers(t, spec, lines)
			})
		}
	}
}

func folderOf(p *profile.Profile) string {
	return filepath.Join(strings.ReplaceAll(p.Name, "-", ""), "testdata", "recordings")
}

func checkAnswers(t *testing.T, spec *profile.Spec, lines []recording.Line) {
	misses := 0
	for _, line := range lines {
		op := spec.Op(line.Op)
		if op == nil {
			t.Fatalf("%s has no operation %s", spec.Name, line.Op)
		}
		if got := op.Answer(line.In); !protocol.Same(line.Answer, got) {
			t.Errorf("%s %.500s\noriginal:  %.500s%s\nreference: %.500s%s",
				line.Op, line.In, line.Out, line.Error, got.Out, got.Error)
			if misses++; misses == 5 {
				return
			}
		}
	}
}

// valid tells whether a line shows its operation at work: an input is answered, and what a check is given holds.
func valid(op *profile.Op, line recording.Line) bool {
	has := func(text []byte, part string) bool { return bytes.Contains(text, []byte(part)) }
	switch {
	case op.Kind != profile.Verdict:
		return line.Out != nil
	case has(line.Out, `"problems"`): // a journal with no opening holds under nearly any rules
		return has(line.Out, `"problems":[]`) && has(line.In, "revealed")
	}
	return has(line.Out, `"faults":[]`) || has(line.Out, "true") && !has(line.Out, "false")
}

// missingCases names the operations of which less than a twentieth of the lines are valid.
func missingCases(spec *profile.Spec, lines []recording.Line) (lacks []string) {
	for _, op := range spec.Ops {
		all, good := 0, 0
		for _, line := range lines {
			if line.Op == op.Name {
				if all++; valid(op, line) {
					good++
				}
			}
		}
		if good == 0 || good*20 < all {
			lacks = append(lacks, fmt.Sprintf("%s has %d valid cases of %d", op.Name, good, all))
		}
	}
	return lacks
}

func TestInputsRecordedAgainUnderAnotherLabelAreMissed(t *testing.T) {
	oldest := All.At(profile.Choice{All[0].Name: All[0].Versions[0].Name})[0]
	lines := readRecordings(t, filepath.Join(folderOf(All[0]), oldest.Version))
	relabelled := calls.Under{Rules: secretrolls.Rules{Version: secretrolls.Version{Label: "another/1"}}}
	again := profile.Spec{Ops: []*profile.Op{
		profile.Define(profile.Typed[calls.RollVerifyIn, calls.RollVerifyOut]{
			Name: "roll.verify", Answer: relabelled.RollVerify,
		}),
		profile.Define(profile.Typed[calls.Document, calls.JournalCheckOut]{
			Name: "journal.check", Answer: relabelled.JournalCheck,
		}),
	}}
	for i, line := range lines {
		if op := again.Op(line.Op); op != nil {
			lines[i].Answer = op.Answer(line.In)
		}
	}
	lacks := missingCases(oldest, lines)
	want := []string{"roll.verify has 0 valid cases of 17", "journal.check has 0 valid cases of 32"}
	if !slices.Equal(lacks, want) {
		t.Errorf("got %q, want %q", lacks, want)
	}
}

func readRecordings(t *testing.T, folder string) (all []recording.Line) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "*.jsonl.gz"))
	for _, path := range paths {
		zipped, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		lines, err := recording.Read(bytes.NewReader(zipped))
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		all = append(all, lines...)
	}
	return all
}
