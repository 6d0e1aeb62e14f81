package generate

import (
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/ultimate"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

func TestRulesAndCasesAreHeldToEachOther(t *testing.T) {
	suite := profile.Suite{ultimate.Profile.Newest()}
	rules := suite.Rules()
	file := vectorfile.Contents{Cases: []vectorfile.Case{{ID: "ultimate.roll/stray", Rule: "ultimate:no-such"}}}
	for _, rule := range rules[1:] {
		file.Cases = append(file.Cases, vectorfile.Case{ID: "ultimate.roll/a", Rule: rule.ID})
	}
	want := "ultimate.roll/stray: docs/spec has no rule ultimate:no-such\ndocs/spec/ultimate.md: no case cites the rule " + rules[0].ID
	if err := checkRules(suite, []vectorfile.Contents{file}); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
