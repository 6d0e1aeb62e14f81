package harness

import (
	"strconv"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/protocol"
)

func TestJudge(t *testing.T) {
	for _, test := range []struct{ expected, actual, want string }{
		{`{"a":1,"b":[0,"é"]}`, `{"b": [-0, "\u00e9"], "a": 1.0}`, ""},
		{`{"a":0.1}`, `{"a":0.10000000000000002}`, "/out/a"},
		{`{"a":1}`, `{"a":"1"}`, "/out/a"},
		{`{"a":1}`, `{"a":1e999}`, "/out"},
		{`{"a":[]}`, `{"a":{}}`, "/out/a"},
		{`{}`, `{"a/b":null}`, "/out/a~1b"},
		{`{"a":[1,2]}`, `{"a":[1]}`, "/out/a/1"},
		{`{"t":"{\"x\":[7,1]}"}`, `{"t":"{\"x\":[7,1.0]}"}`, "/out/t /x/1 9"},
		{`{"t":"abc"}`, `{"t":"ab"}`, "/out/t  2"},
	} {
		var places []string
		for _, d := range Judge(protocol.Answer{Out: []byte(test.expected)},
			protocol.Answer{Out: []byte(test.actual)}) {
			if places = append(places, d.Pointer); d.Text != nil {
				places = append(places, d.Text.Path, strconv.Itoa(d.Text.Offset))
			}
		}
		if got := strings.Join(places, " "); got != test.want {
			t.Errorf("%s against %s differs at %q, want %q", test.actual, test.expected, got, test.want)
		}
	}
	for kind, passes := range map[string]bool{"invalid_json": true, "invalid_argument": false,
		protocol.Internal: false} {
		if differences := Judge(protocol.Answer{Error: "invalid_json"},
			protocol.Answer{Error: kind}); (differences == nil) != passes {
			t.Errorf("the error %s gives %v", kind, differences)
		}
	}
}
