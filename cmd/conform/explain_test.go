package main

import (
	"bufio"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/schema"
)

// youngPort has got as far as gfs.digest. Its key is the seed decoded from hex, or with another argument, that text.
func youngPort(key string) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var request struct {
			ID int            `json:"id"`
			Op string         `json:"op"`
			In jsontext.Value `json:"in"`
		}
		var in calls.DigestIn
		_, _ = json.Unmarshal(lines.Bytes(), &request), json.Unmarshal(request.In, &in) // hello fills in nothing
		answer := protocol.Answer{Out: []byte(`{"name":"young","version":"1","ops":["gfs.commitment","gfs.digest"]}`)}
		if op := profiles.All.Newest().Op(request.Op); op != nil {
			answer = op.Answer(request.In)
		}
		if request.Op == "gfs.digest" && answer.Out != nil {
			raw, _ := hex.DecodeString(in.ServerSeed)
			if key != "decoded" {
				raw = []byte(key)
			}
			mac := hmac.New(sha256.New, raw)
			fmt.Fprintf(mac, "%s:%d:%d", in.ClientSeed, in.Nonce, in.Cursor)
			answer.Out = fmt.Appendf(nil, `{"digest":"%x"}`, mac.Sum(nil))
		}
		reply, _ := json.Marshal(answer)
		fmt.Printf("{\"id\":%d,%s\n", request.ID, reply[1:])
	}
}

func TestEveryReportNamesTheCause(t *testing.T) {
	t.Parallel()
	const cause = "the server seed was decoded from hex before it was used as the key"
	port := []string{"--", os.Args[0], "young", "decoded"}
	run := func(flags ...string) ending { return conform(t, append(append([]string{"run"}, flags...), port...)...) }

	e := run("--json", "-")
	e.expect(t, 1, "cause:    "+cause+" (gfs-key-decoded)", "not bytes.fromhex(seed)", "HMAC message: ",
		"next: mend the findings, then write gfs.floats")
	var result harness.Result
	if err := schema.Validate(schema.Report, []byte(e.stdout)); err != nil ||
		json.Unmarshal([]byte(e.stdout), &result) != nil {
		t.Fatal(err)
	}
	if d := result.Diagnoses; len(d) != 1 || d[0].Pitfall != "gfs-key-decoded" ||
		len(d[0].Cases) != result.Counts.Failed {
		t.Errorf("the diagnoses are %+v", d)
	}
	known := filepath.Join(t.TempDir(), "known.txt")
	for _, flags := range [][]string{{"--junit", "-"}, {"--markdown", "-"}, {"--only", "gfs.digest/random-000"},
		{"--fail-fast"},
		{"--write-known-failures", known}, {"--known-failures", known}} {
		if e := run(flags...); !strings.Contains(e.stdout, cause) {
			t.Errorf("%q names no cause:\n%s", flags, e.stdout)
		}
	}
}

func TestAnUnknownFaultGetsThePlainDifference(t *testing.T) {
	t.Parallel()
	e := conform(t, "run", "--json", "-", "--", os.Args[0], "young", "some other key")
	if e.expect(t, 1, `"diagnoses": []`, "/out/digest, byte"); strings.Contains(e.stderr, "cause:") {
		t.Error(e.stderr)
	}
}

func TestExplain(t *testing.T) {
	t.Parallel()
	for name, want := range map[string][]string{
		"gfs.digest/random-000": {"HMAC message: ", "guards:", "gfs-key-decoded: the server seed"},
		"dice.roll/face-fudge":  {"draws: int(-1, 1) = ", "dice-fudge-as-d6"},
		"json-html-escaped":     {"SetEscapeHTML", "in Go", "gnolang/tm2-js-client#129", "\njson.canonical/"},
		"journal.build":         {"Step n becomes", "steps[].kind (string): ", "committed, revealed, closed", `"op":"journal.build"`, `"error":`},
	} {
		conform(t, "explain", name).expect(t, 0, want...)
	}
	for _, op := range profiles.All.Newest().Ops() {
		conform(t, "explain", op.Name).expect(t, 0, op.Notes, "in:", "out:", `< {"id":1,"out":{`)
	}
	conform(t, "explain").expect(t, 0, "\nultimate.verify\n", "  json-slash-escaped: ")
	conform(t, "explain", "gfs-key-decode").expect(t, 2, "did you mean gfs-key-decoded?")
	conform(t, "explain", "dice.roll/face-fugde").expect(t, 2, "did you mean dice.roll/face-fudge?")
	conform(t, "explain", "../catalogue").expect(t, 2, "there is no case")
	conform(t, "explain", "--vectors", writeVectors(t), "roll.id/9").expect(t, 0,
		`bytes hashed: ["tilttek-secret-rolls/`, `","s",9]`)
}
