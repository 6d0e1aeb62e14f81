package gfs

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/rollproof/rollproof/reference/jsjson"
)

// Params are a game's parameters by name. One that is absent takes its default, and that of another game is
// ignored. A name that no game has is refused.
type Params map[string]float64

// An Outcome is what playing gives.
type Outcome struct {
	Result any       // of the type that the [Game] names
	Cursor int64     // the last digest read
	Floats []float64 // those that the result was made from
}

// Play plays one game.
func (r Round) Play(game Game, params Params) (Outcome, error) {
	rules, known := game.rules()
	if !known {
		return Outcome{}, &FieldError{"game", fmt.Sprintf("%.64q is not a game of %s", game, Spec)}
	}
	value, err := rules.parameter.valueIn(params)
	if err := cmp.Or(game.checkNames(params), err); err != nil {
		return Outcome{}, err
	}
	floats, cursor, err := r.Floats(rules.floats(int64(value)))
	if err != nil {
		return Outcome{}, err
	}
	result := rules.result(floats, value)
	if number, _ := result.(float64); math.IsInf(number, 0) || math.IsNaN(number) {
		return Outcome{}, &FieldError{"params." + rules.parameter.name, "gives a result that is not a finite number"}
	}
	return Outcome{result, cursor, floats}, nil
}

// ResultJSON gives the result as canonical JSON, the form in which a record's result is compared.
func (o Outcome) ResultJSON() (string, error) {
	return jsjson.Canonical(o.Result)
}

// Parameter names the one parameter that the game uses, or is empty.
func (g Game) Parameter() string {
	rules, _ := g.rules()
	return rules.parameter.name
}

// Default gives the value that the game's parameter has when none is given.
func (g Game) Default() float64 {
	rules, _ := g.rules()
	return rules.parameter.byDefault
}

// ReadParams takes the game's parameter from a value of package jsjson. Null, there or for the whole, is the default.
func (g Game) ReadParams(value any) (Params, error) {
	object, err := optional[map[string]any]("params", value, "an object")
	name := g.Parameter()
	if err != nil || name == "" || object[name] == nil {
		return nil, err
	}
	number, err := required[float64]("params."+name, object[name], "a number")
	return Params{name: number}, err
}

func (g Game) checkNames(params Params) error {
	for name := range params {
		hasIt := func(game Game) bool { return game.Parameter() == name }
		if name != "" && (hasIt(g) || slices.ContainsFunc(games, hasIt)) {
			continue
		}
		reason := fmt.Sprintf("is a parameter of no game: %s has none", g)
		if g.Parameter() != "" {
			reason = fmt.Sprintf("is a parameter of no game: that of %s is %q", g, g.Parameter())
		}
		return &FieldError{"params." + name, reason}
	}
	return nil
}

type parameter struct {
	name        string
	byDefault   float64
	whole       bool // if not, any number will do
	least, most float64
}

func (p parameter) valueIn(params Params) (float64, error) {
	value, given := params[p.name]
	if !given {
		return p.byDefault, nil
	}
	if !p.whole {
		return value, nil
	}
	return value, checkWhole("params."+p.name, value, p.least, p.most)
}
