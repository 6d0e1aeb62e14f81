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
	"github.com/rollproof/rollproof/reference/secretrolls"
)

var f = forgeFor(secretrolls.Newest())

func TestRandomJournalsShowEveryFaultAndShrinkToFewEntries(t *testing.T) {
	faults := strings.Fields(`wrong_scene wrong_position broken_chain wrong_hash commit_after_close wrong_roll_id
		reveal_uncommitted second_reveal foreign_opening bad_opening second_close`)
	for i := 0; i < 1000 && len(faults) > 0; i++ {
		in := f.randomJournal(profile.Source(1, "journal.check", i))
		faults = slices.DeleteFunc(faults, func(fault string) bool {
			if !profiletest.Says(calls.Under{}.JournalCheck, fault)(in) {
				return false
			}
			text := *profiletest.Shrunk(f.shrinkJournal, in, profiletest.Says(calls.Under{}.JournalCheck, fault)).Text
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
	for candidate := range f.shrinkJournal(calls.NewDocument(f.draftOf(script).String())) {
		if len(rawjson.Split(rawjson.Split(*candidate.Text).Get("entries"))) == 5 {
			candidates++
			if out, err := (calls.Under{}).JournalCheck(candidate); err != nil || len(out.Problems) > 0 {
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
	got := profiletest.Shrunk(f.shrinkScript, script, profiletest.Says(calls.Under{}.JournalBuild, "3d8kh1"))
	if want := scriptRolling("c r1", "3d8kh1"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAnOpeningStillVerifiesWhenShrunk(t *testing.T) {
	opening := f.openingOf("4d6kh3+2d8").With("context", `"a trap"`)
	in := calls.RollVerifyIn{Opening: opening.String(), Commitment: rawjson.TextIn(f.commitmentOf(opening))}
	got := profiletest.Shrunk(f.shrinkRollVerify, in, profiletest.Says(calls.Under{}.RollVerify, "true"))
	if got.Opening != f.openingOf("1").String() {
		t.Errorf("got %s", got.Opening)
	}
}
