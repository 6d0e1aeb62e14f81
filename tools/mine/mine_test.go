package main

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/gfscases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/seedcases"
	"github.com/rollproof/rollproof/reference/xoshiro"
)

func TestEveryCommittedWitnessTellsItsFault(t *testing.T) {
	committed := committedWitnesses(t)
	if len(committed) != len(targets()) {
		t.Fatalf("%d witnesses for %d searches; run: go run ./tools/mine", len(committed), len(targets()))
	}
	for i, target := range targets() {
		w := committed[i]
		if w.Name != target.name || w.Op != target.op || w.Comment != target.comment || !target.tells(w.In) {
			t.Errorf("%s is stale; run: go run ./tools/mine", target.name)
		}
	}
}

func TestAnOrdinaryInputTellsNoFault(t *testing.T) {
	for _, w := range committedWitnesses(t) {
		var in map[string]jsontext.Value
		if err := json.Unmarshal(w.In, &in); err != nil {
			t.Fatal(err)
		}
		for key, ordinary := range map[string]string{"nonce": `"123456"`, "salt": `"a"`,
			"state": `"` + gfscases.Example(0).ServerSeed + `"`} {
			if in[key] != nil {
				in[key] = jsontext.Value(ordinary)
			}
		}
		text, err := json.Marshal(in)
		if err != nil {
			t.Fatal(err)
		}
		if targets()[slices.Index(Names(), w.Name)].tells(text) {
			t.Errorf("%s takes %s for a witness", w.Name, text)
		}
	}
}

// run gives the inputs that a job finds, by name.
func run(t *testing.T, job Job) map[string]string {
	t.Helper()
	found := map[string]string{}
	job.Tried = func(int64) {}
	job.Found = func(w profile.Witness, _ []profile.Witness) error {
		found[w.Name] = string(w.In)
		return nil
	}
	if _, err := job.Run(); err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTheNumberOfWorkersChangesNothing(t *testing.T) {
	want := map[string]string{}
	names := []string{"dice-highest", "dice-divisor", "limbo-edge-folded", "crash-without-plus-one",
		"first-rejected-word-64"}
	for _, w := range committedWitnesses(t) {
		if slices.Contains(names, w.Name) && w.In.Compact() == nil {
			want[w.Name] = string(w.In)
		}
	}
	for _, workers := range []int{1, 7} {
		if diff := cmp.Diff(want, run(t,
			Job{Known: committedWitnesses(t), Names: names, Workers: workers})); diff != "" {
			t.Errorf("%d workers (-committed +found):\n%s", workers, diff)
		}
	}
}

func TestOnlyMissingAndStaleWitnessesAreSearchedFor(t *testing.T) {
	known := committedWitnesses(t)
	if i := slices.IndexFunc(targets(),
		func(t *target) bool { return !t.tells(known[slices.Index(Names(), t.name)].In) }); i >= 0 {
		t.Fatalf("%s is stale, and its search may take minutes", Names()[i])
	}
	known[1].In = known[0].In
	found := run(t, Job{Known: known[1:], Workers: 1})
	if len(found) != 2 || found[known[0].Name] == "" || found[known[1].Name] == "" {
		t.Errorf("found %v, want %s and %s", found, known[0].Name, known[1].Name)
	}
}

func TestUnscrambleInvertsTheOutputFunction(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word, state := rapid.Uint64().Draw(t, "word"), [32]byte{1}
		binary.LittleEndian.PutUint64(state[8:], seedcases.Unscramble(word))
		if generator, err := xoshiro.New(state); err != nil || generator.Uint64() != word {
			t.Fatalf("the state %x does not give %x (%v)", state, word, err)
		}
	})
}

func committedWitnesses(t *testing.T) []profile.Witness {
	t.Helper()
	all, err := loadAll("../..")
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(all, func(a, b profile.Witness) int {
		return slices.Index(Names(), a.Name) - slices.Index(Names(), b.Name)
	})
	return all
}
