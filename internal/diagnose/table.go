package diagnose

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// TablePath is where the table stands in the source tree.
const TablePath = "internal/diagnose/fingerprints.txt"

//go:embed fingerprints.txt
var committedText string

var committed struct {
	sync.Once
	table *Table
}

const tableHead = `# Written by "go run ./cmd/genvectors fingerprint". First each pitfall: its number, name and stamp.
# Then each case that a pitfall fails: its key, and each wrong answer's fingerprint with the pitfalls that give it.
`

// A Table holds the wrong answers of the pitfalls.
type Table struct {
	Stamps map[string]string // by pitfall; see [Pitfall.Stamp]

	names map[string]string // by number
	cases map[Key]string    // the rest of each line, which is read only when asked for
}

// Answers are the wrong answers of one pitfall.
type Answers struct {
	Stamp string
	Wrong map[Key]Fingerprint
}

// Committed gives the table that is built in. It is read at the first call.
func Committed() *Table {
	committed.Do(func() { committed.table = ParseTable(committedText) })
	return committed.table
}

// ParseTable reads what [EncodeTable] wrote.
func ParseTable(text string) *Table {
	t := &Table{Stamps: map[string]string{}, names: map[string]string{}, cases: map[Key]string{}}
	head, body, _ := strings.Cut(strings.TrimPrefix(text, tableHead), "\n\n")
	for line := range strings.Lines(head) {
		if words := strings.Fields(line); len(words) == 3 {
			t.names[words[0]], t.Stamps[words[1]] = words[1], words[2]
		}
	}
	for line := range strings.Lines(body) {
		key, rest, _ := strings.Cut(line, " ")
		t.cases[Key(key)] = rest
	}
	return t
}

// Wrong gives the pitfalls that fail a case, each with the fingerprint of its answer.
func (t *Table) Wrong(key Key) map[string]Fingerprint {
	wrong := map[string]Fingerprint{}
	for word := range strings.FieldsSeq(t.cases[key]) {
		fingerprint, numbers, _ := strings.Cut(word, ":")
		for number := range strings.SplitSeq(numbers, ",") {
			wrong[t.names[number]] = Fingerprint(fingerprint)
		}
	}
	return wrong
}

// Answers gives all that the table holds, by pitfall.
func (t *Table) Answers() map[string]Answers {
	all := map[string]Answers{}
	for name, stamp := range t.Stamps {
		all[name] = Answers{stamp, map[Key]Fingerprint{}}
	}
	for key := range t.cases {
		for name, fingerprint := range t.Wrong(key) {
			all[name].Wrong[key] = fingerprint
		}
	}
	return all
}

// EncodeTable writes the answers of pitfalls, given by name, always in the same order.
func EncodeTable(all map[string]Answers) string {
	text := []byte(tableHead)
	cases := map[Key]map[Fingerprint][]string{}
	for i, name := range slices.Sorted(maps.Keys(all)) {
		number := strconv.FormatInt(int64(i), 36)
		text = fmt.Appendln(text, number, name, all[name].Stamp)
		for key, fingerprint := range all[name].Wrong {
			if cases[key] == nil {
				cases[key] = map[Fingerprint][]string{}
			}
			cases[key][fingerprint] = append(cases[key][fingerprint], number)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(cases)) {
		text = fmt.Append(text, "\n", key)
		for _, fingerprint := range slices.Sorted(maps.Keys(cases[key])) {
			text = fmt.Appendf(text, " %s:%s", fingerprint, strings.Join(cases[key][fingerprint], ","))
		}
	}
	return string(text) + "\n"
}
