package adapter

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/testtools"
	"github.com/rollproof/rollproof/internal/testtools/fake"
)

func TestMain(m *testing.M) {
	fake.Main()
	testtools.KeepFuzzersExploring()
	os.Exit(m.Run())
}

func patient(command []string) Config {
	return Config{Command: command, StartTimeout: time.Minute, Timeout: time.Minute}
}

func requestOf(n int) Request {
	c := fake.Case(n)
	return Request{ID: n, Op: c.Op(), In: c.In}
}

func requests(from, to int) func(func(Request) bool) {
	return func(yield func(Request) bool) {
		for n := from; n <= to && yield(requestOf(n)); n++ {
			continue
		}
	}
}

// An account is what became of the fake's cases.
type account struct {
	sync.Mutex
	right []int
	text  strings.Builder // every fault and note
	Notes
	usable bool
}

func (a *account) enter(reply Reply) bool {
	a.Lock()
	defer a.Unlock()
	if f := reply.Fault; f != nil {
		fmt.Fprintln(&a.text, reply.ID, *f, f.Hints())
	} else if protocol.SameValue(reply.Answer.Out, fake.Case(reply.ID).Out) {
		a.right = append(a.right, reply.ID)
	}
	return true
}

func (a *account) close(c *Connection) *account {
	c.Close()
	a.Notes, a.usable = c.Notes(), c.Usable()
	for _, note := range slices.Concat(a.Problems, a.Warnings) {
		fmt.Fprintln(&a.text, note.Message, note.Hint, note.Stdout, note.Stderr)
	}
	fmt.Fprintln(&a.text, a.Stderr)
	return a
}

func askEveryCase(t *testing.T, config Config) *account {
	t.Helper()
	c, a := Connect(t.Context(), config), new(account)
	c.Finish(t.Context(), requests(1, fake.LastCase), a.enter)
	return a.close(c)
}

func (a *account) expect(t *testing.T, text string, problems int, wrong ...int) {
	t.Helper()
	var got []int
	for n := 1; n <= fake.LastCase; n++ {
		if !slices.Contains(a.right, n) {
			got = append(got, n)
		}
	}
	if !slices.Equal(got, wrong) || len(a.Problems) != problems || !a.usable ||
		!strings.Contains(a.text.String(), text) {
		t.Errorf("%v went wrong, with %d problems; want %v, %d and %q in:\n%.2000s",
			got, len(a.Problems), wrong, problems, text, &a.text)
	}
}

func TestOneSlipFailsOneRequest(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, script, want string }{
		{"crash", "crash", "last words"},
		{"crash in a reply", `{"id":ID,"out":{"x+crash`, "exit status 3"},
		{"crash behind a child", "child+crash", "exit status 3"},
		{"stray line", "debug\nRIGHT\n", "belong on stderr"},
		{"stray line behind the reply", "RIGHT\ndebug\n", "after its reply"},
		{"stray number", "42\nRIGHT\n", " 42 "},
		{"stray objects", "{\"id\":99}\n{\"error\":\"x\"}\n{}\nRIGHT\n", `{"id":99}`},
		{"stray lines", strings.Repeat("Warning: x\n", 50) + "RIGHT\n", "Warning: x\n…"},
		{"glued text", "debug{RIGHT\n", "debug{"},
		{"sent twice", "RIGHT\nRIGHT\n", "answered twice"},
		{"previous id", "{\"id\":PREV,\"out\":OUT}\n", "repeated id"},
		{"next id", "{\"id\":NEXT,\"out\":OUT}\n", "wrong id"},
		{"far id", "{\"id\":999,\"out\":OUT}\n", "wrong id: 999"},
		{"long id", "{\"id\":ID" + strings.Repeat("0", 900) + "e-801,\"out\":OUT}\n", "wrong id"},
		{"string id", "{\"id\":\"ID\",\"out\":OUT}\n", `wrong id: "`},
		{"no id", "{\"out\":OUT}\n", "has no id"},
		{"both", "{\"id\":ID,\"out\":OUT,\"error\":\"x\"}\n", "has both"},
		{"neither", "{\"id\":ID,\"out\":null}\n", "has neither"},
		{"repeated key", "{\"id\":ID,\"out\":1,\"out\":OUT}\n", "repeats the key"},
		{"lone surrogate", "{\"id\":ID,\"out\":\"\\ud800\"}\n", "surrogate"},
		{"indented", "{\n \"id\": ID,\n \"out\": OUT\n}\n", "several lines"},
		{"capital", "{\"id\":ID,\"Out\":OUT}\n", `"Out", and not "out"`},
	} {
		for _, n := range []int{3, fake.LastCase} {
			t.Run(fmt.Sprint(test.name, " in ", n), func(t *testing.T) {
				askEveryCase(t, patient(fake.Scripted("-", fmt.Sprintf("%d=%s", n, test.script)))).expect(t,
					test.want, 0, n)
			})
		}
	}
}

func TestMisbehavingAdapters(t *testing.T) {
	t.Parallel()
	const short, long = 2 * time.Second, time.Minute
	longID := "ID" + strings.Repeat("0", 900) + "e-900"
	for _, test := range []struct {
		name     string
		timeout  time.Duration
		command  []string
		want     string
		problems int
		wrong    []int
	}{
		{"hang", short, fake.Scripted("-", "3=hang"), "no reply came within 2s", 0, []int{3}},
		{"hang behind a reply", short, fake.Scripted("-", "3=RIGHT\n+hang"), "stopped answering after its reply", 0, []int{3}},
		{"crash behind a reply", long, fake.Scripted("-", "3=RIGHT\n+crash"), "(exit status 3) after its reply", 0, []int{3}},
		{"crash behind a stray line", long, fake.Scripted("-", "3=RIGHT\nx\n", "4=crash"), "last words", 0, []int{3, 4}},
		{"strays behind and before", long, fake.Scripted("-", "3=RIGHT\nx\n", "4=y\nRIGHT\n", "6=RIGHT\nz\n", "7=RIGHT\nz\n"), "x\ny", 0, []int{3, 4, 6, 7}},
		{"unflushed", short, fake.Scripted("unflushed"), "flush stdout", 0, []int{1}},
		{"crash that loses replies", long, fake.Scripted("flushes when idle", "5=abort"), "exit status 4", 0, []int{5}},
		{"hang that loses replies", short, fake.Scripted("flushes when idle", "5=freeze"), "no reply came within 2s", 0, []int{5}},
		{"endless lines", short, fake.Scripted("-", "3=endless lines"), "belong on stderr", 0, []int{3}},
		{"endless line", long, fake.Scripted("-", "3=endless line"), "64 MiB", 0, []int{3}},
		{"left out", long, fake.Scripted("-", "3="), "left out", 0, []int{3}},
		{"next to last left out", long, fake.Scripted("-", "11="), "left out", 0, []int{11}},
		{"last left out", short, fake.Scripted("-", "12="), "no reply came", 0, []int{12}},
		{"several slips", long, fake.Scripted("-", "2=", "5=RIGHT\nRIGHT\n", "7={\"out\":OUT}\n", "8=crash"), "last words", 0, []int{2, 5, 7, 8}},
		{"crashes again and again", long, fake.Scripted("-", "*=crash", "8=RIGHT\n", "9=RIGHT\n"), "8 {given_up", 0, []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12}},
		{"slow but steady", short, fake.Scripted("-", "*=pause+RIGHT\n"), "", 0, nil},
		{"loose but lawful", long, fake.Scripted("-", "0=\uFEFFRIGHT\r\n", "*=\r\n{\"Id\":7, \"Error\":1, \"error\":null, \"out\": OUT, \"id\":"+longID+"}\r\n"), "", 0, nil},
		{"banner", long, fake.Scripted("-", "0=\n> start\n{\n\"log\": 1\n}\nRIGHT\n"), "> start", 0, nil},
		{"floods stderr", long, fake.Scripted("-", "3=flood+RIGHT\n"), "…", 0, nil},
		{"ignores the end of stdin", short, fake.Scripted("-", "end=freeze"), "should exit", 0, nil},
		{"a launcher's farewell", long, fake.Scripted("-", "end=\nBUILD SUCCESSFUL in 2s\n"), "BUILD SUCCESSFUL", 0, nil},
		{"a farewell like a reply", long, fake.Scripted("-", "end=bye\n{\"id\":13,\"out\":{}}\n"), "after its reply", 0, []int{12}},
		{"a farewell like half a reply", long, fake.Scripted("-", "end={\"id\":12,\"out\":{"), "after its reply", 0, []int{12}},
		{"a farewell and a bad status", long, fake.Scripted("-", "end=BUILD FAILED\n+crash"), "after its last reply", 1, nil},
		{"a late bad status", long, fake.Scripted("-", "end="+strings.Repeat("pause+", 7)+"crash"), "(exit status 3) after its last reply", 1, nil},
		{"a late bad status behind a closed stdout", long, fake.Scripted("-", "end=close+"+strings.Repeat("pause+", 7)+"crash"), "(exit status 3)", 1, nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			config := patient(test.command)
			config.Timeout = test.timeout
			askEveryCase(t, config).expect(t, test.want, test.problems, test.wrong...)
		})
	}
}

func TestAFaultBetweenTwoBatchesIsNotPinnedOnTheSecond(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"6=RIGHT\n+flush+pause+debug\n", "6=RIGHT\n+flush+pause+crash"} {
		c, a := Connect(t.Context(), patient(fake.Scripted("-", script))), new(account)
		c.AskAll(t.Context(), requests(1, 6), a.enter)
		c.Finish(t.Context(), requests(7, fake.LastCase), a.enter)
		a.close(c).expect(t, `"count":6}: the adapter`, 1)
	}
}

func TestTheExitOfEveryJobIsJudged(t *testing.T) {
	t.Parallel()
	config := patient(fake.Scripted("-", "end=crash"))
	config.Jobs = 3
	c, a := Connect(t.Context(), config), new(account)
	c.AskAll(t.Context(), requests(1, fake.LastCase), a.enter)
	c.Finish(t.Context(), requests(1, 0), a.enter)
	a.close(c).expect(t, "after its last reply", 1)
}

func TestProbeFindsWhatFollowsAReply(t *testing.T) {
	t.Parallel()
	c := Connect(t.Context(), patient(fake.Scripted("-", "2=RIGHT\nx\n", "4=RIGHT\n+crash")))
	defer c.Close()
	for i, want := range []FaultKind{"", Stray, "", Crash, ""} {
		request := requestOf(i + 1)
		reply, ok := c.Probe(t.Context(), request.Op, request.In, 0)
		if !ok || (reply.Fault == nil) != (want == "") || want != "" && reply.Fault.Kind != want {
			t.Errorf("case %d has the fault %v, want %q", i+1, reply.Fault, want)
		}
	}
}

func TestAHugeRequestGetsThrough(t *testing.T) {
	t.Parallel()
	c := Connect(t.Context(), patient(fake.Scripted("-")))
	defer c.Close()
	in := slices.Concat([]byte(`{"count":2,"padding":"`), bytes.Repeat([]byte(" "), 33<<20), []byte(`"}`))
	if reply, _ := c.Ask(t.Context(), "xoshiro.stream", in, 0); !bytes.Equal(reply.Answer.Out, fake.Case(2).Out) {
		t.Errorf("got %s and %v", reply.Answer.Out, reply.Fault)
	}
}
