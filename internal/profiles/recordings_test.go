package profiles

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"
)

var suite = All.Newest()

type recording struct {
	Op    string         `json:"op"`
	In    jsontext.Value `json:"in"`
	Out   any            `json:"out"`
	Error string         `json:"error"`
}

func TestReferenceAgreesWithTheOriginals(t *testing.T) {
	for name, count := range map[string]int{
		"primitives": 3685, "dice": 20998, "journals": 5897, "gfs": 4154, "ultimate": 381,
		"long-numbers": 120, "gfs-long-numbers": 120,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			recordings := readRecordings(t, name)
			if len(recordings) != count {
				t.Fatalf("%d recordings, want %d", len(recordings), count)
			}
			misses := 0
			for _, want := range recordings {
				if diff := disagreement(t, want); diff != "" {
					t.Errorf("%s %s (-original +reference):\n%s", want.Op, want.In, diff)
					if misses++; misses == 5 {
						return
					}
				}
			}
		})
	}
}

func disagreement(t *testing.T, want recording) string {
	t.Helper()
	op := suite.Op(want.Op)
	if op == nil {
		t.Fatalf("no operation %s", want.Op)
	}
	answer := op.Answer(want.In)
	got := recording{Op: want.Op, Error: answer.Error}
	if answer.Out != nil {
		if err := json.Unmarshal(answer.Out, &got.Out); err != nil {
			t.Fatal(err)
		}
	}
	want.In = nil
	return cmp.Diff(want, got)
}

func readRecordings(t *testing.T, name string) []recording {
	t.Helper()
	paths, _ := filepath.Glob("*/testdata/recordings/*/" + name + ".jsonl.gz")
	file, err := os.Open(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	var all []recording
	for lines := jsontext.NewDecoder(unzipped); ; {
		var r recording
		if err := json.UnmarshalDecode(lines, &r); errors.Is(err, io.EOF) {
			return all
		} else if err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
	}
}
