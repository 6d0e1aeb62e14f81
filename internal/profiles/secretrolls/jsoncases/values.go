package jsoncases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
)

func values() []profile.Case {
	return slices.Concat(
		citing("json:no-white-space",
			stays("compact-words", `{"a":true,"b":[true,false]}`),
			stays("compact-strings", `{"a":"x","b":["x","y"]}`)),
		citing("json:any-value-at-top",
			stays("null", "null"),
			stays("false", "false"),
			stays("string-empty", `""`)),
		citing("json:literals",
			stays("literals", "[true,false,null]"),
			stays("literals-as-members", `{"a":true,"b":false,"c":null}`)),
		citing("json:integer",
			stays("integer", "7"),
			stays("integer-zero", "0"),
			stays("integer-negative", "-12")),
		citing("json:list-order",
			stays("list-order", `[2,1,2,[[],"a"]]`),
			stays("list-of-strings", `["b","a","b","c"]`)),
		citing("json:empty-list",
			stays("list-empty", "[]"),
			stays("list-empty-inside", "[[]]")))
}

func keys() []profile.Case {
	seventy := countedKeys("k", 70)
	return slices.Concat(
		citing("json:key-order",
			stays("keys-descending", `{"e":1,"c":2,"d":3,"b":4,"a":5}`),
			stays("keys-unsorted", `{"b":1,"a":{"z":1,"y":2},"c":3}`),
			stays("keys-many", `{"k":0,"j":0,"i":0,"h":0,"g":0,"f":0,"e":0,"d":0,"c":0,"b":0,"a":0}`)),
		citing("json:integer-key-order",
			stays("keys-integer-after-text", `{"a":1,"5":2}`),
			stays("keys-integers-descending", `{"10":1,"2":2,"-1":3}`)),
		citing("json:empty-members",
			stays("object-null-member", `{"a":null,"b":"","c":0,"d":false}`),
			stays("object-empty-members", `{"a":[],"b":null}`)),
		citing("json:key-escapes",
			becomes("key-escapes", "{\"\\/\\u00e9<\u2028\\u0008\\\"\":1}", "{\"/\u00e9<\\u2028\\b\\\"\":1}"),
			becomes("key-with-quote", `{"\u0061\"\n":1}`, `{"a\"\n":1}`)),
		citing("json:any-key",
			stays("key-empty", `{"":1}`),
			stays("key-proto", `{"__proto__":{"a":1},"constructor":2,"toJSON":3}`),
			stays("key-starts-with-nul", `{"\u0000a":1}`)),
		citing("json:distinct-keys",
			noting(stays("key-same-in-two-objects", `{"a":{"a":1,"b":2},"b":{"a":3}}`), "each object has its own keys"),
			stays("keys-differ-in-case", `{"a":1,"A":2}`),
			stays("keys-differ-in-normal-form", "{\"\u00e9\":1,\"e\u0301\":2}"),
			stays("keys-equal-as-numbers", `{"1":1,"01":2,"1.0":3,"+1":4}`)),
		citing("json:repeated-key",
			becomes("key-repeated", `{"a":1,"a":2}`, `{"a":2}`),
			noting(becomes("key-repeated-not-merged", `{"a":{"x":1},"a":{"y":2}}`, `{"a":{"y":2}}`), "the two objects are not merged"),
			noting(becomes("key-repeated-escaped", `{"a":1,"\u0061":2}`, `{"a":2}`), "keys are compared once their escapes are read")),
		citing("json:repeated-key-place",
			becomes("key-repeated-keeps-place", `{"a":1,"b":2,"a":3}`, `{"a":3,"b":2}`),
			becomes("key-repeated-thrice", `{"b":0,"a":1,"a":2,"c":3,"a":null}`, `{"b":0,"a":null,"c":3}`),
			becomes("key-repeated-among-many", "{"+seventy+`,"k0":1,"k69":2}`, `{"k0":1`+strings.TrimSuffix(seventy[6:], "0")+"2}")))
}

func objectsAsLists() []profile.Case {
	return slices.Concat(
		citing("json:empty-object",
			becomes("object-empty", "{}", "[]"),
			becomes("object-empty-inside", `{"a":{},"b":[{ }]}`, `{"a":[],"b":[[]]}`)),
		citing("json:object-as-list",
			becomes("object-as-list", `{"0":"a"}`, `["a"]`),
			becomes("object-as-list-of-three", `{"0":"a","1":"b","2":"c"}`, `["a","b","c"]`),
			becomes("object-as-list-of-twelve", "{"+countedKeys("", 12)+"}", "[0"+strings.Repeat(",0", 11)+"]"),
			becomes("object-as-list-inside", `{"a":[{"0":{"0":1}}]}`, `{"a":[[[1]]]}`),
			becomes("object-as-list-escaped-key", `{"\u0030":1}`, "[1]")),
		citing("json:list-after-merging",
			becomes("object-as-list-after-merging", `{"0":1,"1":2,"0":3}`, "[3,2]"),
			becomes("object-as-list-of-one-after-merging", `{"0":1,"0":2}`, "[2]")),
		citing("json:object-not-list",
			stays("object-from-one", `{"1":"a"}`),
			stays("object-out-of-order", `{"1":"b","0":"a"}`),
			stays("object-out-of-order-inside", `{"0":1,"2":2,"1":3,"3":4}`),
			stays("object-with-gap", `{"0":"a","2":"b"}`),
			stays("object-with-other-key", `{"0":1,"1":2,"a":3}`)),
		citing("json:list-key-spelling",
			stays("object-zero-misspelt", `[{"00":1},{"-0":1},{"+0":1},{"0.0":1},{" 0":1},{"0\n":1}]`),
			stays("object-one-misspelt", `{"0":1,"01":2}`),
			stays("key-arabic-zero", "{\"\u0660\":1}"),
			stays("key-full-width-one", "{\"0\":1,\"\uff11\":2}")))
}

// countedKeys writes the members "prefix0":0, "prefix1":0, …
func countedKeys(prefix string, count int) string {
	return rawjson.MembersByIndex(prefix, slices.Repeat([]string{"0"}, count))
}
