package cases

import (
	"testing"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/schema"
)

func TestDrawnInputsFitTheirSchemas(t *testing.T) {
	for _, op := range ops.All() {
		topic := Find(op.Name)
		for i := range 100 * max(topic.Weight, 3) {
			c, err := topic.Draw(op, Source(1, "fit", i))
			if err == nil {
				err = schema.Validate(schema.Input(op.Name), c.In)
			}
			if err != nil {
				t.Fatalf("%s %s: %v", op.Name, c.In, err)
			}
		}
	}
}

func TestASignedRecordStillHoldsWhenShrunk(t *testing.T) {
	game := ops.GFSGameIn{GFSPair: GFSExample(123456), Game: "mines", Params: []byte(`{"mines":11}`)}
	got := shrunkInput(t, "gfs.verify", gfsHonest(game).signed().in(), `{"faults":[]}`).(ops.GFSRecordIn)
	if record := splitRaw(got.Record); len(record.get("nonce")) != 1 || record.index("params") >= 0 || record.index("signer") >= 0 {
		t.Errorf("got %s", got.Record)
	}
}

func TestARangeShrinksToZeroAndKeepsItsWidth(t *testing.T) {
	got := shrunkInput(t, "xoshiro.ints", ops.IntsIn{State: countingHex, Min: -1000005, Max: -1000000, Count: 1}, "values").(ops.IntsIn)
	if got.Min != 0 || got.Max != 5 {
		t.Errorf("got %+v", got)
	}
}
