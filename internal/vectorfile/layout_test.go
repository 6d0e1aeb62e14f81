package vectorfile

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/testtools"
)

func TestMain(m *testing.M) {
	testtools.KeepFuzzersExploring()
	m.Run()
}

func TestLoadGivesWhatWasWritten(t *testing.T) {
	file := streamFile("2")
	set := must(Load(os.DirFS(saved(t, nil, file)), profiles.All))
	got := must(set.Cases(file.Op))
	if diff := cmp.Diff(file.Cases, got); diff != "" {
		t.Error(diff)
	}
	if set.Digest() != must(New(profiles.All.Newest(), nil, file)).Digest() ||
		set.Digest() == must(New(profiles.All.Newest(), nil, streamFile("3"))).Digest() {
		t.Error("the digest does not follow the contents")
	}
}

func TestLoadLosesNoCaseInSilence(t *testing.T) {
	dir := saved(t, nil, streamFile("2"))
	replace(dir, streamPath, `{"id": `, `{"id" `)
	if cases, err := must(Load(os.DirFS(dir), profiles.All)).Cases("xoshiro.stream"); err == nil {
		t.Errorf("got %d cases of 2, and no error", len(cases))
	}
}

// FuzzLayout requires that what is read is written as ASCII, and reads back the same.
func FuzzLayout(f *testing.F) {
	marks := string(must(json.Marshal("\", \"in\": \n🎲\x7f, ")))
	f.Add(must(streamFile("2").encode()))
	f.Add([]byte(strings.ReplaceAll(`{"cases":[
		{"out":{"a":1, "out": 2},"in":{"a":M, "out": {}, "error": M, M: "a, "},"pitfalls":[M,M],"comment":M,"id":"xoshiro.stream/a"},
		{"id":"xoshiro.stream/b","comment":"","in":{"a":1, "out": 2},"error":"e"}],"count":2,"notes":M}`, "M", marks)))
	f.Fuzz(func(t *testing.T, given []byte) {
		const op = "xoshiro.stream"
		parsed, _, err := parseFile(op, given)
		if err != nil || len(parsed.Cases) == 0 {
			t.Skip()
		}
		text := must(parsed.encode())
		if slices.Max(text) > '~' {
			t.Errorf("not ASCII: %s", text)
		}
		whole, count, err := parseFile(op, text)
		if err != nil {
			t.Fatal(err)
		}
		set := inMemory(Manifest{Profiles: []Profile{{Files: []File{{Op: op, Count: count}}}}}, nil,
			map[string][]byte{"": text})
		if diff := cmp.Diff(whole, must(set.contents(op))); diff != "" {
			t.Error(diff)
		}
		if changes := compareCases(parsed.Cases, whole.Cases); len(slices.Concat(changes[:]...)) > 0 {
			t.Errorf("writing changed the cases: %v", changes)
		}
	})
}

func FuzzManifest(f *testing.F) {
	f.Add(must(must(New(profiles.All.Newest(), &Recipe{Seed: 1<<64 - 1, Scale: 2}, streamFile("2"))).Manifest.encode()))
	f.Fuzz(func(t *testing.T, given []byte) {
		manifest, err := parseManifest(given)
		if err != nil {
			t.Skip()
		}
		for _, file := range manifest.Files() {
			if !fs.ValidPath(file.Path) || strings.ContainsAny(file.Path, `\:`) {
				t.Errorf("%q may lead out of the folder", file.Path)
			}
		}
		if diff := cmp.Diff(manifest, must(parseManifest(must(manifest.encode())))); diff != "" {
			t.Error(diff)
		}
	})
}
