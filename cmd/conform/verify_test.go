package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/rollproof/rollproof/internal/published"
)

const (
	openingCommitment = "7602e610b92993b32a087a6bf3c8ead401305a16fa8076001684ffcd70aea37f"
	recordCommitment  = "ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7"
	secondHash        = "7e18bb1086981a5ea8fd2fc94077c076dca339a80144c832dd4ff725a42c5881"
	lastHash          = "8d13e2d1bfd19c092837bb6c2a393c904c0c6339bae71e73abda1d3c616a0fe5"
)

// saved writes a file of testdata/published as edit leaves it, and gives its path.
func saved(t *testing.T, name string, edit func(string) string) string {
	t.Helper()
	original, err := os.ReadFile(filepath.Join("testdata", "published", name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	text := string(original)
	if edit != nil {
		if text = edit(text); text == string(original) {
			t.Fatal("the edit changed nothing")
		}
	}
	path := filepath.Join(t.TempDir(), name+".json")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func replacing(old, with string) func(string) string {
	return func(text string) string { return strings.Replace(text, old, with, 1) }
}

func formatted(options ...jsontext.Options) func(string) string {
	return func(text string) string {
		value := jsontext.Value(text)
		_ = value.Format(options...) // saved notices if nothing changed
		return string(value)
	}
}

func TestVerify(t *testing.T) {
	indented := formatted(jsontext.WithIndent("  "))
	for name, c := range map[string]struct {
		file   string
		edit   func(string) string
		flags  string
		status int
		says   []string
	}{
		"a journal": {"journal", nil, "--rolls", 0, []string{
			"journal.json: holds\n  scene cave, closed\n  entries: 4; rolls: 1 revealed, 1 still hidden\n  last hash: " + lastHash,
			"entry 2: 1d20+5 = 11, by Zoë (Stealth)", "cut off the end cannot be seen",
		}},
		"a forged roll": {"journal", replacing(`"output":11`, `"output":25`), "--rolls", 1, []string{
			"does not hold\n  Entry 2 does not match its hash.\n  Entry 2 reveals an opening that does not verify", "not proved: 1d20+5 = 25",
		}},
		"a head that is there": {"journal", nil, "--head " + strings.ToUpper(secondHash), 0, []string{"Entry 2 has the hash"}},
		"a head that was cut off": {"journal", func(text string) string { return text[:strings.LastIndex(text, `,{"scene"`)] + "]}" },
			"--head " + lastHash, 1, []string{"No entry has the hash", "still open"}},
		"a head that is too short": {"journal", nil, "--head 8d13", 2, []string{"want 64 hex digits"}},
		"a head for a record":      {"record", nil, "--head " + lastHash, 2, []string{"--head is for a journal"}},
		"keys that no hash covers": {"journal", replacing(`"position":3,`, `"position":3,"\u001b[2Jtotal":20,`), "", 0, []string{
			`No hash covers these keys: /entries/2/\u001b[2Jtotal`,
		}},
		"a repeated key": {"journal", replacing(`"output":11`, `"output":25,"output":11`), "", 0, []string{
			"No hash covers these keys: /entries/1/opening/result/0/output", "is repeated, and only its last value was checked",
		}},
		"a record's repeated key": {"record", replacing(`{`, `{"result":99.99,`), "", 0, []string{"The key /result is repeated"}},
		"UTF-16 without its mark": {"journal", func(string) string { return "{\x00}\x00" }, "", 2, []string{"column 2", "save it as UTF-8"}},
		"a Windows code page":     {"journal", replacing("ë", "\xeb"), "", 2, []string{"save it as UTF-8"}},
		"a bad field":             {"journal", replacing(`"seed":"11`, `"seed":"1`), "", 2, []string{"entry 2: opening.seed must be 64 lower-case hex digits"}},
		"a bad byte":              {"journal", func(text string) string { return replacing(`"cave"`, `cave`)(indented(text)) }, "", 2, []string{"line 2, column 12"}},
		"nested too deeply":       {"journal", replacing(`{`, `{"x":`+strings.Repeat("[", 63)+strings.Repeat("]", 63)+","), "", 2, []string{"column 68: more than 63"}},
		"sorted keys":             {"journal", formatted(jsontext.ReorderRawObjects(true)), "", 2, []string{"entry 2: opening", "sorted them", "nothing against the game master"}},
		"an empty file":           {"journal", func(string) string { return "\n" }, "", 2, []string{"the file is empty"}},
		"another kind":            {"journal", func(string) string { return `{"name":"x"}` }, "", 2, []string{"not those of any kind"}},
		"two kinds at once":       {"record", replacing(`{`, `{"scene":"a","entries":[],`), "", 2, []string{"both a journal and a GFS record"}},
		"an opening":              {"opening", nil, "--commitment " + openingCommitment, 0, []string{"holds", "1d20+5 = 11"}},
		"another opening":         {"opening", nil, "--commitment " + lastHash, 1, []string{"does not hash to the commitment"}},
		"no commitment":           {"opening", nil, "", 2, []string{"--commitment HEX"}},
		"a sorted opening":        {"opening", formatted(jsontext.ReorderRawObjects(true)), "--commitment " + openingCommitment, 2, []string{"sorted them"}},
		"a record":                {"record", nil, "--commitment " + recordCommitment, 0, []string{"dice, with the result 56.12", "these keys: /at, /profile"}},
		"another commitment":      {"record", nil, "--commitment " + lastHash, 1, []string{"another commitment"}},
		"a wrong result":          {"record", replacing("56.12", "56.13"), "", 1, []string{"does not hold", "another result"}},
		"a hidden seed":           {"record", replacing(`"serverSeed"`, `"x"`), "", 1, []string{"not checked yet"}},
		"a mistyped nonce":        {"record", replacing(`42`, `"42"`), "", 2, []string{"nonce must be a number"}},
		"a signed record":         {"signed", nil, "", 0, []string{"signed by the key d75a98", "vouches for at, profile"}},
		"nine Ultimate dice":      {"ultimate", nil, "", 0, []string{"holds", "repeats the first die"}},
		"a nonce as a number":     {"ultimate", replacing(`"nonce": "1"`, `"nonce": 1`), "", 0, []string{"holds"}},
		"another face":            {"ultimate", replacing(`[1,`, `[2,`), "", 1, []string{"other faces"}},
		"no count":                {"ultimate", replacing(`"count"`, `"x"`), "", 2, []string{"count must be a whole number"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := conform(t, append([]string{"verify", saved(t, c.file, c.edit)}, strings.Fields(c.flags)...)...)
			e.expect(t, c.status, c.says...)
			if strings.Contains(e.stdout+e.stderr, "\x1b") {
				t.Errorf("an escape code got through: %q", e.stdout)
			}
		})
	}
}

func TestVerifyReadsFilesAsPlayersSaveThem(t *testing.T) {
	indented := formatted(jsontext.WithIndent("\t"))
	verdictOf := func(path string) string {
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		cmd := conformCommand("verify", "--rolls", "-")
		cmd.Stdin = file
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Errorf("%v: %s", err, out)
		}
		return string(out)
	}
	want := verdictOf(saved(t, "journal", nil))
	for name, edit := range map[string]func(string) string{
		"Notepad": func(text string) string { return "\ufeff" + strings.ReplaceAll(indented(text), "\n", "\r\n") + "\r\n" },
		"PowerShell": func(text string) string {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text + "\r\n")
			return encoded
		},
		"escaped":              replacing("ë", `\u00eb`),
		"indented past 32 MiB": replacing("[", "["+strings.Repeat(" ", 32<<20)),
	} {
		if diff := cmp.Diff(want, verdictOf(saved(t, "journal", edit))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestVerifyKeepsControlCharactersOutOfItsJSON(t *testing.T) {
	e := conform(t, "verify", "--json", saved(t, "journal", replacing(`{`, `{"\u009b2J":1,`)))
	if e.expect(t, 0, `"/\u009b2J"`); strings.Contains(e.stdout, "\u009b") {
		t.Errorf("a control character got through: %q", e.stdout)
	}
}

func TestVerifyGivesTheWorstStatusAndEveryVerdict(t *testing.T) {
	good, forged := saved(t, "journal", nil), saved(t, "journal", replacing("Zoë", "Zoe"))
	conform(t, "verify", forged, good).expect(t, 1, "does not hold", ": holds")

	e := conform(t, "verify", "--json", good, "missing.json", forged)
	var document struct {
		Files []published.Verdict `json:"files"`
	}
	if err := json.Unmarshal([]byte(e.stdout), &document); err != nil || e.status != 2 {
		t.Fatalf("status %d, %v", e.status, err)
	}
	var statuses []published.Status
	for _, verdict := range document.Files {
		statuses = append(statuses, verdict.Status)
	}
	if diff := cmp.Diff([]published.Status{published.Holds, published.Unreadable, published.Fails}, statuses); diff != "" {
		t.Error(diff)
	}
	want := []published.Fault{{Entry: 1, Code: "wrong_hash", Message: "Entry 1 does not match its hash."}}
	if diff := cmp.Diff(want, document.Files[2].Faults); diff != "" {
		t.Error(diff)
	}
}
