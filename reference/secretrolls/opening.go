package secretrolls

import (
	"encoding/hex"
	"errors"
	"strings"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/phpjson"
)

// An Opening is all that a commitment hides. Publishing it reveals the roll.
type Opening struct {
	Roll       string // the roll's id, which is also its client seed
	Scene      string
	Position   int64  // of the entry that committed it
	Expression string // in canonical form
	Rounding   string
	Seed       Seed
	Result     string // canonical JSON
	Context    string // "" is null
}

var openingKeys = []string{"roll", "scene", "position", "expression", "rounding", "seed", "result", "context"}

// ErrKeyOrder is the error of an opening with the right keys in the wrong order, as a tool that sorts keys leaves it.
var ErrKeyOrder = errors.New("must have its keys in the order " + strings.Join(openingKeys, ", "))

// ReadOpening reads the JSON of an opening. Its error is a [*FieldError] or a [*phpjson.SyntaxError].
func ReadOpening(text string) (*Opening, error) {
	return read(text, phpjson.Parse, (*Opening).read)
}

func (o *Opening) read(object phpjson.Value) *FieldError {
	var f fields
	f.load(object, openingKeys)
	if f.known != len(openingKeys) || f.unknown != nil {
		return &FieldError{Err: mustBe("an object with exactly the keys " + strings.Join(openingKeys, ", "))}
	}
	if f.reordered {
		return &FieldError{Err: ErrKeyOrder}
	}
	o.Roll = f.text("roll", rollRule)
	o.Scene = f.text("scene", sceneRule)
	o.Position = f.position()
	o.Expression = f.text("expression", expressionRule)
	o.Rounding = f.text("rounding", textRule)
	seed, _ := f.value("seed").Text()
	var err error
	o.Seed, err = ParseSeed(seed)
	f.require("seed", err == nil, hashRule.says)
	o.Result = f.result()
	o.Context = f.nullable("context", contextRule)
	return f.err
}

// result gives the canonical JSON of a dice result, of which only the outline is checked.
func (f *fields) result() string {
	result := f.value("result")
	f.require("result", isResult(result), "a list of one or more lists or objects")
	canonical, err := result.Canonical()
	f.require("result", err == nil, "free of numbers beyond the range of a double")
	return canonical
}

func isResult(result phpjson.Value) bool {
	hasItem := false
	for item := range result.Items() {
		if item.Kind() != phpjson.List && item.Kind() != phpjson.Object {
			return false
		}
		hasItem = true
	}
	return hasItem
}

// JSON gives the opening as it is published, or kept in private until then.
func (o *Opening) JSON() string {
	return string(o.appendJSON(nil))
}

// ReadResult gives the totals, the dice and the chat line of the result as it is written. It verifies nothing.
func (o *Opening) ReadResult() (dice.Result, error) {
	return dice.ReadResult(o.Result)
}

func (o *Opening) appendJSON(dst []byte) []byte {
	return o.write(startObject(dst))
}

func (o *Opening) write(w fieldWriter) []byte {
	w.text("roll", o.Roll)
	w.text("scene", o.Scene)
	w.number("position", o.Position)
	w.text("expression", o.Expression)
	w.text("rounding", o.Rounding)
	w.dst = append(hex.AppendEncode(append(w.key("seed"), '"'), o.Seed[:]), '"')
	w.json("result", o.Result)
	w.nullable("context", o.Context)
	return w.end()
}
