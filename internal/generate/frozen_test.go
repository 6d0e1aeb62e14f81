package generate

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/vectorfile"
)

func at(version string, set *vectorfile.Set) *vectorfile.Set {
	set.Manifest.Profiles[0].Spec = version
	return set
}

func TestFrozenGuardsEachVersion(t *testing.T) {
	written := Frozen{}
	must(0, errors.Join(written.Freeze(at("1", setOf("a=a b=b"))), written.Freeze(at("2", setOf("a=a b=f")))))
	frozen := must(ParseFrozen(strings.ReplaceAll(written.Text(), "\n", "\r\n")))
	if diff := cmp.Diff(written, frozen); diff != "" {
		t.Error(diff)
	}
	for _, test := range []struct{ version, answers, names string }{
		{"1", "a=a b=b", ""},
		{"2", "a=a b=f", ""},
		{"1", "c=c a=a", ""},
		{"3", "a=f b=a", ""},
		{"1", "a=a b=f", "xoshiro.stream at 1: not the frozen answer (1)\n  xoshiro.stream/b\n"},
		{"2", "a=c b=f", "xoshiro.stream at 2: not the frozen answer (1)\n  xoshiro.stream/a\n"},
	} {
		report, err := frozen.Guard(at(test.version, setOf(test.answers)))
		if errors.Is(err, ErrAnswerChanged) != (test.names != "") || !strings.HasPrefix(report, test.names) {
			t.Errorf("%s at %s: %v\n%s", test.answers, test.version, err, report)
		}
	}
}

func TestADamagedRecordIsRefused(t *testing.T) {
	for _, text := range []string{"AAAAAAAA\n", "## op 1\nAAAAAAAA\n<<<<<<< HEAD\n", "## op\n"} {
		if _, err := ParseFrozen(text); err == nil {
			t.Errorf("%q reads", text)
		}
	}
}
