package verify_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/testtools"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/internal/verify/verifytest"
)

const holds, unreadable = verify.Holds, verify.Unreadable

var (
	schemes    = profiles.All.Schemes()
	is, sample = verifytest.Is, verifytest.Sample
)

func TestMain(m *testing.M) {
	testtools.KeepFuzzersExploring()
	os.Exit(m.Run())
}

type expectation struct {
	file, flags string
	status      verify.Status
}

func expectations() (rows []expectation) {
	for _, line := range strings.Split(strings.TrimSpace(sample("expected.tsv")), "\n")[1:] {
		cells := strings.Split(line, "\t")
		rows = append(rows, expectation{cells[0], cells[1], verify.Status(cells[2])})
	}
	return rows
}

func TestEverySampleGetsItsStatusAndItsMessage(t *testing.T) {
	says := map[string][]string{
		"journal-named-dice.json not_checked_yet":     {"'boon'", "--table"},
		"journal-wider-limits.json not_checked_yet":   {"limit 'dice'", "--table"},
		"journal-result-reordered.json unreadable":    {"reordered", "database"},
		"journal-repeated-key.json unreadable":        {"'total' is repeated"},
		"gfs-history-one-forged.json fails":           {"Record ", "'holds':5,'fails':1"},
		"gfs-history-still-open.json not_checked_yet": {"'holds':6,'fails':0,'not_checked_yet':1"},
		"gfs-no-commitment.json not_checked_yet":      {"--commitment"},
		"gfs-other-profile.json unreadable":           {"multi-player"},
		"gfs-limbo-edge.json holds":                   {"'houseEdge','value':'0.25'"},
		"gfs-signed-before-reveal.json fails":         {"fits the record only without its seed"},
		"gfs-repeated-key.json unreadable":            {"'profile' is repeated"},
		"crash-flight.json holds":                     {"/payout"},
		"crash-history.json unreadable":               {"--salt"},
		"crash-history-swapped.json fails":            {"between games 11 and 12"},
		"ultimate-roll-reply.json unreadable":         {"--die"},
		"ultimate-history-row.json holds":             {"/modifier"},
		"ultimate-history-forged.json fails":          {"Roll 1 (3d6, nonce 97500790, id 000000000000000000000003)"},
	}
	cases := map[string]verifytest.Case{}
	for _, row := range expectations() {
		key := row.file + " " + string(row.status)
		cases[row.file+" "+row.flags] = is(row.status, sample(row.file), row.flags, says[key]...)
		delete(says, key)
	}
	if len(cases) != 46 || len(says) > 0 {
		t.Fatalf("%d rows; no row for %v", len(cases), says)
	}
	verifytest.Run(t, schemes, cases)
}

func TestFilesAsPlayersSaveThem(t *testing.T) {
	indented := func(text string) string {
		value := jsontext.Value(text)
		if value.Indent() != nil { // JSON Lines, or a repeated key
			return text
		}
		return string(value)
	}
	for name, save := range map[string]func(string) string{
		"Notepad": func(text string) string { return "\ufeff" + strings.ReplaceAll(indented(text), "\n", "\r\n") + "\r\n" },
		"PowerShell": func(text string) string {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text + "\r\n")
			return encoded
		},
		"escaped":     strings.NewReplacer("ë", `\u00eb`, `"result"`, `"\u0072esult"`, `"entries"`, `"\u0065ntries"`).Replace,
		"blank lines": func(text string) string { return "\n \n" + strings.ReplaceAll(text, "\n", "\r\r") },
	} {
		for _, row := range expectations() {
			want, _ := verifytest.Check(t, schemes, sample(row.file), row.flags)
			got, _ := verifytest.Check(t, schemes, save(sample(row.file)), row.flags)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s, %s: %s", name, row.file, diff)
			}
		}
	}
}

func TestReading(t *testing.T) {
	record := func(edits ...string) string { return sample("gfs-record.json", edits...) }
	journal := func(edits ...string) string { return sample("journal.json", edits...) }
	junk := func(keys int) string {
		var text strings.Builder
		for i := range keys {
			fmt.Fprintf(&text, `"k%d":0,`, i)
		}
		return "{" + text.String()
	}
	lines := strings.Repeat(record(), 1000)
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"nothing":               is(unreadable, " \n", "", "the file is empty"),
		"a number":              is(unreadable, "7", "", "not an object"),
		"another kind":          is(unreadable, `{"name":"x"}`, "", "not those of any kind", "a GFS record"),
		"a key is missing":      is(unreadable, record("clientSeed", "x"), "", "clientSeed must be text, and is missing"),
		"a journal in a record": is(unreadable, record("{", `{"scene":"a","entries":[],`), "", "both a journal and a GFS record"),
		"a round in a record":   is(unreadable, record("{", `{"gameHash":"a",`), "", "keys of both"),
		"encoded twice":         is(unreadable, fmt.Sprintf("%q", record()), "", "encoded it twice"),
		"pages of a history":    is(holds, sample("gfs-history.json")+"[]"+sample("gfs-history.json"), "", "'items':12"),
		"a list in a list":      is(unreadable, "[["+record()+"]]", "", "item 1: it is JSON, but not an object"),
		"a list of one":         is(holds, "["+record()+"]", "", "'items':1"),
		"junk after it":         is(unreadable, record()+"x", "", "line 2, column 1"),
		"junk after a journal":  is(unreadable, journal()+"x", "", "column"),
		"a forgery after it":    is(verify.Fails, record()+record("98.84", "1"), ""),
		"a list cut short":      is(unreadable, "["+record(), "", "ends too soon"),
		"a journal cut short":   is(unreadable, journal()[:2000], "", "ends too soon"),
		"a late error":          is(unreadable, lines+`{"é": x}`, "", "line 1001, column 7"),
		"a long line":           is(unreadable, strings.ReplaceAll(lines, "\n", "")+"x", "", "line 1, column 336001"),
		"a code page":           is(unreadable, journal("ë", "\xeb"), "", "save it as UTF-8"),
		"UTF-16 with no mark":   is(unreadable, "{\x00}\x00", "", "column 2", "save it as UTF-8"),
		"nested too deeply":     is(unreadable, journal("{", `{"x":`+strings.Repeat("[", 63)+strings.Repeat("]", 63)+","), "", "more than 63"),

		"a key spelt otherwise":  is(unreadable, record("{", `{"\u0072esult":1,`), "", "'result' is repeated"),
		"a repeat deep in junk":  is(unreadable, record("{", `{"x":[{"a":{"b":1,"b":1}}],`), "", "/x/0/a/b"),
		"a repeat that is null":  is(unreadable, record("{", `{"result":null,`), "", "is repeated"),
		"a repeat in a history":  is(unreadable, lines+record("{}", `{"a":1,"a":2}`), "", "record 1001: the key 'a'"),
		"entries twice":          is(unreadable, journal("{", `{"entries":[],`), "", "'entries' is repeated"),
		"a key behind a flood":   is(holds, record("{", junk(5000)+`"payout":9,`), "", "'/payout'"),
		"a journal behind one":   is(holds, journal("{", junk(20000)+`"winner":1,`), "", "'/winner'"),
		"too great a flood":      is(unreadable, record("{", junk(verify.MaxUncovered)), "", "the limit is 100000"),
		"a late key in a list":   is(holds, lines+record("{", `{"payout":9,`), "", "['/0/at','/0/profile','/1000/payout']"),
		"a padded record":        is(unreadable, record("{", `{"x":[`+strings.Repeat(`{"":0},`, 1300000)+"0],"), "", "the limit is 8 MiB"),
		"indented past 32 MiB":   is(holds, journal("[", "["+strings.Repeat(" ", 32<<20)), ""),
		"a number split past it": is(unreadable, journal(`"output":2`, `"output":2`+strings.Repeat(" ", 32<<20)), ""),
	})
}

func TestAnErrorOfTheReaderIsNoEndOfTheFile(t *testing.T) {
	for _, name := range []string{"gfs-history.jsonl", "gfs-record.json", "journal.json"} {
		verifier, _ := verify.New(schemes, verify.Options{})
		broken := io.MultiReader(strings.NewReader(sample(name)), iotest.ErrReader(errors.New("the disk failed")))
		if got := verifier.Check(name, broken, 0); got.Error != "the disk failed" {
			t.Errorf("%s: %s, %q", name, got.Status, got.Error)
		}
	}
}

func TestALongHistoryReportsProgress(t *testing.T) {
	text := strings.Repeat(sample("gfs-record.json"), 2000)
	var seen []verify.Progress
	verifier, _ := verify.New(schemes, verify.Options{Progress: func(p verify.Progress) { seen = append(seen, p) }})
	verifier.Check("file", strings.NewReader(text), int64(len(text)))
	if last := len(seen) - 1; last < 5 || seen[1].Done > seen[1].Total/2 || seen[last].Done != int64(len(text)) {
		t.Errorf("%v", seen)
	}
}

func FuzzCheck(f *testing.F) {
	// A head is left out, since a round of another chain takes ten million hashes.
	flags := []string{"--rolls", "--die d6 --nonce 42", "--salt 0x5aa4 --param rows=8", "--table table-named.json"}
	for i, row := range expectations() {
		if text := sample(row.file); len(text) < 4000 {
			f.Add(text, uint8(i))
		}
	}
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		v, _ := verifytest.Check(t, schemes, text, flags[int(choice)%len(flags)])
		if (v.Status == holds) != (v.Error == "" && len(v.Faults) == 0) {
			t.Fatalf("%s, with the error %q and the faults %v", v.Status, v.Error, v.Faults)
		}
		if h := v.History; h != nil && v.Status == holds && h.Holds != h.Items {
			t.Fatalf("it holds, with %+v", h)
		}
		// What does not fail to read is JSON in which no reader can see another value.
		values := jsontext.NewDecoder(strings.NewReader(strings.TrimPrefix(text, "\ufeff")),
			jsontext.AllowInvalidUTF8(true))
		for v.Status != unreadable && !strings.ContainsRune(text, 0) {
			if err := values.SkipValue(); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatalf("%s, although %v", v.Status, err)
			}
		}
	})
}
