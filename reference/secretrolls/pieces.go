package secretrolls

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// An export is checked as it streams in by cutting it between entries, and making a journal of each piece. The cuts
// are guesses, since finding them for certain would be a pass over the whole text on one core. But a piece only
// reads if the guess was right, and if any does not, the caller reads the export whole. No rule depends on this file.

const (
	pieceSize  = 128 << 10
	pieceStart = `{"scene":"-","entries":[`
	pieceEnd   = `]}`
)

var errNotInPieces = errors.New("the export must be read whole")

// A piece is some entries in a row.
type piece struct {
	text     string
	earlier  *piece
	recorded chan struct{} // closed once the ledger has its entries, or never will
	problems []Problem
}

// A pieceCheck is what the pieces share. They take turns at it.
type pieceCheck struct {
	rules       Rules
	checker     *checker // once the first piece has given the scene
	ledger      *ledger
	unknownKeys int
}

func (r Rules) checkPieces(export io.Reader) (*Report, error) {
	check := pieceCheck{rules: r, ledger: newLedger(0)}
	workers, failed := errgroup.WithContext(context.Background())
	workers.SetLimit(runtime.GOMAXPROCS(0) + 1) // one is ready when a core comes free
	var last *piece
	cutErr := cutPieces(export, func(text string) bool {
		p := &piece{text: text, earlier: last, recorded: make(chan struct{})}
		last = p
		workers.Go(func() error { return check.check(p) })
		return failed.Err() == nil
	})
	if err := errors.Join(cutErr, workers.Wait()); err != nil {
		return nil, err
	}
	var found [][]Problem
	for p := last; p != nil; p = p.earlier {
		found = append(found, p.problems)
	}
	slices.Reverse(found)
	return check.ledger.report(check.checker.scene, check.unknownKeys, slices.Concat(found...)), nil
}

func (c *pieceCheck) check(p *piece) error {
	j, err := ReadPublished(p.text)
	p.text = ""
	if p.earlier != nil {
		<-p.earlier.recorded
	}
	if err == nil && p.earlier == nil {
		c.checker = c.rules.checker(j.Scene)
	}
	// With another key beside the entries, the cut could be in that key's list.
	if err != nil || c.checker == nil || j.UnknownKeys != nil || c.ledger.entries+len(j.Entries) > MaxEntries {
		close(p.recorded)
		return errNotInPieces
	}
	pasts := c.ledger.recordAll(j.Entries)
	c.unknownKeys += j.unknownKeys()
	close(p.recorded)

	for i := range j.Entries {
		p.problems = append(p.problems, c.checker.problemsOf(&j.Entries[i], pasts[i])...)
	}
	return nil
}

// cutPieces yields the texts of journals that have, in order, the entries of the export. The first has its scene.
func cutPieces(export io.Reader, yield func(string) bool) error {
	var buffer []byte
	for size := 0; ; {
		more := max(pieceSize, len(buffer))
		buffer = slices.Grow(buffer, more)
		n, err := io.ReadFull(export, buffer[len(buffer):][:more])
		buffer, size = buffer[:len(buffer)+n], size+n
		switch {
		case size > MaxJournalSize:
			return ErrTooLarge
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			yield(string(buffer))
			return nil
		case err != nil:
			return err
		}
		if comma := lastCut(buffer); comma >= 0 {
			if !yield(string(buffer[:comma]) + pieceEnd) {
				return nil
			}
			buffer = slices.Replace(buffer, 0, comma+1, []byte(pieceStart)...)
		}
	}
}

// lastCut finds the last comma that seems to stand between two entries, as in },{"scene", or gives -1.
func lastCut(text []byte) int {
	cutSuffix := func(text []byte, suffix string) ([]byte, bool) {
		return bytes.CutSuffix(bytes.TrimRight(text, " \t\r\n"), []byte(suffix))
	}
	for {
		key := bytes.LastIndex(text, []byte(`"scene"`))
		if key < 0 {
			return -1
		}
		text = text[:key]
		beforeEntry, opens := cutSuffix(text, "{")
		beforeComma, follows := cutSuffix(beforeEntry, ",")
		if _, closes := cutSuffix(beforeComma, "}"); opens && follows && closes {
			return len(beforeComma)
		}
	}
}
