package gfscases

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

func diceCases() []profile.Case {
	dice := func(pair calls.Pair) calls.GameIn { return playIn(pair, gfs.Dice, `{}`) }
	return []profile.Case{
		{"worked-example-dice", "game:dice", "52.21 comes of a key that is decoded from hex", dice(Example(42)), profile.Gives(calls.GameOut{Result: 56.12})},
		plays("dice-above-90", "game:dice", dice(nearerBelow(0.9, times(10001)))),
		plays("dice-rounded-down", "game:dice-floor", dice(nearerAbove(0, times(10001)))),
		plays("dice-rounded-down-above-90", "game:dice-floor", dice(nearerAbove(0.9, times(10001)))),
		showing("dice-whole", "game:dice-range", "a result with no cents is a number like any other", gfs.Dice, `{}`, func(s string) bool {
			return !strings.Contains(s, ".")
		}),
		showing("dice-divided", "game:dice-doubles", "multiplying by 0.01 gives the next double", gfs.Dice, `{}`, func(s string) bool {
			result, _ := strconv.ParseFloat(s, 64)
			return math.Round(result*100)*0.01 != result
		}),
	}
}

func limboCases() []profile.Case {
	edge := func(edge string) any { return play(gfs.Limbo, `{"houseEdge":`+edge+`}`) }
	result := func(result float64) profile.Intent { return profile.Gives(calls.GameOut{Result: result}) }
	quarter := func(pair calls.Pair) calls.GameIn { return playIn(pair, gfs.Limbo, `{"houseEdge":0.25}`) }
	cents := func(edge float64) func(float64) float64 {
		return func(f float64) float64 { return (1 - edge) * 100 / f }
	}
	belowOne := exampleWhere(func(f float64) bool { return f > 0.995 })
	return []profile.Case{
		{"limbo-edge-4-percent", "game:limbo", "", edge("0.04"), result(1.71)},
		plays("limbo-above-1000", "game:limbo", quarter(exampleWhere(func(f float64) bool {
			return f < 0.0007 // small enough for the + 1 to be worth a cent
		}))),
		plays("limbo-edge-a-quarter", "game:limbo", quarter(exampleWhere(func(f float64) bool {
			return f < 0.2 && fractionWithin(cents(0.25)(f), 0.05, 0.4)
		}))),
		plays("limbo-rounded-down", "game:limbo-floor", quarter(exampleWhere(func(f float64) bool {
			return f < 0.2 && fractionWithin(cents(0.25)(f), 0.55, 0.75)
		}))),
		plays("limbo-rounded-down-below-2", "game:limbo-floor", playIn(nearerAbove(0.5, cents(0.02)), gfs.Limbo, `{"houseEdge":0.02}`)),
		plays("limbo-defaults-above-10", "game:limbo-default", playIn(exampleWhere(func(f float64) bool {
			return f < 0.09 && fractionWithin(cents(0.01)(f), 0.05, 0.4)
		}), gfs.Limbo, `{}`)),
		{"limbo-raised-to-1", "game:limbo-least", "", playIn(belowOne, gfs.Limbo, `{}`), result(1)},
		{"limbo-raised-from-three-quarters", "game:limbo-least", "", quarter(belowOne), result(1)},
		{"limbo-raised-from-a-half", "game:limbo-least", "", playIn(belowOne, gfs.Limbo, `{"houseEdge":0.5}`), result(1)},
		{"limbo-just-above-1", "game:limbo-least", "", playGiving(gfs.Limbo, `{}`, 1.01), result(1.01)},
		{"limbo-edge-1", "game:limbo-any-edge", "", edge("1"), result(1)},
		{"limbo-edge-2", "game:limbo-any-edge", "the product is negative, and is raised to 1", edge("2"), result(1)},
		{"limbo-edge-negative", "game:limbo-any-edge", "", edge("-0.5"), result(2.67)},
		{"limbo-past-64-bits", "game:limbo-any-edge", "the floor is taken in doubles, where it cannot overflow", edge("-1e20"), profile.Answered},
		{"limbo-edge-0", "game:parameter-zero", "", edge("0"), result(1.78)},
		{"limbo-edge-with-exponent", "game:parameter-spelling", "", edge("1e-7"), result(1.78)},
		{"limbo-edge-long", "game:parameter-spelling", "the edge is 0.04", edge(lengthened("0.04")), result(1.71)},
		{"edge-in-snake-case", "game:parameter-unused", "", play(gfs.Limbo, `{"house_edge":0.5}`), result(1.76)},
	}
}

// scalingCases are those of roulette, wheel and plinko.
func scalingCases() []profile.Case {
	return []profile.Case{
		giving("roulette-0", "game:roulette", gfs.Roulette, `{}`, int64(0), 0),
		giving("roulette-36", "game:roulette", gfs.Roulette, `{}`, int64(36), 0),
		plays("roulette-rounded-down", "game:roulette", playIn(nearerAbove(0.8, times(37)), gfs.Roulette, `{}`)),
		giving("wheel-first", "game:wheel-default", gfs.Wheel, `{}`, int64(0), 0),
		giving("wheel-last", "game:wheel-default", gfs.Wheel, `{}`, int64(9), 0),
		plays("wheel-defaults-near-the-end", "game:wheel-default", playIn(nearerBelow(0.9, times(10)), gfs.Wheel, `{}`)),
		plays("wheel-of-50", "game:wheel", playIn(nearerAbove(0.8, times(50)), gfs.Wheel, `{"segments":50}`)),
		plays("wheel-of-20", "game:wheel", playIn(nearerAbove(0.8, times(20)), gfs.Wheel, `{"segments":20}`)),
		{"wheel-rounded-product", "game:wheel", "f × segments is rounded to a double before the floor; exact arithmetic gives 1 less",
			play(gfs.Wheel, `{"segments":9007199254740990}`),
			profile.Gives(calls.GameOut{Result: int64(0x8fa8eae0<<21 - 1)})},
		plays("plinko-defaults-of-another-round", "game:plinko-default", playIn(Example(1), gfs.Plinko, `{}`)),
		plays("plinko-of-12", "game:plinko", play(gfs.Plinko, `{"rows":12}`)),
		plays("plinko-of-13", "game:plinko", playIn(Example(1), gfs.Plinko, `{"rows":13}`)),
		plays("plinko-of-11", "game:plinko", playIn(Example(2), gfs.Plinko, `{"rows":11}`)),
		giving("plinko-all-left", "game:plinko-rows", gfs.Plinko, `{"rows":8}`, gfs.Drop{Path: make([]int, 8)}, 0),
		giving("plinko-all-right", "game:plinko-rows", gfs.Plinko, `{"rows":8}`, gfs.Drop{Path: slices.Repeat([]int{1}, 8), Bucket: 8}, 0),
	}
}

// shuffleCases gives the shuffle a case of each game, so that a mistake in one game does not seem to be the shuffle's.
func shuffleCases() []profile.Case {
	spans := func(first, last string) func(string) bool {
		return func(s string) bool { return strings.HasPrefix(s, "["+first+" ") && strings.HasSuffix(s, " "+last+"]") }
	}
	return []profile.Case{
		plays("shuffle-of-25", "game:shuffle", playIn(Example(1), gfs.Mines, `{"mines":12}`)),
		plays("shuffle-of-40", "game:shuffle", playIn(Example(1), gfs.Keno, `{"draws":20}`)),
		plays("shuffle-of-52", "game:shuffle", playIn(Example(1), gfs.Blackjack, `{"decks":1}`)),
		{"worked-example-mines", "game:mines", "", play(gfs.Mines, `{"mines":3}`), profile.Gives(calls.GameOut{Result: []int{9, 17, 22}, Cursor: 2})},
		showing("mines-corners-of-10", "game:mines", "", gfs.Mines, `{"mines":10}`, spans("0", "24")),
		showing("mines-corners", "game:mines-default", "", gfs.Mines, `{}`, spans("0", "24")),
		showing("keno-corners-of-15", "game:keno", "", gfs.Keno, `{"draws":15}`, spans("1", "40")),
		showing("keno-corners-of-8", "game:keno", "", gfs.Keno, `{"draws":8}`, spans("1", "40")),
		plays("keno-of-5", "game:keno", play(gfs.Keno, `{"draws":5}`)),
		showing("keno-9-and-10", "game:keno", "as text, 10 would come before 9", gfs.Keno, `{"draws":12}`, func(s string) bool {
			return strings.Contains(s, " 9 10 11 ")
		}),
		showing("keno-corners", "game:keno-default", "", gfs.Keno, `{}`, spans("1", "40")),
		plays("keno-of-11", "game:keno-draws", play(gfs.Keno, `{"draws":11}`)),
		plays("keno-of-39", "game:keno-draws", play(gfs.Keno, `{"draws":39}`)),
		plays("blackjack-one-deck", "game:cards", playIn(Example(2), gfs.Blackjack, `{"decks":1}`)),
		plays("hilo-one-deck", "game:cards", playIn(Example(2), gfs.HiLo, `{"decks":1}`)),
		plays("blackjack-three-decks", "game:cards-shoe", play(gfs.Blackjack, `{"decks":3}`)),
		plays("hilo-three-decks", "game:cards-shoe", play(gfs.HiLo, `{"decks":3}`)),
		giving("mines-first-place", "game:shuffle-whole", gfs.Mines, `{"mines":1}`, []int{1}, 2),
		giving("keno-first-place", "game:shuffle-whole", gfs.Keno, `{"draws":1}`, []int{2}, 4),
		showing("cards-swap-with-itself", "game:shuffle-ends", "the king of spades stays last", gfs.HiLo, `{}`, func(s string) bool {
			return strings.HasSuffix(s, "KS]")
		}),
	}
}
