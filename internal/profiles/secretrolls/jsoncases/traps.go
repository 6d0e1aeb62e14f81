package jsoncases

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/awkward"
	"github.com/rollproof/rollproof/internal/profile/draw"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

// What libraries do unasked to long numbers, and to strings that look like something else.

func longNumbers() []profile.Case {
	zeros := func(count int) string { return strings.Repeat("0", count) }
	tie := strings.Replace(halfwayAboveOne, ".", "", 1)                             // times 10^53
	halfSmallest := new(big.Int).Exp(big.NewInt(5), big.NewInt(1075), nil).String() // 2^-1075, times 10^1075
	return slices.Concat(
		citing("json:long-digits",
			noting(becomes("long-without-point", "5612"+zeros(800)+"e-802", "56.12"), "Go's strconv.ParseFloat misplaces the point past 800 digits"),
			becomes("long-with-point", "5612"+zeros(800)+".0e-802", "56.12"),
			becomes("long-fraction", "0."+zeros(1000)+"5e1001", "5.0"),
			becomes("long-tie", halfwayAboveOne+zeros(900), "1.0"),
			becomes("long-just-past-a-tie", halfwayAboveOne+zeros(900)+"1", "1.0000000000000002"),
			becomes("long-just-below-a-tie", strings.TrimSuffix(halfwayAboveOne, "5")+"4"+strings.Repeat("9", 900), "1.0"),
			becomes("long-tie-without-point", tie+zeros(900)+"e-953", "1.0"),
			becomes("long-just-past-a-tie-without-point", tie+zeros(899)+"1e-953", "1.0000000000000002"),
			becomes("long-tie-at-zero", halfSmallest+"e-1075", "0.0"),
			becomes("long-just-past-a-tie-at-zero", halfSmallest+zeros(99)+"1e-1175", "5.0e-324"),
			noting(becomes("long-integer-replaced", `{"a":`+strings.Repeat("9", 4400)+`,"a":1}`, `{"a":1}`),
				"by default Python reads no integer of over 4,300 digits, and Jackson no number of over 1,000"),
			becomes("long-16000-characters", "7184"+zeros(15_989)+"e-15991", "71.84")),
		citing("json:long-exponent",
			becomes("double-huge-exponent-of-zero", "[0e99999999999999999999,1e-99999999999999999999]", "[0.0,0.0]"),
			becomes("exponent-with-leading-zeros", "[71e"+zeros(30)+"3,5e-"+zeros(900)+"1]", "[71000.0,0.5]"),
			refused("exponent-wraps-at-32-bits", "1e4294967297"),
			refused("exponent-wraps-at-64-bits", "1e18446744073709551617"),
			becomes("exponent-negative-wraps", "[1e-4294967297,1e-18446744073709551617]", "[0.0,0.0]"),
			noting(refused("exponent-outweighs-zeros", "0."+zeros(10_001)+"5e100000"), "an exponent that is cut to 10000 would give a small number"),
			noting(becomes("exponent-outweighs-digits", "7"+zeros(10_001)+"e-100000", "0.0"), "an exponent that is cut to -10000 would give 70.0")))
}

func lookalikes() []profile.Case {
	all := slices.Concat(
		citing("json:date-strings",
			stays("string-like-a-whole-second", `"2026-01-01T00:00:00.000Z"`)),
		citing("json:lookalike-strings",
			stays("string-of-digits", `["1","1.0","null"]`),
			stays("string-like-special-keys", `["$id","__proto__"]`)),
		citing("json:any-key",
			noting(stays("key-type", `{"$type":"System.String","a":1}`), "Json.NET takes a first $type for metadata"),
			noting(stays("key-id-and-ref", `[{"$id":"1","a":1},{"$ref":"1"}]`), "Json.NET takes the second object for the first"),
			noting(stays("key-values", `{"$id":"1","$values":[1]}`), "Json.NET takes this for a list"),
			noting(stays("key-ref-to-path", `{"a":[1],"b":{"$ref":"$.a"},"@type":"a"}`), "fastjson follows $ref, and takes @type for metadata"),
			noting(stays("key-private-number", `{"$serde_json::private::Number":"1"}`), "serde_json with arbitrary_precision takes this for a number")))
	var keys rawjson.Object
	for _, like := range awkward.Lookalikes("json:lookalike-strings") {
		if strings.HasPrefix(like.Value, "2026") || strings.Contains(like.Value, "Date") {
			like.Rule = "json:date-strings"
		}
		all = append(all,
			citing(like.Rule, noting(stays("string-"+like.Name, rawjson.Quoted(like.Value)), like.Comment))...)
		keys = keys.Plus(like.Value, "1")
	}
	all = append(all, citing("json:any-key", stays("keys-like-other-things", keys.String()))...)
	for _, twins := range awkward.Twins("json:distinct-keys") {
		both := rawjson.Object{{twins.Value[0], "1"}, {twins.Value[1], "2"}}
		all = append(all, citing(twins.Rule, noting(stays("keys-"+twins.Name, both.String()), twins.Comment))...)
	}
	return all
}

func randomLongNumber(r *rand.Rand) calls.Document {
	return calls.NewDocument(fmt.Sprintf(draw.Pick(r, "%s", "[%s]", `{"a":%s}`), draw.LongNumber(r)))
}

func randomLookalikes(r *rand.Rand) calls.Document {
	text := func() string { return draw.Lookalike(r) }
	var o rawjson.Object
	for range draw.Between(r, 1, 3) {
		o = o.Plus(draw.Pick(r, text(), "a", "$id", "$type", "$ref", "$values", "__proto__"), rawjson.Quoted(text()))
	}
	if draw.OneIn(r, 2) {
		twins := draw.Pick(r, awkward.Twins("")...).Value
		o = o.Plus(twins[0], rawjson.Quoted(twins[1])).Plus(twins[1], rawjson.Quoted(twins[0]))
	}
	return calls.NewDocument(o.String())
}
