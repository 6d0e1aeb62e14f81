package published

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// An entryChecker makes a journal of entries as they were pushed to a table: perhaps out of order, perhaps twice, and
// perhaps not from the start.
type entryChecker struct {
	file    *verify.File
	entries []secretrolls.Entry
	seen    map[[sha256.Size]byte]bool
	size    int
	repeats int
}

func newEntryChecker(file *verify.File) verify.Checker {
	return &entryChecker{file: file, seen: map[[sha256.Size]byte]bool{}}
}

func (c *entryChecker) Check(item verify.Object, found *verify.Finding) error {
	compact := item.JSON.Clone()
	_ = compact.Compact() // it is valid
	text := string(compact)
	entry, err := secretrolls.ReadEntry(text)
	if err != nil {
		return explain(withoutOffset(err), text)
	}
	// Each delivery of an entry may spell it anew, or add keys of its own.
	content, err := entry.MarshalJSON()
	if err != nil {
		return err
	}
	identity := sha256.Sum256(content)
	found.Follow = func(item int) error {
		if c.seen[identity] {
			c.repeats++
		} else {
			c.seen[identity], c.entries, c.size = true, append(c.entries, *entry), c.size+len(text)
		}
		if len(c.entries) > secretrolls.MaxEntries || c.size > secretrolls.MaxJournalSize {
			return fmt.Errorf("there are too many entries: the limit of a journal is %d, in 32 MiB",
				secretrolls.MaxEntries)
		}
		return uncover(found, jsontext.Pointer("/"+strconv.Itoa(item-1)), entry.UnknownKeys)
	}
	return nil
}

func (c *entryChecker) Finish(whole *verify.Finding, _ *verify.History) error {
	if err := oneScene(c.entries); err != nil {
		return err
	}
	if c.repeats > 0 {
		whole.Note(fmt.Sprintf("Entries that are repeated exactly count once: %d here.", c.repeats))
	}
	entries, standIns := inPlace(c.entries)
	reportMissing(standIns, whole)
	return judgeJournal(&secretrolls.Journal{Scene: c.entries[0].Scene, Entries: entries}, standIns, c.file, whole)
}

// oneScene refuses the entries of several journals. An entry of another scene that is linked to this one's is a fault.
func oneScene(entries []secretrolls.Entry) error {
	scenes := map[string]string{}
	for _, entry := range entries {
		scenes[entry.Hash] = entry.Scene
	}
	other := ""
	for _, entry := range entries {
		if before, known := scenes[entry.Previous]; known && before != entry.Scene {
			return nil
		}
		if entry.Scene != entries[0].Scene {
			other = entry.Scene
		}
	}
	if other == "" {
		return nil
	}
	return protocol.Error{
		Message: fmt.Sprintf("it has entries of the scene %s and of the scene %s", entries[0].Scene, other),
		Hint:    "each scene has a journal of its own; save its entries in a file of their own",
	}
}

// inPlace puts each entry at its position, with a stand-in wherever one is missing, so that the others can be checked.
// If two claim one position, all stay as they came.
func inPlace(entries []secretrolls.Entry) (placed []secretrolls.Entry, standIns map[int]bool) {
	last := slices.MaxFunc(entries, func(a, b secretrolls.Entry) int { return cmp.Compare(a.Position, b.Position) })
	if last.Position > secretrolls.MaxEntries {
		return entries, nil
	}
	placed, standIns = make([]secretrolls.Entry, last.Position), map[int]bool{}
	for _, entry := range entries {
		if placed[entry.Position-1].Kind != "" {
			return entries, nil
		}
		placed[entry.Position-1] = entry
	}
	for i := range placed {
		if placed[i].Kind == "" {
			standIns[i+1] = true
			placed[i] = secretrolls.Entry{
				Kind: secretrolls.Committed, Roll: strconv.Itoa(i), Hash: placed[i+1].Previous,
			}
		}
	}
	for _, entry := range entries {
		if o := entry.Opening; o != nil && o.Position < entry.Position && standIns[int(o.Position)] {
			placed[o.Position-1].Roll, placed[o.Position-1].Commitment = entry.Roll, entry.Commitment
		}
	}
	return placed, standIns
}

func reportMissing(standIns map[int]bool, whole *verify.Finding) {
	for _, first := range slices.Sorted(maps.Keys(standIns)) {
		if standIns[first-1] {
			continue
		}
		last := first
		for standIns[last+1] {
			last++
		}
		missing := fmt.Sprintf("Entries %d to %d are missing", first, last)
		if first == last {
			missing = fmt.Sprintf("Entry %d is missing", first)
		}
		if first == 1 { // as for a player who came late
			whole.Postpone("missing_entries", "%s, so the start of the chain is not checked.", missing)
			continue
		}
		whole.Faults = append(whole.Faults, verify.Fault{
			Entry: last + 1, Code: string(secretrolls.BrokenChain),
			Message: missing + ", so the chain is broken there.",
			Break:   &verify.Break{Earlier: int64(first - 1), Later: int64(last + 1)},
		})
		whole.Note("A message that was lost on its way leaves such a gap too. Ask for the export of the journal.")
	}
}
