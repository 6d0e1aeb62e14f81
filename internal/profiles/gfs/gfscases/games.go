package gfscases

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/gfs"
)

func gfsGames() []gfs.Game {
	return []gfs.Game{gfs.Dice, gfs.Limbo, gfs.Roulette, gfs.Wheel, gfs.Plinko, gfs.Mines, gfs.Keno, gfs.Blackjack, gfs.HiLo}
}

func gfsUnknownGames() []profile.Variant[gfs.Game] {
	return []profile.Variant[gfs.Game]{
		{"poker", "", "poker is not in the table of games", "poker"},
		{"crash", "", "crash has its own chain, and is not in the table of games", "crash"},
		{"capital", "", "names of games are matched with their case", "Dice"},
		{"padded", "", "names of games are not trimmed", "dice "},
		{"empty", "", "an empty name is no game, and no default", ""},
	}
}

// gfsPlay plays the round of the worked example.
func gfsPlay(game gfs.Game, params string) calls.GameIn {
	return calls.GameIn{Pair: Example(42), Game: game, Params: jsontext.Value(params)}
}

// gfsPlayWhere finds the first nonce whose result holds.
func gfsPlayWhere(game gfs.Game, params string, holds func(result any) bool) calls.GameIn {
	in := gfsPlay(game, params)
	in.Nonce = profile.FirstWhere(func(nonce int64) bool {
		in.Nonce = nonce
		outcome, err := in.Play()
		return err == nil && holds(outcome.Result)
	})
	return in
}

func gfsPlayGiving(game gfs.Game, params string, result any) calls.GameIn {
	return gfsPlayWhere(game, params, func(got any) bool { return reflect.DeepEqual(got, result) })
}

func gfsGameCases() []profile.Case {
	return slices.Concat(
		gfsResultCases(),
		gfsLimboCases(),
		gfsDefaultCases(),
		gfsParameterCases(),
		gfsNamelessParameterCases(),
		gfsGameNameCases(),
		profile.VariantCases("unknown-game-", gfsUnknownGames(), profile.Refused(protocol.InvalidArgument), func(game gfs.Game) any { return gfsPlay(game, `{}`) }),
		gfsPairCases(profile.Answered, func(pair calls.Pair) any {
			return calls.GameIn{Pair: pair, Game: gfs.Dice, Params: jsontext.Value(`{}`)}
		}),
	)
}

func gfsResultCases() []profile.Case {
	giving := func(name, comment string, game gfs.Game, params string, result any, cursor int64) profile.Case {
		return profile.Case{name, "", comment, gfsPlayGiving(game, params, result), profile.Gives(calls.GameOut{Result: result, Cursor: cursor})}
	}
	where := func(name, comment string, game gfs.Game, holds func(printed string) bool) profile.Case {
		printedHolds := func(result any) bool { return holds(fmt.Sprint(result)) }
		return profile.Case{name, "", comment, gfsPlayWhere(game, `{}`, printedHolds),
			profile.Satisfies(name, func(out calls.GameOut) bool { return printedHolds(out.Result) })}
	}
	spans := func(first, last string) func(string) bool {
		return func(s string) bool { return strings.HasPrefix(s, "["+first+" ") && strings.HasSuffix(s, " "+last+"]") }
	}
	return []profile.Case{
		{"worked-example-dice", "", "the spec's example: 56.12, or 52.21 if the key is wrongly decoded from hex",
			gfsPlay(gfs.Dice, `{}`), profile.Gives(calls.GameOut{Result: 56.12})},
		{"worked-example-mines", "", "the spec's example: tiles 9, 17 and 22, at cursor 2 because all 24 floats are read",
			gfsPlay(gfs.Mines, `{"mines":3}`), profile.Gives(calls.GameOut{Result: []int{9, 17, 22}, Cursor: 2})},
		where("dice-whole", "a dice result with no cents is a number like any other", gfs.Dice, func(s string) bool { return !strings.Contains(s, ".") }),
		where("dice-divided", "cents are divided by 100; multiplying by 0.01 gives the next double", gfs.Dice, func(s string) bool {
			result, _ := strconv.ParseFloat(s, 64)
			return math.Round(result*100)*0.01 != result
		}),
		giving("roulette-0", "the lowest pocket is 0", gfs.Roulette, `{}`, int64(0), 0),
		giving("roulette-36", "the highest of 37 pockets is 36", gfs.Roulette, `{}`, int64(36), 0),
		giving("wheel-first", "segments count from 0", gfs.Wheel, `{}`, int64(0), 0),
		giving("wheel-last", "the last of ten segments is 9", gfs.Wheel, `{}`, int64(9), 0),
		giving("plinko-all-left", "eight floats below 0.5 reach bucket 0, at cursor 0", gfs.Plinko, `{"rows":8}`, gfs.Drop{Path: make([]int, 8)}, 0),
		giving("plinko-all-right", "eight floats of 0.5 or more reach bucket 8", gfs.Plinko, `{"rows":8}`, gfs.Drop{Path: slices.Repeat([]int{1}, 8), Bucket: 8}, 0),
		where("mines-corners", "tiles run from 0 to 24", gfs.Mines, spans("0", "24")),
		where("keno-corners", "keno's numbers run from 1 to 40, sorted as numbers and not as text", gfs.Keno, spans("1", "40")),
		giving("mines-first-place", "one mine is place 0 of the shuffle, which the very last swap settles", gfs.Mines, `{"mines":1}`, []int{1}, 2),
		giving("keno-first-place", "one draw still reads all 39 floats", gfs.Keno, `{"draws":1}`, []int{2}, 4),
		where("cards-swap-with-itself", "a swap may pick its own place, so the king of spades can stay last", gfs.HiLo, func(s string) bool { return strings.HasSuffix(s, "KS]") }),
		{"wheel-rounded-product", "", "f × segments is rounded to a double before the floor; exact arithmetic gives 1 less",
			gfsPlay(gfs.Wheel, `{"segments":9007199254740990}`), profile.Gives(calls.GameOut{Result: int64(0x8fa8eae0<<21 - 1)})},
	}
}

func gfsLimboCases() []profile.Case {
	edge := func(edge string) any { return gfsPlay(gfs.Limbo, `{"houseEdge":`+edge+`}`) }
	result := func(result float64) profile.Intent { return profile.Gives(calls.GameOut{Result: result}) }
	belowOne := Example(profile.FirstWhere(func(nonce int64) bool {
		floats, _, _ := gfs.Round(Example(nonce)).Floats(1)
		return floats[0] > 0.995
	}))
	return []profile.Case{
		{"limbo-edge-0", "", "an edge of 0 is used, and is not taken for a missing one", edge("0"), result(1.78)},
		{"limbo-edge-4-percent", "", "the edge is a fraction, not a percentage", edge("0.04"), result(1.71)},
		{"limbo-edge-with-exponent", "", "a small edge may be written with an exponent", edge("1e-7"), result(1.78)},
		{"limbo-edge-1", "", "limbo does not check its edge: 1 gives the least result", edge("1"), result(1)},
		{"limbo-edge-2", "", "limbo does not check its edge: a negative product is raised to 1", edge("2"), result(1)},
		{"limbo-edge-negative", "", "limbo does not check its edge: below 0 it favours the player", edge("-0.5"), result(2.67)},
		{"limbo-past-64-bits", "", "the floor is taken in doubles, where it cannot overflow", edge("-1e20"), profile.Answered},
		{"limbo-raised-to-1", "", "a product below 1 is raised to 1", calls.GameIn{Pair: belowOne, Game: gfs.Limbo, Params: jsontext.Value(`{}`)}, result(1)},
		{"limbo-just-above-1", "", "1.01 is not raised or lowered", gfsPlayGiving(gfs.Limbo, `{}`, 1.01), result(1.01)},
	}
}

func gfsGameNameCases() []profile.Case {
	return []profile.Case{
		{"game-constructor", "", inheritedName, gfsPlay("constructor", `{}`), profile.Refused(protocol.InvalidArgument)},
		{"edge-in-snake-case", "", "limbo's parameter is houseEdge; house_edge is unknown, and is ignored", gfsPlay(gfs.Limbo, `{"house_edge":0.5}`),
			profile.Gives(calls.GameOut{Result: 1.76})},
	}
}

const inheritedName = "a name that every JavaScript object inherits is not in the table of games"
