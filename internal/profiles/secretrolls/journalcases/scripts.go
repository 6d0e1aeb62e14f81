package journalcases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/protocol"
)

func builds(name, comment string, script calls.JournalBuildIn) profile.Case {
	return profile.Case{name, "", comment, script, profile.Gives(calls.TextOut{Text: draftOf(script).String()})}
}

// scriptRolling is a script whose commits roll the given expressions, in order.
func scriptRolling(steps string, expressions ...string) calls.JournalBuildIn {
	script := scriptOf(steps)
	for _, step := range script.Steps {
		if step.Commit != nil && len(expressions) > 0 {
			step.Expression, expressions = expressions[0], expressions[1:]
		}
	}
	return script
}

func scriptCases() []profile.Case {
	const position = "an opening carries the position of its committed entry, and that entry's roll is the id of the scene and that position"
	const surprise = "building never verifies or reads back, so this export is written although it will not hold"
	varied := scriptRolling("c c r1 r2", "5/2", "5/2")
	*varied.Steps[1].Commit = calls.Commit{Expression: "5/2", Rounding: "HalfOdd", Seed: zeros64, Roller: new("b"), Context: new("c")}
	for i, second := range []string{"9", "7", "8", "6"} {
		varied.Steps[i].At = usualMoment[:18] + second + usualMoment[19:]
	}
	all := []profile.Case{
		builds("no-steps", `a journal without entries is {"scene":…,"entries":[]}`, scriptOf("")),
		builds("closing", "an entry is written with all ten keys in order, nulls included, and the first previous is 64 zeros", scriptOf("x")),
		builds("commit", "a committed entry has the roll's id and the opening's commitment, and no opening", scriptOf("c")),
		builds("commit-and-reveal", "a revealed entry repeats the roll and the commitment, and previous repeats the hash before", scriptOf("c r1")),
		builds("reveal-after-closing", "reveals may follow the closing", scriptOf("c x r1")),
		builds("reveals-out-of-order", "of names the step that is revealed", scriptRolling("c c r2 r1", "1", "2")),
		builds("commit-after-reveal", position, scriptOf("c r1 c r3 x")),
		builds("positions-past-9", position, scriptOf(strings.Repeat("c ", 10)+"r10")),
		builds("same-seed-twice", "each roll starts afresh from its seed, its id as the client seed, and nonce 0", scriptRolling("c c r1 r2", "1d1000", "1d1000")),
		builds("steps-differ", "each step has its own fields, and times need not rise", varied),
		builds("expression-respelt", "the opening carries the canonical form of the expression", scriptRolling("c r1", " D20 adv # attack")),
		builds("expression-respelt-unrevealed", "the commitment covers the canonical form of the expression", scriptRolling("c", "(01)")),
		builds("result-text", "the export is canonical JSON, with PHP's escapes", scriptRolling("c r1", "\"/<\u00e9\u2028\b\x7f\U0001f3b2\"")),
		builds("result-large-number", "integers in a result stay exact", scriptRolling("c r1", "3^39")),
		builds("canonical-form-of-257", surprise, scriptRolling("c r1", sentenceOfLength(257))),
		builds("canonical-form-of-51-dice", "the expression is rolled as it was given, and its canonical form is never parsed", scriptRolling("c", maxOf51Dice())),
		builds("item-reads-back-as-range", surprise, scriptRolling("c r1", rangeLookalike)),
		builds("sum-of-58-terms", surprise, scriptRolling("c r1", sumOfOnes(58))),
		builds("sum-of-128-terms", "the limit of 63 containers binds reading only, not writing or hashing", scriptRolling("c", sumOfOnes(128))),
	}
	for _, mode := range dicecases.RoundingNames() {
		script := scriptRolling("c", tellsRoundingsApart)
		script.Steps[0].Rounding = mode
		all = append(all, builds("rounding-"+strings.ToLower(mode), "a step is rolled under its rounding, "+mode, script))
	}
	return slices.Concat(all, scriptFieldCases(), scriptRefusals(), scriptFailureOrderCases())
}

// scriptFieldCases write each good value of the fields that a script gives.
func scriptFieldCases() []profile.Case {
	var all []profile.Case
	for _, rule := range slices.Concat(sceneRules(), textRules("roller", 320), textRules("context", 1024), momentRules()) {
		script, text := scriptOf("c r1"), rawjson.TextIn(rule.value)
		switch rule.key {
		case "scene":
			script.Scene = text
		case "roller":
			script.Steps[0].Roller = &text
		case "context":
			script.Steps[0].Context = &text
		default:
			script = scriptOf("x")
			script.Steps[0].At = text
		}
		if rule.reads {
			all = append(all, builds(rule.id(), rule.comment, script))
		}
	}
	return all
}

func scriptWithBadSeed(expression string) calls.JournalBuildIn {
	script := scriptRolling("c", expression)
	script.Steps[0].Seed = strings.ToUpper(countingHex)
	return script
}

func scriptRefusals() []profile.Case {
	const rule = "a step that does not roll refuses the script with the error of dice.roll"
	const first = "steps are rolled in order, so the first that fails names the error"
	return []profile.Case{
		{"invalid-expression", "", rule, scriptRolling("c", "1d"), profile.Refused("invalid_expression")},
		{"limit-before-rolling", "", rule, scriptRolling("c", "101d6"), profile.Refused("limit_exceeded")},
		{"limit-while-rolling", "", rule, scriptRolling("c", "(100+1)d6"), profile.Refused("limit_exceeded")},
		{"cannot-roll", "", rule + ", even if it is never revealed", scriptRolling("c r1 c", "1", "1/0"), profile.Refused("cannot_roll")},
		{"first-failure-counts", "", first, scriptRolling("c c", "1/0", "1d"), profile.Refused("cannot_roll")},
		{"bad-seed", "", rule, scriptWithBadSeed("1"), profile.Refused(protocol.InvalidArgument)},
		builds("limits-count-by-roll", "each roll has its own 100 dice", scriptRolling("c c", "100d6", "100d6")),
	}
}

func scriptFailureOrderCases() []profile.Case {
	const rule = "a step parses, then checks its seed, then rolls, as dice.roll does"
	return []profile.Case{
		{"syntax-before-seed", "", rule, scriptWithBadSeed("1d"), profile.Refused(calls.InvalidExpression)},
		{"limit-before-seed", "", rule, scriptWithBadSeed("101d6"), profile.Refused(calls.LimitExceeded)},
		{"seed-before-rolling", "", rule, scriptWithBadSeed("1/0"), profile.Refused(protocol.InvalidArgument)},
	}
}
