package generate

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/cases"
	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func stream(count int64) ops.StreamIn {
	return ops.StreamIn{State: strings.Repeat("1", 64), Count: count}
}

func anything(ops.Answer) error { return nil }

// streamFile has random cases too, half of whose draws are out of scope.
func streamFile(recipe vectorfile.Recipe, named ...cases.Case) (vectorfile.Contents, error) {
	return fileOf(ops.Find("xoshiro.stream"), &cases.Topic{
		Named:       func() []cases.Case { return named },
		Random:      func(r *rand.Rand) any { return stream(r.Int64N(40) - 20) },
		RandomCount: 8,
	}, recipe)
}

func TestRandomCasesKeepTheirIDsAndInputs(t *testing.T) {
	small := must(streamFile(Standard)).Cases
	large := must(streamFile(vectorfile.Recipe{Seed: Standard.Seed, Scale: 3}, cases.Case{Name: "new", Comment: "c", In: stream(1), Want: anything})).Cases
	if diff := cmp.Diff(small, large[1:9]); diff != "" || len(large) != 25 || small[7].ID != "xoshiro.stream/random-007" {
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
		cases.Case{Name: "twin", Comment: "c", In: stream(1), Want: anything},
		cases.Case{Name: "twin", Comment: "c", In: stream(1), Want: anything},
		cases.Case{Name: "random-999", Comment: "c", In: stream(1), Want: anything},
		cases.Case{Name: "Loud", Comment: "c", In: stream(1), Want: anything},
		cases.Case{Name: "silent", In: stream(1), Want: anything},
		cases.Case{Name: "aimless", Comment: "c", In: stream(1)},
		cases.Case{Name: "missed", Comment: "c", In: stream(1), Want: func(ops.Answer) error { return errors.New("meant otherwise") }},
		cases.Case{Name: "out-of-scope", Comment: "c", In: stream(0), Want: anything},
	)
	var got []string
	for line := range strings.Lines(err.Error()) {
		got = append(got, line[len("xoshiro.stream/"):strings.Index(line, ":")])
	}
	if diff := cmp.Diff([]string{"twin", "random-999", "Loud", "silent", "aimless", "missed", "out-of-scope"}, got); diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestGeneratorThatIsNeverInScope(t *testing.T) {
	topic := &cases.Topic{Named: func() []cases.Case { return nil }, Random: func(*rand.Rand) any { return stream(0) }, RandomCount: 1}
	if _, err := fileOf(ops.Find("xoshiro.stream"), topic, Standard); err == nil || !strings.Contains(err.Error(), "none of 100 draws") {
		t.Errorf("got %v", err)
	}
}
