package calls

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
	"github.com/rollproof/rollproof/reference/xoshiro"
)

// Each test here rules out a whole kind of input to which the original has no answer, whether or not some other fault
// of the same input would have stopped the original first.

// maxResultInScope keeps to results that the original rolls quickly and within PHP's default memory limit.
const maxResultInScope = 256 << 10

// DocumentScope says why an input of json.canonical is out of scope, if it is.
func DocumentScope(in Document, _ error) error {
	text, err := in.Content()
	return cmp.Or(err, profile.NumbersScope(text))
}

// StreamScope says why an input of xoshiro.stream is out of scope, if it is.
func StreamScope(in StreamIn, _ error) error {
	if in.Count < 1 || in.Count > profile.MaxCountInScope {
		return fmt.Errorf("count is not 1 to %d", profile.MaxCountInScope)
	}
	return nil
}

// IntsScope says why an input of xoshiro.ints is out of scope, if it is.
func IntsScope(in IntsIn, refused error) error {
	if errors.Is(refused, xoshiro.ErrGaveUp) {
		return refused
	}
	return StreamScope(StreamIn{Count: in.Count}, nil)
}

// hugeLabel matches a label's count of six digits or more in a canonical form. The original allocates that many.
var hugeLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`look\[[^\]]*\d{6}:`) })

func hasHugeLabel(canonical string) bool {
	return strings.Contains(canonical, "look[") && hugeLabel().MatchString(canonical)
}

// DiceRollScope says why an input of dice.roll is out of scope, if it is.
func (u Under) DiceRollScope(in DiceRollIn, refused error) error {
	if errors.Is(refused, dice.ErrInvalid) {
		return nil
	}
	pool, generator, _ := in.prepare(u.Rules)
	if pool == nil || generator == nil {
		return nil
	}
	if hasHugeLabel(pool.Canonical()) {
		return errors.New("a label has a count of 100,000 or more")
	}
	_, err := pool.RollWithin(maxResultInScope, generator, dice.Rounding(in.Rounding))
	if failure, ok := errors.AsType[*dice.Error](err); ok && failure.Unspecified {
		return err
	}
	return nil
}

// RollIDScope says why an input of roll.id is out of scope, if it is.
func RollIDScope(in RollIDIn, _ error) error {
	if in.Position < 1 || in.Position >= 1<<53 {
		return errors.New("position is not 1 to 2^53-1")
	}
	_, err := secretrolls.NewWriter(secretrolls.Journal{Scene: in.Scene})
	return err
}

// CommitmentScope says why an input of roll.commitment is out of scope, if it is.
func CommitmentScope(in RollCommitmentIn, refused error) error {
	if err := profile.NumbersScope(in.Opening); err != nil {
		return err
	}
	if refused == nil {
		return nil // its result was written in order to be hashed
	}
	opening, _ := phpjson.Parse(in.Opening)
	return resultScope(opening)
}

// VerifyScope says why an input of roll.verify is out of scope, if it is.
func (u Under) VerifyScope(in RollVerifyIn, _ error) error {
	opening, err := secretrolls.ReadOpening(in.Opening)
	if err != nil {
		return CommitmentScope(RollCommitmentIn{in.Opening}, err)
	}
	return cmp.Or(profile.NumbersScope(in.Opening), u.rerollScope(opening))
}

// EntryScope says why an input of journal.hash is out of scope, if it is.
func EntryScope(in JournalHashIn, refused error) error {
	if err := profile.NumbersScope(in.Entry); err != nil {
		return err
	}
	if refused == nil {
		return nil // its time was read, and its result written
	}
	entry, _ := phpjson.Parse(in.Entry)
	return entryValueScope(entry)
}

// CheckScope says why an input of journal.check is out of scope, if it is.
func (u Under) CheckScope(in Document, _ error) error {
	if err := DocumentScope(in, nil); err != nil {
		return err
	}
	journal, _ := readDocument(in, phpjson.Parse)
	// The original may also walk entries that are an object before it refuses them.
	entries := slices.Collect(journal.Member("entries").Items())
	for _, entry := range journal.Member("entries").Members() {
		entries = append(entries, entry)
	}
	for _, entry := range entries {
		if err := entryValueScope(entry); err != nil {
			return err
		}
		text, _ := entry.Member("opening").Canonical()
		opening, _ := secretrolls.ReadOpening(text)
		if err := u.rerollScope(opening); err != nil {
			return err
		}
	}
	return nil
}

// BuildScope asks for a legal script: with every roll made harmless, it must play.
func (u Under) BuildScope(in JournalBuildIn, _ error) error {
	harmless := JournalBuildIn{in.Scene, slices.Clone(in.Steps)}
	for i, step := range in.Steps {
		if step.Commit == nil {
			continue
		}
		if err := u.DiceRollScope(in.rollOfStep(u.Rules, i), nil); err != nil {
			return err
		}
		harmless.Steps[i].Commit = &Commit{"1", step.Rounding, secretrolls.Genesis, step.Roller, step.Context}
	}
	_, err := harmless.play(u.Rules)
	return err
}

func (in JournalBuildIn) rollOfStep(rules secretrolls.Rules, i int) DiceRollIn {
	step := in.Steps[i]
	return DiceRollIn{step.Expression, step.Seed, rules.RollID(in.Scene, int64(i+1)), 0, step.Rounding}
}

func entryValueScope(entry phpjson.Value) error {
	if at, _ := entry.Member("at").Text(); strings.ContainsRune(at, 0) {
		return errors.New("at holds U+0000")
	}
	return resultScope(entry.Member("opening"))
}

func resultScope(opening phpjson.Value) error {
	_, err := opening.Member("result").Canonical()
	return err
}

// rerollScope takes nil for an opening that does not read, and so is never rolled.
func (u Under) rerollScope(o *secretrolls.Opening) error {
	if o == nil {
		return nil
	}
	return u.DiceRollScope(rerollOf(o), nil)
}

func rerollOf(o *secretrolls.Opening) DiceRollIn {
	return DiceRollIn{Expression: o.Expression, Seed: o.Seed.Hex(), ClientSeed: o.Roll, Rounding: o.Rounding}
}
