// Package published knows what players get from tilttek: a journal, its entries alone, an opening, and the verifiable
// roll of two parties.
package published

import (
	"reflect"
	"slices"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Scheme is secret-rolls for conform verify and conform roll.
var Scheme = &verify.Scheme{
	Profile: "secret-rolls",
	Shapes: []verify.Shape{
		{
			Kind: "journal", Name: "a journal", Noun: "journal", Keys: [][]string{{"scene", "entries"}},
			Fields: []*verify.Field{verify.Head, tableField},
			Begin:  func(file *verify.File) verify.Checker { return journalChecker{file} },
			Whole:  checkExport, WholeKey: "entries", MaxWhole: secretrolls.MaxJournalSize, Quick: checkSoundExport,
		},
		{
			Kind: "journal", Name: "an entry of a journal", Noun: "entry", Parts: true, Begin: newEntryChecker,
			Keys:   [][]string{{"position", "kind", "previous", "hash"}},
			Fields: []*verify.Field{verify.Head, tableField},
		},
		{
			Kind: "opening", Name: "an opening", Noun: "opening", AlwaysRolls: true, Begin: newOpeningChecker,
			Keys:   [][]string{{"roll", "position", "expression", "seed"}},
			Fields: []*verify.Field{verify.Commitment, tableField},
		},
		{
			Kind: "verifiable_roll", Name: "a verifiable roll", Noun: "roll", AlwaysRolls: true, Begin: newRollChecker,
			Keys:   [][]string{{"client_seed", "nonce", "expression", "seed"}},
			Fields: []*verify.Field{verify.Commitment, verify.ClientSeed, verify.Nonce, tableField},
		},
	},
	Calculators: []verify.Calculator{diceCalculator},
}

var tableField = &verify.Field{
	Name: "table", Label: "table", Placeholder: "FILE", IsFile: true,
	Help: "the named dice and the limits of the table that was played at, as JSON",
	Clean: func(text string) (string, error) {
		_, err := dice.ReadTable([]byte(text))
		return text, err
	},
}

// tableOf gives the default table if the player gave none.
func tableOf(given []string) (table dice.Table) {
	for _, text := range given {
		table, _ = dice.ReadTable([]byte(text)) // it is clean
	}
	return table
}

// rulesToTry lists the rules of every version at the player's table: the one that the player named, and then the
// newest first.
func rulesToTry(file *verify.File) (all []secretrolls.Rules) {
	table := tableOf(file.Take(tableField))
	for _, version := range slices.Backward(secretrolls.Versions()) {
		if rules := (secretrolls.Rules{Version: version, Table: table}); version.Name == file.Version {
			all = slices.Insert(all, 0, rules)
		} else {
			all = append(all, rules)
		}
	}
	return all
}

// journalRules is rulesToTry without the versions that differ from one before only in what no journal uses.
func journalRules(file *verify.File) []secretrolls.Rules {
	ofJournals := func(v secretrolls.Version) secretrolls.Version {
		v.Name, v.Aliases, v.MaxClientSeed, v.CommitsToNonce = "", nil, 0, false
		return v
	}
	return slices.CompactFunc(rulesToTry(file), func(a, b secretrolls.Rules) bool {
		return reflect.DeepEqual(ofJournals(a.Version), ofJournals(b.Version))
	})
}

// nameVersion says under which version a thing was judged, which must be the player's if they named one.
func nameVersion(file *verify.File, found *verify.Finding, version secretrolls.Version) {
	found.Version = version.Name
	if file.Version != "" && file.Version != version.Name {
		found.Postpone("other_version", "It does not hold under %s, which --spec names. It follows %s.",
			file.Version, version.Name)
	} else if file.IsHistory && version.Name != secretrolls.Newest().Name {
		found.Note("Some of them follow the version " + version.Name + ".")
	}
}

// noteTable follows the faults of rolls, since the player's table has then decided as much as the file.
func noteTable(file *verify.File, found *verify.Finding) {
	if file.Has(tableField) && slices.ContainsFunc(found.Faults, func(fault verify.Fault) bool {
		return fault.Code == string(secretrolls.BadOpening) || fault.Code == wrongResult
	}) {
		found.Note("The dice are those given as --table. An honest roll fails too if a face there is missing, " +
			"misspelt or in another place than at the game master's table.")
	}
}
