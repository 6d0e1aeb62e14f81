// Package fake has adapters that misbehave, for tests. A test binary runs itself as one of them.
package fake

import (
	"fmt"
	"os"
	"time"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Main is called first in TestMain. It does not return if the binary was started as an adapter.
func Main() {
	if len(os.Args) < 2 {
		return
	}
	switch os.Args[1] {
	case "fake":
		serveScripts(os.Args[2:])
	case "quirky":
		ServeQuirks(os.Args[2:])
	case "sleep":
		time.Sleep(time.Minute)
	default:
		return
	}
	os.Exit(0)
}

// Scripted gives the command of an adapter for the cases of [Case]. The quirk is one of the whole process, or "-".
//
// Each script, N=STEPS, is what to do in place of the reply to case N (0 is hello, a star is any case, and "end" is the
// end of stdin). Its steps are joined by "+". One that is no keyword is printed, with RIGHT, OUT, ID, PREV and NEXT
// filled in.
func Scripted(quirk string, scripts ...string) []string {
	return append([]string{os.Args[0], "fake", quirk}, scripts...)
}

// Quirky gives the command of an adapter that runs [ServeQuirks].
func Quirky(quirks ...string) []string { return append([]string{os.Args[0], "quirky"}, quirks...) }

// Cases 1 to 8 are of xoshiro.stream, and 9 to 12 of roll.id.
const (
	LastOfFirstOp = 8
	LastCase      = 12
)

// Case gives a case whose answer is made up.
func Case(n int) vectorfile.Case {
	c := vectorfile.Case{ID: fmt.Sprintf("roll.id/%d", n), Comment: "a test"}
	c.In, c.Out = fmt.Appendf(nil, `{"scene":"s","position":%d}`, n), fmt.Appendf(nil, `{"roll":"%032x"}`, n)
	if n <= LastOfFirstOp {
		c.ID = fmt.Sprintf("xoshiro.stream/%d", n)
		c.In = fmt.Appendf(nil, `{"state":"%064x","count":%d}`, 1, n)
		c.Out = fmt.Appendf(nil, `{"words":["%016x"]}`, n)
	}
	return c
}

// Vectors gives the set of those cases.
func Vectors() (*vectorfile.Set, error) {
	var cases []vectorfile.Case
	for n := 1; n <= LastCase; n++ {
		cases = append(cases, Case(n))
	}
	return vectorfile.New(profiles.All.Newest(), nil,
		vectorfile.Contents{Op: "xoshiro.stream", Cases: cases[:LastOfFirstOp]},
		vectorfile.Contents{Op: "roll.id", Cases: cases[LastOfFirstOp:]})
}
