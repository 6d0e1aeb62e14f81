// Package verifytest helps to test a [verify.Scheme] on the files that the originals publish.
//
// Its testdata has a file of each shape, with made-up seeds, and expected.tsv has the status of each. The rolls,
// records and replies were made by the originals' own code; the GFS lists and wrappers are laid out as the source of
// Galabet's API has them.
package verifytest

import (
	"embed"
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/verify"
)

//go:embed testdata
var samples embed.FS

// Sample gives a file of testdata, after replacing the first of each old text by the new one that follows it.
func Sample(name string, oldAndNew ...string) string {
	text, err := samples.ReadFile("testdata/" + name)
	if err != nil {
		panic(err)
	}
	return Edit(string(text), oldAndNew...)
}

// Edit replaces as [Sample] does. It panics if an old text is not there, lest a test try the honest file.
func Edit(text string, oldAndNew ...string) string {
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(text, oldAndNew[i]) {
			panic(fmt.Sprintf("%q is not in the text", oldAndNew[i]))
		}
		text = strings.Replace(text, oldAndNew[i], oldAndNew[i+1], 1)
	}
	return text
}

// Items splits a JSON list.
func Items(list string) (items []string) {
	var values []jsontext.Value
	if err := json.Unmarshal([]byte(list), &values); err != nil {
		panic(err)
	}
	for _, value := range values {
		items = append(items, string(value))
	}
	return items
}

// List joins items to a JSON list.
func List(items ...string) string { return "[" + strings.Join(items, ",") + "]" }

// Unused stands for the status of a file beside a flag that it was not checked against.
const Unused verify.Status = "unused"

// A Case is a file, what the player gives, and what they must be told.
type Case struct {
	Text   string
	Flags  string // as on a command line; --table takes the name of a sample
	Status verify.Status
	Says   []string // parts of the verdict's JSON, with ' for "
}

// Check gives the verdict on a text, and the error about an unused flag.
func Check(t testing.TB, schemes []*verify.Scheme, text, flags string) (*verify.Verdict, error) {
	t.Helper()
	options := verify.Options{Values: verify.Values{}, Versions: map[string]string{}}
	for words := strings.Fields(flags); len(words) > 0; words = words[1:] {
		name := strings.TrimPrefix(words[0], "--")
		if name == "rolls" {
			options.Rolls = true
			continue
		}
		switch words = words[1:]; name {
		case "spec":
			profile, version, _ := strings.Cut(words[0], "=")
			options.Versions[profile] = version
		case "table":
			options.Values[name] = []string{Sample(words[0])}
		default:
			options.Values[name] = append(options.Values[name], words[0])
		}
	}
	verifier, err := verify.New(schemes, options)
	if err != nil {
		t.Fatal(err)
	}
	verdict := verifier.Check("file", strings.NewReader(text), int64(len(text)))
	return verdict, verifier.Unused()
}

// Run runs each case as a subtest.
func Run(t *testing.T, schemes []*verify.Scheme, cases map[string]Case) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			verdict, unused := Check(t, schemes, c.Text, c.Flags)
			status := verdict.Status
			if unused != nil && status != verify.Unreadable {
				status = Unused
			}
			text, err := json.Marshal(verdict, jsontext.AllowInvalidUTF8(true))
			if err != nil {
				t.Fatal(err)
			}
			said := strings.NewReplacer(`\"`, "'", `"`, "'").Replace(string(text))
			if status != c.Status {
				t.Errorf("%s, want %s: %.3000s", status, c.Status, said)
			}
			for _, want := range c.Says {
				if !strings.Contains(said, want) {
					t.Errorf("%q is not in %.3000s", want, said)
				}
			}
			if h := verdict.History; h != nil && (h.Holds+h.Fails+h.NotCheckedYet != h.Items || h.Holds < 0) {
				t.Errorf("the counts do not add up: %+v", h)
			}
		})
	}
}

// Is makes a case.
func Is(status verify.Status, text, flags string, says ...string) Case {
	return Case{text, flags, status, says}
}
