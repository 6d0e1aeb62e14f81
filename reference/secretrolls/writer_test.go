package secretrolls_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

func newScene() *secretrolls.Writer {
	return must(secretrolls.NewWriter(secretrolls.Journal{Scene: "cave"}))
}

func sumOf(terms int) string { return "1" + strings.Repeat("+1", terms-1) }

func mustHold(t rapid.TB, rules secretrolls.Rules, writer *secretrolls.Writer) *secretrolls.Report {
	t.Helper()
	report, err := rules.Check(strings.NewReader(writer.Journal().JSON()))
	if err != nil || report.Problems != nil {
		t.Fatalf("the export does not hold: %v, %v", report, err)
	}
	return report
}

func TestAWriterRefusesWhatWouldNotHold(t *testing.T) {
	type misuse func(w *secretrolls.Writer, hidden *secretrolls.Opening) error
	commit := func(edit func(*secretrolls.Roll, *secretrolls.Opening)) misuse {
		return func(w *secretrolls.Writer, hidden *secretrolls.Opening) error {
			roll := rollOf("1d6")
			edit(&roll, hidden)
			_, err := w.Commit(roll, noon)
			return err
		}
	}
	set := func(edit func(*secretrolls.Roll)) misuse {
		return commit(func(r *secretrolls.Roll, _ *secretrolls.Opening) { edit(r) })
	}
	expression := func(text string) misuse { return set(func(r *secretrolls.Roll) { *r = rollOf(text) }) }
	then := func(first, second misuse) misuse {
		return func(w *secretrolls.Writer, o *secretrolls.Opening) error { must(0, first(w, o)); return second(w, o) }
	}
	reveal := func(w *secretrolls.Writer, o *secretrolls.Opening) error { return w.Reveal(o, noon) }
	closing := func(w *secretrolls.Writer, _ *secretrolls.Opening) error { return w.Close(noon) }
	sameSeed := commit(func(r *secretrolls.Roll, o *secretrolls.Opening) { r.Seed = o.Seed })
	wider := must(dice.NewTable(dice.Limits{Dice: 200}))

	for name, c := range map[string]struct {
		misuse misuse
		says   string
	}{
		"a roller with a line feed":   {set(func(r *secretrolls.Roll) { r.Roller = "a\n" }), "roller must be"},
		"a context that is not UTF-8": {set(func(r *secretrolls.Roll) { r.Context = "\xff" }), "context must be"},
		"no rounding":                 {set(func(r *secretrolls.Roll) { r.Rounding = "" }), "rounding"},
		"a nil pool":                  {set(func(r *secretrolls.Roll) { r.Pool = nil }), "an Expression or a Pool"},
		"two things to roll":          {set(func(r *secretrolls.Roll) { r.Expression = "d4" }), "an Expression or a Pool"},
		"a pool of another table":     {set(func(r *secretrolls.Roll) { r.Pool = must(wider.Parse("150d6")) }), "at this table"},
		"a result nested too deep":    {expression(sumOf(61)), "would not read"},
		"a canonical form too long":   {expression("min(" + strings.Repeat("d6,", 70) + "1)"), "would not verify"},
		"a hidden seed":               {sameSeed, "same seed"},
		"a revealed seed":             {then(reveal, sameSeed), "same seed"},
		"a second closing":            {then(closing, closing), "closed"},
		"a second reveal":             {then(reveal, reveal), "still hides"},
		"a commit after the closing":  {then(closing, expression("1")), "closed"},
		"the year 10000":              {func(w *secretrolls.Writer, _ *secretrolls.Opening) error { return w.Close(noon.AddDate(8000, 0, 0)) }, "at must be"},
		"no opening":                  {func(w *secretrolls.Writer, _ *secretrolls.Opening) error { return w.Reveal(nil, noon) }, "still hides"},
		"a changed opening":           {func(w *secretrolls.Writer, o *secretrolls.Opening) error { o.Context = "x"; return w.Reveal(o, noon) }, "still hides"},
		"the zero writer":             {func(_ *secretrolls.Writer, o *secretrolls.Opening) error { return reveal(new(secretrolls.Writer), o) }, "NewWriter"},
	} {
		writer := newScene()
		if err := c.misuse(writer, must(writer.Commit(rollOf("1d6"), noon))); err == nil ||
			!strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q", name, err, c.says)
		}
		mustHold(t, secretrolls.Rules{}, writer)
	}
}

func TestAWriterDrawsItsOwnSeeds(t *testing.T) {
	writer := newScene()
	first, second := must(writer.Commit(rollOf("1d6"), noon)), must(writer.Commit(rollOf("1d6"), noon))
	if first.Seed == second.Seed || first.Seed == (secretrolls.Seed{}) {
		t.Errorf("seeds %s and %s", first.Seed.Hex(), second.Seed.Hex())
	}
}

func TestARestartedWriterKnowsTheSeedsInUse(t *testing.T) {
	writer := newScene()
	revealed, hidden := must(writer.Commit(rollOf("1d6"), noon)), must(writer.Commit(rollOf("1d6"), noon))
	must(0, writer.Reveal(revealed, noon))
	writer = must(secretrolls.NewWriter(*writer.Journal(), hidden))
	for _, earlier := range []*secretrolls.Opening{revealed, hidden} {
		roll := rollOf("1d6")
		roll.Seed = earlier.Seed
		if _, err := writer.Commit(roll, noon); err == nil {
			t.Errorf("the seed of %v was taken again", earlier)
		}
	}
}

func TestAWriterDoesNotGoOnFromATamperedJournal(t *testing.T) {
	for says, tamper := range map[string]func(*secretrolls.Journal){
		"does not hold: Entry 1 does not match its hash": func(j *secretrolls.Journal) { j.Entries[0].Roller = "Orc" },
		"does not read: /entries/1/opening":              func(j *secretrolls.Journal) { j.Entries[1].Opening = nil },
	} {
		journal := honest(1).Journal()
		tamper(journal)
		if _, err := secretrolls.NewWriter(*journal); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestAWriterSharesNothingWithItsCaller(t *testing.T) {
	first := newScene()
	opening := must(first.Commit(rollOf("1d6"), noon))
	must(0, first.Reveal(opening, noon))
	given := first.Journal()
	second := must(secretrolls.NewWriter(*given))
	opening.Context = "changed"
	for _, journal := range []*secretrolls.Journal{given, first.Journal(), second.Journal()} {
		journal.Entries[0].Roller, journal.Entries[1].Opening.Rounding = "Orc", "changed"
	}
	mustHold(t, secretrolls.Rules{}, first)
	mustHold(t, secretrolls.Rules{}, second)
}

// fill commits a roll until there is no room for it.
func fill(t *testing.T, writer *secretrolls.Writer, expression string, each func(*secretrolls.Opening)) {
	t.Helper()
	for roll := rollOf(expression); ; {
		opening, err := writer.Commit(roll, noon)
		if errors.Is(err, secretrolls.ErrFull) {
			return
		}
		each(must(opening, err))
	}
}

func TestAWriterKeepsRoomForEveryRevealAndTheClosing(t *testing.T) {
	const megabyte = "60d6, repeat(@1, 100)"
	var writer *secretrolls.Writer
	var hidden []*secretrolls.Opening
	withhold := func(o *secretrolls.Opening) { hidden = append(hidden, o) }
	finish := func(t *testing.T) *secretrolls.Report {
		t.Helper()
		must(0, writer.Close(noon))
		for _, opening := range hidden {
			must(0, writer.Reveal(opening, noon))
		}
		return mustHold(t, secretrolls.Rules{}, writer)
	}
	t.Run("in entries", func(t *testing.T) {
		writer, hidden = newScene(), nil
		fill(t, writer, "1", withhold)
		if report := finish(t); report.Entries != secretrolls.MaxEntries {
			t.Errorf("full at %d entries", report.Entries)
		}
	})
	t.Run("in bytes, across restarts", func(t *testing.T) {
		writer, hidden = newScene(), nil
		fill(t, writer, megabyte, withhold)
		writer = must(secretrolls.NewWriter(*writer.Journal()))
		fill(t, writer, megabyte, withhold)
		fill(t, writer, "100d6", withhold)
		writer = must(secretrolls.NewWriter(*writer.Journal(), hidden...))
		fill(t, writer, "100d6", withhold)
		fill(t, writer, "1", withhold)
		finish(t)
		if spare := secretrolls.MaxJournalSize - len(writer.Journal().JSON()); spare > 8<<10 {
			t.Errorf("full with %d bytes to spare", spare)
		}
	})
}

func TestAnySequenceOfAcceptedCallsExportsAJournalThatHolds(t *testing.T) {
	boon := dice.NamedDie{Name: "boon", Faces: []dice.Face{{ID: "hit", Label: "<Hit>"}, {ID: "miss", Label: "Miss"}}}
	tables := []dice.Table{{}, must(dice.NewTable(dice.Limits{Dice: 120, Characters: 5000}, boon))}
	expressions := rapid.OneOf(
		rapid.SampledFrom([]string{"d20adv", "4d6dl1!", `1L[a,é]; "$1"`, "2d{boon}", "110d6", "1d10>=4!p", "1/(1d2-1)",
			"1d", "1L[\xff,b]"}),
		rapid.Map(rapid.IntRange(55, 62), sumOf),
		rapid.Map(rapid.SampledFrom([]int{50, 51, 70, 900}), func(n int) string {
			return "min(" + strings.Repeat("1+1,", n) + "1)"
		}),
	)
	rapid.Check(t, func(t *rapid.T) {
		rules := secretrolls.Rules{
			Version: rapid.SampledFrom(secretrolls.Versions()).Draw(t, "version"),
			Table:   rapid.SampledFrom(tables).Draw(t, "table"),
		}
		writer := must(rules.NewWriter(secretrolls.Journal{Scene: "cave"}))
		var hidden []*secretrolls.Opening
		t.Repeat(map[string]func(*rapid.T){
			"commit": func(t *rapid.T) {
				roll := secretrolls.Roll{
					Expression: expressions.Draw(t, "expression"), Rounding: dice.HalfOdd,
					Seed:    secretrolls.Seed{rapid.ByteRange(1, 40).Draw(t, "seed")},
					Context: rapid.StringN(0, 2, -1).Draw(t, "context"),
				}
				if opening, err := writer.Commit(roll, noon); err == nil {
					hidden = append(hidden, must(secretrolls.ReadOpening(opening.JSON())))
				}
			},
			"reveal": func(t *rapid.T) {
				if len(hidden) > 0 {
					i := rapid.IntRange(0, len(hidden)-1).Draw(t, "roll")
					must(0, writer.Reveal(hidden[i], noon))
					hidden = slices.Delete(hidden, i, i+1)
				}
			},
			"restart": func(t *rapid.T) {
				known := hidden[:rapid.IntRange(0, len(hidden)).Draw(t, "known")]
				writer = must(rules.NewWriter(*must(secretrolls.ReadJournal(writer.Journal().JSON())), known...))
			},
		})
		must(0, writer.Close(noon))
		for _, opening := range hidden {
			must(0, writer.Reveal(opening, noon))
		}
		if report := mustHold(t, rules, writer); report.Withheld != 0 || !report.Closed {
			t.Fatalf("%+v", report)
		}
	})
}
