package fieldcases

import (
	"strings"

	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

// Values that libraries change unasked.

// FitsScene tells whether a short text has only the characters of a scene.
func FitsScene(text string) bool {
	return strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789._:-") == ""
}

// Lookalikes lists values of a scene, a roller or a context that look like something other than text.
func Lookalikes(key string) []Value {
	const rule = "field:lookalikes"
	values := []Value{good("like-a-proto-key", rule, `"__proto__"`)}
	for _, like := range awkward.Lookalikes(rule) {
		if key != "scene" || FitsScene(like.Value) {
			values = append(values, good(like.Name, rule, rawjson.Quoted(like.Value)).noting(like.Comment))
		}
	}
	return of(key, values...)
}

func unnormalised(key string) []Value {
	return of(key, good("composed-and-decomposed", "field:free-text", "\"\u00e9e\u0301\u212b\""))
}

func resultTraps() []Value {
	return of("result",
		good("long-number", "json:long-digits", "[[5612"+strings.Repeat("0", 800)+"e-802]]").noting("the number is 56.12"),
		good("like-a-time", "json:date-strings", `[["2026-01-01T00:00:00.10Z"]]`),
		good("special-keys", "json:any-key", `[{"$type":"a","$id":"1","__proto__":[]},{"$ref":"1"}]`),
		good("equivalent-keys", "json:distinct-keys", "[{\"\u00e9\":1,\"e\u0301\":2,\"a\":3,\"A\":4}]"))
}

func kindTraps() []Value {
	return of("kind",
		bad("soft-hyphen", "entry:kind", "\"clo\u00adsed\"").noting(".NET's comparisons by culture ignore U+00AD"),
		bad("number-in-a-string", "entry:kind", `"2"`).noting(".NET's Enum.Parse takes a number for a name"))
}
