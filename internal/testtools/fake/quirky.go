package fake

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
)

// ServeQuirks answers any input as the reference does, but for the named quirks. One that ends in a dot takes away
// the operations that start with it.
func ServeQuirks(quirks []string) {
	has := func(quirk string) bool { return slices.Contains(quirks, quirk) }
	if has("no start") {
		return
	}
	suite := profiles.All.Newest()
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<26)
	for served := 0; lines.Scan(); served++ {
		var request struct {
			ID int            `json:"id"`
			Op string         `json:"op"`
			In jsontext.Value `json:"in"`
		}
		if err := json.Unmarshal(lines.Bytes(), &request); err != nil {
			panic(err)
		}
		var answer protocol.Answer
		if request.Op == "hello" {
			answer.Out = quirkyHello(quirks)
		} else {
			op := suite.Op(request.Op)
			answer = op.Answer(request.In)
			for _, quirk := range quirks {
				answer = withQuirk(quirk, op, request.In, answer, served)
			}
		}
		reply, _ := json.Marshal(answer, jsontext.AllowInvalidUTF8(true))
		if has("ascii") || has("latin-1") {
			reply = narrow(reply, has("latin-1"))
		}
		fmt.Printf("{\"id\":%d,%s\n", request.ID, reply[1:])
		switch hit := triggers(request.In, answer); {
		case has("noise after") && hit, has("noise always") && request.Op != "hello":
			fmt.Println("a warning")
		case has("crash after") && hit, has("wears out") && served == 100:
			os.Exit(3)
		}
	}
	if has("farewell") {
		fmt.Println("\nBUILD SUCCESSFUL in 2s")
	}
	if has("bad exit") {
		os.Exit(4)
	}
}

// narrow writes text as Java does in an encoding of one byte a character.
func narrow(text []byte, latin1 bool) (narrowed []byte) {
	for _, r := range string(text) {
		if r > unicode.MaxLatin1 || r > unicode.MaxASCII && !latin1 {
			r = '?'
		}
		narrowed = append(narrowed, byte(r))
	}
	return narrowed
}

func triggers(in []byte, answer protocol.Answer) bool {
	return answer.Out != nil && bytes.Contains(in, []byte("^"))
}

func quirkyHello(quirks []string) []byte {
	var names []string
	for _, op := range profiles.All.Newest().Ops() {
		takesAway := func(quirk string) bool {
			return quirk == "no operation" || strings.HasSuffix(quirk, ".") && strings.HasPrefix(op.Name, quirk)
		}
		if !slices.ContainsFunc(quirks, takesAway) {
			names = append(names, op.Name)
		}
	}
	hello, _ := json.Marshal(map[string]any{"name": "quirky", "version": "1", "ops": names})
	return hello
}

func withQuirk(quirk string, op *profile.Op, in []byte, answer protocol.Answer, served int) protocol.Answer {
	replace := func(old, with string) {
		if answer.Out != nil {
			answer.Out = bytes.ReplaceAll(answer.Out, []byte(old), []byte(with))
		}
	}
	switch triggered := triggers(in, answer); {
	case quirk == "slash":
		replace("/", `\\/`)
	case quirk == "true":
		replace("true", "True")
	case quirk == "loses é":
		replace("é", "?")
	case quirk == "drop high":
		replace("dl", "dh")
	case quirk == "everyday":
		beyond := func(name string) bool { return !slices.Contains([]string{"plain", "arithmetic", "keep"}, name) }
		if slices.ContainsFunc(op.Features(in), beyond) {
			return protocol.Answer{Error: "invalid_expression"}
		}
	case quirk == "slow":
		time.Sleep(20 * time.Millisecond)
	case quirk == "noise" && bytes.Contains(in, []byte("^")):
		fmt.Println("a warning")
	case quirk == "crash" && triggered:
		os.Exit(3)
	case quirk == "hang" && triggered:
		time.Sleep(time.Minute)
	case quirk == "internal" && triggered, quirk == "tires" && served == 100,
		quirk == "reads 16 MiB" && len(in) > 16<<20:
		return protocol.Answer{Error: protocol.Internal}
	}
	return answer
}
