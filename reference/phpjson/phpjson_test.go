package phpjson_test

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/phpjson"
)

func ExampleParse() {
	value, _ := phpjson.Parse(`{"b": 1.50, "a": {"0": "x\/y"}, "b": 1e17, "c": {}}`)
	fmt.Println(value.Canonical())
	// Output: {"b":1.0e+17,"a":["x/y"],"c":[]} <nil>
}

func canonical(text string) (string, error) {
	value, err := phpjson.Parse(text)
	if err != nil {
		return "", err
	}
	return value.Canonical()
}

func TestSyntaxErrorsSayWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		``:                      "expected a value but found the end of the text at byte 0",
		"\ufeff1":               `expected a value but found '\ufeff' at byte 0`,
		`[1,]`:                  "expected a value but found ']' at byte 3",
		`{"a" 1}`:               "expected ':' but found '1' at byte 5",
		`{"a":1,}`:              "expected a key but found '}' at byte 7",
		"[\xff]":                "expected a value but found a byte that is not UTF-8 at byte 1",
		`["a`:                   "a string is not closed at byte 1",
		`1 2`:                   "expected the end of the text but found '2' at byte 2",
		strings.Repeat("[", 64): "more than 63 lists and objects are nested at byte 63",
	} {
		_, err := phpjson.Parse(text)
		if syntax, ok := errors.AsType[*phpjson.SyntaxError](err); !ok || syntax.Error() != want {
			t.Errorf("Parse(%q): %v, want %s", text, err, want)
		}
	}
}

func TestOnlyTheValueThatHoldsAnInfinityCannotBeWritten(t *testing.T) {
	value, err := phpjson.Parse(`[ {"a": 1e999, "a": 1}, [ -1e999 ], 2 ]`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for item := range value.Items() {
		text, err := item.Canonical()
		got = append(got, fmt.Sprint(text, errors.Is(err, phpjson.ErrInfinite)))
	}
	if want := `{"a":1}false true 2false`; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestTextPastTheLimitIsRefused(t *testing.T) {
	text := strings.Repeat(" ", phpjson.MaxSize-1) + "1"
	if got, err := canonical(text); got != "1" {
		t.Errorf("at the limit: %q, %v", got, err)
	}
	if _, err := phpjson.Parse(text + " "); err == nil {
		t.Error("past the limit: no error")
	}
}

func TestDoublesReadBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64).Draw(t, "number")
		text, err := canonical(strconv.FormatFloat(number, 'e', 20, 64))
		back, _ := strconv.ParseFloat(text, 64)
		if err != nil || math.Float64bits(back) != math.Float64bits(number) || !strings.Contains(text, ".") {
			t.Fatalf("%g became %q, %v", number, text, err)
		}
	})
}

func TestStringsReadBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text")
		quoted, _ := json.Marshal([]string{text}, jsontext.EscapeForHTML(true))
		value, err := phpjson.Parse(string(quoted))
		if err != nil {
			t.Fatal(err)
		}
		if got := rebuild(nil, value); string(got) != "["+string(phpjson.AppendString(nil, text))+"]" {
			t.Fatalf("%q became %s", text, got)
		}
	})
}

// rebuild writes a value through the accessors alone.
func rebuild(dst []byte, value phpjson.Value) []byte {
	var parts []string
	switch value.Kind() {
	case phpjson.String:
		text, _ := value.Text()
		return phpjson.AppendString(dst, text)
	case phpjson.List:
		for item := range value.Items() {
			parts = append(parts, string(rebuild(nil, item)))
		}
		return fmt.Appendf(dst, "[%s]", strings.Join(parts, ","))
	case phpjson.Object:
		for key, member := range value.Members() {
			parts = append(parts, string(rebuild(append(phpjson.AppendString(nil, key), ':'), member)))
		}
		return fmt.Appendf(dst, "{%s}", strings.Join(parts, ","))
	}
	text, _ := value.Canonical()
	return append(dst, text...)
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"a":[1,-0,1.50,{"0":{}}],"a":"\\\"\u2028", "b" : null}`, `[1e999,"\ud83c\udfb2",true]`, `{"1":1,"0":{"0":[],"0":2}}`, `"\ud800"`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := phpjson.Parse(text)
		valid := jsontext.Value(text).IsValid(jsontext.AllowDuplicateNames(true))
		if valid != (err == nil) && (err == nil || !strings.Contains(err.Error(), "nested")) {
			t.Fatalf("RFC 8259 says valid: %t, but Parse: %v", valid, err)
		}
		once, err := value.Canonical()
		if err != nil {
			return
		}
		if twice, err := canonical(once); twice != once {
			t.Fatalf("%s reads as %s, %v", once, twice, err)
		}
		if rebuilt := rebuild(nil, value); string(rebuilt) != once {
			t.Fatalf("the accessors see %s in %s", rebuilt, once)
		}
	})
}
