package gfs_test

import (
	"errors"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/jsjson"
)

// The key of the first test of RFC 8032.
const (
	signer    = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"
	secretKey = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60" + signer
)

func minesRecord(changes gfs.Record) gfs.Record {
	record := gfs.Record{
		"spec": gfs.Spec, "game": "mines", "params": map[string]any{"mines": 3.0, "bet": 5.0}, "serverSeed": serverSeed,
		"commitment": "ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7",
		"clientSeed": "galabet", "nonce": 42.0, "cursor": 2.0, "result": []any{9.0, 17.0, 22.0}, "at": 1.0,
	}
	maps.Copy(record, changes)
	return record
}

// These are the refusals that no vector holds, since the original does not make them.
func TestRefusalsNameTheField(t *testing.T) {
	round := gfs.Round{ServerSeed: serverSeed, ClientSeed: "a"}
	last := func(results ...any) error {
		err, _ := results[len(results)-1].(error)
		return err
	}
	verify := func(field string, value any) error { return last(minesRecord(gfs.Record{field: value}).Verify()) }
	for field, errs := range map[string][]error{
		"nonce": {
			last(gfs.Round{ServerSeed: serverSeed, ClientSeed: "a", Nonce: gfs.MaxInteger + 1}.Digest(0)),
			verify("nonce", "42"), verify("nonce", 42.5), verify("nonce", 1e300), verify("nonce", nil),
		},
		"cursor":           {last(round.Digest(gfs.MaxInteger + 1))},
		"count":            {last(round.Floats(gfs.MaxFloats + 1))},
		"length":           {last(gfs.Chain(serverSeed, 0)), last(gfs.Chain(serverSeed, gfs.MaxChainLength+1))},
		"secret":           {last(gfs.Chain("secret", 1))},
		"houseEdge":        {last(gfs.Crash(serverSeed, "", math.NaN()))},
		"params.decks":     {last(round.Play(gfs.HiLo, gfs.Params{"decks": 1e9})), last(round.Play(gfs.HiLo, gfs.Params{"decks": math.NaN()}))},
		"params.segments":  {last(round.Play(gfs.Wheel, gfs.Params{"segments": gfs.MaxInteger + 1}))},
		"params.houseEdge": {last(round.Play(gfs.Limbo, gfs.Params{"houseEdge": -1e308})), last(round.Play(gfs.Limbo, gfs.Params{"houseEdge": math.NaN()}))},
		"params.mines":     {verify("params", map[string]any{"mines": "3"})},
		"params":           {verify("params", []any{})},
		"the record":       {last(gfs.ParseRecord("[]")), last(gfs.ParseRecord("null"))},
		"game":             {verify("game", []any{"mines"})},
		"serverSeed":       {verify("serverSeed", false)},
		"clientSeed":       {verify("clientSeed", 7.0)},
		"signature":        {verify("signature", 0.0)},
		"signer":           {verify("signer", true)},
	} {
		for i, err := range errs {
			if refusal, ok := errors.AsType[*gfs.FieldError](err); !ok || refusal.Field != field {
				t.Errorf("%s, case %d: got %v", field, i, err)
			}
		}
	}
}

func TestATrueRecordVerifiesUntilItIsChanged(t *testing.T) {
	games := []gfs.Game{gfs.Dice, gfs.Limbo, gfs.Roulette, gfs.Wheel, gfs.Plinko, gfs.Mines, gfs.Keno, gfs.Blackjack,
		gfs.HiLo}
	rapid.Check(t, func(t *rapid.T) {
		must := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		game, nonce := rapid.SampledFrom(games).Draw(t, "game"), rapid.Int64Range(0, gfs.MaxInteger).Draw(t, "nonce")
		outcome, err := gfs.Round{ServerSeed: serverSeed, ClientSeed: "galabet", Nonce: nonce}.Play(game, nil)
		must(err)
		text, err := outcome.ResultJSON()
		must(err)
		record := minesRecord(gfs.Record{"game": string(game), "nonce": float64(nonce),
			"cursor": float64(outcome.Cursor)})
		record["result"], err = jsjson.Parse(text)
		must(err)
		record["signature"], record["signer"], err = record.Sign(secretKey)
		must(err)
		verdict, err := record.Verify()
		if err != nil || len(verdict.Faults) > 0 || verdict.Signer != signer {
			t.Fatalf("true record: %+v, %v", verdict, err)
		}
		record[rapid.SampledFrom(slices.Sorted(maps.Keys(record))).Draw(t, "changed")] = "x"
		if verdict, err := record.Verify(); err == nil &&
			(verdict.Signer != "" || !slices.Contains(verdict.Faults, gfs.BadSignature)) {
			t.Fatalf("changed record: %+v", verdict)
		}
	})
}

func FuzzVerify(f *testing.F) {
	for _, changes := range []gfs.Record{nil, {"spec": 1.0, "game": "x", "serverSeed": "", "signer": signer},
		{"commitment": "", "cursor": nil, "result": nil}} {
		text, _ := minesRecord(changes).Payload()
		f.Add(text)
	}
	f.Add(`{"signer":"x"}`)
	f.Fuzz(func(t *testing.T, text string) {
		record, _ := gfs.ParseRecord(text)
		if verdict, err := record.Verify(); err == nil {
			if i := slices.IndexFunc(verdict.Faults, func(f gfs.Fault) bool { return f.Sentence() == "" }); i >= 0 {
				t.Errorf("%s has no sentence", verdict.Faults[i])
			}
		}
	})
}
