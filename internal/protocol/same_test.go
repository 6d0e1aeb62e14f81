package protocol

import (
	"strings"
	"testing"
)

func TestSameValue(t *testing.T) {
	zeros := func(n int) string { return strings.Repeat("0", n) }
	nested := func(n int, inside string) string { return strings.Repeat("[", n) + inside + strings.Repeat("]", n) }
	for _, test := range []struct {
		a, b string
		same bool
	}{
		{`{"a":1,"b":[0,"é"]}`, `{"b": [-0, "\u00e9"], "a": 1.0}`, true},
		{`0.1`, `0.10000000000000002`, false},
		{`9007199254740993`, `9007199254740992`, true},
		{`1`, `"1"`, false},
		{`[561.2]`, `[5612` + zeros(797) + `e-798]`, true},
		{`[56.12]`, `[5612` + zeros(797) + `e-798]`, false},
		{`1`, `0.` + zeros(120000) + `1e120001`, true},
		{`1.7976931348623157e308`, `1e999`, false},
		{`{"a":1}`, `{"a":1,"a":1}`, false},
		{`1`, `1 1`, false},
		{nested(maxDepth, "1"), nested(maxDepth, "1.0"), true},
		{nested(8000, "1"), nested(8000, "1.0"), false},
	} {
		if got := SameValue([]byte(test.a), []byte(test.b)); got != test.same {
			t.Errorf("%.40s against %.40s: same is %v", test.a, test.b, got)
		}
	}
}
