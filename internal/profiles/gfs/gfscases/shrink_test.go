package gfscases

import (
	"testing"

	"github.com/rollproof/rollproof/internal/profile/profiletest"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
)

func TestASignedRecordStillHoldsWhenShrunk(t *testing.T) {
	game := calls.GameIn{Pair: Example(123456), Game: "mines", Params: []byte(`{"mines":11}`)}
	got := profiletest.Shrunk(shrinkVerify, recordIn(withSignature(honestRecord(game))),
		profiletest.Says(calls.Verify, `{"faults":[]}`))
	if record := rawjson.Split(got.Record); len(record.Get("nonce")) != 1 || record.Index("params") >= 0 ||
		record.Index("signer") >= 0 {
		t.Errorf("got %s", got.Record)
	}
}
