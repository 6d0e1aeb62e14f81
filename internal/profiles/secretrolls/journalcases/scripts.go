package journalcases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
	"github.com/rollproof/rollproof/internal/protocol"
)

// inMilliseconds is a time that survives a type which holds no microseconds.
const inMilliseconds = "2026-01-02T03:04:05.678000Z"

func (f forge) builds(name string, script calls.JournalBuildIn) profile.Case {
	return profile.Case{Name: name, In: script, Want: profile.Gives(calls.TextOut{Text: f.draftOf(script).String()})}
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

func closingAt(moment string) calls.JournalBuildIn {
	script := scriptOf("x")
	script.Steps[0].At = moment
	return script
}

func (f forge) buildCases() []profile.Case {
	builds := f.builds
	varied := scriptRolling("c c r1 r2", "5/2", "5/2")
	*varied.Steps[1].Commit = calls.Commit{
		Expression: "5/2", Rounding: "HalfOdd", Seed: fieldcases.Zeros, Roller: new("b"), Context: new("c"),
	}
	for i, second := range []string{"9", "7", "8", "6"} {
		varied.Steps[i].At = fieldcases.Moment[:18] + second + fieldcases.Moment[19:]
	}
	named := scriptOf("c r1")
	named.Steps[0].Roller, named.Steps[0].Context = new("b"), new("c")
	all := slices.Concat(
		citing("journal:first-previous", builds("closing", scriptOf("x"))),
		citing("build:export",
			builds("no-steps", scriptOf("")),
			builds("no-steps-of-another-scene", calls.JournalBuildIn{Scene: "cave"})),
		citing("build:entry",
			builds("closing-in-milliseconds", closingAt(inMilliseconds)),
			builds("closing-in-microseconds", closingAt("2026-01-02T03:04:05.111111Z"))),
		citing("build:time",
			builds("at-one-microsecond-past", closingAt("2026-01-02T03:04:05.123001Z")),
			builds("at-last-microsecond", closingAt("2026-01-02T03:04:05.999999Z"))),
		citing("hash:entry-time-zeros", builds("at-whole-second", closingAt("2026-01-02T03:04:05.000000Z"))),
		citing("build:commit", builds("commit", scriptOf("c")), builds("commit-of-seven", scriptRolling("c", "7"))),
		citing("build:chain", builds("commit-and-closing", scriptOf("c x")), builds("two-commits-and-closing", scriptOf("c c x"))),
		citing("build:reveal", builds("commit-and-reveal", scriptOf("c r1")), builds("reveal-and-closing", scriptOf("c r1 x"))),
		citing("build:reveal-of",
			builds("reveal-after-closing", scriptOf("c x r1")),
			builds("reveal-of-earlier-commit", scriptRolling("c c r1", "1", "2")),
			builds("reveals-out-of-order", scriptRolling("c c r2 r1", "1", "2"))),
		citing("build:opening-position",
			builds("commit-after-reveal", scriptOf("c r1 c r3 x")),
			builds("hidden-commit-after-reveal", scriptOf("c r1 c")),
			builds("positions-past-9", scriptOf(strings.Repeat("c ", 10)+"r10"))),
		citing("build:stream",
			builds("die", scriptRolling("c r1", "1d1000")),
			builds("same-seed-twice", scriptRolling("c c r1 r2", "1d1000", "1d1000"))),
		citing("build:step-fields", builds("roller-and-context", named), builds("steps-differ", varied)),
		citing("build:canonical-expression",
			builds("expression-respelt", scriptRolling("c r1", " D20 adv # attack")),
			builds("expression-respelt-unrevealed", scriptRolling("c", "(01)"))),
		citing("build:result",
			builds("result-text", scriptRolling("c r1", awkwardSentence)),
			builds("result-text-like-a-time", scriptRolling("c r1", `"2026-01-01T00:00:00.10Z"`)),
			builds("result-large-number", scriptRolling("c r1", "3^39"))),
		citing("build:never-checks",
			builds("canonical-form-of-257", scriptRolling("c r1", sentenceOfLength(257))),
			builds("canonical-form-of-51-dice", scriptRolling("c", maxOf51Dice())),
			builds("item-reads-back-as-range", scriptRolling("c r1", rangeLookalike)),
			builds("sum-of-58-terms", scriptRolling("c r1", sumOfOnes(58))),
			builds("sum-of-128-terms", scriptRolling("c", sumOfOnes(128)))),
		citing("build:limits-per-step",
			builds("limits-count-by-roll", scriptRolling("c c", "100d6", "100d6")),
			builds("limits-count-by-roll-after-reveal", scriptRolling("c r1 c", "1d6", "100d6"))),
		citing("hash:leading-zeros", noting(builds("leading-zeros", f.scriptWithZeros()), zerosNote)))
	for _, mode := range dicecases.RoundingNames() {
		script := scriptRolling("c", tellsRoundingsApart)
		script.Steps[0].Rounding = mode
		all = append(all, citing("build:rounding", builds("rounding-"+strings.ToLower(mode), script))...)
	}
	return slices.Concat(all, f.scriptFieldCases(), scriptRefusals())
}

// scriptFieldCases write each good value of the fields that a script gives.
func (f forge) scriptFieldCases() []profile.Case {
	var all []profile.Case
	for _, value := range fieldcases.Script() {
		script, text := scriptOf("c r1"), rawjson.TextIn(value.JSON)
		switch value.Key {
		case "scene":
			script.Scene = text
		case "roller":
			script.Steps[0].Roller = &text
		case "context":
			script.Steps[0].Context = &text
		default:
			script = closingAt(text)
		}
		if value.Reads {
			all = append(all, citing(value.Rule, noting(f.builds(value.ID(), script), value.Comment))...)
		}
	}
	return all
}

func scriptRefusals() []profile.Case {
	const invalid, limit, cannotRoll = calls.InvalidExpression, calls.LimitExceeded, "cannot_roll"
	refused := func(name string, script calls.JournalBuildIn, kind string) profile.Case {
		return profile.Case{Name: name, In: script, Want: profile.Refused(kind)}
	}
	badSeed := func(expression string) calls.JournalBuildIn {
		script := scriptRolling("c", expression)
		script.Steps[0].Seed = strings.ToUpper(fieldcases.CountingHex)
		return script
	}
	return slices.Concat(
		citing("build:failed-step",
			refused("invalid-expression", scriptRolling("c", "1d"), invalid),
			refused("limit-before-rolling", scriptRolling("c", "101d6"), limit),
			refused("limit-while-rolling", scriptRolling("c", "(100+1)d6"), limit),
			refused("cannot-roll", scriptRolling("c r1 c", "1", "1/0"), cannotRoll),
			refused("bad-seed", badSeed("1"), protocol.InvalidArgument)),
		citing("build:first-failure",
			refused("first-failure-counts", scriptRolling("c c", "1/0", "1d"), cannotRoll),
			refused("first-failure-before-a-limit", scriptRolling("c c", "1/0", "101d6"), cannotRoll)),
		citing("build:parse-before-seed",
			refused("syntax-before-seed", badSeed("1d"), invalid),
			refused("limit-before-seed", badSeed("101d6"), limit)),
		citing("build:seed-before-roll",
			refused("seed-before-rolling", badSeed("1/0"), protocol.InvalidArgument),
			refused("seed-before-limit-while-rolling", badSeed("(100+1)d6"), protocol.InvalidArgument)))
}
