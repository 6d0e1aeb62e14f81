package published

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/internal/verify/verifytest"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const holds, fails, pending, unreadable = verify.Holds, verify.Fails, verify.NotCheckedYet, verify.Unreadable

var (
	schemes                = []*verify.Scheme{Scheme}
	is, sample, edit, list = verifytest.Is, verifytest.Sample, verifytest.Edit, verifytest.List
	oldest                 = secretrolls.Rules{Version: secretrolls.Versions()[0]}
	// The samples were made by this release.
	sampled = secretrolls.Rules{Version: secretrolls.Versions()[3]}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// journalOf commits and reveals each expression as the original does, whether or not the roll will verify.
func journalOf(rules secretrolls.Rules, expressions ...string) *secretrolls.Journal {
	j := &secretrolls.Journal{Scene: "s"}
	add := func(e secretrolls.Entry) {
		e.Scene, e.Position, e.Previous = j.Scene, int64(len(j.Entries)+1), j.Head()
		e.At = time.Unix(1e9, 123456e3).UTC().Format("2006-01-02T15:04:05.000000Z")
		e.Hash = rules.EntryHash(&e)
		j.Entries = append(j.Entries, e)
	}
	for _, expression := range expressions {
		position, pool := int64(len(j.Entries)+1), must(rules.Parse(expression))
		o := &secretrolls.Opening{
			Roll: rules.RollID(j.Scene, position), Scene: j.Scene, Position: position, Expression: pool.Canonical(),
			Rounding: string(dice.HalfEven), Seed: secretrolls.Seed{1}, Context: "Ruse à l’est",
		}
		o.Result = string(must(pool.Roll(must(rules.Generator(o.Seed, o.Roll, 0)), dice.HalfEven)).AppendJSON(nil))
		add(secretrolls.Entry{Kind: secretrolls.Committed, Roll: o.Roll, Commitment: rules.Commitment(o)})
		add(secretrolls.Entry{Kind: secretrolls.Revealed, Roll: o.Roll, Commitment: rules.Commitment(o), Opening: o})
	}
	return j
}

func sortedKeys(text string) string {
	value := jsontext.Value(text)
	return string(must(value, value.Format(jsontext.ReorderRawObjects(true))))
}

func misdecoded(text string) string {
	return strings.NewReplacer("à", "Ã\u00a0", "’", "â€™", "ë", `\u00c3\u00ab`).Replace(text)
}

func TestJournals(t *testing.T) {
	journal := func(edits ...string) string { return sample("journal.json", edits...) }
	own := journalOf(sampled, "1d6", "2^60+1")
	many := journalOf(sampled, slices.Repeat([]string{"1d6"}, datesTried)...).JSON()
	head := must(secretrolls.ReadJournal(journal())).Entries[1].Hash
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"its version is named": is(holds, journal(), "", "secret-rolls="+sampled.Version.Name, "only one was tried"),
		"each die":             is(holds, journal(), "--rolls", "'roller':'Zoë'", "{'shows':'1','dropped':true}"),
		"a named die's face":   is(holds, sample("journal-named-dice.json"), "--rolls --table table-named.json", "{'shows':'"),
		"a forged total":       is(fails, journal(`"output":20`, `"output":25`), "--rolls", "wrong_hash", "'holds':false"),
		"a broken link":        is(fails, journal(`"previous":"6b`, `"previous":"7b`), "", "'break':{'earlier':1,'later':2}"),
		"a head":               is(holds, journal(), "--head "+head, "Entry 2 has the hash"),
		"another head":         is(fails, journal(), "--head "+secretrolls.Genesis, "head_not_found"),
		"the wrong table":      is(pending, sample("journal-named-dice.json"), "--table table-limits.json", "'boon'"),
		"forged, named dice":   is(fails, sample("journal-named-dice.json", "Zoë", "Zoe"), ""),
		"a named version":      is(holds, journal(), "--spec secret-rolls="+oldest.Version.Name, oldest.Version.Name),
		"an old ambiguity":     is(pending, journalOf(oldest, "9d10>=4!p+2d6!>5").JSON(), "", "two different rolls"),
		"a list of journals":   is(fails, journal()+"\n"+journal("Zoë", "Zoe"), "", "Journal 2 (scene cave): Entry 1"),
		"uncovered keys":       is(holds, journal(`"position":3,`, `"position":3,"total":20,`), "", "['/entries/2/total']"),
		"a key spelt twice":    is(unreadable, journal(`"output":20`, `"\u006futput":25,"output":20`), "", "/result/0/output"),
		"a bad field":          is(unreadable, journal(`"seed":"e2`, `"seed":"2`), "", "entry 4: opening.seed must be"),

		"sorted keys":          is(unreadable, sortedKeys(journal()), "", "sorted them", "nothing against"),
		"a roller misdecoded":  is(unreadable, misdecoded(journal()), "", "entry 1 fits its hash but", "decoded twice"),
		"a context misdecoded": is(unreadable, misdecoded(own.JSON()), "", "decoded twice"),
		"decomposed":           is(unreadable, journal("ë", "e\u0308"), "", "accents were split"),
		"as Latin-1":           is(unreadable, edit(own.JSON(), "à", "Ã\u00a0", "’", "â\u0080\u0099"), "", "decoded twice"),
		"a date in SQL":        is(unreadable, journal("T13:21:51.322959Z", " 13:21:51.322959+00"), "", "rewritten the dates"),
		"milliseconds":         is(unreadable, journal("51.322959Z", "51.323000Z"), "", "date was rewritten"),
		"many milliseconds":    is(unreadable, strings.ReplaceAll(many, "456Z", "000Z"), "", "date was rewritten"),
		"another zone":         is(unreadable, strings.ReplaceAll(journal(), "T13:", "T15:"), "", "date was rewritten"),
		"another second":       is(fails, journal("51.322959Z", "52.322959Z"), ""),
		"integers rounded":     is(unreadable, strings.ReplaceAll(own.JSON(), "846977", "847000"), "", "were rounded"),
		"damaged and forged":   is(fails, sample("journal-result-reordered.json", `"total": 20`, `"total": 25`), "", "Besides"),
		"a key slipped in":     is(fails, journal(`"output":20`, `"output":20,"bonus":1`), ""),
	})
}

func TestLettersThatAToolHasChanged(t *testing.T) {
	journal := journalOf(sampled, "1d6").JSON()
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"by a console": is(unreadable, edit(journal, "à", "├á", "’", "ΓÇÖ"), "", "decoded twice"),
		"for good":     is(fails, edit(journal, "à", "\uFFFD"), "", "could not decode"),
	})
}

func TestAFailureAtTheGivenTableSaysSo(t *testing.T) {
	table := must(dice.ReadTable([]byte(sample("table-named.json", `"hit"`, `"crit"`))))
	rules := secretrolls.Rules{Version: sampled.Version, Table: table}
	roll := must(rules.RollVerifiable(secretrolls.Seed{1}, 7, "c", "20d{boon}", dice.HalfEven))
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"a journal": is(fails, journalOf(rules, "20d{boon}").JSON(), "--table table-named.json", "given as --table"),
		"a roll":    is(fails, roll.JSON(), "--table table-named.json", "given as --table"),
	})
}

func TestEntries(t *testing.T) {
	e := verifytest.Items(sample("journal-entries.json"))
	backwards := slices.Clone(e)
	slices.Reverse(backwards)
	other := must(jsontext.AppendFormat(nil, []byte(journalOf(sampled, "1d6").JSON())))
	otherEntries := verifytest.Items(strings.TrimSuffix(strings.TrimPrefix(string(other),
		`{"scene":"s","entries":`), "}"))
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"newest first":      is(holds, list(backwards...), "", "'entries':6"),
		"one pushed twice":  is(holds, list(append(e[:6:6], e[2])...), "", "repeated exactly"),
		"twice, with an id": is(holds, list(append(e[:6:6], edit(e[2], "{", `{"delivery":7,`))...), "", "['/6/delivery']"),
		"twice, respelt":    is(holds, list(append(e[:6:6], edit(e[0], "ë", `\u00eb`))...), "", "repeated exactly"),
		"the first alone":   is(holds, e[0], ""),
		"a late start":      is(pending, list(e[2:]...), "--rolls", "Entries 1 to 2 are missing", "'entries':4", "'holds':false"),
		"late and forged":   is(fails, edit(list(e[2:]...), `"total": 20`, `"total": 25`), ""),
		"a gap":             is(fails, list(slices.Concat(e[:2], e[3:])...), "", "Entry 3 is missing", "'earlier':2,'later':4"),
		"two at one place":  is(fails, list(append(e[:6:6], edit(e[0], "Zoë", "Al"))...), ""),
		"two scenes":        is(unreadable, list(slices.Concat(e, otherEntries)...), "", "of the scene cave and of the scene s"),
		"one of a foreign":  is(fails, edit(list(e...), `"cave", "position": 2`, `"x", "position": 2`), "", "wrong_scene"),
		"an uncovered key":  is(holds, list(e[1], edit(e[0], "{", `{"x":1,`)), "", "['/1/x']"),
		"a bad field":       is(unreadable, list(e[0], edit(e[1], "committed", "x")), "", "entry 2: kind must be"),
	})
}

func TestOpenings(t *testing.T) {
	journal := journalOf(sampled, "1d6", "1d8")
	first, second := journal.Entries[1], journal.Entries[3]
	opening, given := first.Opening.JSON(), "--commitment "+first.Commitment
	named := must(secretrolls.ReadJournal(sample("journal-named-dice.json"))).Rolls()
	boon := named[slices.IndexFunc(named, func(r secretrolls.JournalRoll) bool {
		return r.Reveal != nil && strings.Contains(r.Reveal.Opening.Expression, "boon")
	})].Reveal
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"it holds":           is(holds, opening, given, "'expression':'1d6'", "'rounding'"),
		"no commitment":      is(unreadable, opening, "", "--commitment HEX"),
		"another commitment": is(fails, opening, "--commitment "+second.Commitment, "bad_opening", "'holds':false"),
		"a named die":        is(pending, boon.Opening.JSON(), "--commitment "+boon.Commitment, "--table"),
		"at its table":       is(holds, boon.Opening.JSON(), "--table table-named.json --commitment "+boon.Commitment),
		"sorted":             is(unreadable, sortedKeys(opening), given, "sorted them"),
		"misdecoded":         is(unreadable, misdecoded(opening), given, "decoded twice"),
		"one of two":         is(pending, opening+second.Opening.JSON(), given),
		"two of two":         is(holds, opening+second.Opening.JSON(), given+" --commitment "+second.Commitment),
	})
}

func TestVerifiableRolls(t *testing.T) {
	roll := func(edits ...string) string { return sample("verifiable-roll.json", edits...) }
	rolled := func(rules secretrolls.Rules, clientSeed string) string {
		return must(rules.RollVerifiable(secretrolls.Seed{1}, 7, clientSeed, "9d20", dice.HalfEven)).JSON()
	}
	old, second := rolled(oldest, "c"), secretrolls.Versions()[1].Name
	const commitment = "dde20bf03d23a68a6f717f4b886a907af434b31e8291a1b57c0f7c47ea3718db"
	large := must(sampled.RollVerifiable(
		secretrolls.Seed{1}, 8123456789012345679, "c", "999999999*999999937+2d6", dice.HalfEven)).JSON()
	value := jsontext.Value(large)
	asDoubles := string(must(value, value.Format(jsontext.CanonicalizeRawInts(true))))
	long := rolled(oldest, strings.Repeat("c", 300))
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"its inputs are shown": is(holds, roll(), "--nonce 2 --client-seed player", "'player'", "'NegativeInfinity'", "'shows':'16'"),
		"a nonce in quotes":    is(holds, roll(`"nonce": 2`, `"nonce": "2"`), ""),
		"no commitment":        is(pending, roll("commitment", "x"), "", "no_commitment"),
		"a commitment apart":   is(holds, roll("commitment", "x"), "--commitment "+commitment),
		"another one apart":    is(fails, roll("commitment", "x"), "--commitment "+secretrolls.Genesis),
		"another result":       is(fails, roll(`"output": 18`, `"output": 22`), "", "wrong_result"),
		"another client seed":  is(fails, roll(), "--client-seed me"),
		"another nonce given":  is(fails, roll(), "--nonce 3"),
		"an old one":           is(pending, old, "", "binds no nonce", "--spec secret-rolls="+second),
		"an old one, named":    is(holds, old, "--spec secret-rolls="+second, "could have chosen"),
		"an older name":        is(holds, old, "--spec secret-rolls="+oldest.Version.Name),
		"an old one, misnamed": is(pending, old, "--spec secret-rolls="+sampled.Version.Name),
		"an old one, forged":   is(fails, edit(old, `"output":`, `"output":1`), ""),
		"a long client seed":   is(pending, long, "", "secret-rolls="+oldest.Version.Name),
		"a new one, named old": is(pending, roll(), "--spec secret-rolls="+second, "It follows "+secretrolls.Newest().Name),
		"sorted keys":          is(unreadable, sortedKeys(roll()), "", "reordered"),
		"misdecoded":           is(unreadable, misdecoded(rolled(sampled, "Zoë")), "", "decoded twice"),
		"a rounded nonce":      is(unreadable, edit(large, "8123456789012345679", "8123456789012346000"), "", "nonce was rounded"),
		"another large nonce":  is(fails, edit(large, "8123456789012345679", "8123456789012348000"), ""),
		"all of it rounded":    is(unreadable, asDoubles, "", "nonce was rounded", "integers in its result"),
		"rounded and forged":   is(fails, edit(asDoubles, `"output":9`, `"output":8`), ""),
		"a console's text":     is(unreadable, edit(rolled(sampled, "Zoë"), "ë", "├½"), "", "decoded twice"),
		"code page 850":        is(unreadable, edit(rolled(sampled, "Zoé"), "é", "├®"), "", "decoded twice"),
		"a lost letter":        is(fails, edit(rolled(sampled, "Zoë"), "ë", "\uFFFD"), "", "could not decode"),
		"a history":            is(fails, list(roll(), sample("verifiable-roll-other-nonce.json")), "", "Roll 2 (1d20+2, nonce 3)"),
		"an uncovered key":     is(holds, roll("{", `{"total":99,`), "", "['/total']"),
		"a head has no use":    is(verifytest.Unused, roll(), "--head "+secretrolls.Genesis),
	})
}
