package jsjson_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/jsjson"
)

func ExampleCanonicalize() {
	fmt.Println(jsjson.Canonicalize(`{"b": [1.0, -0, 1e21], "a": 1, "a": "\u00e9\uD800"}`))
	fmt.Println(jsjson.Canonicalize(`{"a/b": [0, 1e400]}`))
	// Output:
	// {"a":"é\ud800","b":[1,0,1e+21]} <nil>
	//  the value at "/a~1b/1" cannot be written: the number is beyond a double
}

func TestSyntaxErrorsGiveTheOffset(t *testing.T) {
	for text, offset := range map[string]int64{
		"": 0, "[1,": 3, "[1,x]": 3, `{"a":1} x`: 8, "\ufeff{}": 0, "\"\ufffd\xff\"": 4, "\"\xed\xa0\x80\"": 1,
		strings.Repeat("[", 100_000): 10_000,
	} {
		_, err := jsjson.Parse(text)
		if syntax, ok := errors.AsType[*jsjson.SyntaxError](err); !ok || syntax.Offset != offset ||
			!errors.Is(err, jsjson.ErrSyntax) || len(err.Error()) > 200 {
			t.Errorf("%.20q: got %.200v, want offset %d", text, err, offset)
		}
	}
}

func TestTheStatedDepthReads(t *testing.T) {
	text := strings.Repeat("[", 10_000) + strings.Repeat("]", 10_000)
	if got, err := jsjson.Canonicalize(text); got != text {
		t.Errorf("got %.20q, %v", got, err)
	}
}

func TestOtherGoTypes(t *testing.T) {
	type name string
	value := map[name]any{"a": []int64{1, -2}, "b": uint8(3), "c": name("x"), "d": []string(nil)}
	if got, err := jsjson.Canonical(value); got != `{"a":[1,-2],"b":3,"c":"x","d":[]}` {
		t.Errorf("got %s, %v", got, err)
	}
	for _, unwritable := range []any{struct{}{}, new(1), map[int]any{}, json.Number("1")} {
		if _, err := jsjson.Canonical([]any{unwritable}); err == nil ||
			!strings.Contains(err.Error(), `"/0" cannot be`) {
			t.Errorf("%T: got %v", unwritable, err)
		}
	}
}

func TestKeysAreSortedByCodeUnit(t *testing.T) {
	key := rapid.SliceOfN(rapid.SampledFrom([]uint16{'a', 0xe9, 0xea, 0xd7ff, 0xd83c, 0xd83d, 0xdc00, 0xdfb2,
		0xe000}), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		a, b := key.Draw(t, "a"), key.Draw(t, "b")
		escaped := func(units []uint16) (text []byte) {
			for _, u := range units {
				text = fmt.Appendf(text, `\u%04x`, u)
			}
			return text
		}
		got, _ := jsjson.Canonicalize(fmt.Sprintf(`{"%s":"A","%s":"B"}`, escaped(a), escaped(b)))
		if strings.HasSuffix(got, `"A"}`) != (slices.Compare(a, b) > 0) {
			t.Fatalf("got %s", got)
		}
	})
}

func TestAnyCodeUnitsSurvive(t *testing.T) {
	unit := rapid.OneOf(rapid.Uint16(), rapid.Uint16Range(0xd7f0, 0xe010))
	rapid.Check(t, func(t *rapid.T) {
		units := rapid.SliceOf(unit).Draw(t, "units")
		var literal []byte
		for _, u := range units {
			literal = fmt.Appendf(literal, `\u%04X`, u)
		}
		value, err := jsjson.Parse(`"` + string(literal) + `"`)
		if s, _ := value.(string); err != nil || jsjson.WellFormed(s) != string(utf16.Decode(units)) {
			t.Fatalf("read as %q, %v", value, err)
		}
		text, _ := jsjson.Canonical(value)
		if again, err := jsjson.Parse(text); again != value {
			t.Fatalf("%s reads as %q, %v", text, again, err)
		}
	})
}

// Where RFC 8785 has an answer, it is JavaScript's.
func FuzzCanonicalize(f *testing.F) {
	for _, seed := range []string{`{"\uff5e":[1.0,-0,1e21],"\ud83c\udfb2":"\/\b\u001f"}`, `{"a":1,"a":"\ud800"}`,
		`[1e400,`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := jsjson.Canonicalize(text)
		if _, unwritable := errors.AsType[*jsjson.ValueError](err); unwritable {
			return
		}
		if want := jsontext.Value(text); want.Canonicalize() == nil && got != string(want) {
			t.Errorf("got %s, %v; RFC 8785 gives %s", got, err, want)
		}
		if again, _ := jsjson.Canonicalize(got); again != got {
			t.Errorf("%s is written again as %s", got, again)
		}
	})
}
