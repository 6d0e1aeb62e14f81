package dicecases

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
)

// diceResultCases covers the shape of a result, and the canonical forms inside it.
func diceResultCases() []profile.Case {
	made := slices.Concat(
		rolling("node", "each kind of node has exactly its keys, in the order of dice.md; empty parts are [], as PHP writes them",
			rolls("constant", "7", "7").holding(`[{"expression":"7","total":7,"output":7,"merged_into":null,"detail":{"type":"constant","value":7}}]`),
			rolls("zero-total", "0", "0").holding(`"total":0`),
			rolls("operation", "1+2", "3").holding(`{"type":"operation","operator":"+","value":3,"left":{"type":"constant","value":1},"right":{`),
			rolls("negation", "-1", "-1").holding(`{"type":"negation","value":-1,"operand":{"type":"constant","value":1}}`),
			rolls("function", "ABS(1)", "1").holding(`{"type":"function","function":"abs","value":1,"arguments":[{`),
			rolls("text", `""`, `""`).holding(`{"type":"text","text":""}`),
			rolls("dice", "d1", "1").holding(`{"type":"dice","notation":"1d1","value":1,"numeric":true,"dice":[{"value":1,"face":null,`+
				`"origin":"initial","kept":true,"rerolled":false,"exploded":false,"success":null,"failure":false,"critical":null,`+
				`"look":null,"rolls":[1]}],"groups":[],"parts":[],"notices":[]}`),
			rolls("no-trace-of-parentheses-or-comments", "((7)[a]) # b", "7").holding(`"detail":{"type":"constant","value":7}`),
			rolls("notation-of-copies", "[1];[2]+@s+b[1]k1;b[2,1]d1+m[1]>0", anyOutput).
				holding(`"notation":"@sa"`, `"notation":"@1kh1"`, `"notation":"b[2,1]dl1"`, `"notation":"m[1]>0"`),
			rolls("notation-inside-a-group", "{(1+1)d1}", "2").holding(`"notation":"{(1+1)d1}"`, `"notation":"2d1"`),
		),
		rolling("surprise", "this rolls like any other input, though its honest opening never verifies or its export does not read",
			rolls("canonical-form-longer-than-an-input", "max("+strings.Repeat("d6,", 50)+"d6)", "6"),
			rolls("item-loses-its-quotes", `1L["1. .2:a"]`, `["1. .2:a"]`).holding(`"expression":"1L[1. .2:a]"`, `"rolls":[1]`),
			rolls("result-nests-deeper-than-json-reads", strings.Repeat("1+", 57)+"1", "58"),
			rolls("deepest-result", strings.Repeat("1+", 127)+"1", "128"),
		),
	)
	for _, s := range setSpellings() {
		made = append(made, s.rolled("notation")...)
	}
	for _, s := range treeSpellings() {
		made = append(made, s.rolled("expression")...)
	}
	return made
}

// rolled asks for the examples again as rolls, since a port may write a result's key by other code than dice.canonical.
func (s spelling) rolled(key string) []profile.Case {
	rows := make([]rollRow, len(s.rows))
	for i, row := range s.rows {
		canonical := row.want
		if canonical == asIs {
			canonical = row.expression
		}
		rows[i] = rolls(row.name, row.expression, anyOutput).holding(`"` + key + `":"` + canonical + `"`)
	}
	return rolling(s.prefix, "the "+key+" in a result is canonical: "+s.rule, rows...)
}
