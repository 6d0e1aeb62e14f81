package secretrolls_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

var noon = time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rollOf(expression string) secretrolls.Roll {
	return secretrolls.Roll{Pool: must(dice.Parse(expression)), Rounding: dice.HalfEven}
}

// honest commits and reveals that many rolls, and closes the scene.
func honest(rolls int) *secretrolls.Writer {
	writer := must(secretrolls.NewWriter(secretrolls.Journal{Scene: "cave"}))
	for range rolls {
		must(0, writer.Reveal(must(writer.Commit(rollOf("2d6+1"), noon)), noon))
	}
	must(0, writer.Close(noon))
	return writer
}

func TestAFullJournalReportsItsFaultsInEntryOrder(t *testing.T) {
	journal := must(secretrolls.ReadJournal(honest(4999).Journal().JSON()))
	if problems := journal.Problems(); len(journal.Entries) != secretrolls.MaxEntries || problems != nil {
		t.Fatalf("%d entries, problems %v", len(journal.Entries), problems)
	}
	var want []secretrolls.Problem
	for n := 1; n <= secretrolls.MaxEntries; n += 7 {
		journal.Entries[n-1].At = "2000-01-01T00:00:00.000000Z"
		want = append(want, secretrolls.Problem{Entry: n, Fault: secretrolls.WrongHash})
	}
	if diff := cmp.Diff(want, journal.Problems()); diff != "" {
		t.Error(diff)
	}

	journal.Entries[40].At, journal.Entries[9000].At = "", ""
	if _, err := secretrolls.ReadJournal(journal.JSON()); err == nil ||
		!strings.HasPrefix(err.Error(), "/entries/40/at ") {
		t.Errorf("two entries do not read, and the first is not the one named: %v", err)
	}
	journal.Entries = append(journal.Entries, journal.Entries[0])
	if _, err := secretrolls.ReadJournal(journal.JSON()); err == nil || !strings.Contains(err.Error(), "at most 9999") {
		t.Errorf("10,000 entries: %v", err)
	}
}

func TestAJournalIsAtMost32MiB(t *testing.T) {
	export := honest(1).Journal().JSON()
	export += strings.Repeat(" ", secretrolls.MaxJournalSize-len(export))
	if _, err := secretrolls.ReadJournal(export); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := secretrolls.ReadJournal(export + " "); !errors.Is(err, secretrolls.ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestWhereTheOriginalHasNoAnswer(t *testing.T) {
	export := honest(1).Journal().JSON()
	for pointer, text := range map[string]string{
		"/entries/1/opening/result": strings.Replace(export, `"merged_into":null`, `"merged_into":1e999`, 1),
		"/entries/0/at":             strings.Replace(export, `000Z`, `00\u0000Z`, 1),
	} {
		_, err := secretrolls.ReadJournal(text)
		if field, ok := errors.AsType[*secretrolls.FieldError](err); !ok || field.Pointer != pointer {
			t.Errorf("%v, want an error at %s", err, pointer)
		}
	}
}

func TestAForgedOpeningIsRolledNoFurtherThanItsClaim(t *testing.T) {
	opening := *honest(1).Journal().Entries[1].Opening
	opening.Expression = "99d6, repeat(@1+@1+@1+@1+@1+@1+@1+@1+@1+@1, 100)"
	if err := opening.Verify(opening.Commitment()); !errors.Is(err, secretrolls.ErrResult) ||
		!errors.Is(err, dice.ErrLimit) {
		t.Errorf("got %v", err)
	}
}

func TestAnHonestJournalHoldsAndNoChangeToItDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		journal := secretrolls.Journal{Scene: rapid.StringMatching(`[\w.:-]{1,20}`).Draw(t, "scene")}
		var hidden []*secretrolls.Opening
		for range rapid.IntRange(1, 8).Draw(t, "entries") {
			// Each step goes on from the export, as a server that was restarted would.
			writer := must(secretrolls.NewWriter(*must(secretrolls.ReadJournal(journal.JSON()))))
			if len(hidden) > 0 && rapid.Bool().Draw(t, "reveal") {
				must(0, writer.Reveal(hidden[0], noon))
				hidden = hidden[1:]
			} else {
				roll := rollOf(rapid.SampledFrom([]string{"d20adv", "4d6dl1!", `1L[a,é]; "$1"`}).Draw(t, "expression"))
				roll.Seed = secretrolls.Seed{byte(len(journal.Entries) + 1)}
				roll.Context = rapid.StringMatching(`\PC{0,9}`).Draw(t, "context")
				hidden = append(hidden, must(writer.Commit(roll, noon)))
			}
			journal = *writer.Journal()
		}
		export := []byte(journal.JSON())
		if problems := must(secretrolls.ReadJournal(string(export))).Problems(); problems != nil {
			t.Fatalf("an honest journal has %v", problems)
		}
		export[rapid.IntRange(0, len(export)-1).Draw(t, "offset")] ^= 1
		changed, err := secretrolls.ReadJournal(string(export))
		// A key whose value is null can be misspelt: it is then missing, which is null too.
		if err == nil && changed.Problems() == nil && changed.JSON() != journal.JSON() {
			t.Fatalf("a changed journal holds: %s", export)
		}
	})
}

func FuzzParseTime(f *testing.F) {
	shape := regexp.MustCompile(`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z$`)
	for _, seed := range []string{"2024-02-29T23:59:59.000001Z", "2024-02-29T3:59:59.0000001Z",
		"2024-02-29T23:59:59,000001Z", "2024-02-29T23:59:59.0+01:00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if at, err := secretrolls.ParseTime(text); err == nil &&
			(!shape.MatchString(text) || at.Format("2006-01-02T15:04:05.000000Z") != text) {
			t.Fatalf("%q reads as %v", text, at)
		}
	})
}

func FuzzReadJournal(f *testing.F) {
	writer := newScene()
	roll := secretrolls.Roll{Expression: "1", Rounding: dice.HalfOdd, Seed: secretrolls.Seed{1}}
	must(0, writer.Reveal(must(writer.Commit(roll, noon)), noon))
	f.Add(writer.Journal().JSON())
	f.Add(honest(0).Journal().JSON())
	f.Add(`{"entries":{},"scene":"a","more":1e999}`)
	f.Fuzz(func(t *testing.T, text string) {
		journal, err := secretrolls.ReadJournal(text)
		if err != nil {
			return
		}
		_, _, _ = checkBothWays(t, text)
		again, err := secretrolls.ReadJournal(journal.JSON())
		if err != nil || again.JSON() != journal.JSON() {
			t.Fatalf("the export of a journal that was read does not read as itself: %v", err)
		}
		same := func(a, b secretrolls.Problem) bool { return a.String() == b.String() }
		if !slices.EqualFunc(journal.Problems(), again.Problems(), same) {
			t.Fatal("the export of a journal has other problems than the journal")
		}
	})
}

func FuzzVerifiableRoll(f *testing.F) {
	f.Add(must(secretrolls.Rules{}.RollVerifiable(secretrolls.Seed{1}, 0, "", "1", dice.HalfOdd)).JSON())
	f.Fuzz(func(t *testing.T, text string) {
		roll, err := secretrolls.ReadVerifiableRoll(text)
		if err != nil {
			return
		}
		if again, err := secretrolls.ReadVerifiableRoll(roll.JSON()); err != nil || again.JSON() != roll.JSON() {
			t.Fatalf("a roll that was read does not read as itself: %v", err)
		}
		if _, err := roll.ReadResult(); err != nil && (secretrolls.Rules{}).VerifyRoll(roll, roll.Commitment) == nil {
			t.Fatalf("a roll verifies, but cannot be shown: %v", err)
		}
	})
}
