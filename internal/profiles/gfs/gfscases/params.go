package gfscases

import (
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

// A parameterRange restates the spec's rule on a parameter, so that the reference is held to it.
type parameterRange struct {
	game        gfs.Game
	name, rule  string
	least, most int64
	cursor      func(value int64) int64
}

func parameterRanges() []parameterRange {
	at := func(cursor int64) func(int64) int64 { return func(int64) int64 { return cursor } }
	shoe := func(decks int64) int64 { return (52*decks - 2) / 8 }
	return []parameterRange{
		{gfs.Wheel, "segments", "game:wheel-segments", 2, gfs.MaxInteger, at(0)},
		{gfs.Plinko, "rows", "game:plinko-rows", 8, 16, func(rows int64) int64 { return (rows - 1) / 8 }},
		{gfs.Mines, "mines", "game:mines-count", 1, 24, at(2)},
		{gfs.Keno, "draws", "game:keno-draws", 1, 40, at(4)},
		{gfs.Blackjack, "decks", "game:cards-decks", 1, 8, shoe},
		{gfs.HiLo, "decks", "game:cards-decks", 1, 8, shoe},
	}
}

func (r parameterRange) with(value any) calls.GameIn {
	return play(r.game, fmt.Sprintf(`{%q:%v}`, r.name, value))
}

func (r parameterRange) accepts(label, rule string, spelled any, value int64) profile.Case {
	cursor := r.cursor(value)
	return profile.Case{fmt.Sprintf("%s-%s-%s", r.game, r.name, label), rule, "", r.with(spelled),
		profile.Satisfies(fmt.Sprint("cursor ", cursor), func(out calls.GameOut) bool { return out.Cursor == cursor })}
}

func (r parameterRange) refuses(label, rule string, value any) profile.Case {
	return profile.Case{fmt.Sprintf("%s-%s-%s", r.game, r.name, label), rule, "", r.with(value), refused}
}

func parameterCases() []profile.Case {
	var made []profile.Case
	for _, r := range parameterRanges() {
		made = append(made,
			r.accepts("least", r.rule, r.least, r.least),
			r.accepts("next", r.rule, r.least+1, r.least+1),
			r.accepts("most", r.rule, r.most, r.most),
			r.accepts("point-zero", "game:parameter-spelling", fmt.Sprintf("%d.0", r.least), r.least),
			r.refuses("0", "game:parameter-zero", 0),
			r.refuses("negative", r.rule, -r.least),
			r.refuses("fraction", "game:parameter-whole", fmt.Sprintf("%d.5", r.least)),
			r.refuses("nearly-whole", "game:parameter-whole", fmt.Sprintf("%d.00000000001", r.least)),
		)
		if r.least > 1 {
			made = append(made, r.refuses("too-few", r.rule, r.least-1))
		}
		if r.most < gfs.MaxInteger {
			made = append(made, r.refuses("too-many", r.rule, r.most+1))
		}
	}
	wheel, mines := parameterRanges()[0], parameterRanges()[2]
	return append(made,
		wheel.accepts("exponent", "game:parameter-spelling", "1e3", 1000),
		wheel.accepts("long", "game:parameter-spelling", lengthened("1000"), 1000),
		wheel.accepts("past-32-bits", wheel.rule, int64(1e10), 1e10),
		mines.refuses("wraps-to-3", mines.rule, int64(1<<32+3)),
		profile.Case{"empty-parameter-name", "game:parameter-unused", "", play(gfs.Dice, `{"":"x"}`), profile.Answered},
		profile.Case{"parameters-like-metadata", "game:parameter-unused", "Json.NET takes these keys for metadata",
			play(gfs.Mines, `{"$ref":"1","$type":"x","mines":5}`), profile.Answered},
		profile.Case{"parameter-soft-hyphen", "game:parameter-unused", ".NET's comparisons by culture ignore U+00AD",
			play(gfs.Mines, "{\"mi\u00adnes\":5}"), profile.Gives(calls.GameOut{Result: []int{9, 17, 22}, Cursor: 2})},
	)
}

// defaultCases asks for each game's default in every way that there is.
func defaultCases() []profile.Case {
	defaults := map[string]any{"houseEdge": 0.01, "segments": 10, "rows": 16, "mines": 3, "draws": 10, "decks": 1}
	rules := map[gfs.Game]string{
		gfs.Dice: "game:dice", gfs.Limbo: "game:limbo-default", gfs.Roulette: "game:roulette",
		gfs.Wheel: "game:wheel-default", gfs.Plinko: "game:plinko-default", gfs.Mines: "game:mines-default",
		gfs.Keno: "game:keno-default", gfs.Blackjack: "game:cards-default", gfs.HiLo: "game:cards-default",
	}
	var made []profile.Case
	for _, game := range knownGames() {
		name := game.Parameter()
		spelledOut := `{}`
		if name != "" {
			spelledOut = fmt.Sprintf(`{%q:%v}`, name, defaults[name])
		}
		outcome, _ := play(game, spelledOut).Play() // a refusal would miss every intent
		add := func(label, rule, params string) {
			want := profile.Gives(calls.GameOut{Result: outcome.Result, Cursor: outcome.Cursor})
			made = append(made, profile.Case{string(game) + "-" + label, rule, "", play(game, params), want})
		}
		add("defaults", rules[game], `{}`)
		add("params-null", "game:parameter-null", `null`)
		others := `{"houseEdge":-7,"segments":-7,"rows":-7,"mines":-7,"draws":-7,"decks":-7,"label":"x"}`
		if name != "" {
			others = strings.Replace(others, `"`+name+`":-7,`, "", 1)
			add("parameter-null", "game:parameter-null", fmt.Sprintf(`{%q:null}`, name))
			add("parameter-capitals", "game:parameter-unused", fmt.Sprintf(`{%q:9}`, strings.ToUpper(name)))
		}
		add("unused-parameters", "game:parameter-unused", others)
	}
	return made
}
