package gfs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/protocol"
)

const (
	exampleSeed = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"
	examplePair = `"server_seed":"` + exampleSeed + `","client_seed":"galabet","nonce":"42"`
)

func gameIn(game, params string) string {
	return fmt.Sprintf(`{%s,"game":%q,"params":%s}`, examplePair, game, params)
}

// recordIn lets more fields override those of a revealed dice record.
func recordIn(more string) string {
	record := `{"spec":"GFS/1.0","game":"dice","serverSeed":"` + exampleSeed + `",` +
		`"commitment":"","clientSeed":"galabet","nonce":42,"result":1,`
	return `{"record":` + strconv.Quote(record+more+"}") + "}"
}

func longNumber(length int) string { return "0." + strings.Repeat("1", length-2) }

func TestOnlyTheNumbersOfATextAreHeldToALength(t *testing.T) {
	text := `[` + longNumber(16_000) + `,"` + longNumber(16_001) + `"]`
	if _, err := Profile.Newest().Op("gfs.canonical").Expect([]byte(`{"text":` + strconv.Quote(text) +
		`}`)); err != nil {
		t.Error(err)
	}
}

func TestWhatTheOriginalDoesNotSettleIsOutOfScope(t *testing.T) {
	lists := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	const invalid = protocol.InvalidArgument
	for _, c := range []struct{ op, in, refusal string }{
		{"gfs.digest", `{` + examplePair + `,"cursor":9007199254740992}`, invalid},
		{"gfs.digest", `{` + strings.Replace(examplePair, "42", "9007199254740992", 1) + `,"cursor":0}`, invalid},
		{"gfs.floats", `{` + examplePair + `,"count":10001}`, ""},
		{"gfs.floats", `{` + examplePair + `,"count":1000000000}`, invalid},
		{"gfs.game", gameIn("hilo", `{"decks":1e9}`), invalid},
		{"gfs.game", gameIn("plinko", `{"rows":1e9}`), invalid},
		{"gfs.game", gameIn("plinko", `{"rows":"8"}`), invalid},
		{"gfs.game", gameIn("dice", `{"rows":"8"}`), ""},
		{"gfs.game", gameIn("wheel", `{"segments":9007199254740992}`), invalid},
		{"gfs.game", gameIn("limbo", `{"houseEdge":-1e308}`), invalid},
		{"gfs.game", gameIn("mines", `[]`), invalid},
		{"gfs.chain", `{"secret":"` + exampleSeed + `","length":1000000000}`, invalid},
		{"gfs.chain", `{"secret":"` + exampleSeed + `","length":10001}`, ""},
		{"gfs.chain", `{"secret":"` + exampleSeed + `","length":0}`, invalid},
		{"gfs.chain", `{"secret":"a","length":1}`, invalid},
		{"gfs.canonical", `{"text":"` + lists(201) + `"}`, ""},
		{"gfs.canonical", `{"text":"` + lists(201)[:201] + `"}`, "invalid_json"},
		{"gfs.canonical", `{"text":"[` + longNumber(16_001) + `]"}`, ""},
		{"gfs.game", gameIn("limbo", `{"houseEdge":`+longNumber(16_001)+`}`), ""},
		{"gfs.crash", `{"game_hash":"` + exampleSeed + `","salt":"","house_edge":` + longNumber(16_001) + `}`, invalid},
		{"gfs.verify", recordIn(`"at":` + longNumber(16_001)), ""},
		{"gfs.record_hash", `{"record":"[]"}`, invalid},
		{"gfs.sign", `{"record":"{","secret_key":""}`, "invalid_json"},
		{"gfs.verify", `{"record":"null"}`, invalid},
		{"gfs.verify", recordIn(`"a":` + lists(100_000)), "invalid_json"},
		{"gfs.verify", recordIn(`"nonce":"42"`), invalid},
		{"gfs.verify", recordIn(`"nonce":1.5`), invalid},
		{"gfs.verify", recordIn(`"nonce":1e16`), invalid},
		{"gfs.verify", recordIn(`"clientSeed":null`), invalid},
		{"gfs.verify", recordIn(`"serverSeed":0`), invalid},
		{"gfs.verify", recordIn(`"cursor":"0"`), ""},
		{"gfs.verify", recordIn(`"game":"hilo","params":{"decks":1e9}`), invalid},
		{"gfs.verify", recordIn(`"signer":"` + strings.Repeat("0", 62) + `80"`), ""},
	} {
		op := Profile.Newest().Op(c.op)
		if _, err := op.Expect([]byte(c.in)); err == nil {
			t.Errorf("%s %.300s is in scope", c.op, c.in)
		}
		if answer := op.Answer([]byte(c.in)); answer.Error != c.refusal {
			t.Errorf("%s %.300s: got error %q (%s), want %q", c.op, c.in, answer.Error, answer.Message, c.refusal)
		}
	}
}

func TestStepsShowWhatIsHashed(t *testing.T) {
	for _, c := range []struct{ op, in, label, value string }{
		{"gfs.commitment", `{"server_seed":"` + exampleSeed + `"}`, "hashed, as 64 bytes of text", exampleSeed},
		{"gfs.digest", `{` + examplePair + `,"cursor":3}`, "HMAC message", "galabet:42:3"},
		{"gfs.floats", `{` + examplePair + `,"count":1}`, "floats of digest 0", "[0.5611712262034416]"},
		{"gfs.game", gameIn("hilo", `null`), "floats not shown", "11"},
		{"gfs.chain", `{"secret":"` + exampleSeed + `","length":5}`, "h1", "ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7"},
		{"gfs.crash", `{"game_hash":"` + exampleSeed + `","salt":"é","house_edge":0}`, "HMAC message, in hex", "c3a9"},
		{"gfs.record_hash", `{"record":"{\"b\":1.0,\"signer\":1,\"a\":2}"}`, "payload", `{"a":2,"b":1}`},
		{"gfs.sign", `{"record":"{ }","secret_key":""}`, "payload", `{}`},
		{"gfs.verify", recordIn(`"cursor":0`), "result of the replay", "56.12"},
	} {
		op := Profile.Newest().Op(c.op)
		if steps := op.Explain([]byte(c.in)); !slices.Contains(steps, protocol.Step{Label: c.label, Value: c.value}) {
			t.Errorf("%s: no %q of %s in %v", c.op, c.label, c.value, steps)
		}
		if steps := op.Explain([]byte(`{}`)); len(steps) > 0 {
			t.Errorf("%s explains an empty input: %v", c.op, steps)
		}
	}
}

func TestAnInputNeedsTheGameThatItNames(t *testing.T) {
	for _, c := range []struct{ op, in, want string }{
		{"gfs.game", gameIn("keno", `{"draws":0}`), "keno"},
		{"gfs.game", gameIn("poker", `{}`), ""},
		{"gfs.verify", recordIn(`"game":"hilo","serverSeed":null`), "hilo"},
		{"gfs.verify", `{"record":"{\"game\":\"dice\""}`, ""},
	} {
		if got := Profile.Newest().Op(c.op).Features([]byte(c.in)); strings.Join(got, " ") != c.want {
			t.Errorf("%s %s needs %v, want %q", c.op, c.in, got, c.want)
		}
	}
}
