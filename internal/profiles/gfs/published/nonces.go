package published

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/verify"
)

const (
	// maxPages keeps the log within some 30 MB. It is 6 million nonces in a row, or 100,000 seeds.
	maxPages = 100_000
	// remarksShown is how many gaps, repeats and the like are named. The rest are counted.
	remarksShown = 5
)

// A nonceLog notes which nonces each pair of seeds has been played with, in whatever order they come.
type nonceLog struct {
	pages       map[page]uint64   // a bit a nonce
	claimed     map[string]string // by a seed's true commitment, the first that a record claims for it
	least, most int64
	repeated    int64
	remarks     []string
	full        bool
}

// A page is 64 nonces of one pair of seeds.
type page struct {
	commitment, clientSeed string
	number                 int64
}

func (l *nonceLog) add(item int, b *bet, commitment string) {
	nonce := b.round.Nonce
	if l.pages == nil {
		l.pages, l.claimed, l.least = map[page]uint64{}, map[string]string{}, nonce
	}
	l.least, l.most = min(l.least, nonce), max(l.most, nonce)
	key, bit := page{commitment, verify.Shorten(b.round.ClientSeed), nonce / 64}, uint64(1)<<(nonce%64)
	played, known := l.pages[key]
	if !known && len(l.pages) == maxPages {
		l.full = true
		return
	}
	l.pages[key] = played | bit
	if played&bit != 0 {
		if l.repeated++; l.repeated <= remarksShown {
			l.remarks = append(l.remarks, fmt.Sprintf("Nonce %d is repeated in record %d, under the same seeds: "+
				"one bet is listed twice, or two bets got the same draw.", nonce, item))
		}
	}
	switch first, known := l.claimed[commitment]; {
	case b.commitment == "" || first == b.commitment:
	case !known:
		l.claimed[commitment] = b.commitment
	case first != "" && len(l.remarks) < 2*remarksShown:
		l.remarks = append(l.remarks, fmt.Sprintf("One seed has two commitments: %s, and in record %d %s.",
			first, item, b.commitment))
		l.claimed[commitment] = "" // said once
	}
}

func (l *nonceLog) report(whole *verify.Finding, counts *verify.History) {
	whole.Inputs = append(whole.Inputs, verify.Input{Name: "nonce", Value: span{l.least, l.most}.String()})
	counts.Repeated = l.repeated
	whole.Notes = append(whole.Notes, l.remarks...)
	if l.full {
		whole.Note("The history has too many seeds and nonces to say which are missing, or all that are repeated.")
		return
	}
	// A player can change the client seed and go on counting, so gaps are looked for by server seed.
	bySeed := map[string]map[int64]uint64{}
	for key, played := range l.pages {
		if bySeed[key.commitment] == nil {
			bySeed[key.commitment] = map[int64]uint64{}
		}
		bySeed[key.commitment][key.number] |= played
	}
	named := 0
	for _, commitment := range slices.Sorted(maps.Keys(bySeed)) {
		missing := gapsIn(bySeed[commitment])
		if counts.Missing += missing.numbers; missing.numbers > 0 && named < remarksShown {
			named++
			whole.Note(fmt.Sprintf("Nonces missing under the commitment %.12s…: %v. "+
				"Bets that are left out are not checked.", commitment, missing))
		}
	}
}

func gapsIn(pages map[int64]uint64) (missing gaps) {
	last := int64(-1)
	for _, number := range slices.Sorted(maps.Keys(pages)) {
		for played := pages[number]; played != 0; played &= played - 1 {
			nonce := number*64 + int64(bits.TrailingZeros64(played))
			if last >= 0 && nonce > last+1 {
				missing.add(span{last + 1, nonce - 1})
			}
			last = nonce
		}
	}
	return missing
}

// A span is the numbers from first to last.
type span struct{ first, last int64 }

func (s span) String() string {
	if s.first == s.last {
		return strconv.FormatInt(s.first, 10)
	}
	return fmt.Sprintf("%d to %d", s.first, s.last)
}

// gaps counts the numbers of many spans, and names the first few.
type gaps struct {
	numbers int64
	spans   int
	named   []string
}

func (g *gaps) add(s span) {
	g.numbers += s.last - s.first + 1
	if g.spans++; g.spans <= remarksShown {
		g.named = append(g.named, s.String())
	}
}

func (g gaps) String() string {
	if g.spans > remarksShown {
		return fmt.Sprintf("%s and others, %d in all", strings.Join(g.named, ", "), g.numbers)
	}
	return strings.Join(g.named, ", ")
}
