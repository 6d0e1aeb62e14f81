package features

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// inResults is what the original's result shows of a feature, and which features may have caused it.
var inResults = map[string][]string{
	`"type":"operation"`: {Arithmetic}, `"type":"negation"`: {Arithmetic}, `"type":"function"`: {Functions},
	`"type":"reference"`: {References}, `"type":"text"`: {Sentences}, `"type":"branch"`: {Branches},
	`"type":"list"`: {Lists, Repeat, Branches}, `"exploded":true`: {Explode, Matches},
	`"rerolled":true`: {Reroll, Unique}, `"kept":false`: {Keep, Reroll, Unique, Conditions},
	`"success":true`: {Successes}, `"critical":"`: {Marks}, `"look":"`: {Marks}, `"groups":[[`: {Matches},
	`"parts":{"count"`: {Computed}, `"expression-1"`: {Groups}, `},{"expression"`: {Instructions},
}

// inCanonicalForms matches a feature in a canonical form without texts and labels, if and only if it is there.
var inCanonicalForms = map[string]string{
	Keep:       `[kd][hl]\d`,
	Explode:    `!($|[^=])|d(\d+|F)!=`,
	Faces:      `dF|d\[`,
	Functions:  `(floor|ceil|round|abs|min|max)\(`,
	Clamp:      `(min|max)-?\d`,
	Sort:       `s[ad]`,
	Marks:      `c[sf]|look`,
	References: `\$`,
	Repeat:     `repeat`,
	Branches:   `i\[|S`,
}

func TestFeaturesAgreeWithWhatTheOriginalAnswered(t *testing.T) {
	patterns := map[string]*regexp.Regexp{}
	for name, pattern := range inCanonicalForms {
		patterns[name] = regexp.MustCompile(pattern)
	}
	words := regexp.MustCompile(`(look\[|d\{)[^\]}]*`)
	seen := map[string]int{}
	for _, r := range readRecordings(t) {
		got := Of(r.In.Expression)
		has := func(name string) bool { return slices.Contains(got, name) }
		for sign, causes := range inResults {
			if strings.Contains(r.Out.Result, sign) {
				if seen[sign]++; !slices.ContainsFunc(causes, has) {
					t.Errorf("%q needs %v, but its result has %s", r.In.Expression, got, sign)
				}
			}
		}
		if r.Out.Canonical == "" || strings.ContainsAny(r.Out.Canonical, `"L`) {
			continue
		}
		form := words.ReplaceAllString(r.Out.Canonical, "$1")
		for name, pattern := range patterns {
			there := pattern.MatchString(form)
			if there != has(name) {
				t.Errorf("%q needs %v, but %s in %q is %v", r.In.Expression, got, name, form, there)
			} else if there {
				seen[name]++
			}
		}
	}
	if len(seen) != len(inResults)+len(inCanonicalForms) {
		t.Errorf("the recordings show only %v", seen)
	}
}

type recording struct {
	In struct {
		Expression string `json:"expression"`
	} `json:"in"`
	Out struct {
		Canonical string `json:"canonical"`
		Result    string `json:"result"`
	} `json:"out"`
}

func readRecordings(t *testing.T) (all []recording) {
	paths, _ := filepath.Glob("../testdata/recordings/*0.3.1/dice.jsonl.gz")
	if len(paths) == 0 {
		t.Fatal("no recordings")
	}
	file, err := os.Open(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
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
