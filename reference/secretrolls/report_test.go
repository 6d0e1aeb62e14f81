package secretrolls_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// A countedFile counts the bytes that are read of it.
type countedFile struct {
	io.ReadSeeker
	read int
}

func (f *countedFile) Read(p []byte) (int, error) {
	n, err := f.ReadSeeker.Read(p)
	f.read += n
	return n, err
}

// checkBothWays fails unless an export gives the same streamed and read whole. It tells whether it was read only once.
func checkBothWays(t rapid.TB, export string) (report *secretrolls.Report, streamed bool, err error) {
	t.Helper()
	file := &countedFile{ReadSeeker: strings.NewReader(export)}
	report, err = secretrolls.Rules{}.Check(file)
	whole := fmt.Sprint(secretrolls.Rules{}.Check(struct{ io.Reader }{strings.NewReader(export)}))
	if got := fmt.Sprint(report, err); got != whole {
		t.Fatalf("streamed: %.500s\nwhole: %.500s", got, whole)
	}
	return report, file.read == len(export), err
}

func TestCheckStreamsAnExportHoweverItIsSpaced(t *testing.T) {
	writer := newScene()
	for i := range 400 {
		if opening := must(writer.Commit(rollOf("2d6"), noon)); i%4 != 0 {
			must(0, writer.Reveal(opening, noon))
		}
	}
	journal := writer.Journal()
	journal.Entries[1].Roller, journal.Entries[690].At = "Orc", "2000-01-01T00:00:00.000000Z"
	want := secretrolls.Report{
		Scene: "cave", Head: journal.Head(), Entries: 700, Revealed: 300, Withheld: 100,
		Problems: []secretrolls.Problem{{Entry: 2, Fault: secretrolls.WrongHash},
			{Entry: 691, Fault: secretrolls.WrongHash}},
	}
	indented := jsontext.Value(journal.JSON())
	must(0, indented.Indent())
	for _, export := range []string{journal.JSON(), string(indented) + "\r\n"} {
		if report, streamed, err := checkBothWays(t, export); !streamed || fmt.Sprint(report) != fmt.Sprint(&want) {
			t.Errorf("streamed: %t, %+v, %v", streamed, report, err)
		}
	}
}

func TestNoCutChangesTheVerdict(t *testing.T) {
	export := honest(150).Journal().JSON()
	entries := strings.TrimSuffix(strings.TrimPrefix(export, `{"scene":"cave","entries":`), "}")
	last := strings.LastIndex(export, `"kind"`)
	for name, c := range map[string]struct {
		export string
		holds  bool
	}{
		"the scene comes last":       {`{"entries":` + entries + `,"scene":"cave"}`, true},
		"entries in another key":     {`{"scene":"cave","entries":[],"more":` + entries + `}`, true},
		"entries within an entry":    {export[:last] + `"more":` + entries + "," + export[last:], true},
		"the entries twice":          {`{"scene":"cave","entries":[],"entries":` + entries + `}`, false},
		"the scene again at the end": {`{"scene":"cave","entries":` + entries + `,"scene":"-"}`, false},
		"no scene":                   {`{"entries":` + entries + `}`, false},
		"cut short":                  {export[:len(export)-1], false},
		"too many entries":           {`{"scene":"cave","entries":[` + strings.Repeat(entries[1:len(entries)-1]+",", 33) + entries[1:] + `}`, false},
		"too large":                  {export + strings.Repeat(" ", secretrolls.MaxJournalSize), false},
	} {
		if report, _, err := checkBothWays(t, c.export); (err == nil && report.Problems == nil) != c.holds {
			t.Errorf("%s: %v, %v", name, report, err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		const firstCut = 128 << 10
		at := rapid.IntRange(firstCut-2000, firstCut+100).Draw(t, "at")
		junk := rapid.SampledFrom([]string{"", " ", ",", "]", "}", `"`, `},{"scene"`, `"x":1,`}).Draw(t, "junk")
		_, _, _ = checkBothWays(t, export[:at]+junk+export[at+rapid.IntRange(0, 1).Draw(t, "dropped"):])
	})
}

func TestARepeatedKeyIsRefusedInWhatWasPublished(t *testing.T) {
	export := strings.Replace(honest(1).Journal().JSON(), `"total":`, `"\u0074otal":99,"total":`, 1)
	if problems := must(secretrolls.ReadJournal(export)).Problems(); problems != nil {
		t.Errorf("the original takes the last value: %v", problems)
	}
	_, _, err := checkBothWays(t, export)
	if repeated, ok := errors.AsType[*phpjson.RepeatedKeyError](err); !ok || repeated.Key != "total" {
		t.Errorf("got %v", err)
	}
}

func TestJunkMeetsALimit(t *testing.T) {
	for says, junk := range map[string]string{
		"100,000 keys":                strings.Repeat(`"":0,`, 100_001),
		"4 MiB more":                  `"":[` + strings.Repeat(`1e16,`, 500_000) + `0],`,
		"4,000,000 lists and objects": `"":[` + strings.Repeat(`[],`, 4_000_000) + `0],`,
	} {
		_, err := secretrolls.ReadPublished(`{` + junk + `"scene":"a","entries":[]}`)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
