package tablecases

import (
	"slices"
	"strings"
	"time"

	"github.com/rollproof/rollproof/internal/profile"
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const usualScene = "a"

// A gameMaster writes journals under one version. It checks nothing, so that it can also cheat.
type gameMaster struct {
	version secretrolls.Version
}

// opening rolls an expression at a table, as the roll that entry number position commits.
func (g gameMaster) opening(table dice.Table, position int64, expression, seed string) (*secretrolls.Opening, error) {
	rules := secretrolls.Rules{Version: g.version, Table: table}
	pool, err := rules.Parse(expression)
	if err != nil {
		return nil, err
	}
	roll := secretrolls.Roll{Pool: pool, Rounding: dice.HalfEven, Seed: must(secretrolls.ParseSeed(seed))}
	return rules.NewOpening(usualScene, position, roll)
}

// export commits and reveals each opening in turn.
func (g gameMaster) export(openings ...*secretrolls.Opening) string {
	rules, journal := secretrolls.Rules{Version: g.version}, &secretrolls.Journal{Scene: usualScene}
	for _, o := range openings {
		commit := secretrolls.Entry{Kind: secretrolls.Committed, Roll: o.Roll, Commitment: rules.Commitment(o)}
		reveal := commit
		reveal.Kind, reveal.Opening = secretrolls.Revealed, o
		for _, entry := range []secretrolls.Entry{commit, reveal} {
			if err := rules.Append(journal, entry, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)); err != nil {
				panic(err)
			}
		}
	}
	return journal.JSON()
}

// played is the export of honest rolls at a table.
func (g gameMaster) played(table dice.Table, expressions ...string) string {
	var openings []*secretrolls.Opening
	for i, expression := range expressions {
		openings = append(openings, must(g.opening(table, int64(2*i+1), expression, usualSeed)))
	}
	return g.export(openings...)
}

// forged is the export of one roll whose result was changed before it was committed.
func (g gameMaster) forged(table dice.Table, expression, old, replacement string) string {
	o := must(g.opening(table, 1, expression, usualSeed))
	o.Result = strings.ReplaceAll(o.Result, old, replacement)
	return g.export(o)
}

// finds makes a case in which the openings of these entries are bad, and nothing else is wrong.
func finds(name string, table dice.Table, export string, badOpenings ...int) profile.Case {
	var problems []secretcalls.JournalProblem
	for _, entry := range badOpenings {
		problems = append(problems, secretcalls.JournalProblem{Entry: entry, Fault: "bad_opening"})
	}
	return checks(name, table, export, profile.Gives(secretcalls.JournalCheckOut{Problems: problems}))
}

func checks(name string, table dice.Table, export string, want profile.Intent) profile.Case {
	return profile.Case{Name: name, In: calls.CheckIn{Table: table, Document: secretcalls.NewDocument(export)}, Want: want}
}

func (g gameMaster) cases() []profile.Case {
	var usual dice.Table
	unreadable := profile.Refused("invalid_journal")
	one := g.played(usual, "d6")
	return slices.Concat(
		profile.Citing("table:check",
			finds("no-entries", usual, g.export()),
			finds("default-table", usual, one),
			finds("forged-total", usual, g.forged(usual, "1", `"total":1`, `"total":2`), 2),
			checks("wrong-hash", usual, strings.Replace(one, "03:04:05", "03:04:06", 1), profile.Gives(
				secretcalls.JournalCheckOut{Problems: []secretcalls.JournalProblem{{Entry: 1, Fault: "wrong_hash"}}})),
			checks("not-json", usual, "{", unreadable),
			checks("not-utf-8", usual, "{\"scene\":\"\xff\",\"entries\":[]}", unreadable),
		),
		profile.Citing("table:check-limits", g.limitCases()...),
		g.diceCases(),
		g.lookalikeCases(),
		profile.Citing("table:opening-expression",
			finds("expression-of-4096-bytes", roomy(), g.played(roomy(), longExpression("", 4096))),
			checks("expression-of-4097-bytes", roomy(), g.played(roomy(), longExpression("", 4097)), unreadable),
			checks("expression-of-4096-characters", roomy(), g.played(roomy(), longExpression("\u00e9", 4097)), unreadable),
		),
	)
}

func roomy() dice.Table {
	return newTable(dice.Limits{Characters: 5000})
}

// longExpression writes a canonical sentence of so many bytes.
func longExpression(start string, bytes int) string {
	return `"` + start + strings.Repeat("a", bytes-len(`""`)-len(start)) + `"`
}

// limitCases check each journal at the table of its roll, which just allows it, and at one that allows 1 less.
func (g gameMaster) limitCases() (cases []profile.Case) {
	type limits = dice.Limits
	for _, c := range []struct {
		name, expression string
		enough, short    limits
	}{
		{"length", sentence(255), limits{Characters: 257}, limits{}},
		{"expressions", instructions(11), limits{Instructions: 11}, limits{}},
		{"sides", "d1001", limits{Sides: 1001}, limits{}},
		{"computed-sides", "d(2^40)", limits{Sides: 1 << 40}, limits{Sides: 1<<40 - 1}},
		{"dice", "101Ln[a]", limits{Dice: 101}, limits{}},
		{"lowered-dice", "3d6", limits{Dice: 3}, limits{Dice: 2}},
		{"explosions", "d1!!(101)", limits{Explosions: 101}, limits{}},
		{"rerolls", "2d1ro1", limits{Rerolls: 2}, limits{Rerolls: 1}},
		{"repetitions", "repeat(1,101)", limits{Repetitions: 101}, limits{}},
		{"text", sentence(3), limits{Sentence: 3}, limits{Sentence: 2}},
	} {
		export := g.played(newTable(c.enough), c.expression)
		cases = append(cases,
			finds(c.name+"-at", newTable(c.enough), export), finds(c.name+"-past", newTable(c.short), export, 2))
	}
	// Spaces and counts make the canonical form longer than what was typed.
	short := newTable(limits{Characters: 5})
	return append(cases, finds("canonical-form-past-length", short, g.played(short, "d6,d6"), 2))
}

func (g gameMaster) diceCases() []profile.Case {
	table := func(named ...dice.NamedDie) dice.Table { return newTable(dice.Limits{}, named...) }
	five, same := table(valued("x", 5, 5)), table(symbolic("x", "X", "X"))
	ofFive, ofSame := g.played(five, "d{x}"), g.played(same, "d{x}")
	relabelled := valued("x", 5, 5)
	relabelled.Faces[0].Label, relabelled.Faces[1].Label = "A", "B"
	return slices.Concat(
		profile.Citing("table:check-dice",
			finds("named-with-values", five, ofFive),
			finds("named-symbolic", same, ofSame),
			finds("named-beside-others", table(valued("w", 1, 2), valued("x", 5, 5)), ofFive),
			finds("named-missing", table(), ofFive, 2),
			finds("named-missing-untaken", table(), g.played(five, "0i[1]{d{x}}"), 2),
			finds("named-missing-in-one-of-three", table(), g.played(five, "d6", "d{x}", "d6"), 4),
			finds("named-forged-label", same, g.forged(same, "d{x}", `"X"`, `"Y"`), 2),
			finds("named-forged-face", five, g.forged(five, "d{x}", `"face":"v`, `"face":"w`), 2),
		),
		profile.Citing("table:check-other-die",
			finds("other-value", table(valued("x", 6, 6)), ofFive, 2),
			finds("other-ids", table(withIDs(valued("x", 5, 5), "v1", "v0")), ofFive, 2),
			finds("other-label-shown", table(symbolic("x", "X ", "X ")), ofSame, 2),
			finds("other-label-not-shown", table(relabelled), ofFive),
			finds("other-die-not-rolled", same, g.played(five, "0i[1]{d{x}}")),
			finds("other-die-symbolic-operand", same, g.played(five, "0i[1]{d{x}+1}"), 2),
		),
	)
}
