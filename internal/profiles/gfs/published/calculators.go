package published

import (
	"fmt"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/gfs"
)

var (
	serverSeedField = &verify.Field{
		Name: "server-seed", Label: "server seed", Placeholder: "HEX", Required: true, Clean: verify.CleanHash,
		Help: "the server seed, once it is revealed",
	}
	gameField = &verify.Field{
		Name: "game", Label: "game", Placeholder: "NAME", Required: true, Choices: gameNames(), Help: "the game",
	}
	gameHashField = &verify.Field{
		Name: "game-hash", Label: "game hash", Placeholder: "HEX", Required: true, Clean: verify.CleanHash,
		Help: "the hash of the round",
	}
)

var gameCalculator = verify.Calculator{
	Name: "gfs", Summary: "play one of the nine games of GFS",
	Example: "--server-seed 5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d " +
		"--client-seed galabet --nonce 42 --game dice",
	Fields: []*verify.Field{
		serverSeedField, verify.ClientSeed.Once(), verify.Nonces, gameField, paramField, edgeField,
	},
	Prepare: prepareGame,
}

var crashCalculator = verify.Calculator{
	Name: "crash", Summary: "give the multiplier of a GFS crash round",
	Example: "--game-hash 0a0aa53b39e146018f379ba5823cb9faa9d811de3dfd0937727bc0cab972d5e6 --salt 0x5aa4",
	Fields:  []*verify.Field{gameHashField, saltField.Once(), crashEdgeField()},
	Prepare: prepareCrash,
}

func gameNames() (names []string) {
	for _, game := range games {
		names = append(names, string(game))
	}
	return names
}

func crashEdgeField() *verify.Field {
	field := *edgeField
	field.Default, field.Help = spell(defaultCrashEdge), "the house edge"
	return &field
}

// parameterOf refuses a parameter that the game would ignore, since the player then meant another game.
func parameterOf(game gfs.Game, values verify.Values) (float64, error) {
	params, edges := values[paramField.Name], values[edgeField.Name]
	name := game.Parameter()
	given := givenParameter(name, params, edges)
	switch {
	case len(given) < len(params)+len(edges) && name == "":
		return 0, fmt.Errorf("%s has no parameter", game)
	case len(given) < len(params)+len(edges):
		return 0, fmt.Errorf("the only parameter of %s is %s", game, name)
	case len(given) > 1:
		return 0, fmt.Errorf("%s is given twice, and only one would count", name)
	case len(given) == 1:
		return given[0].number, checkLimboEdge(game, given[0].number)
	}
	return game.Default(), nil
}

func prepareGame(values verify.Values, explain bool) (func(string) (verify.Outcome, error), error) {
	game := gfs.Game(values.Get(gameField))
	parameter, err := parameterOf(game, values)
	round := gfs.Round{ServerSeed: values.Get(serverSeedField), ClientSeed: values.Get(verify.ClientSeed)}
	commitment, _ := gfs.Commitment(round.ServerSeed) // the seed is clean
	inputs := []verify.Input{{Name: "commitment", Value: commitment}}
	var params jsontext.Value
	if name := game.Parameter(); name != "" {
		inputs = append(inputs, verify.Input{Name: name, Value: spell(parameter)})
		params = fmt.Appendf(nil, "{%q:%s}", name, spell(parameter))
	}
	return func(nonce string) (verify.Outcome, error) {
		round.Nonce, _ = strconv.ParseInt(nonce, 10, 64) // one out of range stays so, and playing refuses it
		played, result, err := play(round, game, parameter)
		if err != nil {
			return verify.Outcome{}, err
		}
		outcome := verify.Outcome{
			Expression: string(game), Text: result, Result: jsontext.Value(result), Inputs: inputs,
		}
		outcome.Sets, outcome.Board = layOut(game, played)
		if explain {
			outcome.Steps = calls.ExplainGame(calls.GameIn{Pair: calls.Pair(round), Game: game, Params: params})
		}
		return outcome, nil
	}, err
}

func prepareCrash(values verify.Values, explain bool) (func(string) (verify.Outcome, error), error) {
	edge, _ := parseNumber(values.Get(edgeField)) // it is clean
	in := calls.CrashIn{GameHash: values.Get(gameHashField), Salt: values.Get(saltField), HouseEdge: edge}
	return func(string) (verify.Outcome, error) {
		point, err := gfs.Crash(in.GameHash, in.Salt, edge)
		if err != nil {
			return verify.Outcome{}, err
		}
		hash, result := link([]byte(in.GameHash)), spell(point.Result)
		outcome := verify.Outcome{Expression: "crash", Text: result, Result: jsontext.Value(result)}
		outcome.Inputs = []verify.Input{
			{Name: "previousHash", Value: hash.earlier().String()}, {Name: houseEdge, Value: spell(edge)},
		}
		if explain {
			outcome.Steps = calls.ExplainCrash(in)
		}
		return outcome, nil
	}, nil
}
