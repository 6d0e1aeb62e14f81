package gfscases

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

// The worked example as a record, with keys in order, is its own payload.
const examplePayload = `{"at":1700000000000,"clientSeed":"galabet",` +
	`"commitment":"ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7","cursor":0,"game":"dice",` +
	`"nonce":42,"params":{},"profile":"single-player","result":56.12,"serverSeed":"` + exampleSeed + `","spec":"GFS/1.0"}`

// awkwardValue meets most of the ways in which JSON libraries differ from JavaScript.
const awkwardValue = `{"\uff5e":[1.0,-0,1e21,1e-7,1e16,0.00001,9007199254740993],` +
	`"\ud83c\udfb2":"/<\u00e9\u2028\u007f\b\u001F","9":{},"10":null}`

func exampleRecord() rawjson.Object { return honestRecord(play(gfs.Dice, `{}`)) }

// payloads pairs records with the payloads that they must have. Those with no finer rule test the basic one.
func payloads(basic string) []spelling {
	example := exampleRecord()
	return []spelling{
		{"worked-example", basic, "", example.String(), examplePayload},
		{"signed", "record:payload-unsigned", "", withSignature(example).String(), examplePayload},
		{"signature-alone", "record:payload-unsigned", "", `{"a":1,"signature":"x"}`, `{"a":1}`},
		{"signer-alone", "record:payload-unsigned", "", `{"signer":"x","z":1}`, `{"z":1}`},
		{"signature-null", "record:payload-unsigned", "", `{"a":1,"signature":null,"signer":""}`, `{"a":1}`},
		{"signature-repeated", "record:payload-unsigned", "", `{"signature":"a","sign\u0061ture":"b","a":1}`, `{"a":1}`},
		{"signature-unwritable", "record:payload-unsigned", "", `{"a":1,"signature":1e400}`, `{"a":1}`},
		{"signature-inside", "record:payload-top-level", "", `{"params":{"signature":"a","signer":"b"}}`, ""},
		{"keys-like-signature", "record:payload-top-level", "", `{"Signature":"a","hash":"b","signatures":"c","signerKey":"d"}`, ""},
		{"no-fields", "record:fields-unchecked", "", `{}`, ""},
		{"only-signature", "record:payload-unsigned", "what is left may be an empty object", `{"signature":"a","signer":"b"}`, `{}`},
		{"unknown-keys", "record:payload-unknown-keys", "", `{"_note":"a","__proto__":1,"spec":"GFS/1.0"}`, `{"__proto__":1,"_note":"a","spec":"GFS/1.0"}`},
		{"null-fields", "record:payload-nulls", "", `{"clientSeed":"","params":null,"serverSeed":null}`, ""},
		{"fields-unchecked", "record:fields-unchecked", "", `{"commitment":"AB","game":"poker","nonce":-1.5,"serverSeed":"x","spec":"GFS/2"}`, ""},
		{"like-a-list", "jsjson:containers-kept", "a record whose keys are 0 and 1 is still an object", `{"0":1,"1":2}`, ""},
		{"awkward-json", basic, "the payload is JavaScript's JSON, in UTF-8", `{"a":` + awkwardValue + `}`,
			"{\"a\":{\"10\":null,\"9\":{},\"\U0001f3b2\":\"/<\u00e9\u2028\x7f\\b\\u001f\",\"\uff5e\":[1,0,1e+21,1e-7,10000000000000000,0.00001,9007199254740992]}}"},
		{"client-seed-surrogate", "jsjson:string-lone-surrogate", "in the payload a lone surrogate stays an escape", `{"clientSeed":"\uD800"}`, `{"clientSeed":"\ud800"}`},
		{"time-and-seed", basic, "", `{"at":1,"serverSeed":"a"}`, ""},
		{"seed-and-time", basic, "", `{"serverSeed": "b", "at": 2}`, `{"at":2,"serverSeed":"b"}`},
		{"every-field", basic, "", `{"at":3,"clientSeed":"a","commitment":"b","cursor":4,"game":"c","nonce":5,"params":{"d":6},"profile":"e","result":7,"serverSeed":"f","spec":"g"}`, ""},
		{"note", "record:payload-unknown-keys", "", `{"note":"a"}`, ""},
		{"null-result", "record:payload-nulls", "", `{"result":null}`, ""},
		{"keys-twin-to-signature", "record:payload-top-level", "U+017F upper-cases to S, and .NET's comparisons by culture ignore U+00AD",
			"{\"sig\u00adner\":1,\"\u017fignature\":2}", ""},
		{"time-as-text", "record:fields-unchecked", "Json.NET reads it as a date, and drops the last zero", `{"at":"2026-01-01T00:00:00.10Z"}`, ""},
		{"keys-like-metadata", "jsjson:keys-ordinary", "Json.NET takes these keys for metadata", `{"$id":"1","$type":"a","params":{"$ref":"1"}}`, ""},
		{"texts-like-other-things", "jsjson:string-verbatim", "", lookalikeObject, ""},
		{"twin-keys", "jsjson:keys-distinct", "", twinKeysObject, ""},
		{"long-result", "jsjson:number-long", "", `{"result":` + lengthened("2.5") + `}`, `{"result":2.5}`},
	}
}

func asMember(value string) string { return `{"a":` + value + `}` }

// refusedRecordCases holds the refusals that hashing, signing and verifying share.
func refusedRecordCases(badJSON []profile.Variant[string], build func(record string) any) []profile.Case {
	return slices.Concat(
		profile.VariantCases("", badlyFramed(`{"spec":"GFS/1.0"}`), invalidJSON, build),
		profile.VariantCases("json-", badJSON, invalidJSON, func(value string) any { return build(asMember(value)) }),
		profile.VariantCases("", unwritable("record:unwritable"), refused, func(value string) any {
			return build(exampleRecord().With("at", value).String())
		}),
		profile.VariantCases("unwritable-", []profile.Variant[string]{
			{"result", "record:unwritable", "", `{"result":1e400}`},
			{"unknown-key", "record:unwritable", "", `{"note":-1e400}`},
		}, refused, build),
		profile.VariantCases("unreadable-", []profile.Variant[string]{
			{"and-unwritable", "record:unreadable", "", `{"at":1e400,"a"`},
			{"and-malformed-seed", "record:unreadable", "", `{"serverSeed":"x","a"`},
		}, invalidJSON, build),
	)
}

// commonBadJSON is the part of badJSON that lenient readers most often take.
func commonBadJSON() []profile.Variant[string] {
	common := []string{"nan", "leading-zero", "object-trailing-comma", "single-quotes", "comment", "raw-tab"}
	return slices.DeleteFunc(badJSON(),
		func(v profile.Variant[string]) bool { return !slices.Contains(common, v.Name) })
}

// timeWhere finds the first record of nothing but a time that holds. It is its own payload.
func timeWhere(holds func(payload []byte) bool) string {
	payload := func(at int64) []byte { return fmt.Appendf(nil, `{"at":%d}`, at) }
	return string(payload(profile.FirstWhere(func(at int64) bool { return holds(payload(at)) })))
}

func recordHashCases() []profile.Case {
	record := func(text string) any { return calls.RecordIn{Record: text} }
	zeroLed := timeWhere(func(payload []byte) bool { return sha256.Sum256(payload)[0] == 0 })
	all := append(payloads("record:hash"),
		spelling{"leading-zeros", "gfs:leading-zeros", "the hash starts with 00", zeroLed, ""})
	for _, s := range spellings() {
		all = append(all, spelling{"json-" + s.name, s.rule, s.comment, asMember(s.text),
			asMember(cmp.Or(s.canonical, s.text))})
	}
	var made []profile.Case
	for _, p := range all {
		hash := fmt.Sprintf("%x", sha256.Sum256([]byte(cmp.Or(p.canonical, p.text))))
		made = append(made, profile.Case{p.name, p.rule, p.comment, record(p.text),
			profile.Gives(calls.HashOut{Hash: hash})})
	}
	return append(made, refusedRecordCases(badJSON(), record)...)
}
