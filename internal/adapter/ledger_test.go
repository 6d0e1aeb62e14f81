package adapter

import (
	"bytes"
	"testing"
	"unicode/utf8"
)

// Whatever an adapter writes, each request gets one reply, in order, and no answer is other than strictly valid.
func FuzzLedger(f *testing.F) {
	f.Add([]byte("{\"id\":1,\"out\":{}}\n{\"id\":1,\"out\":{}}\nx{\"id\":2,\"error\":\"e\"}\n{\"out\":1}"))
	f.Add([]byte("{\"id\":1,\"out\":\"\xff\"}\n{\"id\":2,\"out\":{\"a\":1,\"a\":1}}\n{\"id\":3,\"error\":\"\xff\"}"))
	f.Fuzz(func(t *testing.T, stdout []byte) {
		delivered := 0
		l := ledger{waiting: []Request{{ID: 1}, {ID: 2}, {ID: 3}}, deliver: func(r Reply) {
			delivered++
			sound := r.Fault != nil || r.Answer.Out.IsValid() || r.Answer.Error != "" &&
				utf8.ValidString(r.Answer.Error)
			if r.ID != delivered || !sound {
				t.Errorf("reply %d is %+v", delivered, r)
			}
		}}
		l.writesStray = func(r Request) bool { return r.ID == 2 }
		for text := range bytes.Lines(stdout) {
			l.take(text, true)
		}
		for len(l.waiting) > 0 {
			l.blameFirst(Fault{Kind: Crash})
		}
		if l.close(); delivered != 3 {
			t.Errorf("%d replies to 3 requests", delivered)
		}
	})
}
