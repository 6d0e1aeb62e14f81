package secretrolls

import (
	"io"
	"strings"
)

// A Report sums up a journal that was checked. The journal holds if there are no Problems.
type Report struct {
	Scene    string
	Head     string // see [Journal.Head]
	Entries  int
	Revealed int // rolls
	Withheld int
	Closed   bool

	UnknownKeys int // how many keys reading ignored, which no hash covers
	Problems    []Problem
}

// Check is [ReadPublished] and [Rules.Problems] in one. Given a file or anything else that can seek, it checks the
// entries as they are read and keeps none, which is faster and takes little memory.
func (r Rules) Check(export io.Reader) (*Report, error) {
	if file, canSeek := export.(io.Seeker); canSeek {
		if start, err := file.Seek(0, io.SeekCurrent); err == nil { // a pipe is a file too
			if report, err := r.checkPieces(export); err == nil {
				return report, nil
			}
			if _, err := file.Seek(start, io.SeekStart); err != nil {
				return nil, err
			}
		}
	}
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(export, MaxJournalSize+1)); err != nil {
		return nil, err
	}
	j, err := ReadPublished(text.String())
	if err != nil {
		return nil, err
	}
	l := newLedger(len(j.Entries))
	l.recordAll(j.Entries)
	return l.report(j.Scene, j.unknownKeys(), r.Problems(j)), nil
}

func (l *ledger) report(scene string, unknownKeys int, problems []Problem) *Report {
	report := &Report{
		Scene: scene, Head: l.head, Entries: l.entries, Closed: l.closed, UnknownKeys: unknownKeys, Problems: problems,
	}
	for _, roll := range l.rolls {
		if roll.withheld() {
			report.Withheld++
		} else if roll.committedAt != 0 {
			report.Revealed++
		}
	}
	return report
}

func (j *Journal) unknownKeys() int {
	count := len(j.UnknownKeys)
	for i := range j.Entries {
		count += len(j.Entries[i].UnknownKeys)
	}
	return count
}
