package draw

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

// JSONText makes awkward JSON text. About one text in six is a near miss. It is always valid UTF-8.
func JSONText(r *rand.Rand) string {
	text := Space(r) + JSONValue(r, Pick(r, 0, 1, 2, 2, 3)) + Space(r)
	switch r.IntN(40) {
	case 0:
		return rawjson.Nested(Between(r, 60, 65), Pick(r, "[", `{"a":`, `{"0":`), text)
	case 1, 2, 3:
		return fmt.Sprintf(Pick(r, "%s", "[%s]", `{"a":%s}`), randomNearMiss(r))
	case 4, 5:
		return Mistyped(r, text)
	case 6:
		return Pick(r, "\ufeff"+text, "\u00a0"+text, "\f"+text, text+"\v", text+"\x00", text+",", text+" "+text,
			text+"//")
	}
	return text
}

// Mistyped drops, doubles or replaces one character.
func Mistyped(r *rand.Rand, text string) string {
	chars := []rune(text)
	i := r.IntN(len(chars))
	stray := Pick(r, []rune("\"\\,:[]{}0-+.eE \n\t'")...)
	return string(chars[:i]) + Pick(r, "", string(stray), string([]rune{chars[i], chars[i]})) + string(chars[i+1:])
}

func randomNearMiss(r *rand.Rand) string {
	return Pick(r, "", "NaN", "Infinity", "-Infinity", "undefined", "nul", "01", "-01", "+1", "1.", ".5", "-", "1e",
		"1e+",
		"0x10", "1_0", "\u0661", "1 2", "[1,]", "[,1]", `{"a":1,}`, `{"a"}`, `{a:1}`, `{1:1}`, `[1}`, `'a'`, `"a`,
		`"\x41"`,
		`"\'"`, `"\v"`, `"\u12"`, `"\u+123"`, `"\U0041"`, "\"\t\"", "\"\n\"", "\"\x00\"", "\"\x1f\"", "/**/1")
}

// Space makes JSON's white space, or most often none.
func Space(r *rand.Rand) string {
	if OneIn(r, 8) {
		return Pick(r, " ", " ", "\n", "\t", "\r\n", "  ")
	}
	return ""
}

// JSONValue makes the text of a value whose containers nest at most depth deep.
func JSONValue(r *rand.Rand, depth int) string {
	switch {
	case depth > 0 && OneIn(r, 2):
		return JSONObject(r, depth)
	case depth > 0 && !OneIn(r, 3):
		items := make([]string, r.IntN(5))
		for i := range items {
			items[i] = Space(r) + JSONValue(r, depth-1) + Space(r)
		}
		return "[" + strings.Join(items, ",") + Space(r) + "]"
	case OneIn(r, 8):
		return Pick(r, "true", "false", "null")
	case OneIn(r, 2):
		return JSONString(r)
	}
	return randomJSONNumber(r)
}

// JSONObject makes the text of an object whose keys often repeat.
func JSONObject(r *rand.Rand, depth int) string {
	members := make([]string, r.IntN(5))
	family := r.IntN(6)
	for i := range members {
		if OneIn(r, 6) {
			family = r.IntN(6)
		}
		members[i] = Space(r) + randomJSONKey(r, family, i) + Space(r) + ":" + Space(r) + JSONValue(r, depth-1)
	}
	return "{" + strings.Join(members, ",") + Space(r) + "}"
}

// randomJSONKey draws from small families, so that the keys of one object repeat and compete for their order.
func randomJSONKey(r *rand.Rand, family, index int) string {
	switch family {
	case 0:
		return `"` + strconv.Itoa(index) + `"`
	case 1:
		return Pick(r, `"0"`, `"1"`, `"2"`, `"10"`, `"9"`, `"00"`, `"01"`, `"-0"`, `"-1"`, `"+1"`, `"1.0"`, `"\u0030"`,
			`"4294967294"`, `"4294967295"`, `"9223372036854775808"`)
	case 2: // these sort one way in UTF-8 and another in UTF-16
		return Pick(r, "\"\uff5e\"", "\"\U0001f3b2\"", `"\ue000"`, `"\ud800\udc00"`, "\"\u00e9\"", "\"e\u0301\"", `"z"`)
	case 3:
		return Pick(r, `"a"`, `"b"`, `"A"`, `"B"`, `"\u0061"`, `"aa"`, `"a b"`, `""`)
	case 4:
		return Pick(r, `"__proto__"`, `"constructor"`, `"toJSON"`, `"length"`, `"_"`, `"a"`, `"\u0000a"`)
	}
	return JSONString(r)
}

// JSONString makes a quoted string, with any kind of escape.
func JSONString(r *rand.Rand) string {
	var text strings.Builder
	for range r.IntN(5) {
		switch char := Character(r); {
		case OneIn(r, 80):
			text.WriteString(Pick(r, `\ud800`, `\udbff`, `\udc00`, `\uDFFF`, `\udc00\ud800`))
		case OneIn(r, 5):
			text.WriteString(Pick(r, `\"`, `\\`, `\/`, `\b`, `\f`, `\n`, `\r`, `\t`, `\\u2028`))
		case char < ' ' || char == '"' || char == '\\' || OneIn(r, 4):
			for _, unit := range utf16.AppendRune(nil, char) {
				fmt.Fprintf(&text, Pick(r, `\u%04x`, `\u%04X`), unit)
			}
		default:
			text.WriteRune(char)
		}
	}
	return `"` + text.String() + `"`
}

// Character favours the characters that JSON writers disagree on.
func Character(r *rand.Rand) rune {
	switch r.IntN(6) {
	case 0:
		return r.Int32N(0xa1)
	case 1:
		return Pick(r, []rune("/<>&'=\x7f\u2028\u2029")...)
	case 2:
		return Pick(r, []rune("\u00e9\u0301\u00ad\u07ff\u0800\u2027\u202a"+
			"\u9ab0\ud7ff\ue000\ufeff\ufffd\uffff\U00010000\U0001f3b2\U0010ffff")...)
	}
	return 'a' + r.Int32N(26)
}

func randomJSONNumber(r *rand.Rand) string {
	sign := Pick(r, "", "", "-")
	switch r.IntN(8) {
	case 0:
		return sign + strconv.FormatUint(Pick[uint64](r, 1<<31, 1<<32, 1<<53, 1<<63, 1e15, 1e17,
			1e19)+r.Uint64N(5)-2, 10)
	case 1:
		return sign + Pick(r, "0", "0.0", "0e0", "1.0", "1.50", "1E2", "0.0001", "0.00001", "1e-6", "1e-7", "1e15",
			"1e16",
			"1e17", "1e20", "1e21", "1e23", "5e-324", "2e-324", "1e-400", "2.2250738585072014e-308",
			"1.7976931348623157e308",
			"1.7976931348623159e308", "1e400", "18446744073709551616", "123456789012345678901234567890")
	case 2: // any finite double
		return sign + strconv.FormatFloat(math.Float64frombits(r.Uint64N(0x7ff<<52)), 'e', Pick(r, -1, 16, 20), 64)
	case 3:
		return fmt.Sprintf("%s%d%s%d", sign, r.IntN(200), Pick(r, "e", "E", "e+", "e-", "E-0"), r.IntN(24))
	case 4:
		return fmt.Sprintf("%s%d.%0*d", sign, r.Uint64()>>r.IntN(64)*r.Uint64N(2), Between(r, 1, 9),
			r.Uint64()>>Between(r, 4, 64))
	case 5:
		return sign + strconv.FormatUint(r.Uint64()>>r.IntN(64), 10)
	}
	return sign + strconv.Itoa(r.IntN(100))
}
