package cases

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode/utf16"
)

// randomJSONText makes awkward JSON text. About one text in six is a near miss. It is always valid UTF-8.
func randomJSONText(r *rand.Rand) string {
	text := randomSpace(r) + randomJSONValue(r, pick(r, 0, 1, 2, 2, 3)) + randomSpace(r)
	switch r.IntN(40) {
	case 0:
		return nested(between(r, 60, 65), pick(r, "[", `{"a":`, `{"0":`), text)
	case 1, 2, 3:
		return fmt.Sprintf(pick(r, "%s", "[%s]", `{"a":%s}`), randomNearMiss(r))
	case 4, 5:
		return mistyped(r, text)
	case 6:
		return pick(r, "\ufeff"+text, "\u00a0"+text, "\f"+text, text+"\v", text+"\x00", text+",", text+" "+text, text+"//")
	}
	return text
}

// nested wraps inner in containers that each start with open: "[" or an object up to its first colon.
func nested(depth int, open, inner string) string {
	end := "}"
	if open == "[" {
		end = "]"
	}
	return strings.Repeat(open, depth) + inner + strings.Repeat(end, depth)
}

// mistyped drops, doubles or replaces one character.
func mistyped(r *rand.Rand, text string) string {
	chars := []rune(text)
	i := r.IntN(len(chars))
	stray := pick(r, []rune("\"\\,:[]{}0-+.eE \n\t'")...)
	return string(chars[:i]) + pick(r, "", string(stray), string([]rune{chars[i], chars[i]})) + string(chars[i+1:])
}

func randomNearMiss(r *rand.Rand) string {
	return pick(r, "", "NaN", "Infinity", "-Infinity", "undefined", "nul", "01", "-01", "+1", "1.", ".5", "-", "1e", "1e+",
		"0x10", "1_0", "\u0661", "1 2", "[1,]", "[,1]", `{"a":1,}`, `{"a"}`, `{a:1}`, `{1:1}`, `[1}`, `'a'`, `"a`, `"\x41"`,
		`"\'"`, `"\v"`, `"\u12"`, `"\u+123"`, `"\U0041"`, "\"\t\"", "\"\n\"", "\"\x00\"", "\"\x1f\"", "/**/1")
}

func randomSpace(r *rand.Rand) string {
	if oneIn(r, 8) {
		return pick(r, " ", " ", "\n", "\t", "\r\n", "  ")
	}
	return ""
}

func randomJSONValue(r *rand.Rand, depth int) string {
	switch {
	case depth > 0 && oneIn(r, 2):
		return randomJSONObject(r, depth)
	case depth > 0 && !oneIn(r, 3):
		items := make([]string, r.IntN(5))
		for i := range items {
			items[i] = randomSpace(r) + randomJSONValue(r, depth-1) + randomSpace(r)
		}
		return "[" + strings.Join(items, ",") + randomSpace(r) + "]"
	case oneIn(r, 8):
		return pick(r, "true", "false", "null")
	case oneIn(r, 2):
		return randomJSONString(r)
	}
	return randomJSONNumber(r)
}

func randomJSONObject(r *rand.Rand, depth int) string {
	members := make([]string, r.IntN(5))
	family := r.IntN(6)
	for i := range members {
		if oneIn(r, 6) {
			family = r.IntN(6)
		}
		members[i] = randomSpace(r) + randomJSONKey(r, family, i) + randomSpace(r) + ":" + randomSpace(r) + randomJSONValue(r, depth-1)
	}
	return "{" + strings.Join(members, ",") + randomSpace(r) + "}"
}

// randomJSONKey draws from small families, so that the keys of one object repeat and compete for their order.
func randomJSONKey(r *rand.Rand, family, index int) string {
	switch family {
	case 0:
		return `"` + strconv.Itoa(index) + `"`
	case 1:
		return pick(r, `"0"`, `"1"`, `"2"`, `"10"`, `"9"`, `"00"`, `"01"`, `"-0"`, `"-1"`, `"+1"`, `"1.0"`, `"\u0030"`,
			`"4294967294"`, `"4294967295"`, `"9223372036854775808"`)
	case 2: // these sort one way in UTF-8 and another in UTF-16
		return pick(r, "\"\uff5e\"", "\"\U0001f3b2\"", `"\ue000"`, `"\ud800\udc00"`, "\"\u00e9\"", "\"e\u0301\"", `"z"`)
	case 3:
		return pick(r, `"a"`, `"b"`, `"A"`, `"B"`, `"\u0061"`, `"aa"`, `"a b"`, `""`)
	case 4:
		return pick(r, `"__proto__"`, `"constructor"`, `"toJSON"`, `"length"`, `"_"`, `"a"`, `"\u0000a"`)
	}
	return randomJSONString(r)
}

func randomJSONString(r *rand.Rand) string {
	var text strings.Builder
	for range r.IntN(5) {
		switch char := randomCharacter(r); {
		case oneIn(r, 80):
			text.WriteString(pick(r, `\ud800`, `\udbff`, `\udc00`, `\uDFFF`, `\udc00\ud800`))
		case oneIn(r, 5):
			text.WriteString(pick(r, `\"`, `\\`, `\/`, `\b`, `\f`, `\n`, `\r`, `\t`, `\\u2028`))
		case char < ' ' || char == '"' || char == '\\' || oneIn(r, 4):
			for _, unit := range utf16.AppendRune(nil, char) {
				fmt.Fprintf(&text, pick(r, `\u%04x`, `\u%04X`), unit)
			}
		default:
			text.WriteRune(char)
		}
	}
	return `"` + text.String() + `"`
}

// randomCharacter favours the characters that JSON writers disagree on.
func randomCharacter(r *rand.Rand) rune {
	switch r.IntN(6) {
	case 0:
		return r.Int32N(0xa1)
	case 1:
		return pick(r, []rune("/<>&'=\x7f\u2028\u2029")...)
	case 2:
		return pick(r, []rune("\u00e9\u0301\u00ad\u07ff\u0800\u2027\u202a\u9ab0\ud7ff\ue000\ufeff\ufffd\uffff\U00010000\U0001f3b2\U0010ffff")...)
	}
	return 'a' + r.Int32N(26)
}

func randomJSONNumber(r *rand.Rand) string {
	sign := pick(r, "", "", "-")
	switch r.IntN(8) {
	case 0:
		return sign + strconv.FormatUint(pick[uint64](r, 1<<31, 1<<32, 1<<53, 1<<63, 1e15, 1e17, 1e19)+r.Uint64N(5)-2, 10)
	case 1:
		return sign + pick(r, "0", "0.0", "0e0", "1.0", "1.50", "1E2", "0.0001", "0.00001", "1e-6", "1e-7", "1e15", "1e16",
			"1e17", "1e20", "1e21", "1e23", "5e-324", "2e-324", "1e-400", "2.2250738585072014e-308", "1.7976931348623157e308",
			"1.7976931348623159e308", "1e400", "18446744073709551616", "123456789012345678901234567890")
	case 2: // any finite double
		return sign + strconv.FormatFloat(math.Float64frombits(r.Uint64N(0x7ff<<52)), 'e', pick(r, -1, 16, 20), 64)
	case 3:
		return fmt.Sprintf("%s%d%s%d", sign, r.IntN(200), pick(r, "e", "E", "e+", "e-", "E-0"), r.IntN(24))
	case 4:
		return fmt.Sprintf("%s%d.%0*d", sign, r.Uint64()>>r.IntN(64)*r.Uint64N(2), between(r, 1, 9), r.Uint64()>>between(r, 4, 64))
	case 5:
		return sign + strconv.FormatUint(r.Uint64()>>r.IntN(64), 10)
	}
	return sign + strconv.Itoa(r.IntN(100))
}
