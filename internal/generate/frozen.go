package generate

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Frozen records the answers of released versions, without a copy of their sets. It knows an input by its hash, so
// cases may be added, renamed and removed.
type Frozen map[release]map[mark]bool

type release struct{ op, version string }

// A mark is a short hash of an input and then one of its answer, in Base64.
type mark string

const (
	inputChars  = 6 // a new input is taken for one of 3,000 others once in 23 million times
	answerChars = 2 // one changed answer in 4,096 goes unseen
)

func markOf(c vectorfile.Case) mark {
	hash := func(text []byte) string {
		sum := sha256.Sum256(text)
		return base64.RawURLEncoding.EncodeToString(sum[:6])
	}
	out, _ := protocol.Canonical(c.Out) // none, for an error
	return mark(hash(c.In)[:inputChars] + hash(append(out, c.Error...))[:answerChars])
}

const frozenPreface = `# The answers of released versions. genvectors writes this file: see docs/vectors.md.
# A heading names an operation and versions. Each word under it is a hash of an input and of its answer there.
`

// ParseFrozen reads what [Frozen.Text] wrote.
func ParseFrozen(text string) (Frozen, error) {
	frozen := Frozen{}
	var heading []string
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		odd := func(word string) bool { return len(word) != inputChars+answerChars }
		switch {
		case len(words) == 0 || words[0] == "#":
		case words[0] == "##" && len(words) > 2:
			heading = words[1:]
		case heading == nil || slices.ContainsFunc(words, odd):
			return nil, fmt.Errorf("line %d is not as genvectors wrote it", i+1)
		default:
			for _, version := range heading[1:] {
				for _, word := range words {
					frozen.add(release{heading[0], version}, mark(word))
				}
			}
		}
	}
	return frozen, nil
}

func (f Frozen) add(r release, m mark) {
	if f[r] == nil {
		f[r] = map[mark]bool{}
	}
	f[r][m] = true
}

// Text writes an answer once for all the versions that share it. Marks with one first letter share a line, so that a
// new case changes one line.
func (f Frozen) Text() string {
	type answer struct {
		op string
		mark
	}
	headings := map[answer]string{}
	byVersion := func(a, b release) int { return strings.Compare(a.version, b.version) }
	for _, r := range slices.SortedFunc(maps.Keys(f), byVersion) {
		for m := range f[r] {
			a := answer{r.op, m}
			headings[a] = cmp.Or(headings[a], r.op) + " " + r.version
		}
	}
	blocks := map[string][]mark{}
	for a, heading := range headings {
		blocks[heading] = append(blocks[heading], a.mark)
	}
	text := []byte(frozenPreface)
	for _, heading := range slices.Sorted(maps.Keys(blocks)) {
		text = append(text, "\n## "+heading...)
		marks := slices.Sorted(slices.Values(blocks[heading]))
		for i, m := range marks {
			if i == 0 || m[0] != marks[i-1][0] {
				text = append(text, "\n"+m...)
			} else {
				text = append(text, " "+m...)
			}
		}
		text = append(text, '\n')
	}
	return string(text)
}

// Lacks tells whether some operation of a version has no frozen answer yet.
func (f Frozen) Lacks(spec *profile.Spec) bool {
	return slices.ContainsFunc(spec.Ops, func(op *profile.Op) bool { return f[release{op.Name, spec.Version}] == nil })
}

// Freeze adds the answers of a set.
func (f Frozen) Freeze(set *vectorfile.Set) error {
	return eachFile(set, func(r release, cases []vectorfile.Case) {
		for _, c := range cases {
			f.add(r, markOf(c))
		}
	})
}

// Guard fails with [ErrAnswerChanged] if a set answers a frozen input in another way, and reports the cases.
func (f Frozen) Guard(set *vectorfile.Set) (report string, err error) {
	err = eachFile(set, func(r release, cases []vectorfile.Case) {
		inputs := map[mark]bool{}
		for m := range f[r] {
			inputs[m[:inputChars]] = true
		}
		cases = slices.DeleteFunc(cases, func(c vectorfile.Case) bool {
			m := markOf(c)
			return f[r][m] || !inputs[m[:inputChars]]
		})
		if len(cases) == 0 {
			return
		}
		slices.SortStableFunc(cases, func(a, b vectorfile.Case) int { return len(a.In) - len(b.In) })
		report += fmt.Sprintf("%s at %s: not the frozen answer (%d)\n", r.op, r.version, len(cases))
		for _, c := range cases[:min(len(cases), examples)] {
			report += fmt.Sprintf("  %s\n    in %s\n  + %s\n", c.ID, excerpt(string(c.In), 0), excerpt(answerOf(c), 0))
		}
	})
	if err == nil && report != "" {
		err = ErrAnswerChanged
	}
	return report, err
}

func eachFile(set *vectorfile.Set, visit func(release, []vectorfile.Case)) error {
	for _, listed := range set.Manifest.Profiles {
		for _, file := range listed.Files {
			cases, err := set.Cases(file.Op)
			if err != nil {
				return err
			}
			visit(release{file.Op, listed.Spec}, cases)
		}
	}
	return nil
}
