package generate

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// setOf has a case for each name=digit, whose answer is that digit repeated.
func setOf(answers string) *vectorfile.Set {
	file := vectorfile.Contents{Op: "xoshiro.stream"}
	for pair := range strings.FieldsSeq(answers) {
		name, digit, _ := strings.Cut(pair, "=")
		file.Cases = append(file.Cases, vectorfile.Case{
			ID: "xoshiro.stream/" + name, In: must(protocol.Marshal(stream(int64(name[0])))),
			Out: jsontext.Value(`{"words":["` + strings.Repeat(digit, 16) + `"]}`),
		})
	}
	return must(vectorfile.New(profiles.All.Newest(), &Standard, file))
}

func TestUpdate(t *testing.T) {
	const file, manifest = "secret-rolls/xoshiro.stream.json", "manifest.json"
	for name, test := range map[string]struct {
		path, from, to string // an edit to the old set, which is "a=a b=b"
		next           string
		stops          error
		says           string
	}{
		"nothing new":               {next: "a=a b=b", says: "is up to date: 2 cases"},
		"cases come and go":         {next: "a=a c=c", says: "removed (1)\n  xoshiro.stream/b"},
		"another answer":            {next: "a=a b=f", stops: ErrAnswerChanged, says: "another answer (1)\n  xoshiro.stream/b"},
		"with another spec version": {manifest, profiles.All[0].Newest().Version, "0.1", "a=a b=f", nil, "the spec version goes from 0.1"},
		"CRLF hides no answer":      {file, "\n", "\r\n", "a=a b=f", ErrAnswerChanged, "xoshiro.stream/b"},
		"CRLF":                      {file, "\n", "\r\n", "a=a b=b", nil, "its layout, line ends or encoding"},
		"another layout":            {file, `, "`, ",\n\"", "a=a b=b", nil, "its layout, line ends or encoding"},
		"an edited answer":          {file, "bbbb", "eeee", "a=a b=b", nil, "mended"},
		"and a new case":            {file, "bbbb", "eeee", "a=a c=c b=b", nil, "mended"},
		"a broken file":             {file, "]", "", "a=a b=b", nil, "invalid JSON"},
		"a broken manifest":         {manifest, "]", "", "a=a b=b", vectorfile.ErrForeign, ""},
		"an edited manifest":        {manifest, `"count": 2`, `"count": 7`, "a=a b=b", nil, "mended"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(0, setOf("a=a b=b").Write(dir))
			if path := filepath.Join(dir, test.path); test.path != "" {
				must(0, os.WriteFile(path,
					[]byte(strings.ReplaceAll(string(must(os.ReadFile(path))), test.from, test.to)), 0o666))
			}
			next := setOf(test.next)
			if _, err := Check(dir, next); errors.Is(err, ErrStale) == (name == "nothing new") {
				t.Errorf("the check before gave %v", err)
			}
			if said, err := Update(dir, next); !errors.Is(err, test.stops) || !strings.Contains(said, test.says) {
				t.Errorf("got %v, want %v and %q in:\n%s", err, test.stops, test.says, said)
			}
			if _, err := Check(dir, next); (err == nil) != (test.stops == nil) {
				t.Errorf("the check after gave %v", err)
			}
		})
	}
}

func TestCheckNamesEveryCase(t *testing.T) {
	dir := t.TempDir()
	must(0, setOf("a=a").Write(dir))
	said, err := Check(dir, setOf("a=a b=b c=c d=d e=e f=f"))
	if !errors.Is(err, ErrStale) || strings.Count(said, "xoshiro.stream/") != 5 {
		t.Errorf("%v\n%s", err, said)
	}
}

func TestLongValuesAreShownWhereTheyDiffer(t *testing.T) {
	pad := strings.Repeat("0", 1000)
	lines := contrast("", pad+"old"+pad, pad+"new"+pad)
	if !strings.Contains(lines[0], "0old0") || !strings.Contains(lines[1], "0new0") || len(lines[0]) > 2*maxShown {
		t.Error(lines)
	}
}
