package harness

import (
	"bytes"
	"fmt"
	"reflect"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/internal/safetext"
)

// A Difference is one place where two answers part.
type Difference struct {
	Pointer  string          `json:"pointer"`            // into the reply: /out/result; "" when either side refused
	Expected string          `json:"expected,omitempty"` // the start of the value as JSON; "" when there is none
	Actual   string          `json:"actual,omitempty"`
	Text     *TextDifference `json:"text,omitzero"` // when both values are strings
}

const (
	maxDifferences = 5
	maxShownValue  = 300
)

// Judge compares two answers as docs/spec/protocol.md says. It gives the first few differences, and none for a pass.
func Judge(expected, actual ops.Answer) []Difference {
	if expected.Out == nil || actual.Out == nil {
		if expected.Error == actual.Error && actual.Error != ops.Internal {
			return nil
		}
		return []Difference{{Expected: showAnswer(expected), Actual: showAnswer(actual)}}
	}
	if bytes.Equal(expected.Out, actual.Out) {
		return nil
	}
	want, got, err := decodeBoth(expected.Out, actual.Out)
	if err != nil {
		return []Difference{{Pointer: "/out", Expected: showJSON(expected.Out), Actual: showJSON(actual.Out)}}
	}
	if reflect.DeepEqual(want, got) { // go-cmp is for finding where, and costs far more
		return nil
	}
	var found differences
	cmp.Equal(want, got, cmp.Reporter(&found))
	return found.list
}

// decodeBoth reads numbers as doubles. It fails on one beyond a double, and on a value too large to be the expected
// one, which would take many times its size in memory.
func decodeBoth(expected, actual jsontext.Value) (want, got any, err error) {
	if limit := 16*len(expected) + 1<<20; len(actual) > limit {
		if actual, err = jsontext.AppendFormat(nil, actual); err != nil || len(actual) > limit {
			return nil, nil, fmt.Errorf("more than %d bytes without its spaces", limit)
		}
	}
	if err := json.Unmarshal(expected, &want); err != nil {
		return nil, nil, err
	}
	err = json.Unmarshal(actual, &got)
	return want, got, err
}

func showAnswer(answer ops.Answer) string {
	if answer.Out != nil {
		return "out " + showJSON(answer.Out)
	}
	return "error " + safetext.Clip(answer.Error, maxShownValue)
}

func showJSON(value []byte) string {
	return safetext.Clip(string(value[:min(len(value), maxShownValue+1)]), maxShownValue)
}

// differences is a reporter for go-cmp that names places by JSON Pointer.
type differences struct {
	path cmp.Path
	list []Difference
}

func (d *differences) PushStep(step cmp.PathStep) { d.path = append(d.path, step) }
func (d *differences) PopStep()                   { d.path = d.path[:len(d.path)-1] }

func (d *differences) Report(result cmp.Result) {
	if result.Equal() || len(d.list) == maxDifferences {
		return
	}
	want, got := d.path.Last().Values()
	difference := Difference{Pointer: d.pointer(), Expected: showValue(want), Actual: showValue(got)}
	if want.Kind() == reflect.String && got.Kind() == reflect.String {
		difference.Text = compareText(want.String(), got.String())
	}
	d.list = append(d.list, difference)
}

func (d *differences) pointer() string {
	pointer := jsontext.Pointer("/out")
	for _, step := range d.path {
		switch step := step.(type) {
		case cmp.MapIndex:
			pointer = pointer.AppendToken(safetext.Clip(step.Key().String(), maxShownValue))
		case cmp.SliceIndex:
			index, actualIndex := step.SplitKeys()
			if index < 0 {
				index = actualIndex
			}
			pointer = pointer.AppendToken(strconv.Itoa(index))
		}
	}
	return string(pointer)
}

func showValue(value reflect.Value) string {
	if !value.IsValid() {
		return ""
	}
	text, _ := json.Marshal(value.Interface(), json.Deterministic(true)) // it came from JSON
	return showJSON(text)
}
