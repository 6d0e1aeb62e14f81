package shrink_test

import (
	"context"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/shrink"
	"github.com/rollproof/rollproof/internal/testtools"
)

func TestMain(m *testing.M) {
	testtools.KeepFuzzersExploring()
	m.Run()
}

func TestSmallest(t *testing.T) {
	for _, test := range []struct{ from, keeps, want string }{
		{`{"list":[1,2,3,"x",5,6,7],"other":{"a":1}}`, `"list":\[.*"x"`, `{"list":["x"]}`},
		{`{"text":"a long sentence with one / in it"}`, `/`, `{"text":"/"}`},
		{`{"seed":"` + strings.Repeat("c4", 32) + `"}`, `"[0-9a-f]{64}"`, `{"seed":"` + strings.Repeat("0", 64) + `"}`},
		{`{"hex":"` + strings.Repeat("20", 40) + `ff2020"}`, `"(..)*ff(..)*"`, `{"hex":"ff"}`},
		{`{"text":"\u4e16\ud83c\udfb2\u754c"}`, `\\ud83c`, `{"text":"\ud83c\udfb2"}`},
		// Inside a string, JSON keeps its spelling, at any length.
		{`{"text":"[` + strings.Repeat(`{\"k\": [true, 2]}, `, 200) + `{\"k\": 1.50}]"}`, `"text":".*1\.50`, `{"text":"1.50"}`},
	} {
		if got := shrink.Smallest(t.Context(), test.from, nil,
			regexp.MustCompile(test.keeps).MatchString); got != test.want {
			t.Errorf("keeping %s: got %s, want %s", test.keeps, got, test.want)
		}
	}
}

func TestSmallestFindsTheEdgeOfAnIntString(t *testing.T) {
	got := shrink.Smallest(t.Context(), `"9223372036854775807"`, nil, func(text string) bool {
		n, ok := new(big.Int).SetString(strings.Trim(text, `"`), 10)
		return ok && n.BitLen() > 53
	})
	if got != `"9007199254740992"` {
		t.Error(got)
	}
}

func TestSmallestDoesNotCrawlDownANumber(t *testing.T) {
	got := shrink.Smallest(t.Context(), `[10488289299145497]`, nil, func(text string) bool {
		n, ok := new(big.Int).SetString(strings.Trim(text, "[]"), 10)
		return ok && n.BitLen() > 53 && n.Bit(0) == 1 // no double holds it
	})
	if !strings.Contains(got, "9007199254740993") {
		t.Error(got)
	}
}

func TestSmallestStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if got := shrink.Smallest(ctx, `[1,2,3,4]`, nil, func(text string) bool {
		if text == "[3,4]" {
			cancel()
		}
		return strings.Contains(text, "4")
	}); got != "[3,4]" {
		t.Error(got)
	}
}

func FuzzVariantsFitTheWire(f *testing.F) {
	for _, text := range []string{`{"a" : [1.0, "\ud800"], "a":{"":-12}} x`, "2d6kh1 \u00e9", `"\"[1]\""`, `[1,`, "-0",
		`{{"":1`, `{[]}`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		in, err := protocol.Marshal(map[string]any{"text": text, "count": len(text)})
		if err != nil {
			t.Skip()
		}
		shrink.Smallest(t.Context(), string(in), nil, func(variant string) bool {
			if !jsontext.Value(variant).IsValid() ||
				strings.ContainsFunc(variant, func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Fatalf("%s gives %q", in, variant)
			}
			return false
		})
	})
}
