package gfscases

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

func knownGames() []gfs.Game {
	return []gfs.Game{gfs.Dice, gfs.Limbo, gfs.Roulette, gfs.Wheel, gfs.Plinko, gfs.Mines, gfs.Keno, gfs.Blackjack,
		gfs.HiLo}
}

// unknownGames are those that the random generators draw from.
func unknownGames(rule string) []profile.Variant[gfs.Game] {
	return []profile.Variant[gfs.Game]{
		{"poker", rule, "", "poker"},
		{"crash", rule, "crash has a chain of its own, and is not one of the nine", "crash"},
		{"capital", rule, "", "Dice"},
		{"padded", rule, "", "dice "},
		{"empty", rule, "there is no default game", ""},
	}
}

// twinGames are the names that some comparison takes for those of games.
func twinGames(rule string) []profile.Variant[gfs.Game] {
	return []profile.Variant[gfs.Game]{
		{"kelvin-sign", rule, "U+212A lower-cases to k", "\u212aeno"},
		{"wide-letter", rule, "U+FF44 is d in NFKC", "\uff44ice"},
		{"soft-hyphen", rule, ".NET's comparisons by culture ignore U+00AD", "di\u00adce"},
		{"like-a-number", rule, "C#'s Enum.Parse takes a number for a name", "0"},
	}
}

const inheritedName = "every JavaScript object inherits this name"

// play plays the round of the worked example.
func play(game gfs.Game, params string) calls.GameIn { return playIn(Example(42), game, params) }

func playIn(pair calls.Pair, game gfs.Game, params string) calls.GameIn {
	return calls.GameIn{Pair: pair, Game: game, Params: jsontext.Value(params)}
}

// playWhere finds the first nonce whose result holds.
func playWhere(game gfs.Game, params string, holds func(result any) bool) calls.GameIn {
	return playIn(Example(profile.FirstWhere(func(nonce int64) bool {
		outcome, err := playIn(Example(nonce), game, params).Play()
		return err == nil && holds(outcome.Result)
	})), game, params)
}

func playGiving(game gfs.Game, params string, result any) calls.GameIn {
	return playWhere(game, params, func(got any) bool { return reflect.DeepEqual(got, result) })
}

func fractionWithin(x, low, high float64) bool {
	_, fraction := math.Modf(x)
	return low < fraction && fraction < high
}

// nearerAbove finds a round whose first float is above least, and is scaled to more than half past a whole number.
func nearerAbove(least float64, scaled func(f float64) float64) calls.Pair {
	return exampleWhere(func(f float64) bool { return f > least && fractionWithin(scaled(f), 0.55, 0.75) })
}

// nearerBelow is as nearerAbove, but rounding to the nearest gives the right answer, so the case does not test it.
func nearerBelow(least float64, scaled func(f float64) float64) calls.Pair {
	return exampleWhere(func(f float64) bool { return f > least && fractionWithin(scaled(f), 0.05, 0.4) })
}

func times(factor float64) func(float64) float64 {
	return func(f float64) float64 { return f * factor }
}

func plays(name, rule string, in calls.GameIn) profile.Case {
	return profile.Case{name, rule, "", in, profile.Answered}
}

// giving makes a case of the first round that has this result.
func giving(name, rule string, game gfs.Game, params string, result any, cursor int64) profile.Case {
	return profile.Case{name, rule, "", playGiving(game, params, result),
		profile.Gives(calls.GameOut{Result: result, Cursor: cursor})}
}

// showing makes a case of the first round whose result holds, as package fmt prints it.
func showing(name, rule, comment string, game gfs.Game, params string, holds func(printed string) bool) profile.Case {
	printedHolds := func(result any) bool { return holds(fmt.Sprint(result)) }
	return profile.Case{name, rule, comment, playWhere(game, params, printedHolds),
		profile.Satisfies(name, func(out calls.GameOut) bool { return printedHolds(out.Result) })}
}

func gameCases() []profile.Case {
	named := func(game gfs.Game) any { return play(game, `{}`) }
	return slices.Concat(
		diceCases(), limboCases(), scalingCases(), shuffleCases(), defaultCases(), parameterCases(),
		profile.VariantCases("unknown-game-", append(unknownGames("game:unknown"), twinGames("game:unknown")...),
			refused, named),
		[]profile.Case{
			{"game-constructor", "game:unknown", inheritedName, named("constructor"), refused},
			{"leading-zeros", "gfs:leading-zeros", "the digest starts with 00", playIn(zeroLedRound(), gfs.Dice, `{}`), profile.Answered},
		},
		pairCases(profile.Answered, func(pair calls.Pair) any { return playIn(pair, gfs.Dice, `{}`) }),
	)
}
