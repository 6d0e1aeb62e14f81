package vectorfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/profiles"
)

const gfsPath = "gfs/gfs.commitment.json"

var (
	generated    = &Recipe{Scale: 1}
	gfsFile      = Contents{Op: "gfs.commitment"}
	ultimateFile = Contents{Op: "ultimate.roll"}
)

func snapshot(dir string) map[string]string {
	files := map[string]string{}
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[name] = get(dir, name)
		}
		return err
	}))
	return files
}

func TestWriteTouchesOnlyItsOwnFiles(t *testing.T) {
	dir, want := saved(t, generated, streamFile("2"), gfsFile), saved(t, generated, streamFile("3"), ultimateFile)
	for _, folder := range []string{dir, want} {
		put(folder, "README", "mine")
		put(folder, "secret-rolls/mine.json", "{}")
	}
	if err := must(New(profiles.All.Newest(), generated, ultimateFile, streamFile("3"))).Write(dir); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(snapshot(want), snapshot(dir)); diff != "" {
		t.Error(diff)
	}
}

func TestWriteRefusesWhatIsNotItsOwn(t *testing.T) {
	for name, spoil := range map[string]func(dir string){
		"an unlisted file":      func(dir string) { put(dir, "ultimate/ultimate.roll.json", "mine") },
		"no manifest":           func(dir string) { must(0, os.Remove(filepath.Join(dir, manifestPath))) },
		"a web page's manifest": func(dir string) { put(dir, manifestPath, `{"name":"my app"}`) },
		"a newer set":           func(dir string) { replace(dir, manifestPath, `"format": 1`, `"format": 2`) },
		"saved finds":           func(dir string) { replace(dir, manifestPath, `"recipe"`, `"other"`) },
		"a file not to remove":  func(dir string) { put(dir, gfsPath, "mine") },
		"a file for a folder":   func(dir string) { put(dir, "ultimate", "mine") },
		"a folder for a file": func(dir string) {
			must(0, os.Remove(filepath.Join(dir, streamPath)))
			put(dir, streamPath+"/mine", "mine")
		},
	} {
		dir := saved(t, generated, streamFile("2"), gfsFile)
		spoil(dir)
		before := snapshot(dir)
		if err := must(New(profiles.All.Newest(), generated, streamFile("3"), ultimateFile)).Write(dir); !errors.Is(err,
			ErrForeign) {
			t.Errorf("%s: got %v", name, err)
		}
		if diff := cmp.Diff(before, snapshot(dir)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	if err := must(New(profiles.All.Newest(), nil, streamFile("3"))).Write(saved(t, generated,
		gfsFile)); !errors.Is(err, ErrForeign) {
		t.Errorf("finds over a generated set: got %v", err)
	}
}

// cutShort does the first edits of a write, and leaves what a killed process would.
func cutShort(dir string, edits []Edit) {
	root := must(os.OpenRoot(dir))
	must(0, errors.Join(apply(root, edits), root.Close()))
	put(dir, draftName, "half a file")
	put(dir, lockName, "")
}

func TestWriteCutShortIsNoticedAndMended(t *testing.T) {
	next := must(New(profiles.All.Newest(), generated, streamFile("3"), ultimateFile))
	want := snapshot(saved(t, generated, streamFile("3"), ultimateFile))
	for _, fresh := range []bool{true, false} {
		for done := 1; done < 3; done++ {
			dir := t.TempDir()
			if !fresh {
				dir = saved(t, generated, streamFile("2"), gfsFile)
			}
			cutShort(dir, must(next.Edits(dir))[:done])
			if _, err := Open(dir, profiles.All); err == nil {
				t.Errorf("after %d edits the set opens", done)
			}
			must(0, Locked(dir, func() error { return next.Write(dir) }))
			if diff := cmp.Diff(want, snapshot(dir)); diff != "" {
				t.Errorf("after %d edits and another write: %s", done, diff)
			}
		}
	}
}

func TestNewValidates(t *testing.T) {
	for want, files := range map[string][]Contents{
		"xoshiro.stream.json: at /cases/0/out/words/0": {streamFile("x")},
		"gfs.commitment is in the set already":         {gfsFile, gfsFile},
		`there is no operation "dice.juggle"`:          {{Op: "dice.juggle"}},
	} {
		if _, err := New(profiles.All.Newest(), nil, files...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
