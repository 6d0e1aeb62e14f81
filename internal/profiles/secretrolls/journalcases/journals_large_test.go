package journalcases

import (
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

func TestComparisonsMeetAJournalOnEachSideOf32MiB(t *testing.T) {
	sizes := map[string]int{"largest": 32 << 20, "too-large": 32<<20 + 1}
	for _, generator := range JournalCheck(secretrolls.Newest()).Random {
		size, found := sizes[generator.Name]
		if !found {
			continue
		}
		delete(sizes, generator.Name)
		text := *generator.Make(profile.Source(1, generator.Name, 0)).Text
		journal, err := secretrolls.ReadJournal(text)
		if holds := err == nil && len(journal.Problems()) == 0; len(text) != size || holds != (size == 32<<20) {
			t.Errorf("%s has %d bytes, holds: %v, %v", generator.Name, len(text), holds, err)
		}
	}
	if len(sizes) > 0 {
		t.Errorf("no generator makes %v", sizes)
	}
}

func TestALongJournalHasItsFaultsNearTheEnd(t *testing.T) {
	text := *forgeFor(secretrolls.Newest()).longFaultyJournal(profile.Source(1, "long", 0)).Text
	journal, err := secretrolls.ReadJournal(text)
	if err != nil {
		t.Fatal(err)
	}
	problems := journal.Problems()
	if count := len(journal.Entries); count < 300 || len(problems) == 0 || problems[0].Entry < count-2 {
		t.Errorf("%d entries, with the problems %v", count, problems)
	}
}
