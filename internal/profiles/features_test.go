package profiles

import (
	"slices"
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
)

// neededBy lists the features of each named case of an operation, and of as many random inputs as the set has.
func neededBy(t *testing.T, op *profile.Op) (all [][]string) {
	for _, c := range op.Named() {
		in, err := protocol.Marshal(c.In)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, op.Features(in))
	}
	for _, sampler := range op.Samplers {
		for i := range sampler.InSet {
			sample, err := sampler.Draw(profile.Source(1, op.Name+sampler.Name, i))
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, op.Features(sample.In))
		}
	}
	return all
}

func TestEveryFeatureHasCasesThatNeedNothingItCanDoWithout(t *testing.T) {
	suite := All.Newest()
	for name, least := range map[string]int{"dice.canonical": 25, "dice.roll": 16, "gfs.game": 25, "gfs.verify": 12} {
		needed := neededBy(t, suite.Op(name))
		for _, f := range suite.SpecOf(name).Features {
			own, count := append(slices.Clone(f.Needs), f.Name), 0
			for _, names := range needed {
				if slices.Equal(names, own) {
					count++
				}
			}
			if count < least {
				t.Errorf("%s has %d cases that need just %v, want %d", name, count, own, least)
			}
		}
	}
}

func TestEverydayDiceFillSomeOpeningsAndJournals(t *testing.T) {
	everyday := []string{"plain", "arithmetic", "keep", "explode", "reroll", "successes"}
	unusual := func(name string) bool { return !slices.Contains(everyday, name) }
	for _, name := range []string{"roll.verify", "journal.build", "journal.check"} {
		count := 0
		for _, names := range neededBy(t, All.Newest().Op(name)) {
			if len(names) > 1 && !slices.ContainsFunc(names, unusual) {
				count++
			}
		}
		if count < 5 {
			t.Errorf("%s has %d cases of everyday dice beyond the plain ones", name, count)
		}
	}
}
