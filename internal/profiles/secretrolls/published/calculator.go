package published

import (
	"fmt"
	"strconv"

	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

var (
	expressionField = &verify.Field{
		Name: "expression", Label: "expression", Placeholder: "DICE", Required: true,
		Help: "the dice to roll, such as 4d6kh3",
	}
	seedField = &verify.Field{
		Name: "seed", Label: "seed", Placeholder: "HEX", Required: true, Clean: verify.CleanHash,
		Help: "the seed, once it is revealed",
	}
	clientSeedField = &verify.Field{
		Name: verify.ClientSeed.Name, Label: verify.ClientSeed.Label, Placeholder: "TEXT",
		Help: "the client seed; for an opening, its roll",
	}
	noncesField = &verify.Field{
		Name: verify.Nonces.Name, Label: verify.Nonces.Label, Placeholder: "N", Default: "0", Help: verify.Nonces.Help,
	}
	roundingField = &verify.Field{
		Name: "rounding", Label: "rounding", Placeholder: "MODE", Default: string(dice.NegativeInfinity),
		Help: "how a division is rounded",
		Choices: []string{
			string(dice.HalfAwayFromZero), string(dice.HalfTowardsZero), string(dice.HalfEven), string(dice.HalfOdd),
			string(dice.TowardsZero), string(dice.AwayFromZero), string(dice.NegativeInfinity),
			string(dice.PositiveInfinity),
		},
	}
)

var diceCalculator = verify.Calculator{
	Name: "dice", Summary: "roll an expression as tilttek/dice does",
	Example: "1d20+2 --seed 558f92c638787895863db7536515c68e79a9cbc1101380a95ec0902e3aff1f3b " +
		"--client-seed player --nonce 2",
	Fields:   []*verify.Field{expressionField, seedField, clientSeedField, noncesField, roundingField, tableField},
	Argument: expressionField,
	Prepare:  prepareDice,
}

func prepareDice(values verify.Values, explain bool) (func(string) (verify.Outcome, error), error) {
	rules := secretrolls.Rules{Table: tableOf(values[tableField.Name])}
	seed, _ := secretrolls.ParseSeed(values.Get(seedField)) // it is clean
	clientSeed, rounding := values.Get(clientSeedField), values.Get(roundingField)
	pool, err := rules.Parse(values.Get(expressionField))
	return func(digits string) (verify.Outcome, error) {
		nonce, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return verify.Outcome{}, fmt.Errorf("the nonce %s does not fit 64 bits", verify.Shorten(digits))
		}
		generator, err := rules.Generator(seed, clientSeed, nonce)
		if err != nil {
			return verify.Outcome{}, err
		}
		result, err := pool.Roll(generator, dice.Rounding(rounding))
		if err != nil {
			return verify.Outcome{}, err
		}
		text := result.AppendJSON(nil)
		outcome := verify.Outcome{
			Expression: pool.Canonical(), Text: outputsOf(string(text)), Result: text,
			Sets: setsOf(result), ShowSets: true,
			Inputs: []verify.Input{
				{Name: "commitment", Value: rules.SeedCommitment(seed, nonce)}, {Name: "rounding", Value: rounding},
			},
		}
		if explain {
			outcome.Steps = calls.Under{Rules: rules}.ExplainDiceRoll(calls.DiceRollIn{
				Expression: values.Get(expressionField), Seed: seed.Hex(), ClientSeed: clientSeed,
				Nonce: nonce, Rounding: rounding,
			})
		}
		return outcome, nil
	}, err
}
