package journalcases

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/phpjson"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// A forge makes openings, entries and journals under one version, honest or not. It hashes whatever it is given, as a
// cheat would, so that a case breaks no rule but the one that it is about.
type forge struct{ rules secretrolls.Rules }

func forgeFor(v secretrolls.Version) forge { return forge{secretrolls.Rules{Version: v}} }

// As JSON.
const (
	usualScene  = `"a"`
	quotedZeros = `"` + fieldcases.Zeros + `"`
)

// labelledHash is HASH(values…), as a JSON string. A value that has no canonical form is hashed as it is spelt.
func (f forge) labelledHash(values ...string) string {
	items := []string{rawjson.Quoted(f.rules.Version.Label)}
	for _, value := range values {
		items = append(items, canonicalOrAsSpelt(value))
	}
	return fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(rawjson.List(items...))))
}

func canonicalOrAsSpelt(value string) string {
	if value == "null" || strings.HasPrefix(value, `"`) && !strings.ContainsAny(value, " \t\r\n\\\u2028\u2029") {
		return value // most values are such, and have no other spelling
	}
	if parsed, err := phpjson.Parse(value); err == nil {
		if canonical, err := parsed.Canonical(); err == nil {
			return canonical
		}
	}
	return value
}

func (f forge) rollIDOf(scene string, position int) string {
	return f.labelledHash(scene, strconv.Itoa(position))[:33] + `"`
}

func (f forge) commitmentOf(opening rawjson.Object) string {
	return f.labelledHash(opening.Values()...)
}

func (f forge) entryHashOf(entry rawjson.Object) string {
	var values []string
	for key := range strings.FieldsSeq("scene position kind roll commitment roller opening at previous") {
		values = append(values, entry.Get(key))
	}
	return f.labelledHash(values...)
}

func (f forge) hashedAgain(entry rawjson.Object) rawjson.Object {
	return entry.With("hash", f.entryHashOf(entry))
}

func plainCommit(expression string) *calls.Commit {
	return &calls.Commit{Expression: expression, Rounding: "HalfEven", Seed: fieldcases.CountingHex}
}

func nullOrQuoted(text *string) string {
	if text == nil {
		return "null"
	}
	return rawjson.Quoted(*text)
}

// honestOpening rolls a commit. One that does not roll keeps its expression as it is, and gets the result [[]].
func (f forge) honestOpening(scene string, position int, commit *calls.Commit) rawjson.Object {
	canonical := commit.Expression
	if pool, err := f.rules.Parse(commit.Expression); err == nil {
		canonical = pool.Canonical()
	}
	opening := f.rolledAgain(rawjson.Object{
		{"roll", f.rollIDOf(scene, position)}, {"scene", scene}, {"position", strconv.Itoa(position)},
		{"expression", rawjson.Quoted(commit.Expression)}, {"rounding", rawjson.Quoted(commit.Rounding)},
		{"seed", rawjson.Quoted(commit.Seed)}, {"result", "[[]]"}, {"context", nullOrQuoted(commit.Context)},
	})
	return opening.With("expression", rawjson.Quoted(canonical))
}

func (f forge) openingOf(expression string) rawjson.Object {
	return f.honestOpening(usualScene, 1, plainCommit(expression))
}

// rolledAgain gives an opening the result that its other fields lead to, if they lead to one.
func (f forge) rolledAgain(opening rawjson.Object) rawjson.Object {
	return f.rolledFrom(opening, rawjson.TextIn(opening.Get("roll")), 0)
}

func (f forge) rolledFrom(opening rawjson.Object, clientSeed string, nonce int64) rawjson.Object {
	pool, badExpression := f.rules.Parse(rawjson.TextIn(opening.Get("expression")))
	seed, badSeed := secretrolls.ParseSeed(rawjson.TextIn(opening.Get("seed")))
	generator, badClientSeed := f.rules.Generator(seed, clientSeed, nonce)
	if cmp.Or(badExpression, badSeed, badClientSeed) != nil {
		return opening
	}
	result, err := pool.Roll(generator, dice.Rounding(rawjson.TextIn(opening.Get("rounding"))))
	if err != nil {
		return opening
	}
	return opening.With("result", string(result.AppendJSON(nil)))
}

// scriptOf reads steps such as "c c r2 x": c commits a roll of 1, rN reveals step N, and x closes the scene.
func scriptOf(steps string) calls.JournalBuildIn {
	script := calls.JournalBuildIn{Scene: rawjson.TextIn(usualScene)}
	for word := range strings.FieldsSeq(steps) {
		step := calls.JournalStep{Kind: "closed", At: fieldcases.Moment}
		if of, err := strconv.ParseInt(word[1:], 10, 64); err == nil {
			step.Kind, step.Of = "revealed", of
		} else if word == "c" {
			step.Kind, step.Commit = "committed", plainCommit("1")
		}
		script.Steps = append(script.Steps, step)
	}
	return script
}
