package published

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// checkSoundExport streams a journal, which says all only if nothing is wrong with it and no entry is asked for.
func checkSoundExport(export io.ReadSeeker, file *verify.File, found *verify.Finding) bool {
	if file.Rolls || file.Has(verify.Head) {
		return false
	}
	rules := rulesToTry(file)[0]
	report, err := rules.Check(export)
	if err != nil || len(report.Problems) > 0 || report.UnknownKeys > 0 || report.Entries == 0 {
		return false
	}
	found.Journal = &verify.Journal{
		Scene: report.Scene, Entries: report.Entries, Revealed: report.Revealed, Hidden: report.Withheld,
		Closed: report.Closed, LastHash: report.Head,
	}
	nameVersion(file, found, rules.Version)
	checkHead(nil, file, found)
	return true
}

func checkExport(text string, file *verify.File, found *verify.Finding) error {
	journal, err := secretrolls.ReadPublished(text)
	if _, isField := errors.AsType[*secretrolls.FieldError](err); isField {
		return explain(err, text)
	} else if err != nil {
		return verify.JSONError{Err: withoutOffset(err)}
	}
	if err := uncover(found, "", journal.UnknownKeys); err != nil {
		return err
	}
	for i := range journal.Entries {
		if keys := journal.Entries[i].UnknownKeys; keys != nil {
			if err := uncover(found, jsontext.Pointer(fmt.Sprintf("/entries/%d", i)), keys); err != nil {
				return err
			}
		}
	}
	return judgeJournal(journal, nil, file, found)
}

// withoutOffset is for text that may have lost its indentation, so that an offset is not one in the file.
func withoutOffset(err error) error {
	if syntax, ok := errors.AsType[*phpjson.SyntaxError](err); ok {
		return errors.New(syntax.Reason)
	}
	return err
}

func uncover(found *verify.Finding, object jsontext.Pointer, keys []string) error {
	if len(found.Uncovered)+len(keys) > verify.MaxUncovered {
		return verify.ErrTooManyKeys
	}
	for _, key := range keys {
		found.Uncovered = append(found.Uncovered, string(object.AppendToken(key)))
	}
	return nil
}

// A journalChecker checks journals that are items of a list.
type journalChecker struct{ file *verify.File }

func (c journalChecker) Check(item verify.Object, found *verify.Finding) error {
	return checkExport(string(item.JSON), c.file, found)
}

func (journalChecker) Finish(*verify.Finding, *verify.History) error { return nil }

// judgeJournal says nothing of the entries that are stand-ins for missing ones, by their numbers.
func judgeJournal(journal *secretrolls.Journal, standIns map[int]bool, file *verify.File, found *verify.Finding) error {
	problemsUnder := func(rules secretrolls.Rules) []secretrolls.Problem {
		return slices.DeleteFunc(rules.Problems(journal), func(p secretrolls.Problem) bool { return standIns[p.Entry] })
	}
	all := journalRules(file)
	rules, problems := all[0], problemsUnder(all[0])
	for _, other := range all[1:] {
		if proved(problems) == 0 {
			break
		}
		if others := problemsUnder(other); proved(others) < proved(problems) {
			rules, problems = other, others
		}
	}
	if damage, repaired := repairEntries(rules, journal, problems); damage != "" {
		if problems = problemsUnder(rules); proved(problems) == 0 || !repaired {
			return verify.Damaged(damage)
		}
		found.Note("Besides, " + damage + ". That was undone for this check.")
	}

	faulty := map[int]bool{}
	for _, problem := range problems {
		faulty[problem.Entry] = true
		entry := &journal.Entries[problem.Entry-1]
		if problem.Fault == secretrolls.WrongHash && hasLostLetters(entry) {
			found.Note(verify.LostLetters)
		}
		found.Faults = append(found.Faults, faultOf(problem, entry, all, found))
	}
	noteTable(file, found)
	noteUnknownVersion(problems, len(journal.Entries), found)
	nameVersion(file, found, rules.Version)
	sumUp(journal, standIns, faulty, file, found)
	checkHead(journal.Entries, file, found)
	return nil
}

// proved counts the problems that no other table could mend.
func proved(problems []secretrolls.Problem) (count int) {
	for _, problem := range problems {
		if _, ofTable := errors.AsType[*secretrolls.TableError](problem.Cause); !ofTable {
			count++
		}
	}
	return count
}

func faultOf(
	problem secretrolls.Problem, entry *secretrolls.Entry, all []secretrolls.Rules, found *verify.Finding,
) verify.Fault {
	fault := verify.Fault{Entry: problem.Entry, Code: string(problem.Fault), Message: problem.String()}
	if problem.Fault == secretrolls.BrokenChain {
		fault.Break = &verify.Break{Earlier: int64(problem.Entry - 1), Later: int64(problem.Entry)}
	}
	if problem.Fault != secretrolls.BadOpening {
		return fault
	}
	if code, reason := excuse(problem.Cause, rollOfOpening(entry.Opening), all, found); code != "" {
		fault.Code, fault.Pending = code, true
		fault.Message = fmt.Sprintf("Entry %d reveals what was committed, but %s", problem.Entry, reason)
	}
	return fault
}

func noteUnknownVersion(problems []secretrolls.Problem, entries int, found *verify.Finding) {
	for _, problem := range problems {
		if problem.Fault == secretrolls.WrongHash {
			entries--
		}
	}
	if entries == 0 && len(problems) > 1 {
		found.Note("Not one hash fits. A journal of a release that is newer than this program would look the same.")
	}
}

func sumUp(journal *secretrolls.Journal, standIns, faulty map[int]bool, file *verify.File, found *verify.Finding) {
	sum := &verify.Journal{Scene: journal.Scene, Entries: len(journal.Entries) - len(standIns)}
	numbers := make(map[*secretrolls.Entry]int, len(journal.Entries))
	for i := range journal.Entries {
		entry := &journal.Entries[i]
		numbers[entry], sum.LastHash = i+1, entry.Hash
		sum.Closed = sum.Closed || entry.Kind == secretrolls.Closed
	}
	commits := map[*secretrolls.Entry]*secretrolls.Entry{}
	for _, roll := range journal.Rolls() {
		if roll.Reveal != nil {
			commits[roll.Reveal] = roll.Commit
			sum.Revealed++
		} else if !standIns[numbers[roll.Commit]] {
			sum.Hidden++
		}
	}
	// A verdict outlives the text that these are cut from.
	sum.Scene, sum.LastHash = strings.Clone(sum.Scene), strings.Clone(sum.LastHash)
	found.Journal = sum
	found.Describe = func() (shown verify.Description) {
		shown.Label = "scene " + sum.Scene
		for i := range journal.Entries {
			entry := &journal.Entries[i]
			if !file.Rolls || entry.Kind != secretrolls.Revealed {
				continue
			}
			commit := commits[entry]
			holds := commit != nil && !faulty[i+1] && !faulty[numbers[commit]] && !standIns[numbers[commit]]
			roll := rollOfOpening(entry.Opening).show(holds)
			if roll.Entry = i + 1; commit != nil {
				roll.Roller = strings.Clone(commit.Roller)
			}
			shown.Rolls = append(shown.Rolls, roll)
		}
		return shown
	}
}

const oneSeedNote = "The game master alone picks each seed, so a pass does not show that only one was tried."

func checkHead(entries []secretrolls.Entry, file *verify.File, found *verify.Finding) {
	defer found.Note(oneSeedNote)
	if !file.Has(verify.Head) {
		found.Note("Entries cut off the end cannot be seen. Note the last hash, and give it as --head next time.")
		return
	}
	matched := ""
	for i := range entries {
		if hash := entries[i].Hash; file.Match(verify.Head, hash) {
			found.Note(fmt.Sprintf("Entry %d has the hash given as --head.", i+1))
			matched = hash
		}
	}
	switch {
	case file.IsHistory:
		found.Claim(verify.Head, cmp.Or(matched, found.Journal.LastHash))
	case matched == "":
		file.Take(verify.Head)
		found.Fail("head_not_found",
			"No entry has the hash given as --head: entries were cut off or rewritten, or it is another journal's.")
	}
}
