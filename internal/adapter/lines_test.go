package adapter

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/internal/profiles"
)

func TestLinesDoNotDependOnTheChunks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chunks := rapid.SliceOf(rapid.StringMatching(`[ab\r\n]*`)).Draw(t, "chunks")
		var cutter lineCutter
		var got []string
		for _, chunk := range chunks {
			cutter.feed([]byte(chunk))
			for line, ok := cutter.next(); ok; line, ok = cutter.next() {
				got = append(got, string(line))
			}
		}
		got = append(got, string(cutter.partial))
		if want := strings.Split(strings.ReplaceAll(strings.Join(chunks, ""), "\r\n", "\n"),
			"\n"); !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestServeAnswersEveryLine(t *testing.T) {
	const in = `{"id":0,"op":"hello","in":{}}` + "\r\n\n{\n" + `{"id":2,"op":"x"}` + "\n" +
		`{"id":3,"op":"dice.canonical","in":{"expression":"d6"}}`
	var out bytes.Buffer
	if err := Serve(iotest.OneByteReader(strings.NewReader(in)), &out, profiles.All.Newest(), "1"); err != nil {
		t.Fatal(err)
	}
	wanted := []string{`"dice.roll"`, "does not read", "unknown operation", `{"id":3,"out":{"canonical":"1d6"}}`}
	if !slices.EqualFunc(slices.Collect(strings.Lines(out.String())), wanted, strings.Contains) {
		t.Errorf("got:\n%s", &out)
	}
}
