package cases

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/ops"
)

func wireForm(t *testing.T, in any) jsontext.Value {
	t.Helper()
	raw, err := json.Marshal(in)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func TestMostRandomInputsOfSecretRollsAreAnswered(t *testing.T) {
	const inputs = 500
	for _, topic := range secretRollTopics() {
		answers := 0
		for i := range inputs {
			answer, err := ops.Find(topic.Op).Expect(wireForm(t, topic.Random(Source(1, topic.Op, i))))
			if err == nil && answer.Error == "" {
				answers++
			}
		}
		if answers < inputs*3/5 {
			t.Errorf("%s: only %d of %d inputs are in scope and answered", topic.Op, answers, inputs)
		}
	}
}

// shrunkInput takes the first smaller input whose answer still holds a text, until there is none.
func shrunkInput(t *testing.T, op string, in any, text string) any {
	t.Helper()
	for candidate := range Find(op).Shrink(wireForm(t, in)) {
		if answer := ops.Find(op).Answer(wireForm(t, candidate)); strings.Contains(string(answer.Out)+answer.Error, text) {
			return shrunkInput(t, op, candidate, text)
		}
	}
	return in
}

func TestRandomJournalsShowEveryFaultAndShrinkToFewEntries(t *testing.T) {
	faults := strings.Fields(`wrong_scene wrong_position broken_chain wrong_hash commit_after_close wrong_roll_id
		reveal_uncommitted second_reveal foreign_opening bad_opening second_close`)
	for i := 0; i < 1000 && len(faults) > 0; i++ {
		in := randomJournal(Source(1, "journal.check", i))
		out := string(ops.Find("journal.check").Answer(wireForm(t, in)).Out)
		faults = slices.DeleteFunc(faults, func(fault string) bool {
			if !strings.Contains(out, fault) {
				return false
			}
			text := *shrunkInput(t, "journal.check", in, fault).(ops.Document).Text
			if entries := splitRaw(splitRaw(text).get("entries")); len(entries) > 3 {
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
	for candidate := range shrinkJournal(wireForm(t, ops.NewDocument(draftOf(script).String()))) {
		if len(splitRaw(splitRaw(*candidate.(ops.Document).Text).get("entries"))) == 5 {
			candidates++
			if err := finds(noFault)(ops.Find("journal.check").Answer(wireForm(t, candidate))); err != nil {
				t.Errorf("with one roll dropped: %v", err)
			}
		}
	}
	if candidates == 0 {
		t.Error("no roll was dropped")
	}
}

func TestAScriptShrinksToTheRollThatMatters(t *testing.T) {
	script := scriptRolling("c c r1 c r2 x r4", "2d6", "1+3d8kh1*2", "d20")
	got := shrunkInput(t, "journal.build", script, "3d8kh1")
	if want := scriptRolling("c r1", "3d8kh1"); !slices.Equal(wireForm(t, got), wireForm(t, want)) {
		t.Errorf("got %s", wireForm(t, got))
	}
}

func TestAnOpeningStillVerifiesWhenShrunk(t *testing.T) {
	opening := openingOf("4d6kh3+2d8").with("context", `"a trap"`)
	in := ops.RollVerifyIn{Opening: opening.String(), Commitment: textIn(commitmentOf(opening))}
	if got := shrunkInput(t, "roll.verify", in, "true").(ops.RollVerifyIn); got.Opening != openingOf("1").String() {
		t.Errorf("got %s", got.Opening)
	}
}
