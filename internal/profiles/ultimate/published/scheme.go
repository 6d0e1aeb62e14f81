// Package published knows what players of the Ultimate Dice Roller get: the reply to a roll, a row of the history, and
// what its verify page posts.
package published

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/ultimate"
)

// Scheme is the Ultimate Dice Roller for conform verify and conform roll.
var Scheme = &verify.Scheme{
	Profile: "ultimate",
	Shapes: []verify.Shape{{
		Kind: "ultimate_roll", Name: "an Ultimate roll", Noun: "roll",
		Keys:   [][]string{{"server_seed", "proof", "nonce"}},
		Fields: []*verify.Field{dieField, verify.ClientSeed, verify.Nonce},
		Begin:  func(file *verify.File) verify.Checker { return checker{file} },
	}},
	Calculators: []verify.Calculator{{
		Name: "ultimate", Summary: "roll dice as the Ultimate Dice Roller does",
		Example: "--server-seed 05cfbb603822908099aba5d09aa1bdf68e7e324e " +
			"--client-seed 564ff83b00239a59742389fae63609b8ac67a90d9140c2ae --nonce 97500790 --die d6 --count 3",
		Fields:  []*verify.Field{serverSeedField, verify.ClientSeed.Once(), verify.Nonces, dieField.Once(), countField},
		Prepare: prepare,
	}},
}

var (
	dieField = &verify.Field{
		Name: "die", Label: "die", Placeholder: "DIE", Repeats: true,
		Choices: []string{"d4", "d6", "d8", "d10", "d12", "d20", "d100"}, Help: "the die of an Ultimate roll",
	}
	serverSeedField = &verify.Field{
		Name: "server-seed", Label: "server seed", Placeholder: "TEXT", Required: true, Help: "the server seed",
	}
	countField = &verify.Field{
		Name: "count", Label: "number of dice", Placeholder: "N", Default: "1", Clean: verify.CleanInteger,
		Help: "how many dice are rolled",
	}
)

const repeatsNote = "Every die after the eighth repeats the first die, so the dice of such a roll are not independent."

func prepare(values verify.Values, explain bool) (func(string) (verify.Outcome, error), error) {
	count, _ := strconv.ParseInt(values.Get(countField), 10, 64) // one out of range stays so, and rolling refuses it
	in := calls.RollIn{
		ServerSeed: values.Get(serverSeedField), ClientSeed: values.Get(verify.ClientSeed),
		Die: values.Get(dieField), Count: count,
	}
	return func(nonce string) (verify.Outcome, error) {
		in.Nonce = nonce
		rolled, err := calls.Roll(in)
		if err != nil {
			return verify.Outcome{}, err
		}
		text := joinFaces(rolled.Faces)
		outcome := verify.Outcome{
			Expression: notation(in), Text: text, Result: jsontext.Value("[" + text + "]"),
			Inputs: []verify.Input{{Name: "proof", Value: rolled.Proof}}, Sets: diceOf(in, rolled.Faces),
		}
		if count > ultimate.IndependentDice {
			outcome.Notes = []string{repeatsNote}
		}
		if explain {
			outcome.Steps = calls.ExplainRoll(in)
		}
		return outcome, nil
	}, nil
}

func notation(in calls.RollIn) string { return fmt.Sprintf("%d%s", in.Count, in.Die) }

// joinFaces spells faces as the history does.
func joinFaces(faces []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(faces), "[]"), " ", ",")
}

func diceOf(in calls.RollIn, faces []int64) []verify.DiceSet {
	set := verify.DiceSet{Notation: notation(in)}
	for i, face := range faces {
		die := verify.Die{Shows: strconv.FormatInt(face, 10)}
		if i >= ultimate.IndependentDice {
			die.Marks = []string{"repeats the first"}
		}
		set.Dice = append(set.Dice, die)
	}
	return []verify.DiceSet{set}
}
