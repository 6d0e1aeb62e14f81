package tablecases

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const usualSeed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

// What a row may expect, besides the outputs of a roll.
const (
	anyOutput  = "any"
	isInvalid  = "invalid_expression"
	overLimit  = "limit_exceeded"
	cannotRoll = "cannot_roll"
)

// A row is one example of a rule of table.roll.
type row struct {
	name, comment string
	in            calls.RollIn
	outputs       string // of all instructions, as JSON joined by "; "; or a kind of error
	fragments     []string
}

// rolls makes a row at a table that has the usual dice which the expression names, and no limits.
func rolls(name, expression, outputs string) row {
	roll := secretcalls.DiceRollIn{Expression: expression, Seed: usualSeed, Rounding: string(dice.HalfAwayFromZero)}
	return row{name: name, in: calls.RollIn{Table: tableFor(expression), DiceRollIn: roll}, outputs: outputs}
}

func (r row) under(limits dice.Limits) row {
	r.in.Table = newTable(limits, r.in.Table.Dice()...)
	return r
}

func (r row) with(named ...dice.NamedDie) row {
	r.in.Table = newTable(dice.Limits{}, named...)
	return r
}

// drawing asks for a stream that starts with these answers to int(0, faces - 1).
func (r row) drawing(faces int64, indexes ...int64) row {
	r.in.Nonce = profile.FirstWhere(func(nonce int64) bool {
		stream := streamOf(nonce)
		return !slices.ContainsFunc(indexes, func(wanted int64) bool { return must(stream.Int(0, faces-1)) != wanted })
	})
	return r
}

// holding states pieces of the result's text.
func (r row) holding(fragments ...string) row {
	r.fragments = fragments
	return r
}

func (r row) noting(comment string) row {
	r.comment = comment
	return r
}

func citing(rule string, rows ...row) (cases []profile.Case) {
	for _, r := range rows {
		cases = append(cases, profile.Case{r.name, rule, r.comment, r.in, r.intent()})
	}
	return cases
}

func (r row) intent() profile.Intent {
	switch r.outputs {
	case isInvalid, overLimit, cannotRoll, protocol.InvalidArgument:
		return profile.Refused(r.outputs)
	}
	what := fmt.Sprintf("the outputs %s and the text %q", r.outputs, r.fragments)
	return profile.Satisfies(what, func(out secretcalls.DiceRollOut) bool {
		missing := func(fragment string) bool { return !strings.Contains(out.Result, fragment) }
		return (r.outputs == anyOutput || r.outputs == outputsOf(out.Result)) && !slices.ContainsFunc(r.fragments, missing)
	})
}

func outputsOf(result string) string {
	var instructions []struct {
		Output jsontext.Value `json:"output"`
	}
	if err := json.Unmarshal([]byte(result), &instructions); err != nil {
		return err.Error()
	}
	var outputs []string
	for _, in := range instructions {
		outputs = append(outputs, string(in.Output))
	}
	return strings.Join(outputs, "; ")
}

// streamOf lets a case be built from the stream alone, so that no change to the rules of dice can change its input.
func streamOf(nonce int64) dice.Source {
	return must(must(secretrolls.ParseSeed(usualSeed)).Generator("", nonce))
}

// must is for what fails only if a case is miswritten.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
