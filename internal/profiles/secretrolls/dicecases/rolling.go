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

const (
	diceSeed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

	anyOutput = "" // for a row that says what it shows in another way
)

// A rollRow is one example of a rule of rolling.
type rollRow struct {
	name      string
	in        calls.DiceRollIn
	draws     []wantedDraw
	want      string // the outputs of all instructions as JSON, joined by "; ", or a kind of error
	dice      string
	fragments []string
}

// A wantedDraw asks that int(1, sides) give face.
type wantedDraw struct{ sides, face int64 }

func rolls(name, expression, want string) rollRow {
	in := calls.DiceRollIn{Expression: expression, Seed: diceSeed, Rounding: string(dice.HalfAwayFromZero)}
	return rollRow{name: name, in: in, want: want}
}

// drawing asks for a stream that goes on with these answers to int(1, sides). Each face multiplies the search by sides.
func (row rollRow) drawing(sides int64, faces ...int64) rollRow {
	for _, face := range faces {
		row.draws = append(row.draws, wantedDraw{sides, face})
	}
	return row
}

// skipping lets the next words of the stream be anything.
func (row rollRow) skipping(words int) rollRow {
	return row.drawing(1, slices.Repeat([]int64{1}, words)...)
}

func (row rollRow) under(rounding dice.Rounding) rollRow {
	row.in.Rounding = string(rounding)
	return row
}

func (row rollRow) seeded(seed, clientSeed string, nonce int64) rollRow {
	row.in.Seed, row.in.ClientSeed, row.in.Nonce = seed, clientSeed, nonce
	return row
}

// showing states the dice of the rightmost set of the last instruction, as [sketchedDie.String] writes them.
func (row rollRow) showing(sketch string) rollRow {
	row.dice = sketch
	return row
}

// holding states pieces of the result's text.
func (row rollRow) holding(fragments ...string) rollRow {
	row.fragments = fragments
	return row
}

// rolling makes the cases of dice.roll for one rule, which is their comment.
func rolling(prefix, rule string, rows ...rollRow) []profile.Case {
	made := make([]profile.Case, len(rows))
	for i, row := range rows {
		want := row.intent()
		if len(row.draws) > 0 {
			var err error
			if row.in.Nonce, err = firstNonce(row.draws); err != nil {
				want = func(protocol.Answer) error { return err }
			}
		}
		made[i] = profile.Case{prefix + "-" + row.name, "", rule, row.in, want}
	}
	return made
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

func (row rollRow) intent() profile.Intent {
	switch row.want {
	case isInvalid, overLimit, cannotRoll, protocol.InvalidArgument:
		return profile.Refused(row.want)
	}
	return profile.Satisfies(fmt.Sprintf("the outputs %s, the dice %q and the text %q", row.want, row.dice, row.fragments), func(out calls.DiceRollOut) bool {
		outputs, lastDice, err := sketchResult(out.Result)
		return err == nil &&
			(row.want == anyOutput || row.want == outputs) &&
			(row.dice == "" || row.dice == lastDice) &&
			!slices.ContainsFunc(row.fragments, func(fragment string) bool { return !strings.Contains(out.Result, fragment) })
	})
}
