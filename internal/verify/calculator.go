package verify

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A Calculator answers "what do these seeds give?" from the values on a page.
type Calculator struct {
	Name    string   `json:"name"` // such as "crash"
	Summary string   `json:"summary"`
	Example string   `json:"example"` // its flags
	Fields  []*Field `json:"fields"`
	// Argument is the field, if any, that a command line can give without its name.
	Argument *Field `json:"-"`
	// Prepare reads the values once, and gives the function that rolls for one nonce. That is "" for a calculator
	// without the field [Nonces].
	Prepare func(values Values, explain bool) (func(nonce string) (Outcome, error), error) `json:"-"`
}

// An Outcome is what a calculator gives for one nonce.
type Outcome struct {
	Nonce      string          `json:"nonce,omitempty"`
	Expression string          `json:"expression"`
	Text       string          `json:"text"` // plain, as a page would show it
	Result     jsontext.Value  `json:"result"`
	Inputs     []Input         `json:"inputs,omitempty"` // defaults, and hashes to compare with the page
	Sets       []DiceSet       `json:"sets,omitempty"`
	ShowSets   bool            `json:"-"` // Text does not tell the dice
	Board      *Board          `json:"board,omitempty"`
	Notes      []string        `json:"notes,omitempty"`
	Steps      []protocol.Step `json:"steps,omitempty"`
}

// maxNonces is the longest range.
const maxNonces = 1_000_000

// Nonces is the field of a calculator that takes one nonce, or a range.
var Nonces = &Field{
	Name: "nonce", Label: "nonce", Placeholder: "N", Required: true,
	Help: "the nonce, or a range such as 0..99",
}

// Calculators lists those of all the schemes.
func Calculators(schemes []*Scheme) (all []Calculator) {
	for _, scheme := range schemes {
		all = append(all, scheme.Calculators...)
	}
	return all
}

// Run gives the outcome for each nonce, and ends at the first error.
func (c Calculator) Run(typed Values, explain bool) iter.Seq2[Outcome, error] {
	return func(yield func(Outcome, error) bool) {
		roll, nonces, err := c.prepare(typed, explain)
		if err != nil {
			yield(Outcome{}, err)
			return
		}
		for nonce := range nonces {
			outcome, err := roll(nonce)
			outcome.Nonce = nonce
			if !yield(outcome, err) || err != nil {
				return
			}
		}
	}
}

func (c Calculator) prepare(typed Values, explain bool) (func(string) (Outcome, error), iter.Seq[string], error) {
	values, err := cleanValues(c.Fields, typed)
	if err != nil {
		return nil, nil, err
	}
	nonces, err := nonceRange(values.Get(Nonces))
	if err != nil {
		return nil, nil, fmt.Errorf("--nonce: %w", err)
	}
	roll, err := c.Prepare(values, explain)
	return roll, nonces, err
}

// IsRange tells whether the values ask for a range of nonces, even one of a single nonce.
func (v Values) IsRange() bool {
	_, _, isRange := cutRange(v.Get(Nonces))
	return isRange
}

// cutRange takes 1..9 and 1-9. A minus at the start is a sign.
func cutRange(text string) (first, last string, isRange bool) {
	text = strings.TrimSpace(text)
	if first, last, isRange = strings.Cut(text, ".."); isRange || text == "" {
		return first, last, isRange
	}
	if first, last, isRange = strings.Cut(text[1:], "-"); isRange {
		return text[:1] + first, last, true
	}
	return text, text, false
}

func nonceRange(text string) (iter.Seq[string], error) {
	if text == "" {
		return slices.Values([]string{""}), nil
	}
	var ends [2]big.Int
	first, last, _ := cutRange(text)
	for i, end := range []string{first, last} {
		digits, ok := integerOf(strings.TrimSpace(end))
		if !ok {
			return nil, fmt.Errorf("want a whole number or a range such as 0..99, and got %q", Shorten(text))
		}
		ends[i].SetString(digits, 10)
	}
	switch more := new(big.Int).Sub(&ends[1], &ends[0]); {
	case more.Sign() < 0:
		return nil, errors.New("the range ends before it starts")
	case more.Cmp(big.NewInt(maxNonces)) >= 0:
		return nil, fmt.Errorf("the range is too long: the limit is %d nonces", maxNonces)
	}
	return func(yield func(string) bool) {
		for n := &ends[0]; n.Cmp(&ends[1]) <= 0 && yield(n.String()); {
			n.Add(n, big.NewInt(1))
		}
	}, nil
}
