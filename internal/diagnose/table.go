package diagnose

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// TableFile holds a profile's [Table], in the profile's folder.
const TableFile = "fingerprints.txt"

const (
	tableHead = "# Written by \"go run ./tools/fingerprint\". A block a pitfall: its name and stamp, then CASE:ANSWER for\n" +
		"# the cases that it fails.\n"
	pairsPerLine = 8
)

// A Table holds the wrong answers of pitfalls, by their names.
type Table map[string]Answers

// Answers are those of one pitfall: all the wrong ones in its first operation, and a few in each later one.
type Answers struct {
	Stamp string // see [Stamp]
	Wrong map[Key]Fingerprint
}

// Stamp stands for what a pitfall's answers must be taken anew after: its patch, and the cases of its first operation.
func Stamp(p *profile.Pitfall, cases []Key) string {
	parts := [][]byte{[]byte(p.First), []byte(p.Patch)}
	for _, key := range cases {
		parts = append(parts, []byte(key))
	}
	return shortHash(8, parts...)
}

// TableOf reads the tables that are built into the profiles.
func TableOf(suite profile.Suite) Table {
	all := Table{}
	for _, spec := range suite {
		if spec.Files != nil {
			text, _ := fs.ReadFile(spec.Files, TableFile) // a profile without one has no pitfalls yet
			maps.Copy(all, ParseTable(string(text)))
		}
	}
	return all
}

// ParseTable reads what [Table.String] wrote.
func ParseTable(text string) Table {
	t := Table{}
	for _, block := range strings.Split(text, "\n\n")[1:] {
		words := strings.Fields(block)
		if len(words) < 2 {
			continue
		}
		answers := Answers{words[1], make(map[Key]Fingerprint, len(words))}
		for _, pair := range words[2:] {
			key, fingerprint, _ := strings.Cut(pair, ":")
			answers.Wrong[Key(key)] = Fingerprint(fingerprint)
		}
		t[words[0]] = answers
	}
	return t
}

// String writes the table, always in the same order.
func (t Table) String() string {
	text := []byte(tableHead)
	for _, name := range slices.Sorted(maps.Keys(t)) {
		text = fmt.Appendf(text, "\n%s %s\n", name, t[name].Stamp)
		for keys := range slices.Chunk(slices.Sorted(maps.Keys(t[name].Wrong)), pairsPerLine) {
			for _, key := range keys {
				text = fmt.Appendf(text, " %s:%s", key, t[name].Wrong[key])
			}
			text = append(text, '\n')
		}
	}
	return string(text)
}

// Fails tells whether a pitfall is known to fail a case.
func (t Table) Fails(pitfall string, key Key) bool {
	_, fails := t[pitfall].Wrong[key]
	return fails
}
