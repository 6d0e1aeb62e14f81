package generate

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/schema"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func stream(count int64) calls.StreamIn {
	return calls.StreamIn{State: strings.Repeat("1", 64), Count: count}
}

func anything(protocol.Answer) error { return nil }

func streamOp(random func(*rand.Rand) calls.StreamIn, named ...profile.Case) *profile.Op {
	return profile.Define(profile.Typed[calls.StreamIn, calls.StreamOut]{
		Name: "xoshiro.stream", Answer: calls.XoshiroStream, Scope: calls.StreamScope,
		Inputs: profile.Inputs[calls.StreamIn]{
			Named:  func() []profile.Case { return named },
			Random: []profile.Generator[calls.StreamIn]{{Make: random, InSet: 8}},
		},
	})
}

// streamFile has random cases too, half of whose draws are out of scope.
func streamFile(recipe vectorfile.Recipe, named ...profile.Case) (vectorfile.Contents, error) {
	return fileOf(streamOp(func(r *rand.Rand) calls.StreamIn { return stream(r.Int64N(40) - 20) }, named...),
		recipe, schema.ValidateInput)
}

func TestRandomCasesKeepTheirIDsAndInputs(t *testing.T) {
	small := must(streamFile(Standard)).Cases
	large := must(streamFile(vectorfile.Recipe{Seed: Standard.Seed, Scale: 3},
		profile.Case{Name: "new", Rule: "a:b", In: stream(1), Want: anything})).Cases
	if diff := cmp.Diff(small, large[1:9]); diff != "" || len(large) != 25 ||
		small[7].ID != "xoshiro.stream/random-007" {
		t.Errorf("%d cases, the eighth %s\n%s", len(large), small[7].ID, diff)
	}
	if cmp.Equal(small, must(streamFile(vectorfile.Recipe{Seed: 5, Scale: 1})).Cases) {
		t.Error("the seed changes nothing")
	}
	for _, c := range large {
		if c.Error != "" {
			t.Errorf("%s is out of scope: %s", c.ID, c.In)
		}
	}
}

func TestEveryFaultyCaseIsReported(t *testing.T) {
	_, err := streamFile(Standard,
		profile.Case{Name: "twin", Rule: "a:b", In: stream(1), Want: anything},
		profile.Case{Name: "twin", Rule: "a:b", In: stream(1), Want: anything},
		profile.Case{Name: "random-999", Rule: "a:b", In: stream(1), Want: anything},
		profile.Case{Name: "Loud", Rule: "a:b", In: stream(1), Want: anything},
		profile.Case{Name: "ruleless", In: stream(1), Want: anything},
		profile.Case{Name: "aimless", Rule: "a:b", In: stream(1)},
		profile.Case{Name: "missed", Rule: "a:b", In: stream(1), Want: func(protocol.Answer) error {
			return errors.New("meant otherwise")
		}},
		profile.Case{Name: "out-of-scope", Rule: "a:b", In: stream(0), Want: anything},
	)
	var got []string
	for line := range strings.Lines(err.Error()) {
		got = append(got, line[len("xoshiro.stream/"):strings.Index(line, ":")])
	}
	if diff := cmp.Diff([]string{"twin", "random-999", "Loud", "ruleless", "aimless", "missed", "out-of-scope"},
		got); diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestGeneratorThatIsNeverInScope(t *testing.T) {
	op := streamOp(func(*rand.Rand) calls.StreamIn { return stream(0) })
	if _, err := fileOf(op, Standard, schema.ValidateInput); err == nil ||
		!strings.Contains(err.Error(), "none of 100 draws") {
		t.Errorf("got %v", err)
	}
}
