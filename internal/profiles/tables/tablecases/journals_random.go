package tablecases

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile/draw"
	secretcalls "github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/profiles/tables/calls"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// randomJournal plays a few rolls at a table. Now and then one is forged, or the check is at another table.
func (g gameMaster) randomJournal(r *rand.Rand) calls.CheckIn {
	const longestResult = 4000
	request := draw.Pick(r, namedRequest, namedRequest, limitedRequest)
	table, expression := request(r)
	var openings []*secretrolls.Opening
	for tries := draw.Between(r, 1, 3); tries > 0 || openings == nil; tries-- {
		o, err := g.opening(table, int64(2*len(openings)+1), expression, draw.Hex(r, 32))
		if err == nil && len(o.Result) < longestResult {
			if draw.OneIn(r, 12) {
				o.Result = strings.Replace(o.Result, `"merged_into":null`, `"merged_into":1`, 1)
			}
			openings = append(openings, o)
		}
		next, nextExpression := request(r)
		if expression = nextExpression; openings == nil {
			table = next
		} else if draw.OneIn(r, 4) {
			expression = dicecases.EverydayExpression(r)
		}
	}
	if draw.OneIn(r, 3) {
		table = anotherTable(r, table)
	}
	return calls.CheckIn{Table: table, Document: secretcalls.NewDocument(g.export(openings...))}
}

func anotherTable(r *rand.Rand, table dice.Table) dice.Table {
	named := table.Dice()
	if len(named) == 0 || draw.OneIn(r, 5) {
		return newTable(randomLimits(r), named...)
	}
	switch faces := named[r.IntN(len(named))].Faces; r.IntN(4) {
	case 0:
		named = named[1:]
	case 1:
		slices.Reverse(faces)
	case 2:
		faces[0].Label += "!"
	default:
		faces[0].ID += "x"
	}
	return newTable(dice.Limits{}, named...)
}
