package secretrolls

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/profile"
)

func TestInputsPastALimitAreRefusedAndOutOfScope(t *testing.T) {
	state := strings.Repeat("ab", 32)
	roll := func(expression string) string {
		return fmt.Sprintf(`{"expression":%q,"seed":%q,"client_seed":"","nonce":"0","rounding":"HalfEven"}`,
			expression, state)
	}
	copies := func(of, n int) string { return ";" + strings.Repeat(fmt.Sprintf("+@%d", of), n)[1:] }
	for _, c := range []struct{ op, in, kind string }{
		{"xoshiro.stream", fmt.Sprintf(`{"state":%q,"count":%d}`, state, profile.MaxCount), ""},
		{"xoshiro.stream", fmt.Sprintf(`{"state":%q,"count":%d}`, state, profile.MaxCount+1), "invalid_argument"},
		{"xoshiro.ints", fmt.Sprintf(`{"state":%q,"min":"1","max":"6","count":-1}`, state), "invalid_argument"},
		{"dice.roll", roll("99d6" + copies(1, 12) + copies(2, 12) + copies(3, 14)), "limit_exceeded"}, // 32.8 MiB
		{"dice.roll", roll("1^(0-2)^63"), "cannot_roll"},
		{"dice.roll", roll("1d6+(2^62-1+2^62)d6"), "limit_exceeded"},
		{"dice.roll", roll("1d6look[1000000000:a]"), ""},
		{"roll.commitment", `{"opening":"{\"result\":[[1e999]]}"}`, "invalid_opening"},
		{"journal.hash", `{"entry":"{\"at\":\"\\u0000\"}"}`, "invalid_entry"},
		{"journal.check", `{"text":"{\"entries\":[{\"at\":\"\\u0000\"}]}"}`, "invalid_journal"},
		{"journal.build", `{"scene":"a","steps":[{"kind":"revealed","at":"2026-01-01T00:00:00.000000Z","of":1}]}`, "invalid_argument"},
	} {
		op := Profile.Newest().Op(c.op)
		if got := op.Answer([]byte(c.in)); got.Error != c.kind {
			t.Errorf("%s %s: error %q, want %q", c.op, c.in, got.Error, c.kind)
		}
		if _, err := op.Expect([]byte(c.in)); err == nil {
			t.Errorf("%s %s is in scope", c.op, c.in)
		}
	}
}

func TestANumberOfMoreThan16000CharactersIsOutOfScope(t *testing.T) {
	spec := Profile.Newest()
	// Each has the long number where it changes no answer.
	for _, c := range []struct{ op, name, key, before string }{
		{"json.canonical", "keys-descending", "text", `"e":`},
		{"roll.commitment", "honest", "opening", `"roll":`},
		{"roll.verify", "honest", "opening", `"roll":`},
		{"roll.verify", "result-total-changed", "opening", `"roll":`},
		{"journal.hash", "closed", "entry", `"scene":`},
		{"journal.check", "holds-empty", "text", `"scene":`},
		{"journal.check", "journal-entries-null", "text", `"scene":`},
	} {
		op := spec.Op(c.op)
		named := op.Named()
		raw, _ := json.Marshal(named[slices.IndexFunc(named, func(n profile.Case) bool { return n.Name == c.name })].In)
		for value, inScope := range map[string]bool{
			"0." + strings.Repeat("1", 15_998):      true,
			"0." + strings.Repeat("1", 15_999):      false,
			`"` + strings.Repeat("1", 16_001) + `"`: true,
		} {
			var fields map[string]string
			if err := json.Unmarshal(raw, &fields); err != nil {
				t.Fatal(err)
			}
			fields[c.key] = strings.Replace(fields[c.key], c.before, c.before+value+","+c.before, 1)
			in, _ := json.Marshal(fields)
			if _, err := op.Expect(in); (err == nil) != inScope {
				t.Errorf("%s/%s with %.5s… of %d characters: %v", c.op, c.name, value, len(value), err)
			}
		}
	}
}
