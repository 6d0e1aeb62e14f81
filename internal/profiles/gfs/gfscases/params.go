package gfscases

import (
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/reference/gfs"
)

// A gfsRange restates a row of the spec's table, so that the reference is held to it.
type gfsRange struct {
	game        gfs.Game
	name        string
	least, most int64
	cursor      func(value int64) int64
}

func gfsRanges() []gfsRange {
	at := func(cursor int64) func(int64) int64 { return func(int64) int64 { return cursor } }
	shoe := func(decks int64) int64 { return (52*decks - 2) / 8 }
	return []gfsRange{
		{gfs.Wheel, "segments", 2, gfs.MaxInteger, at(0)},
		{gfs.Plinko, "rows", 8, 16, func(rows int64) int64 { return (rows - 1) / 8 }},
		{gfs.Mines, "mines", 1, 24, at(2)},
		{gfs.Keno, "draws", 1, 40, at(4)},
		{gfs.Blackjack, "decks", 1, 8, shoe},
		{gfs.HiLo, "decks", 1, 8, shoe},
	}
}

func (r gfsRange) with(value any) calls.GameIn {
	return gfsPlay(r.game, fmt.Sprintf(`{%q:%v}`, r.name, value))
}

func (r gfsRange) accepts(label, comment string, spelling any, value int64) profile.Case {
	cursor := r.cursor(value)
	return profile.Case{fmt.Sprintf("%s-%s-%s", r.game, r.name, label), "", r.name + " " + comment, r.with(spelling),
		profile.Satisfies(fmt.Sprint("cursor ", cursor), func(out calls.GameOut) bool { return out.Cursor == cursor })}
}

func (r gfsRange) refuses(label, comment string, value any) profile.Case {
	return profile.Case{fmt.Sprintf("%s-%s-%s", r.game, r.name, label), "", r.name + " " + comment, r.with(value), profile.Refused(protocol.InvalidArgument)}
}

func gfsParameterCases() []profile.Case {
	var made []profile.Case
	for _, r := range gfsRanges() {
		made = append(made,
			r.accepts("least", "at its least", r.least, r.least),
			r.accepts("next", "one above its least", r.least+1, r.least+1),
			r.accepts("most", "at its most", r.most, r.most),
			r.accepts("point-zero", "is whole even when written with .0", fmt.Sprintf("%d.0", r.least), r.least),
			r.refuses("0", "of 0 is refused, and is not taken for a missing one", 0),
			r.refuses("negative", "below 0 is refused", -r.least),
			r.refuses("fraction", "with a fraction is refused, not cut or rounded", fmt.Sprintf("%d.5", r.least)),
			r.refuses("nearly-whole", "is refused with the smallest of fractions", fmt.Sprintf("%d.00000000001", r.least)),
		)
		if r.least > 1 {
			made = append(made, r.refuses("too-few", "below its least is refused, not raised", r.least-1))
		}
		if r.most < gfs.MaxInteger {
			made = append(made, r.refuses("too-many", "above its most is refused, not lowered", r.most+1))
		}
	}
	wheel, mines := gfsRanges()[0], gfsRanges()[2]
	return append(made,
		wheel.accepts("exponent", "is whole even when written with an exponent", "1e3", 1000),
		wheel.accepts("past-32-bits", "and the result may pass 32 bits", int64(1e10), 1e10),
		mines.refuses("wraps-to-3", "of 2^32 + 3 is refused, not cut to 32 bits", int64(1<<32+3)),
	)
}

// gfsDefaultCases asks for each game's default in every way that there is.
func gfsDefaultCases() []profile.Case {
	defaults := gfs.Params{"houseEdge": 0.01, "segments": 10, "rows": 16, "mines": 3, "draws": 10, "decks": 1}
	var made []profile.Case
	for _, game := range gfsGames() {
		outcome, _ := gfs.Round(Example(42)).Play(game, defaults) // a refusal would miss every intent
		add := func(name, comment, params string) {
			want := profile.Gives(calls.GameOut{Result: outcome.Result, Cursor: outcome.Cursor})
			made = append(made, profile.Case{string(game) + "-" + name, "", comment, gfsPlay(game, params), want})
		}
		add("defaults", "empty params mean the default", `{}`)
		add("params-null", "null params mean the default", `null`)
		others := `{"houseEdge":-7,"segments":-7,"rows":-7,"mines":-7,"draws":-7,"decks":-7,"label":"x"}`
		if name := game.Parameter(); name != "" {
			others = strings.Replace(others, `"`+name+`":-7,`, "", 1)
			add("parameter-null", "a null parameter means the default", fmt.Sprintf(`{%q:null}`, name))
			add("parameter-capitals", "a parameter in other case is another, unused one", fmt.Sprintf(`{%q:9}`, strings.ToUpper(name)))
		}
		add("unused-parameters", "parameters that the game does not use are ignored, even out of range", others)
	}
	return made
}

func gfsNamelessParameterCases() []profile.Case {
	return []profile.Case{
		{"empty-parameter-name", "", "a game without a parameter reads none, not even one with the empty name", gfsPlay(gfs.Dice, `{"":"x"}`), profile.Answered},
	}
}
