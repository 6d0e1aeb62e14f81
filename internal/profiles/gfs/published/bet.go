package published

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/gfs"
)

const singlePlayer = "single-player"

// A bet is what a record says. All but the game, the client seed and the nonce may be absent.
type bet struct {
	record     verify.Object
	spec       string
	game       gfs.Game
	round      gfs.Round
	commitment string
	params     verify.Object
	parameter  float64 // the value of the game's one parameter, if it has one
	result     jsontext.Value
}

func readBet(record verify.Object) (*bet, error) {
	b := &bet{record: record, result: record.Value("result")}
	var game, profile string
	var errs [8]error
	b.spec, errs[0] = record.OptionalText("spec")
	profile, errs[1] = record.OptionalText("profile")
	game, errs[2] = record.Text("game")
	b.round.ServerSeed, errs[3] = record.OptionalText("serverSeed")
	b.round.ClientSeed, errs[4] = record.Text("clientSeed")
	b.round.Nonce, errs[5] = integerAt(record, "nonce", 0, gfs.MaxInteger)
	b.commitment, errs[6] = hashAt(record, "commitment")
	b.params, errs[7] = record.Object("params")
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	if record.Has("profile") && profile != singlePlayer {
		return nil, protocol.Error{
			Message: fmt.Sprintf("its profile is %q, and only %q can be checked",
				verify.Shorten(profile), singlePlayer),
			Hint: gfs.Spec + " has rules for no other profile",
		}
	}
	b.game = gfs.Game(game)
	b.parameter = b.game.Default()
	var err error
	if name := b.game.Parameter(); name != "" && b.params.Has(name) {
		if b.parameter, err = numberAt(b.params, name); err != nil {
			return nil, fmt.Errorf("params.%w", err)
		}
	}
	return b, checkLimboEdge(b.game, b.parameter)
}

func play(round gfs.Round, game gfs.Game, parameter float64) (outcome gfs.Outcome, result string, err error) {
	var params gfs.Params
	if name := game.Parameter(); name != "" {
		params = gfs.Params{name: parameter}
	}
	if outcome, err = round.Play(game, params); err == nil {
		result, err = outcome.ResultJSON()
	}
	return outcome, result, err
}

// shows tells whether the record's result is the given canonical JSON.
func (b *bet) shows(result string) (bool, error) {
	if string(b.result) == result {
		return true, nil
	}
	if compact := b.result.Clone(); compact.Compact() == nil && string(compact) == result {
		return true, nil
	}
	claimed, err := claimedResult(b.result)
	if err != nil || claimed == result || b.result.Kind() != '"' {
		return claimed == result, err
	}
	// It was typed from a page, which has its own way with numbers, and shows a board in no order.
	if _, isNumber := parseNumber(result); isNumber && strings.Contains(string(b.result), ",") {
		return false, b.record.MustBe("result", "a number with a decimal point and no comma")
	}
	isBoard := b.game == gfs.Mines || b.game == gfs.Keno
	return "["+claimed+"]" == result || isBoard && slices.Equal(cellsOf(claimed), cellsOf(result)), nil
}

func cellsOf(list string) []string {
	return slices.Sorted(strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(list, "["), "]"), ","))
}

func (b *bet) inputs() []verify.Input {
	inputs := make([]verify.Input, 0, 4)
	inputs = append(inputs, verify.Input{Name: "clientSeed", Value: verify.Shorten(b.round.ClientSeed)})
	if b.round.ServerSeed != "" {
		inputs = append(inputs, verify.Input{Name: "serverSeed", Value: verify.Shorten(b.round.ServerSeed)})
	}
	if name := b.game.Parameter(); name != "" {
		inputs = append(inputs, verify.Input{Name: name, Value: spell(b.parameter)})
	}
	return inputs
}

func (b *bet) nonce() string { return strconv.FormatInt(b.round.Nonce, 10) }

// describe shows the result that the record claims, and lays out the one that the seeds give.
func (b *bet) describe(replay *replay, holds bool) verify.Description {
	game := verify.Shorten(string(b.game))
	roll := verify.Roll{Expression: game, Holds: holds, Inputs: []verify.Input{{Name: "nonce", Value: b.nonce()}}}
	subject := "GFS record of " + game + ", with no result"
	if b.result != nil {
		claimed, err := claimedResult(b.result)
		if err != nil || len(claimed) > longestResult {
			claimed = verify.Shorten(string(b.result))
		}
		roll.Result, subject = claimed, "GFS record of "+game+", with the result "+claimed
	}
	if replay != nil {
		roll.Sets, roll.Board = layOut(b.game, replay.outcome)
		if !replay.fits {
			roll.Computed = replay.result
		}
	}
	return verify.Description{Label: game + ", nonce " + b.nonce(), Subject: subject, Rolls: []verify.Roll{roll}}
}

// longestResult is above a shoe of eight decks.
const longestResult = 2500

// layOut gives a result as a page can draw it.
func layOut(game gfs.Game, outcome gfs.Outcome) ([]verify.DiceSet, *verify.Board) {
	switch result := outcome.Result.(type) {
	case []int:
		if game == gfs.Mines {
			return nil, &verify.Board{Columns: 5, Cells: 25, Marked: result}
		}
		return nil, &verify.Board{Columns: 8, Cells: 40, First: 1, Marked: result}
	case []string:
		shoe := verify.DiceSet{Notation: "cards"}
		for _, card := range result {
			shoe.Dice = append(shoe.Dice, verify.Die{Shows: card})
		}
		return []verify.DiceSet{shoe}, nil
	case gfs.Drop:
		path := verify.DiceSet{Notation: "path"}
		for _, step := range result.Path {
			path.Dice = append(path.Dice, verify.Die{Shows: []string{"L", "R"}[step]})
		}
		return []verify.DiceSet{path}, nil
	}
	return nil, nil
}
