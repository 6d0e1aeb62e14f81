package gfs_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/internal/hide/hidetest"
)

var nineGames = []gfs.Game{gfs.Dice, gfs.Limbo, gfs.Roulette, gfs.Wheel, gfs.Plinko, gfs.Mines, gfs.Keno, gfs.Blackjack,
	gfs.HiLo}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// published is a record as a player gets it.
func published(record gfs.Record) (read gfs.Record) {
	must(0, json.Unmarshal(must(json.Marshal(record)), &read))
	return read
}

func TestAServersRecordsVerify(t *testing.T) {
	seed, key := gfs.NewServerSeed(), gfs.NewSecretKey()
	for _, game := range nineGames {
		record, _, err := seed.Round("<é>", 7).Record(game, nil, time.Now())
		receipt := must(key.Sign(must(record, err)))
		if v := must(published(receipt).Verify()); !slices.Equal(v.Faults, []gfs.Fault{gfs.Unrevealed}) ||
			v.Signer != must(key.Signer()) {
			t.Errorf("%s, before the reveal: %+v", game, v)
		}
		revealed := must(seed.Reveal(receipt))
		for _, record := range []gfs.Record{revealed, must(key.Sign(revealed))} {
			if v := must(published(record).Verify()); v.Faults != nil {
				t.Errorf("%s: %v", game, v.Faults)
			}
		}
		if _, err := gfs.NewServerSeed().Reveal(receipt); err == nil || receipt["serverSeed"] != nil {
			t.Errorf("%s: another seed reveals it (%v), or the receipt has changed", game, err)
		}
	}
}

func TestAnOutcomeGoesIntoARecordAsItIs(t *testing.T) {
	round, params := gfs.Round{ServerSeed: serverSeed, ClientSeed: "galabet", Nonce: 42},
		gfs.Params{"mines": 5, "rows": 8}
	for _, game := range nineGames {
		outcome := must(round.Play(game, params))
		record := must(gfs.NewSecretKey().Sign(gfs.Record{
			"spec": gfs.Spec, "game": game, "params": params, "serverSeed": round.ServerSeed,
			"commitment": must(gfs.Commitment(serverSeed)), "clientSeed": round.ClientSeed, "nonce": round.Nonce,
			"cursor": outcome.Cursor, "result": outcome.Result, "at": 1,
		}))
		for _, record := range []gfs.Record{record, published(record)} {
			if v, err := record.Verify(); err != nil || v.Faults != nil {
				t.Errorf("%s: %+v, %v", game, v, err)
			}
		}
	}
}

func TestWhatAServerMayNotPlay(t *testing.T) {
	for field, c := range map[string]struct {
		game       gfs.Game
		params     gfs.Params
		clientSeed string
	}{
		"params.mine":      {gfs.Mines, gfs.Params{"mine": 5}, "a"},
		"params.houseedge": {gfs.Limbo, gfs.Params{"houseedge": 0.02}, "a"},
		"params.":          {gfs.Dice, gfs.Params{"": 1}, "a"},
		"params.houseEdge": {gfs.Limbo, gfs.Params{"houseEdge": 0.9}, "a"},
		"clientSeed":       {gfs.Dice, nil, "\xff"},
	} {
		_, _, err := gfs.NewServerSeed().Round(c.clientSeed, 0).Record(c.game, c.params, time.Now())
		if refusal, ok := errors.AsType[*gfs.FieldError](err); !ok || refusal.Field != field {
			t.Errorf("got %v, want a refusal of %s", err, field)
		}
	}
}

func TestACrashRoundIsCheckedAgainstItsChain(t *testing.T) {
	hashes := must(gfs.Chain(serverSeed, 12))
	round := gfs.CrashRound{GameHash: hashes[5], Salt: "salt", HouseEdge: 0.01,
		Result: must(gfs.Crash(hashes[5], "salt", 0.01)).Result}
	forged := round
	forged.Result += 0.01
	got := fmt.Sprint(must(round.Verify(hashes[0], 5)), must(round.Verify(hashes[4], 1)),
		must(round.Verify(hashes[0], 4)), must(forged.Verify(hashes[0], 5)))
	if got != "[] [] [wrong_chain] [wrong_result]" {
		t.Errorf("got %s", got)
	}
	if _, err := round.Verify(hashes[5], 0); err == nil {
		t.Error("a round vouches for itself")
	}
}

func TestNoSecretIsPrintedButAllCanBeStored(t *testing.T) {
	seed, key := gfs.NewServerSeed(), gfs.NewSecretKey()
	round, record := seed.Round("galabet", 1), gfs.Record{"serverSeed": seed.Hex(), "game": "dice"}
	printed := hidetest.Printed(seed) + hidetest.Printed(key) + hidetest.Printed(round) + hidetest.Printed(record) +
		hidetest.Printed(struct {
			seed gfs.ServerSeed
			key  gfs.SecretKey
		}{seed, key})
	for _, secret := range []string{seed.Hex()[:16], fmt.Sprintf("%x", seed.Hex()[:16]), key.Hex()[:16],
		fmt.Sprintf("%x", key.Hex()[:16])} {
		if at := strings.Index(printed, secret); at >= 0 {
			t.Errorf("a secret is printed in %.300q", printed[max(0, at-100):])
		}
	}
	if got := fmt.Sprintf("%+v", round); got != "{ServerSeed:[hidden] ClientSeed:galabet Nonce:1}" {
		t.Errorf("got %s", got)
	}

	type state struct {
		Seed  gfs.ServerSeed
		Key   gfs.SecretKey
		Round gfs.Round
	}
	var stored state
	if err := json.Unmarshal(must(json.Marshal(state{seed, key, round})), &stored); err != nil ||
		stored != (state{seed, key, round}) {
		t.Errorf("the secrets do not read back: %v", err)
	}
	for _, text := range []string{`{"Seed":"ab"}`, `{"Key":"` + seed.Hex() + seed.Hex() + `"}`} {
		if err := json.Unmarshal([]byte(text), &stored); err == nil || strings.Contains(err.Error(), seed.Hex()) {
			t.Errorf("a spoilt secret gives %v", err)
		}
	}
	if _, _, err := new(gfs.ServerSeed).Round("a", 0).Record(gfs.Dice, nil, time.Now()); err == nil {
		t.Error("the zero seed plays")
	}
}
