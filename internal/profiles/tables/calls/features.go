package calls

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/features"
	"github.com/rollproof/rollproof/reference/dice"
)

const (
	limits   = "limits"
	declared = "declared"
	symbolic = "symbolic"
)

// Features are the parts of a table. An input also needs the features of the dice language that it uses.
var Features = []profile.Feature{
	{Name: limits, Summary: `a table's own limits: {"dice": 200}`, Needs: []string{features.Plain}},
	{Name: declared, Summary: "a table's named dice whose faces have values: 4d{fate}", Needs: []string{features.Named}},
	{Name: symbolic, Summary: "named dice with no values, which give labels: 2d{boon}", Needs: []string{declared}},
}

// RollFeatures names the features that table.roll needs for an input.
func RollFeatures(in RollIn) []string {
	return featuresAt(in.Table, in.Expression)
}

// CheckFeatures names those of all the expressions that table.check rolls.
func (u Under) CheckFeatures(in CheckIn) []string {
	return featuresAt(in.Table, u.at(in.Table).RolledAgain(in.Document)...)
}

func featuresAt(table dice.Table, expressions ...string) []string {
	needed := features.At(table, expressions...)
	if needed != nil && table.Limits() != dice.DefaultLimits() {
		needed = append(needed, limits)
	}
	if !slices.Contains(needed, features.Named) {
		return needed
	}
	// This also finds what only looks like a die, in a comment or a sentence, and then asks for a feature too many.
	text := strings.Join(strings.FieldsFunc(strings.ToLower(strings.Join(expressions, ",")), isBlank), "")
	unused := func(die dice.NamedDie) bool { return !strings.Contains(text, "d{"+die.Name+"}") }
	used := slices.DeleteFunc(table.Dice(), unused)
	if len(used) > 0 {
		needed = append(needed, declared)
	}
	if slices.ContainsFunc(used, func(die dice.NamedDie) bool { return die.Faces[0].Value == nil }) {
		needed = append(needed, symbolic)
	}
	return needed
}

func isBlank(c rune) bool { return c <= ' ' }
