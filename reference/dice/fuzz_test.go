package dice_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/internal/fuzzing"
)

func TestMain(m *testing.M) { fuzzing.Main(m) }

// Short seeds and a small budget keep each run to microseconds.
var seedExpressions = []string{
	"4d6kh3!p>5", "d20adv", `2Lu[a,"b"[2]]`, `d6;"$1[0] %3"`, "{1d4,[1,2]}g3", "1i[any:>1]{repeat(d2,2)}", "-1^2",
	"d4;m[1]o2sd", "(1d4)d(1d6)ro1", "d6t[1:2]f[%2=0|3..4]", "d6cs look[1:a,b]", `1S[1]{1}[>0]{"%2"}`,
	"floor(3dF.1/2)", "2d{boon},@1k1", "d{fate}+@", "3d6u",
}

func FuzzParseAndRoll(f *testing.F) {
	for _, seed := range seedExpressions {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, expression string) {
		pool, err := homeTable.Parse(expression)
		var result dice.Result
		if err == nil {
			result, err = pool.RollWithin(16<<10, newSource(), dice.HalfEven)
		}
		if err != nil {
			if _, typed := errors.AsType[*dice.Error](err); !typed {
				t.Fatalf("an untyped error: %v", err)
			}
			return
		}
		// Verifying rolls under the size of the claimed result, so the budget must never run ahead of the truth.
		want := string(result.AppendJSON(nil))
		if again, err := pool.RollWithin(len(want), newSource(), dice.HalfEven); string(again.AppendJSON(nil)) != want {
			t.Fatalf("under a limit of its own size: %v", err)
		}
		if read, err := dice.ReadResult(want); string(read.AppendJSON(nil)) != want {
			t.Fatalf("it does not read back: %v", err)
		}
	})
}

func FuzzReadResult(f *testing.F) {
	for _, seed := range []string{"-1", "1+1", "d{boon}", `L[a]`, `1i[1]{""}`, "{1}", "1;abs($1)"} {
		f.Add(string(must(rollAt(homeTable, seed)).AppendJSON(nil)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		result, err := dice.ReadResult(text)
		if err != nil {
			return
		}
		again, err := dice.ReadResult(string(result.AppendJSON(nil)))
		if line := result.String(); err != nil || again.String() != line || strings.ContainsAny(line, "\r\n\x1b") {
			t.Fatalf("%q, then %q, %v", line, again, err)
		}
	})
}

func FuzzReadTable(f *testing.F) {
	f.Add([]byte(tableJSON))
	f.Add([]byte(`{"limits":{"text":1}}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		table, err := dice.ReadTable(text)
		if err != nil {
			return
		}
		written := must(table.MarshalJSON())
		if again, err := dice.ReadTable(written); err != nil || string(must(again.MarshalJSON())) != string(written) {
			t.Fatalf("%s does not read back: %v", written, err)
		}
	})
}
