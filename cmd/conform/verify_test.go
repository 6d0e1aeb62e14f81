package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"
)

// released-verdicts.json is what the first release wrote for the files beside it.
func TestVerifyKeepsEveryKeyOfFormat1(t *testing.T) {
	t.Parallel()
	dir := filepath.Join("testdata", "published")
	released, err := os.ReadFile(filepath.Join(dir, "released-verdicts.json"))
	if err != nil {
		t.Fatal(err)
	}
	cmd := conformCommand("verify", "--json", "--rolls", "journal.json", "record.json", "signed.json", "ultimate.json")
	cmd.Dir = dir
	today, err := cmd.Output()
	var want, got any
	if err != nil || json.Unmarshal(released, &want) != nil || json.Unmarshal(today, &got) != nil {
		t.Fatalf("%v: %s", err, today)
	}
	addedOrInWords := cmp.FilterPath(func(path cmp.Path) bool {
		key, isKey := path.Last().(cmp.MapIndex)
		before, _ := path.Last().Values()
		return isKey && (!before.IsValid() || key.Key().String() == "notes")
	}, cmp.Ignore())
	if diff := cmp.Diff(want, got, addedOrInWords); diff != "" {
		t.Error(diff)
	}
}

func TestNoFloodPushesAnUncoveredKeyOutOfTheReport(t *testing.T) {
	t.Parallel()
	record, err := os.ReadFile(filepath.Join("testdata", "published", "record.json"))
	if err != nil {
		t.Fatal(err)
	}
	var flood strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&flood, `"%s":0,`, strings.Repeat("a", i+1))
	}
	cmd := conformCommand("verify", "-")
	cmd.Stdin = strings.NewReader("{" + flood.String() + `"payout":9,` + string(record[1:]))
	if out, err := cmd.Output(); err != nil || !strings.Contains(string(out), "/payout") {
		t.Errorf("%v: %.300s", err, out)
	}
}
