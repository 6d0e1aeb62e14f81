package published

import (
	"errors"
	"fmt"
	"slices"
	"sync"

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
	var commits []int
	var summing sync.WaitGroup
	summing.Go(func() { v.Scene, commits = sumUp(journal) })
	problems := journal.Problems()
	summing.Wait()

	faulty := map[int]bool{}
	for _, problem := range problems {
		faulty[problem.Entry] = true
		v.Faults = append(v.Faults, Fault{problem.Entry, string(problem.Fault), problem.String()})
		v.noteHonestCause(problem.Cause)
	}
	if options.Rolls {
		v.Rolls = listRolls(journal.Entries, commits, faulty)
	}
	v.uncover("", journal.UnknownKeys)
	for i := range journal.Entries {
		if keys := journal.Entries[i].UnknownKeys; keys != nil {
			v.uncover(jsontext.Pointer(fmt.Sprintf("/entries/%d", i)), keys)
		}
	}
	v.checkHead(journal, options.Head)
}

// sumUp also gives, by the index of each entry, the number of the latest one before it to commit its roll, or 0.
func sumUp(journal *secretrolls.Journal) (scene *Scene, commits []int) {
	scene, commits = &Scene{Name: journal.Scene, Entries: len(journal.Entries)}, make([]int, len(journal.Entries))
	type roll struct {
		commit   int
		revealed bool
	}
	rolls := make(map[string]roll, len(journal.Entries)/2)
	for i := range journal.Entries {
		e := &journal.Entries[i]
		r := rolls[e.Roll]
		scene.LastHash, commits[i] = e.Hash, r.commit
		switch {
		case e.Kind == secretrolls.Closed:
			scene.Closed = true
		case e.Kind == secretrolls.Committed:
			rolls[e.Roll] = roll{i + 1, r.revealed}
		case r.commit != 0 && !r.revealed:
			rolls[e.Roll] = roll{r.commit, true}
			scene.Revealed++
		}
	}
	scene.Hidden = len(rolls) - scene.Revealed
	return scene, commits
}

func listRolls(entries []secretrolls.Entry, commits []int, faulty map[int]bool) (rolls []Roll) {
	for i, e := range entries {
		if e.Kind != secretrolls.Revealed {
			continue
		}
		roll := rollOf(e.Opening, !faulty[i+1] && !faulty[commits[i]])
		if roll.Entry = i + 1; commits[i] != 0 {
			roll.Roller = entries[commits[i]-1].Roller
		}
		rolls = append(rolls, roll)
	}
	return rolls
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
