package verify

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
)

// What a verdict on a history keeps, so that its size does not follow the history's.
const (
	MaxListed     = 1000    // items that fail, and apart from those, items that are not checked yet
	MaxRolls      = 50_000  // rolls that are listed on request
	maxRemembered = 250_000 // items among which repeats are looked for
)

// A tally makes one verdict of the findings on a file's items.
type tally struct {
	shape  knownShape
	isList bool
	file   *File

	verdict           Verdict
	counts            History
	listed            map[Status]int
	versions          []string
	claims            []claimCount
	inputs            inputCounts
	uncovered, signed keyList
	seen              map[uint64]int32 // the first item with each identity
	seed              maphash.Seed
}

func newTally(shape knownShape, isList bool, file *File) *tally {
	return &tally{
		shape: shape, isList: isList, file: file,
		listed: map[Status]int{}, seen: map[uint64]int32{}, seed: maphash.MakeSeed(),
	}
}

func (t *tally) add(found *Finding) error {
	t.counts.Items++
	item := t.counts.Items
	if found.Follow != nil {
		if err := found.Follow(item); err != nil {
			return err
		}
	}
	own := statusOf(found.Faults)
	unvouched := t.countClaims(item, found.claims)
	switch {
	case own == Fails:
		t.counts.Fails++
	case own == NotCheckedYet || unvouched:
		t.counts.NotCheckedYet++
	default:
		t.counts.Holds++
	}
	if !t.file.IsHistory {
		return t.merge(found)
	}
	t.noticeRepeat(item, found.Identity)
	t.inputs.add(found.Inputs)
	t.list(item, own, unvouched, found)
	return t.mergeRemarks(item, found)
}

// list keeps the faults of a history's item, and its rolls if they are wanted or at fault.
func (t *tally) list(item int, status Status, unvouched bool, found *Finding) {
	t.listed[status]++
	faulty := status != Holds && t.listed[status] <= MaxListed
	withRolls := t.file.Rolls && len(t.verdict.Rolls) < MaxRolls || faulty && status == Fails
	if !faulty && !withRolls {
		return
	}
	var shown Description
	if found.Describe != nil {
		shown = found.Describe()
	}
	if faulty {
		for _, fault := range found.Faults {
			fault.Item = item
			fault.Message = fmt.Sprintf("%s %d (%s): %s", capitalise(t.shape.Noun), item, shown.Label, fault.Message)
			t.verdict.Faults = append(t.verdict.Faults, fault)
		}
	}
	if withRolls {
		for _, roll := range shown.Rolls {
			roll.Item, roll.Inputs = item, slices.Concat(found.Inputs, roll.Inputs)
			roll.Holds = roll.Holds && !unvouched
			t.verdict.Rolls = append(t.verdict.Rolls, roll)
		}
	}
}

// merge takes in a finding on the whole file.
func (t *tally) merge(found *Finding) error {
	v := &t.verdict
	v.Faults = append(v.Faults, found.Faults...)
	v.Inputs = append(v.Inputs, found.Inputs...)
	v.Journal = cmp.Or(found.Journal, v.Journal)
	if found.Describe != nil {
		shown := found.Describe()
		v.Subject, v.Rolls = cmp.Or(shown.Subject, v.Subject), append(v.Rolls, shown.Rolls...)
	}
	return t.mergeRemarks(0, found)
}

func (t *tally) mergeRemarks(item int, found *Finding) error {
	for _, note := range found.Notes {
		t.note(note)
	}
	if found.Version != "" && !slices.Contains(t.versions, found.Version) {
		t.versions = append(t.versions, found.Version)
	}
	return cmp.Or(t.uncovered.add(item, found.Uncovered), t.signed.add(item, found.Signed))
}

func (t *tally) note(note string) {
	if v := &t.verdict; len(v.Notes) < MaxListed && !slices.Contains(v.Notes, note) {
		v.Notes = append(v.Notes, note)
	}
}

func (t *tally) noticeRepeat(item int, identity string) {
	if identity == "" {
		return
	}
	key, noun := maphash.String(t.seed, identity), t.shape.Noun
	switch first, repeated := t.seen[key]; {
	case repeated:
		if t.counts.Repeated++; t.counts.Repeated <= 5 {
			t.note(fmt.Sprintf("%s %d is repeated as %s %d.", capitalise(noun), first, noun, item))
		}
	case len(t.seen) < maxRemembered:
		t.seen[key] = int32(item)
	case item%maxRemembered == 1:
		t.note("Only repeats of the first " + strconv.Itoa(maxRemembered) + " items were looked for.")
	}
}

func (t *tally) finish(checker Checker) (*Verdict, error) {
	v := &t.verdict
	var whole Finding
	if checker != nil {
		if err := checker.Finish(&whole, &t.counts); err != nil {
			return nil, err
		}
	}
	t.judgeClaims(&whole)
	if t.file.IsHistory {
		v.History, v.Inputs = &t.counts, t.inputs.summary(t.shape.Noun)
		_, name, _ := strings.Cut(t.shape.Name, " ")
		v.Subject = "history of " + Count(t.counts.Items, name)
		if max(t.listed[Fails], t.listed[NotCheckedYet]) > MaxListed {
			whole.Note(fmt.Sprintf("Only the first %d items of each status are listed.", MaxListed))
		}
		if t.file.Rolls && t.counts.Items > MaxRolls {
			whole.Note(fmt.Sprintf("Only the first %d rolls are listed.", MaxRolls))
		}
	}
	// What the whole file shows matters more than what is said of any item.
	itemNotes := v.Notes
	v.Notes = nil
	if err := t.merge(&whole); err != nil {
		return nil, err
	}
	for _, note := range itemNotes {
		t.note(note)
	}
	if len(t.versions) == 1 {
		v.Spec = t.shape.profile + "=" + t.versions[0]
	}
	v.Uncovered, v.Signed, v.Status = t.uncovered.pointers, t.signed.pointers, statusOf(v.Faults)
	if !t.file.IsHistory && !t.file.Rolls && !t.shape.AlwaysRolls {
		v.Rolls = nil
	}
	if v.Status != Holds && !t.file.IsHistory && v.Journal == nil {
		for i := range v.Rolls {
			v.Rolls[i].Holds = false
		}
	}
	return v, nil
}
