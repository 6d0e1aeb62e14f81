package vectorfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
)

const streamPath = "secret-rolls/xoshiro.stream.json"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func streamFile(word string) Contents {
	in := jsontext.Value(`{"state":"` + strings.Repeat("1", 64) + `","count":1}`)
	return Contents{Op: "xoshiro.stream", Cases: []Case{
		{ID: "xoshiro.stream/a", Comment: "é", Pitfalls: []string{"splitmix"}, In: in, Out: jsontext.Value(`{"words":["` + strings.Repeat(word, 16) + `"]}`)},
		{ID: "xoshiro.stream/b", Comment: "refused", In: in, Error: protocol.InvalidArgument},
	}}
}

func saved(t *testing.T, recipe *Recipe, files ...Contents) string {
	dir := filepath.Join(t.TempDir(), "set")
	if err := must(New(profiles.All.Newest(), recipe, files...)).Write(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func put(dir, name, text string) {
	path := filepath.Join(dir, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o777))
	must(0, os.WriteFile(path, []byte(text), 0o666))
}

func get(dir, name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }

func replace(dir, name, from, to string) {
	put(dir, name, strings.Replace(get(dir, name), from, to, 1))
}

// rewrite changes the stream file as a careful user would, its hash too.
func rewrite(dir, text string) {
	replace(dir, manifestPath, hashOf([]byte(get(dir, streamPath))), hashOf([]byte(text)))
	put(dir, streamPath, text)
}

func TestOpenNamesTheFault(t *testing.T) {
	for _, test := range []struct{ file, from, to, want string }{
		{streamPath, `"count": 2`, `"count": "2"`, "at /count: expected integer"},
		{streamPath, `"count": 2`, `"count": 2.0`, "at /count: expected a plain integer"},
		{streamPath, `"count": 2`, `"count": 3`, "at /count: it is 3, but there are 2 cases"},
		{streamPath, `"refused"`, `"Refused"`, "has another at /profiles/0/files/0/sha256"},
		{streamPath, `stream/b"`, `stream/a"`, "at /cases/1/id: xoshiro.stream/a is the id of /cases/0 too"},
		{streamPath, `stream/b"`, `ints/b"`, "at /cases/1/id: xoshiro.ints/b does not start with"},
		{streamPath, `stream/b"`, `stream/$(b)"`, "at /cases/1/id: does not match"},
		{streamPath, `"error"`, `"eror"`, "at /cases/1: missing properties: 'out'"},
		{streamPath, `"error"`, `"out": {}, "error"`, "at /cases/1/out: not allowed"},
		{streamPath, `"invalid_argument"`, `"internal"`, "at /cases/1/error: internal is not among the errors"},
		{streamPath, `"count":1`, `"count":0`, "at /cases/0/in/count: must be >= 1"},
		{streamPath, `["2`, `["`, "at /cases/0/out/words/0: does not match"},
		{streamPath, `"refused"`, `"\ud800"`, "at /cases/1/comment: invalid JSON on line 6"},
		{streamPath, "]\n}", "", "invalid JSON on line"},
		{manifestPath, `"count": 2`, `"count": 1`, "manifest.json says 1 at /profiles/0/files/0/count"},
		{manifestPath, `"format": 1`, `"format": 2`, "manifest.json: at /format: it is 2, and this release reads format 1"},
		{manifestPath, `"path": "`, `"path": "../set/`, "manifest.json: at /profiles/0/files/0/path: does not match"},
		{manifestPath, `"path": "`, `"path": "/`, "at /profiles/0/files/0/path: does not match"},
		{manifestPath, streamPath, "Manifest.json", "at /profiles/0/files/0/path: Manifest.json is in the set already"},
		{manifestPath, streamPath, "gone.json", "gone.json: "},
	} {
		dir := saved(t, nil, streamFile("2"))
		replace(dir, test.file, test.from, test.to)
		_, err := Open(dir, profiles.All)
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.HasPrefix(err.Error(), dir) {
			t.Errorf("with %s for %s:\n got %v\nwant %s", test.to, test.from, err, test.want)
		}
	}
}

func TestOpenReadsEverySpelling(t *testing.T) {
	both := func(change func(string) string) func(string) {
		return func(dir string) {
			put(dir, manifestPath, change(get(dir, manifestPath)))
			put(dir, streamPath, change(get(dir, streamPath)))
		}
	}
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	for name, respell := range map[string]func(dir string){
		"CRLF": both(crlf),
		"BOM":  both(func(text string) string { return "\ufeff" + text }),
		"UTF-16": both(func(text string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(text)))
		}),
		"indented": func(dir string) {
			text := jsontext.Value(strings.ReplaceAll(get(dir, streamPath), `\u00e9`, "é"))
			must(0, text.Indent())
			put(dir, streamPath, string(text))
		},
		"no last line end": both(strings.TrimSpace),
		"unknown keys": func(dir string) {
			rewrite(dir, strings.NewReplacer(`"id"`, `"new": [], "id"`, `"notes"`,
				`"new": 1, "notes"`).Replace(get(dir, streamPath)))
			put(dir, manifestPath, strings.ReplaceAll(get(dir, manifestPath), "{", `{"new": 1,`))
		},
	} {
		t.Run(name, func(t *testing.T) {
			want := streamFile("2")
			want.Notes = profiles.All.Newest().Op(want.Op).Notes
			dir := saved(t, nil, want)
			respell(dir)
			if diff := cmp.Diff(want, must(must(Open(dir, profiles.All)).contents(want.Op))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOpenTakesSetsOfOtherReleases(t *testing.T) {
	for name, renames := range map[string][]string{
		"spec":      {profiles.All[0].Newest().Version, "0.1"},
		"profile":   {`"name": "secret-rolls"`, `"name": "future"`},
		"operation": {`"xoshiro.stream`, `"future.stream`},
	} {
		dir := saved(t, nil, streamFile("2"))
		rename := strings.NewReplacer(append(renames, `"words"`, `"outputs"`)...).Replace
		rewrite(dir, rename(get(dir, streamPath)))
		put(dir, manifestPath, rename(get(dir, manifestPath)))
		set, err := Open(dir, profiles.All)
		if err != nil || len(must(set.Cases(set.Manifest.Files()[0].Op))) != 2 {
			t.Errorf("another %s: %v", name, err)
		}
	}
}

func TestOpenFollowsNoLinkOutOfTheFolder(t *testing.T) {
	dir, outside := saved(t, nil, streamFile("2")), filepath.Join(t.TempDir(), "outside.json")
	must(0, os.Rename(filepath.Join(dir, streamPath), outside))
	if err := os.Symlink(outside, filepath.Join(dir, streamPath)); err != nil {
		t.Skip(err)
	}
	if _, err := Open(dir, profiles.All); err == nil {
		t.Error("it opened")
	}
}
