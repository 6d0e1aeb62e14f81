package published

import (
	"maps"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/reference/gfs"
)

func TestUncoveredFields(t *testing.T) {
	for want, changes := range map[string]gfs.Record{
		"at params.bet":           nil,
		"at params. params.mines": {"game": "dice", "params": map[string]any{"": 1.0, "mines": 3.0}},
		"at clientSeed cursor game nonce params.bet params.mines result":                       {"game": "poker"},
		"at clientSeed commitment cursor game nonce params.bet params.mines result serverSeed": {"serverSeed": nil, "signer": "x"},
	} {
		record := gfs.Record{
			"spec": gfs.Spec, "game": "mines", "params": map[string]any{"mines": 3.0, "bet": 5.0}, "at": 1.0,
			"serverSeed": strings.Repeat("a", 64), "commitment": "", "clientSeed": "c", "nonce": 1.0, "cursor": 2.0, "result": nil,
		}
		maps.Copy(record, changes)
		verdict, err := record.Verify()
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(uncoveredFields(record, verdict), " "); got != want {
			t.Errorf("%v: got %q, want %q", changes, got, want)
		}
	}
}
