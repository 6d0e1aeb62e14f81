package pitfalls

import (
	"regexp"
	"slices"
	"testing"

	"github.com/rollproof/rollproof/internal/ops"
)

func TestCatalogueIsWellFormed(t *testing.T) {
	wellNamed, causes := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)+$`), map[string]bool{}
	for _, name := range Names() {
		fields, _ := readFile("catalogue", name)
		for key := range fields {
			if !slices.Contains([]string{"first", "cause", "fix", "default", "report", "use"}, key) {
				t.Errorf("%s has the unknown field %q", name, key)
			}
		}
		p := Find(name)
		if p == nil || !wellNamed.MatchString(name) || ops.Find(p.First) == nil || p.Cause == "" || p.Fix == "" || causes[p.First+p.Cause] {
			t.Fatalf("%s needs a name of lower-case words, an operation, a cause of its own and a fix", name)
		}
		causes[p.First+p.Cause] = true
	}
}

func TestTableReadsBack(t *testing.T) {
	if EncodeTable(Committed().Answers()) != committedText {
		t.Error("the table changes when it is read and written")
	}
}

func TestFingerprintsAreOfValues(t *testing.T) {
	of := func(out string) Fingerprint { return FingerprintOf(ops.Answer{Out: []byte(out)}) }
	if a, b := of(`{"result":[1,0,"é"],"cursor":0}`), of(`{ "cursor":0.0, "result":[1e0,-0,"\u00e9"] }`); a != b || a == of(`{"result":[0,1,"é"],"cursor":0}`) {
		t.Errorf("the fingerprints are %s and %s", a, b)
	}
	if FingerprintOf(ops.Answer{Error: "invalid_json", Message: "a"}) != FingerprintOf(ops.Answer{Error: "invalid_json", Message: "b"}) {
		t.Error("the message counts")
	}
	if of("") != NoAnswer || FingerprintOf(ops.Answer{Error: ops.Internal}) != NoAnswer {
		t.Error("a crash has a fingerprint")
	}
}
