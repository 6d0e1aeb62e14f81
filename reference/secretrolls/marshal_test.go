package secretrolls_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	jsonv2 "github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/internal/hide/hidetest"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

func TestNothingHiddenIsPrinted(t *testing.T) {
	roll := secretrolls.Roll{Expression: "7654321+1", Rounding: dice.HalfEven, Seed: secretrolls.NewSeed(),
		Context: "ambush"}
	writer := newScene()
	opening := must(writer.Commit(roll, noon))
	printed := hidetest.Printed(roll) + hidetest.Printed(roll.Seed) + hidetest.Printed(*opening) +
		hidetest.Printed(opening) +
		hidetest.Printed(writer) + hidetest.Printed(*writer)
	generator := must(roll.Seed.Generator(opening.Roll, 0))
	if got := fmt.Sprintf("%+v %d", generator, *generator); got != "[hidden] [hidden]" {
		t.Errorf("a generator prints as %s", got)
	}
	start := roll.Seed[:8]
	for _, secret := range []string{
		"7654322", fmt.Sprintf("%x", "7654322"), "ambush", fmt.Sprintf("%x", start), fmt.Sprintf("%X", start), string(start),
		strings.Trim(fmt.Sprintf("%d", start), "[]"),
		strings.ReplaceAll(strings.Trim(fmt.Sprintf("%d", start), "[]"), " ", ","),
		fmt.Sprintf("%#x, %#x, %#x", start[0], start[1], start[2]),
	} {
		if at := strings.Index(printed, secret); at >= 0 {
			t.Errorf("%q is printed in %.300q", secret, printed[max(0, at-100):])
		}
	}
	if !strings.Contains(fmt.Sprint(opening), opening.Roll) {
		t.Errorf("%v does not name its roll", opening)
	}
}

func TestValuesMarshalAsPublishedAndReadBack(t *testing.T) {
	writer := newScene()
	roll := secretrolls.Roll{Expression: "4d6>=3, \"<&>\u2028\"", Rounding: dice.HalfEven, Roller: "<é>",
		Context: "a/b & c"}
	opening := must(writer.Commit(roll, noon))
	must(0, writer.Reveal(opening, noon))
	type saved struct {
		Journal    secretrolls.Journal
		Entry      secretrolls.Entry
		Opening    *secretrolls.Opening
		None       *secretrolls.Opening
		Seed       secretrolls.Seed
		Verifiable secretrolls.VerifiableRoll
	}
	verifiable := must(secretrolls.Rules{}.RollVerifiable(opening.Seed, -1<<63, "<>", "2d6>3", dice.HalfEven))
	want := saved{*writer.Journal(), writer.Journal().Entries[1], opening, nil, opening.Seed, *verifiable}

	for name, marshal := range map[string]func(any) ([]byte, error){
		"encoding/json": json.Marshal,
		"indented":      func(v any) ([]byte, error) { return json.MarshalIndent(v, "", " ") },
		"json/v2":       func(v any) ([]byte, error) { return jsonv2.Marshal(v) },
	} {
		var got saved
		if err := json.Unmarshal(must(marshal(want)), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s reads back as %+v, %v", name, got, err)
		}
		journal := must(secretrolls.ReadPublished(string(must(marshal(writer.Journal())))))
		if journal.JSON() != writer.Journal().JSON() || journal.Problems() != nil {
			t.Errorf("%s gives the export %s", name, journal.JSON())
		}
	}
	var broken secretrolls.Opening
	if err := json.Unmarshal([]byte(`{"roll":"x"}`), &broken); err == nil {
		t.Error("an opening without its keys reads")
	}
}
