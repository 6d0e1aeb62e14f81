package published

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// readJournal does not hold the white space that an editor has added against the limit of 32 MiB.
func readJournal(text string) (*secretrolls.Journal, error) {
	if len(text) <= secretrolls.MaxJournalSize {
		return secretrolls.ReadJournal(text)
	}
	compact := jsontext.Value(text)
	if err := compact.Compact(); err != nil {
		return nil, err
	}
	journal, err := secretrolls.ReadJournal(string(compact))
	if syntax, ok := errors.AsType[*phpjson.SyntaxError](err); ok {
		return nil, errors.New(syntax.Reason) // its offset is not one in the file
	}
	return journal, err
}

func (v *Verdict) checkJournal(journal *secretrolls.Journal, options Options) {
	faulty := map[int]bool{}
	for _, problem := range journal.Problems() {
		faulty[problem.Entry] = true
		v.Faults = append(v.Faults, Fault{problem.Entry, string(problem.Fault), problem.String()})
		v.noteHonestCause(problem.Cause)
	}
	v.sumUp(journal, faulty, options.Rolls)
	v.uncover("", journal.UnknownKeys)
	for i := range journal.Entries {
		if keys := journal.Entries[i].UnknownKeys; keys != nil {
			v.uncover(jsontext.Pointer(fmt.Sprintf("/entries/%d", i)), keys)
		}
	}
	v.checkHead(journal, options.Head)
}

func (v *Verdict) sumUp(journal *secretrolls.Journal, faulty map[int]bool, listRolls bool) {
	scene := &Scene{Name: journal.Scene, Entries: len(journal.Entries)}
	type commit struct {
		entry    int
		revealed bool
	}
	commits := make(map[string]commit, len(journal.Entries)/2)
	for i := range journal.Entries {
		e := &journal.Entries[i]
		scene.LastHash = e.Hash
		switch c := commits[e.Roll]; e.Kind {
		case secretrolls.Closed:
			scene.Closed = true
		case secretrolls.Committed:
			commits[e.Roll] = commit{i + 1, c.revealed}
		case secretrolls.Revealed:
			if c.entry != 0 && !c.revealed {
				commits[e.Roll] = commit{c.entry, true}
				scene.Revealed++
			}
			if listRolls {
				roll := rollOf(e.Opening, !faulty[i+1] && !faulty[c.entry])
				if roll.Entry = i + 1; c.entry != 0 {
					roll.Roller = journal.Entries[c.entry-1].Roller
				}
				v.Rolls = append(v.Rolls, roll)
			}
		}
	}
	scene.Hidden = len(commits) - scene.Revealed
	v.Scene = scene
}

func (v *Verdict) checkHead(journal *secretrolls.Journal, head string) {
	if head == "" {
		v.note("Entries cut off the end cannot be seen. Note the last hash, and give it as --head next time.")
		return
	}
	if i := slices.IndexFunc(journal.Entries, func(e secretrolls.Entry) bool { return e.Hash == head }); i >= 0 {
		v.note("Entry %d has the hash given as --head.", i+1)
		return
	}
	v.fault("head_not_found", "No entry has the hash given as --head: entries were cut off or rewritten, or it is another journal's.")
}

func (v *Verdict) uncover(object jsontext.Pointer, keys []string) {
	for _, key := range keys {
		v.Uncovered = append(v.Uncovered, string(object.AppendToken(key)))
	}
}
