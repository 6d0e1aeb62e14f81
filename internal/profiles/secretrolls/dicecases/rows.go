package dicecases

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
	"github.com/rollproof/rollproof/reference/xoshiro"
)

const diceSeed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

// What a row may expect, besides a canonical form or the outputs of a roll.
const (
	asIs       = "as is" // the input is its own canonical form
	anyOutput  = "any"   // for a roll that says what it shows in another way
	isInvalid  = "invalid_expression"
	overLimit  = "limit_exceeded"
	cannotRoll = "cannot_roll"
)

// A row is one example of a rule. It makes a case of each operation from which it expects something.
type row struct {
	name, comment string
	in            calls.DiceRollIn

	canonical string // or a kind of error

	outputs   string // of all instructions, as JSON joined by "; "; or a kind of error
	draws     []wantedDraw
	dice      string
	fragments []string

	// What older versions do instead, if anything.
	ambiguous *strings.Replacer
	unlimited string
}

// A wantedDraw asks that int(1, sides) give face.
type wantedDraw struct{ sides, face int64 }

// parses makes a row for dice.canonical.
func parses(name, expression, canonical string) row {
	r := rolls(name, expression, "")
	if r.canonical = canonical; canonical == asIs {
		r.canonical = expression
	}
	return r
}

// rolls makes a row for dice.roll.
func rolls(name, expression, outputs string) row {
	in := calls.DiceRollIn{Expression: expression, Seed: diceSeed, Rounding: string(dice.HalfAwayFromZero)}
	return row{name: name, in: in, outputs: outputs}
}

// alsoRolled asks for the canonical form under that key of a result too, which a port may write by other code.
func (r row) alsoRolled(key string) row {
	r.outputs = anyOutput
	return r.holding(`"` + key + `":"` + r.canonical + `"`)
}

// noting says what is particular to a row, where its name and its rule do not.
func (r row) noting(comment string) row {
	r.comment = comment
	return r
}

// drawing asks for a stream that goes on with these answers to int(1, sides). Each face multiplies the
// search by sides.
func (r row) drawing(sides int64, faces ...int64) row {
	for _, face := range faces {
		r.draws = append(r.draws, wantedDraw{sides, face})
	}
	return r
}

// skipping lets the next words of the stream be anything.
func (r row) skipping(words int) row {
	return r.drawing(1, slices.Repeat([]int64{1}, words)...)
}

func (r row) under(rounding dice.Rounding) row {
	r.in.Rounding = string(rounding)
	return r
}

func (r row) seeded(seed, clientSeed string, nonce int64) row {
	r.in.Seed, r.in.ClientSeed, r.in.Nonce = seed, clientSeed, nonce
	return r
}

// showing states the dice of the rightmost set of the last instruction, as [sketchedDie.String] writes them.
func (r row) showing(sketch string) row {
	r.dice = sketch
	return r
}

// holding states pieces of the result's text.
func (r row) holding(fragments ...string) row {
	r.fragments = fragments
	return r
}

// formerly states how the successes c[…] were written under [secretrolls.Version.AmbiguousSuccesses].
func (r row) formerly(successes, written string) row {
	r.ambiguous = strings.NewReplacer(successes, written)
	return r
}

// orWithAnySeed states the outcome under a version that takes the row's long client seed.
func (r row) orWithAnySeed(outputs string) row {
	r.unlimited = outputs
	return r
}

// at gives what the row expects of a version.
func (r row) at(v secretrolls.Version) row {
	if v.AmbiguousSuccesses && r.ambiguous != nil {
		r.canonical, r.fragments = r.ambiguous.Replace(r.canonical), slices.Clone(r.fragments)
		for i, fragment := range r.fragments {
			r.fragments[i] = r.ambiguous.Replace(fragment)
		}
	}
	if v.MaxClientSeed == 0 && r.unlimited != "" {
		r.outputs = r.unlimited
	}
	return r
}

func (r row) canonicalCase(rule string) (_ profile.Case, asked bool) {
	want := profile.Gives(calls.DiceCanonicalOut{Canonical: r.canonical})
	if r.canonical == isInvalid || r.canonical == overLimit {
		want = profile.Refused(r.canonical)
	}
	in := calls.DiceCanonicalIn{Expression: r.in.Expression}
	return profile.Case{r.name, rule, r.comment, in, want}, r.canonical != ""
}

func (r row) rollCase(rule string) (_ profile.Case, asked bool) {
	want := r.rollIntent()
	if len(r.draws) > 0 {
		var err error
		if r.in.Nonce, err = firstNonce(r.draws); err != nil {
			want = func(protocol.Answer) error { return err }
		}
	}
	return profile.Case{r.name, rule, r.comment, r.in, want}, r.outputs != ""
}

func (r row) rollIntent() profile.Intent {
	switch r.outputs {
	case isInvalid, overLimit, cannotRoll, protocol.InvalidArgument:
		return profile.Refused(r.outputs)
	}
	what := fmt.Sprintf("the outputs %s, the dice %q and the text %q", r.outputs, r.dice, r.fragments)
	return profile.Satisfies(what, func(out calls.DiceRollOut) bool {
		outputs, lastDice, err := sketchResult(out.Result)
		missing := func(fragment string) bool { return !strings.Contains(out.Result, fragment) }
		return err == nil &&
			(r.outputs == anyOutput || r.outputs == outputs) &&
			(r.dice == "" || r.dice == lastDice) &&
			!slices.ContainsFunc(r.fragments, missing)
	})
}

// firstNonce searches the stream alone, so that no change to the rules of dice can change the input of a case.
func firstNonce(draws []wantedDraw) (int64, error) {
	seed, err := secretrolls.ParseSeed(diceSeed)
	if err != nil {
		return 0, err
	}
	for nonce := range int64(1_000_000) {
		state, err := seed.State("", nonce)
		if err != nil {
			return 0, err
		}
		stream, err := xoshiro.New(state)
		if err != nil {
			return 0, err
		}
		if !slices.ContainsFunc(draws, func(wanted wantedDraw) bool {
			face, err := stream.Int(1, wanted.sides)
			return err != nil || face != wanted.face
		}) {
			return nonce, nil
		}
	}
	return 0, errors.New("no nonce below a million gives the faces asked for")
}
