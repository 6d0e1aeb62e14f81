package diagnose_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/diagnose"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

var standard = sync.OnceValue(func() *vectorfile.Set {
	set, err := vectorfile.Load(rollproof.Vectors(), profiles.All)
	if err != nil {
		panic(err)
	}
	return set
})

// A port gives its answer to a case.
type port func(c *vectorfile.Case) protocol.Answer

func observe(answer port, ops ...string) (observations []*diagnose.Observation) {
	for _, op := range ops {
		cases, _ := standard().Cases(op)
		for i := range cases {
			got := answer(&cases[i])
			failed := !protocol.Same(got, cases[i].Answer())
			observations = append(observations,
				&diagnose.Observation{Case: &cases[i], Op: op, Failed: failed, Got: got})
		}
	}
	return observations
}

// findings gives each as its rule, and "=" and its cause if it has one.
func findings(answer port, ops ...string) (all []string) {
	for _, f := range diagnose.Diagnose(standard().Suite, observe(answer, ops...)) {
		names := []string{f.Rule.ID}
		for _, p := range f.Causes {
			names = append(names, p.Name)
		}
		all = append(all, strings.Join(names, "="))
	}
	return all
}

// respelling replaces pairs of texts in each output.
func respelling(pairs ...string) port {
	replacer := strings.NewReplacer(pairs...)
	return func(c *vectorfile.Case) protocol.Answer {
		if c.Out == nil {
			return c.Answer()
		}
		return protocol.Answer{Out: []byte(replacer.Replace(string(c.Out)))}
	}
}

func TestOneMistakeGivesOneFinding(t *testing.T) {
	t.Parallel()
	for want, test := range map[string]struct {
		port port
		ops  []string
	}{
		"json:slash=json-slash-escaped": {respelling("/", `\\/`), []string{"json.canonical", "dice.roll"}},
		"dice:write-fudge":              {respelling("dF", "df"), []string{"dice.canonical", "dice.roll"}},
		"dice:die":                      {respelling(`\"rerolled\"`, `\"reRolled\"`), []string{"dice.canonical", "dice.roll"}},
	} {
		if got := findings(test.port, test.ops...); !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestAPartOfAMistakeHasItsCause(t *testing.T) {
	t.Parallel()
	found := diagnose.Diagnose(standard().Suite,
		observe(respelling(`\\\\`, `\\\\`, `\\b`, `\\u0008`), "json.canonical"))
	if len(found) != 1 || len(found[0].Causes) != 1 || !found[0].Partly {
		t.Fatalf("got %d findings, the first %+v", len(found), *found[0])
	}
}

func TestAWrongHashDoesNotHideABadDate(t *testing.T) {
	t.Parallel()
	got := findings(func(c *vectorfile.Case) protocol.Answer {
		if c.Op() == "journal.hash" && (c.Out != nil || c.Rule == "time:month-end") {
			return protocol.Answer{Out: fmt.Appendf(nil, `{"hash":"%064x"}`, len(c.In))}
		}
		return respelling("/", `\\/`)(c)
	}, "json.canonical", "journal.hash")
	if diff := cmp.Diff([]string{"json:slash=json-slash-escaped", "time:month-end"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAPortThatAlwaysSaysTheSameGetsNoCause(t *testing.T) {
	t.Parallel()
	for op, outs := range map[string][]string{
		"json.canonical": {`{"text":"[]"}`}, "seed.state": nil, "roll.verify": {`{"valid":true}`, `{"valid":false}`},
		"journal.check": {`{"problems":[]}`}, "gfs.digest": {`{"digest":"00"}`}, "gfs.verify": {`{"faults":[]}`},
		"ultimate.verify": {`{"faces_match":true,"proof_match":true}`},
	} {
		constants := []protocol.Answer{{Error: protocol.Internal}}
		for _, kind := range standard().Suite.Op(op).Errors() {
			constants = append(constants, protocol.Answer{Error: kind})
		}
		for _, out := range outs {
			constants = append(constants, protocol.Answer{Out: []byte(out)})
		}
		for _, constant := range constants {
			got := findings(func(*vectorfile.Case) protocol.Answer { return constant }, op)
			if strings.Contains(fmt.Sprint(got), "=") || constant.Error == protocol.Internal &&
				!slices.Equal(got, []string{""}) {
				t.Errorf("always saying %s%s in %s gives %q", constant.Out, constant.Error, op, got)
			}
		}
	}
}

func TestAPortThatAlwaysCrashesBreaksNoRule(t *testing.T) {
	t.Parallel()
	observations := observe(func(*vectorfile.Case) protocol.Answer { return protocol.Answer{} }, "roll.id")[:5]
	for _, o := range observations {
		o.Fault = "crash"
	}
	if found := diagnose.Diagnose(standard().Suite, observations); len(found) != 1 || found[0].Rule.ID != "" {
		t.Errorf("got %d findings, the first %+v", len(found), *found[0])
	}
}

func TestEveryFailureIsExplainedOnce(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		trigger := []byte(rapid.StringMatching(`[0-9a-z"\\]{1,2}`).Draw(t, "trigger"))
		wrong := rapid.SampledFrom([]protocol.Answer{{Out: []byte(`{}`)}, {Error: "x"}, {Error: protocol.Internal},
			{}}).Draw(t, "answer")
		observations := observe(func(c *vectorfile.Case) protocol.Answer {
			if bytes.Contains(c.In, trigger) {
				return wrong
			}
			return c.Answer()
		}, "seed.commitment", "gfs.commitment", "gfs.chain")
		found := diagnose.Diagnose(standard().Suite, observations)
		for _, o := range observations {
			if slices.Contains(found, o.Finding) != o.Failed {
				t.Fatalf("%s: failed is %v, and its finding %+v", o.ID, o.Failed, o.Finding)
			}
		}
	})
}

func FuzzTableReadsBack(f *testing.F) {
	f.Add("#\n\na-pitfall stamp\n key:answer other:?\n")
	f.Fuzz(func(t *testing.T, text string) {
		table := diagnose.ParseTable(text)
		if diff := cmp.Diff(table, diagnose.ParseTable(table.String())); diff != "" {
			t.Error(diff)
		}
	})
}
