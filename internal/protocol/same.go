package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/reference/decimal"
)

// maxDepth is far above that of any right answer. Sorting or indenting a value takes its size times its depth.
const maxDepth = 64

// Same tells whether two answers are the same, as docs/spec/protocol.md defines it.
func Same(a, b Answer) bool {
	if a.Out == nil || b.Out == nil {
		return a.Out == nil && b.Out == nil && a.Error == b.Error && a.Error != "" && a.Error != Internal
	}
	return SameValue(a.Out, b.Out)
}

// SameValue compares JSON values: key order is free, and numbers count as their nearest doubles.
func SameValue(a, b jsontext.Value) bool {
	if bytes.Equal(a, b) {
		return true
	}
	a, errA := Canonical(a)
	b, errB := Canonical(b)
	return errA == nil && errB == nil && bytes.Equal(a, b)
}

// Canonical gives the one spelling that all the same values share. A number beyond a double has none, nor has a value
// that is nested deeper than any answer.
func Canonical(value jsontext.Value) (jsontext.Value, error) {
	// Canonicalize would misread a long number, and take an infinity for the largest double.
	respelt, copied := make(jsontext.Value, 0, len(value)), 0
	decoder := jsontext.NewDecoder(bytes.NewBuffer(value), jsontext.AllowDuplicateNames(true))
	for {
		token, err := decoder.ReadToken()
		switch {
		case errors.Is(err, io.EOF):
			respelt = append(respelt, value[copied:]...)
			err = respelt.Canonicalize()
			return respelt, err
		case err != nil:
			return nil, err
		case decoder.StackDepth() > maxDepth:
			return nil, fmt.Errorf("the value is nested more than %d deep", maxDepth)
		case token.Kind() == '0':
			number, end := token.String(), int(decoder.InputOffset())
			nearest := decimal.Float(number)
			if math.IsInf(nearest, 0) {
				return nil, errors.New("a number is beyond a double")
			}
			respelt = append(respelt, value[copied:end-len(number)]...)
			respelt, copied = strconv.AppendFloat(respelt, nearest, 'g', -1, 64), end
		}
	}
}
