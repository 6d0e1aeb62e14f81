package vectorfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
)

var newest = profiles.All.Newest()

// finds has a case of two operations for each name.
func finds(names ...string) []Contents {
	files := []Contents{{Op: "json.canonical"}, {Op: "gfs.canonical"}}
	for i, file := range files {
		for _, name := range names {
			in := jsontext.Value(`{"text":"[]"}`)
			files[i].Cases = append(files[i].Cases,
				Case{ID: file.Op + "/" + name, In: in, Out: newest.Op(file.Op).Answer(in).Out})
		}
	}
	return files
}

func namesIn(t *testing.T, dir, op string) (names string) {
	t.Helper()
	set, err := Open(dir, profiles.All)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range must(set.Cases(op)) {
		names += strings.TrimPrefix(c.ID, op+"/")
	}
	return names
}

func TestAddsAtOnceLoseNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "deep", "finds")
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			must(0, CheckAdd(dir, newest, []string{"json.canonical"}))
			must(Add(dir, newest, finds(fmt.Sprint(i))))
		})
	}
	group.Wait()
	if names, files := namesIn(t, dir, "gfs.canonical"), snapshot(dir); len(names) != 8 || len(files) != 3 {
		t.Errorf("the set has the cases %s, in %d files", names, len(files))
	}
}

func TestAddCutShortCostsNoFind(t *testing.T) {
	for done := range 3 {
		dir := t.TempDir()
		must(Add(dir, newest, finds("a")[:1]))
		cutShort(dir, must(must(New(newest, nil, append(finds("a", "b")[:1], finds("b")[1])...)).Edits(dir))[:done])
		if got, want := namesIn(t, dir, "json.canonical"), []string{"a", "ab", "ab"}[done]; got != want {
			t.Errorf("after %d edits the set has %s, want %s", done, got, want)
		}
		must(Add(dir, newest, finds("c")))
		got := namesIn(t, dir, "json.canonical") + " " + namesIn(t, dir, "gfs.canonical")
		if want := []string{"ac c", "abc c", "abc bc"}[done]; got != want || len(snapshot(dir)) != 3 {
			t.Errorf("after %d edits and more finds the set has %s, want %s, in %d files",
				done, got, want, len(snapshot(dir)))
		}
	}
}

func TestCheckAddRefusesWhatAddWould(t *testing.T) {
	for want, spoil := range map[string]func(dir string){
		"no manifest in the folder lists": func(dir string) { put(dir, "gfs/gfs.canonical.json", "mine") },
		"that genvectors made": func(dir string) {
			must(0, must(New(newest, generated, gfsFile)).Write(dir))
		},
		"not a directory": func(dir string) { put(dir, "gfs", "mine") },
		"this release does not know": func(dir string) {
			must(Add(dir, newest, finds("a")))
			replace(dir, manifestPath, newest[0].Version, "99")
		},
	} {
		dir := t.TempDir()
		spoil(dir)
		before := snapshot(dir)
		_, added := Add(dir, newest, finds("b"))
		for _, err := range []error{CheckAdd(dir, newest, []string{"gfs.canonical"}), added} {
			if err == nil || filepath.Separator == '/' && !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
		if diff := cmp.Diff(before, snapshot(dir)); diff != "" {
			t.Errorf("%s: %s", want, diff)
		}
	}
}

func TestCheckAddLeavesNoFolder(t *testing.T) {
	top := filepath.Join(t.TempDir(), "new")
	must(0, CheckAdd(filepath.Join(top, "finds"), newest, []string{"gfs.canonical"}))
	if _, err := os.Stat(top); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestAddKeepsVersionsApart(t *testing.T) {
	first := *profiles.All[0]
	first.Versions = append([]profile.Version{{Name: "0", Ops: first.Versions[0].Ops}}, first.Versions...)
	known, dir := append(profile.List{&first}, profiles.All[1:]...), t.TempDir()
	must(Add(dir, known.At(profile.Choice{first.Name: "0"}), finds("a")))
	_, err := Add(dir, known.Newest(), finds("b"))
	if err == nil || !strings.Contains(err.Error(), "in another folder") {
		t.Errorf("got %v", err)
	}
	must(Add(dir, known.Newest(), finds("b")[1:]))
	if version := ManifestIn(dir).Profiles[0].Spec; version != "0" {
		t.Errorf("finds of another profile made the version %s", version)
	}
}
