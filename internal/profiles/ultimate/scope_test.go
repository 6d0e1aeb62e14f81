package ultimate

import (
	"slices"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/protocol"
)

const seeds = `"server_seed":"a","client_seed":"b","die":"d6"`

func TestWhatNoPortIsAskedIsOutOfScope(t *testing.T) {
	const invalid = protocol.InvalidArgument
	for _, c := range []struct{ op, in, refusal string }{
		{"ultimate.roll", `{` + seeds + `,"nonce":"18446744073709551616","count":1}`, ""},
		{"ultimate.roll", `{` + seeds + `,"nonce":"01","count":1}`, invalid},
		{"ultimate.roll", `{` + seeds + `,"nonce":"` + strings.Repeat("9", 5000) + `","count":1}`, invalid},
		{"ultimate.verify", `{` + seeds + `,"nonce":"1","count":21,"faces":[1],"proof":"a"}`, invalid},
		{"ultimate.verify", `{` + seeds + `,"nonce":"1","count":-1,"faces":[1],"proof":"a"}`, invalid},
	} {
		op := Profile.Newest().Op(c.op)
		if _, err := op.Expect([]byte(c.in)); err == nil {
			t.Errorf("%s %.300s is in scope", c.op, c.in)
		}
		if answer := op.Answer([]byte(c.in)); answer.Error != c.refusal {
			t.Errorf("%s %.300s: got error %q (%s), want %q", c.op, c.in, answer.Error, answer.Message, c.refusal)
		}
	}
}

func TestStepsShowWhatIsHashed(t *testing.T) {
	for _, c := range []struct{ op, in, label, value string }{
		{"ultimate.roll", `{` + seeds + `,"nonce":"-1","count":9}`, "HMAC message", "b:-1"},
		{"ultimate.verify", `{` + seeds + `,"nonce":"1","count":1,"faces":[1],"proof":"a"}`, "HMAC key, as text", "a"},
	} {
		op := Profile.Newest().Op(c.op)
		if steps := op.Explain([]byte(c.in)); !slices.Contains(steps, protocol.Step{Label: c.label, Value: c.value}) {
			t.Errorf("%s: no %q of %s in %v", c.op, c.label, c.value, steps)
		}
		if steps := op.Explain([]byte(`{}`)); len(steps) > 0 {
			t.Errorf("%s explains an empty input: %v", c.op, steps)
		}
	}
}
