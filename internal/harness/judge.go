package harness

import (
	"reflect"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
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
func Judge(expected, actual protocol.Answer) []Difference {
	if expected.Out == nil || actual.Out == nil {
		if protocol.Same(expected, actual) {
			return nil
		}
		return []Difference{{Expected: showAnswer(expected), Actual: showAnswer(actual)}}
	}
	whole := func() []Difference {
		return []Difference{{Pointer: "/out", Expected: showJSON(expected.Out), Actual: showJSON(actual.Out)}}
	}
	if tooLarge(expected.Out, actual.Out) {
		return whole()
	}
	if protocol.Same(expected, actual) {
		return nil
	}
	want, errWant := decode(expected.Out)
	got, errGot := decode(actual.Out)
	if errWant != nil || errGot != nil {
		return whole()
	}
	var found differences
	cmp.Equal(want, got, cmp.Reporter(&found))
	if found.list == nil {
		return whole()
	}
	return found.list
}

// decode reads numbers as [protocol.Same] does.
func decode(out jsontext.Value) (value any, err error) {
	if out, err = protocol.Canonical(out); err == nil {
		err = json.Unmarshal(out, &value)
	}
	return value, err
}

// tooLarge tells whether a value cannot be the expected one by its size. Reading it would take many times that.
func tooLarge(expected, actual jsontext.Value) bool {
	limit := 16*len(expected) + 1<<20
	if len(actual) <= limit {
		return false
	}
	compact, err := jsontext.AppendFormat(nil, actual)
	return err != nil || len(compact) > limit
}

func showAnswer(answer protocol.Answer) string {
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
