package pitfalls

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// sound is a run of the standard set in which every case passed.
var sound = sync.OnceValue(func() (observations []Observation) {
	set, err := vectorfile.Load(rollproof.Vectors())
	if err != nil {
		panic(err)
	}
	for _, op := range ops.All() {
		cases, err := set.Cases(op.Name, nil)
		if err != nil {
			panic(err)
		}
		for i := range cases {
			observations = append(observations, Observe(op.Name, &cases[i]))
		}
	}
	return observations
})

var answers = sync.OnceValue(func() map[string]Answers { return Committed().Answers() })

// portWith runs a port with some pitfalls on the operations that start with prefix.
func portWith(prefix string, names ...string) (observations []Observation) {
	for _, o := range sound() {
		for _, name := range names {
			if wrong, fails := answers()[name].Wrong[o.Key]; fails && o.passed() {
				o.Got = wrong
			} else if fails && o.Got != wrong {
				o.Got = "other"
			}
		}
		if strings.HasPrefix(o.Op, prefix) {
			observations = append(observations, o)
		}
	}
	return observations
}

func diagnosis(observations []Observation) string {
	var named []string
	for _, f := range Committed().Diagnose(observations) {
		named = append(named, strings.Join(append([]string{f.Pitfall}, f.Alternatives...), " or "))
	}
	slices.Sort(named)
	return strings.Join(named, ", ")
}

func TestEachPitfallIsNamedAlone(t *testing.T) {
	for _, p := range All() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			observations := portWith("", p.Name)
			last := 0
			for i, o := range observations {
				if !o.passed() {
					last = i
				}
			}
			if got := diagnosis(observations[:min(len(observations), last+200)]); got != p.Name {
				t.Errorf("diagnosed as %q; a pitfall needs cases that tell it from the others, and two if its answers are weak", got)
			}
		})
	}
}

func TestPartOfARunNamesNoOtherPitfallAsTheCause(t *testing.T) {
	t.Parallel()
	for _, p := range All() {
		for _, prefix := range []string{p.First, "journal.check", "roll.verify", "gfs.verify"} {
			for _, f := range Committed().Diagnose(portWith(prefix, p.Name)) {
				if f.Pitfall != p.Name && !slices.Contains(f.Alternatives, p.Name) {
					t.Errorf("%s, run on %s alone, is diagnosed as %s", p.Name, prefix, f.Pitfall)
				}
			}
		}
	}
}

func TestNoThirdPitfallIsNamedForAPair(t *testing.T) {
	t.Parallel()
	random, names, both := rand.New(rand.NewPCG(1, 2)), Names(), 0
	const pairs = 100
	for range pairs {
		// Neighbours in the catalogue are in the same part of a port.
		i := random.IntN(len(names) - 20)
		pair := []string{names[i], names[i+1+random.IntN(19)]}
		findings := Committed().Diagnose(portWith("", pair...))
		for _, f := range findings {
			if !slices.Contains(pair, f.Pitfall) && !slices.ContainsFunc(f.Alternatives, func(name string) bool { return slices.Contains(pair, name) }) {
				t.Errorf("%q is diagnosed as %s", pair, f.Pitfall)
			}
		}
		if len(findings) == 2 {
			both++
		}
	}
	// The others are pairs in which one pitfall hides all cases of the other.
	if t.Logf("both are named for %d of %d pairs", both, pairs); both < pairs/2 {
		t.Fail()
	}
}

func TestAPortThatAlwaysSaysTheSameGetsNoCause(t *testing.T) {
	t.Parallel()
	constants := []ops.Answer{{Error: ops.Internal}, {Out: []byte(`{"valid":true}`)}, {Out: []byte(`{"valid":false}`)},
		{Out: []byte(`{"faults":[]}`)}, {Out: []byte(`{"problems":[]}`)}, {Out: []byte(`{"faces_match":true,"proof_match":true}`)}}
	for _, op := range ops.All() {
		for _, kind := range op.Errors() {
			constants = append(constants[:len(constants):len(constants)], ops.Answer{Error: kind})
		}
	}
	for _, op := range ops.All() {
		for _, constant := range constants {
			for _, keepsRefusals := range []bool{false, true} {
				observations, got := portWith(op.Name), FingerprintOf(constant)
				for i, o := range observations {
					if !keepsRefusals || !o.Expected.has(refusalMark) {
						observations[i].Got = got
					}
				}
				if named := diagnosis(observations); named != "" {
					t.Errorf("always saying %s%s in %s is diagnosed as %s", constant.Out, constant.Error, op.Name, named)
				}
			}
		}
	}
}

func TestWrongAnswersOfItsOwnGetNoCause(t *testing.T) {
	t.Parallel()
	observations := portWith("gfs.", "gfs-key-decoded")
	for i, o := range observations {
		if !o.passed() {
			observations[i].Got = Fingerprint(fmt.Sprint(i))
		}
	}
	if named := diagnosis(observations); named != "" {
		t.Errorf("diagnosed as %s", named)
	}
}

func TestOnePassedCaseClearsAPitfall(t *testing.T) {
	t.Parallel()
	observations := portWith("gfs.digest", "gfs-key-decoded")
	i := slices.IndexFunc(observations, func(o Observation) bool { return !o.passed() })
	observations[i].Got = observations[i].Expected
	if named := diagnosis(observations); named != "" {
		t.Errorf("diagnosed as %s", named)
	}
}

func TestALoneWeakAnswerGetsNoCause(t *testing.T) {
	t.Parallel()
	failures := 0
	observations := slices.DeleteFunc(portWith("roll.verify", "verify-any-spelling"), func(o Observation) bool {
		if !o.passed() {
			failures++
		}
		return !o.passed() && failures > 1
	})
	if named := diagnosis(observations); named != "" || failures == 0 {
		t.Errorf("one of %d failures is diagnosed as %q", failures, named)
	}
}
