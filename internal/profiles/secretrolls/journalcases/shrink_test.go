package journalcases

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/profiletest"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
)

func TestRandomJournalsShowEveryFaultAndShrinkToFewEntries(t *testing.T) {
	faults := strings.Fields(`wrong_scene wrong_position broken_chain wrong_hash commit_after_close wrong_roll_id
		reveal_uncommitted second_reveal foreign_opening bad_opening second_close`)
	for i := 0; i < 1000 && len(faults) > 0; i++ {
		in := randomJournal(profile.Source(1, "journal.check", i))
		faults = slices.DeleteFunc(faults, func(fault string) bool {
			if !profiletest.Says(calls.JournalCheck, fault)(in) {
				return false
			}
			text := *profiletest.Shrunk(shrinkJournal, in, profiletest.Says(calls.JournalCheck, fault)).Text
			if entries := rawjson.Split(rawjson.Split(text).Get("entries")); len(entries) > 3 {
				t.Errorf("%s still takes %d entries: %s", fault, len(entries), text)
			}
			return true
		})
	}
	if len(faults) > 0 {
		t.Errorf("no random journal shows %v", faults)
	}
}

func TestAnHonestJournalStillHoldsWhenShrunk(t *testing.T) {
	script := scriptRolling("c c r2 c x r4 r1", "2d6+1", "d20 adv", "4d6kh3")
	script.Scene = "cave"
	candidates := 0
	for candidate := range shrinkJournal(calls.NewDocument(draftOf(script).String())) {
		if len(rawjson.Split(rawjson.Split(*candidate.Text).Get("entries"))) == 5 {
			candidates++
			if out, err := calls.JournalCheck(candidate); err != nil || len(out.Problems) > 0 {
				t.Errorf("with one roll dropped: %v %v", out, err)
			}
		}
	}
	if candidates == 0 {
		t.Error("no roll was dropped")
	}
}

func TestAScriptShrinksToTheRollThatMatters(t *testing.T) {
	script := scriptRolling("c c r1 c r2 x r4", "2d6", "1+3d8kh1*2", "d20")
	got := profiletest.Shrunk(shrinkScript, script, profiletest.Says(calls.JournalBuild, "3d8kh1"))
	if want := scriptRolling("c r1", "3d8kh1"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnOpeningStillVerifiesWhenShrunk(t *testing.T) {
	opening := openingOf("4d6kh3+2d8").With("context", `"a trap"`)
	in := calls.RollVerifyIn{Opening: opening.String(), Commitment: rawjson.TextIn(commitmentOf(opening))}
	if got := profiletest.Shrunk(shrinkRollVerify, in, profiletest.Says(calls.RollVerify, "true")); got.Opening != openingOf("1").String() {
		t.Errorf("got %s", got.Opening)
	}
}

func TestARangeShrinksToZeroAndKeepsItsWidth(t *testing.T) {
	got := profiletest.Shrunk(shrinkInts, calls.IntsIn{State: countingHex, Min: -1000005, Max: -1000000, Count: 1}, profiletest.Says(calls.XoshiroInts, "values"))
	if got.Min != 0 || got.Max != 5 {
		t.Errorf("got %+v", got)
	}
}
