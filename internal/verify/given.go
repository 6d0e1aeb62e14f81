package verify

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
)

// A File is what a checker knows beside the items: what the player gave, and wants to see.
type File struct {
	Version   string // the one that the player named for this scheme, or ""
	IsHistory bool
	Rolls     bool // the player wants each roll listed

	given    map[string][]*given
	progress func(Progress)
}

// A given is one value from the player, who must learn of it if no file was checked against it.
type given struct {
	value string
	used  atomic.Bool
}

func (g *given) use() {
	if !g.used.Load() { // so that the cores share the line of cache
		g.used.Store(true)
	}
}

// Has tells whether the player gave the field.
func (f *File) Has(field *Field) bool { return len(f.given[field.Name]) > 0 }

// Peek gives the values of a field. Until [File.Match] or [File.Take], they count as unchecked.
func (f *File) Peek(field *Field) (values []string) {
	for _, g := range f.given[field.Name] {
		values = append(values, g.value)
	}
	return values
}

// Match tells whether the player gave this value, and then counts it as checked.
func (f *File) Match(field *Field, value string) bool {
	values := f.given[field.Name]
	i := slices.IndexFunc(values, func(g *given) bool { return g.value == value })
	if i >= 0 {
		values[i].use()
	}
	return i >= 0
}

// Take gives the values of a field, and counts them all as checked.
func (f *File) Take(field *Field) []string {
	for _, g := range f.given[field.Name] {
		g.use()
	}
	return f.Peek(field)
}

// Report tells how long work other than reading is getting on. Only Finish may call it.
func (f *File) Report(progress Progress) {
	if f.progress != nil {
		f.progress(progress)
	}
}

// A claim is what an item has for a field.
type claim struct {
	field *Field
	value string
}

// A claimCount is how the items of a file compare with what the player gave for one field.
type claimCount struct {
	field            *Field
	matching, others int
	firstOther       int
	otherValue       string
}

// countClaims tells whether the item has a value that the player's do not vouch for.
func (t *tally) countClaims(item int, claims []claim) (unvouched bool) {
	for _, c := range claims {
		if !t.file.Has(c.field) {
			continue
		}
		i := slices.IndexFunc(t.claims, func(count claimCount) bool { return count.field == c.field })
		if i < 0 {
			i, t.claims = len(t.claims), append(t.claims, claimCount{field: c.field})
		}
		count := &t.claims[i]
		if t.file.Match(c.field, c.value) {
			count.matching++
			continue
		}
		if count.others++; count.others == 1 {
			count.firstOther, count.otherValue = item, Shorten(c.value)
		}
		unvouched = unvouched || !c.field.PicksOne || !t.file.IsHistory
	}
	return unvouched
}

func (t *tally) judgeClaims(whole *Finding) {
	noun := t.shape.Noun
	for _, count := range t.claims {
		field := count.field
		switch {
		case count.matching == 0 && !t.file.IsHistory:
			t.file.Take(field)
			whole.Fail(field.faultCode(), "The %s has another %s than the one given as --%s: %s.",
				noun, field.Label, field.Name, count.otherValue)
		case count.matching == 0:
			if !field.PicksOne {
				failing := min(count.others, t.counts.NotCheckedYet)
				t.counts.Fails, t.counts.NotCheckedYet = t.counts.Fails+failing, t.counts.NotCheckedYet-failing
			}
			whole.Fail(field.faultCode(), "No %s has the %s given as --%s, %s. The first has %s.", noun, field.Label,
				field.Name, Shorten(strings.Join(t.file.Take(field), " or ")), count.otherValue)
		case count.others > 0 && !field.PicksOne:
			whole.Postpone(field.faultCode(), "--%s vouches for %s, and not for the other %d. %s %d has the %s %s: "+
				"give each %s that you noted.", field.Name, Count(count.matching, noun), count.others,
				capitalise(noun), count.firstOther, field.Label, count.otherValue, field.Label)
		case count.others > 0:
			whole.Note(fmt.Sprintf("--%s fits %s, and says nothing of the others.",
				field.Name, Count(count.matching, noun)))
		}
	}
}
