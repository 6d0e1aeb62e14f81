package published

import (
	"bytes"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Tools damage honest files in a few known ways. Each is undone here, and counts only if the hash then fits.

const (
	reordered    = "the keys of its result were reordered, as a database or a tool that sorts keys does"
	rounded      = "large integers in its result were rounded, as JavaScript and jq do"
	nonceRounded = "its nonce was rounded, as JavaScript and jq do past 2^53"
	datesChanged = "its date was rewritten, by a tool that rounds times or moves them to another zone"
	// datesTried bounds the entries for which times are guessed, at two thousand hashes each.
	datesTried = 20
)

// repairEntries undoes the damage to each entry whose hash then fits, and names the first. It is not done if there
// are more damaged dates than it tries.
func repairEntries(
	rules secretrolls.Rules, journal *secretrolls.Journal, problems []secretrolls.Problem,
) (damage string, done bool) {
	tried, mended := 0, 0
	for _, problem := range problems {
		if problem.Fault != secretrolls.WrongHash {
			continue
		}
		entry := &journal.Entries[problem.Entry-1]
		how := repairEntry(rules, entry, false)
		if how == "" && tried < datesTried {
			tried++
			if how = repairEntry(rules, entry, true); how != "" {
				mended++
			}
		}
		if how != "" && damage == "" {
			damage = fmt.Sprintf("entry %d fits its hash but for this: %s", problem.Entry, how)
		}
	}
	return damage, mended < datesTried
}

func repairEntry(rules secretrolls.Rules, entry *secretrolls.Entry, withDates bool) (how string) {
	for candidate, how := range entriesBefore(rules, *entry) {
		if !withDates && how != "" && rules.EntryHash(&candidate) == entry.Hash {
			*entry = candidate
			return how
		}
		if !withDates {
			continue
		}
		for candidate.At = range timesBefore(entry.At) {
			if rules.EntryHash(&candidate) == entry.Hash {
				*entry = candidate
				return datesChanged
			}
		}
	}
	return ""
}

// entriesBefore gives the entry itself, and then what it may have been.
func entriesBefore(rules secretrolls.Rules, entry secretrolls.Entry) iter.Seq2[secretrolls.Entry, string] {
	return func(yield func(secretrolls.Entry, string) bool) {
		if !yield(entry, "") {
			return
		}
		if roller, possible := verify.BeforeRecoding(entry.Roller); possible {
			entry.Roller = roller
			yield(entry, verify.Recoded)
		} else if entry.Opening != nil {
			for opening, how := range openingsBefore(rules, *entry.Opening) {
				if entry.Opening = &opening; !yield(entry, how) {
					return
				}
			}
		}
	}
}

// openingsBefore undoes one kind of damage after the other.
func openingsBefore(rules secretrolls.Rules, o secretrolls.Opening) iter.Seq2[secretrolls.Opening, string] {
	return func(yield func(secretrolls.Opening, string) bool) {
		if result, changed := inOriginalOrder(o.Result); changed {
			if o.Result = result; !yield(o, reordered) {
				return
			}
		}
		if undoRecoding(&o.Context, &o.Expression, &o.Result) && !yield(o, verify.Recoded) {
			return
		}
		if result, changed := rollOfOpening(&o).resultBeforeRounding(rules); changed {
			o.Result = result
			yield(o, rounded)
		}
	}
}

// resultBeforeRounding gives the result that the seeds give, if only doubles cannot tell it from the one claimed.
func (r claimedRoll) resultBeforeRounding(rules secretrolls.Rules) (result string, changed bool) {
	if !mayBeRounded().MatchString(r.result) {
		return r.result, false
	}
	pool, parseErr := rules.Parse(r.expression)
	generator, seedErr := rules.Generator(r.seed, r.clientSeed, r.nonce)
	if parseErr != nil || seedErr != nil {
		return r.result, false
	}
	// Rounding can shorten a number, as from 19 digits to 1e+18.
	rolled, err := pool.RollWithin(4*len(r.result), generator, dice.Rounding(r.rounding))
	result = string(rolled.AppendJSON(nil))
	return result, err == nil && result != r.result && sameValue(result, r.result, true)
}

// noncesBefore gives the nonces that are the same double as this one, if it is past 2^53.
func noncesBefore(nonce int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for _, step := range []int64{1, -1} {
			// An overflow changes the sign, and so ends the loop.
			for other := nonce + step; float64(other) == float64(nonce); other += step {
				if !yield(other) {
					return
				}
			}
		}
	}
}

func hasLostLetters(entry *secretrolls.Entry) bool {
	text := entry.Roller
	if o := entry.Opening; o != nil {
		text += o.Context + o.Expression
	}
	return strings.ContainsRune(text, utf8.RuneError)
}

var mayBeRounded = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d{16}|\de\+1\d`) })

func undoRecoding(texts ...*string) (changed bool) {
	for _, text := range texts {
		original, possible := verify.BeforeRecoding(*text)
		*text, changed = original, changed || possible
	}
	return changed
}

// inOriginalOrder writes a result again with its keys as the original orders them.
func inOriginalOrder(text string) (ordered string, changed bool) {
	result, err := dice.ReadResult(text)
	if err != nil {
		return text, false
	}
	ordered = string(result.AppendJSON(nil))
	return ordered, ordered != text && sameValue(ordered, text, false)
}

// sameValue compares JSON with the order of keys free.
func sameValue(a, b string, integersAsDoubles bool) bool {
	x, y, numbers := jsontext.Value(a), jsontext.Value(b), jsontext.CanonicalizeRawInts(integersAsDoubles)
	return x.Canonicalize(numbers) == nil && y.Canonicalize(numbers) == nil && bytes.Equal(x, y)
}

// timesBefore gives the times that a tool may have cut or rounded to milliseconds, or moved to another zone.
func timesBefore(at string) iter.Seq[string] {
	return func(yield func(string) bool) {
		moment, _ := secretrolls.ParseTime(at) // it was read once before
		offer := func(from, to, step time.Duration) bool {
			for shift := from; shift <= to; shift += step {
				if !yield(moment.Add(shift).Format("2006-01-02T15:04:05.000000Z")) {
					return false
				}
			}
			return true
		}
		if offer(-14*time.Hour, 14*time.Hour, 15*time.Minute) && moment.Nanosecond()%1e6 == 0 {
			offer(-time.Millisecond/2, time.Millisecond, time.Microsecond)
		}
	}
}
