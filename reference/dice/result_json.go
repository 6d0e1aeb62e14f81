package dice

import (
	"strconv"

	"github.com/rollproof/rollproof/reference/phpjson"
)

// AppendJSON appends the canonical JSON of the result, which is what an opening holds.
func (r Result) AppendJSON(dst []byte) []byte {
	return phpjson.AppendList(dst, r, (*Instruction).appendJSON)
}

func (in *Instruction) appendJSON(dst []byte) []byte {
	dst = appendString(dst, `{"expression":`, in.Expression)
	total, hasTotal := in.Total()
	dst = appendNumberOrNull(dst, `,"total":`, total, hasTotal)
	dst = in.Detail.Output().appendJSON(append(dst, `,"output":`...))
	dst = appendNumberOrNull(dst, `,"merged_into":`, int64(in.MergedInto), in.MergedInto != 0)
	return append(appendNode(dst, `,"detail":`, in.Detail), '}')
}

func (c Constant) appendJSON(dst []byte) []byte {
	return append(appendNumber(dst, `{"type":"constant","value":`, int64(c)), '}')
}

func (o *Operation) appendJSON(dst []byte) []byte {
	dst = appendString(dst, `{"type":"operation","operator":`, string(rune(o.Operator)))
	dst = appendNumber(dst, `,"value":`, o.Value)
	dst = appendNode(dst, `,"left":`, o.Left)
	return append(appendNode(dst, `,"right":`, o.Right), '}')
}

func (n *Negation) appendJSON(dst []byte) []byte {
	dst = appendNumber(dst, `{"type":"negation","value":`, n.Value)
	return append(appendNode(dst, `,"operand":`, n.Operand), '}')
}

func (f *Function) appendJSON(dst []byte) []byte {
	dst = appendString(dst, `{"type":"function","function":`, f.Name)
	dst = appendNumber(dst, `,"value":`, f.Value)
	return append(appendNodes(dst, `,"arguments":`, f.Arguments), '}')
}

func (r *Reference) appendJSON(dst []byte) []byte {
	dst = appendNumber(dst, `{"type":"reference","instruction":`, int64(r.Instruction))
	if r.Index == nil {
		dst = append(dst, `,"index":null`...)
	} else {
		dst = appendNumber(dst, `,"index":`, *r.Index)
	}
	return append(r.Value.appendJSON(append(dst, `,"output":`...)), '}')
}

func (s *Sentence) appendJSON(dst []byte) []byte {
	return append(appendString(dst, `{"type":"text","text":`, string(s.Text)), '}')
}

func (l *List) appendJSON(dst []byte) []byte {
	dst = l.Items.appendJSON(append(dst, `{"type":"list","items":`...))
	dst = appendBool(dst, `,"joined":`, l.Joined)
	dst = appendNumbers(append(dst, `,"draws":`...), l.Draws)
	dst = appendNumbers(append(dst, `,"rolls":`...), l.Rolls)
	dst = appendNode(dst, `,"count":`, l.Count)
	return append(appendNodes(dst, `,"parts":`, l.Parts), '}')
}

func (b *Branch) appendJSON(dst []byte) []byte {
	dst = appendNumbers(append(dst, `{"type":"branch","matched":`...), b.Matched)
	dst = appendBool(dst, `,"default":`, b.Default)
	dst = appendNode(dst, `,"subject":`, b.Subject)
	return append(appendNode(dst, `,"result":`, b.Result), '}')
}

func (s *Set) appendJSON(dst []byte) []byte {
	dst = appendString(dst, `{"type":"dice","notation":`, s.Notation)
	dst = appendNumber(dst, `,"value":`, s.Value)
	dst = appendBool(dst, `,"numeric":`, !s.Symbolic)
	dst = phpjson.AppendList(append(dst, `,"dice":`...), s.Dice, (*Die).appendJSON)
	dst = phpjson.AppendList(append(dst, `,"groups":`...), s.Groups, func(group *[]int64, dst []byte) []byte {
		return appendNumbers(dst, *group)
	})
	dst = phpjson.AppendObject(append(dst, `,"parts":`...), s.Parts, func(part *Part, dst []byte) []byte {
		return appendNode(phpjson.AppendString(dst, part.Name), ":", part.Node)
	})
	dst = appendIf(append(dst, `,"notices":[`...), s.GreedyGroups, `"greedy-groups"`)
	return append(dst, "]}"...)
}

var (
	originNames   = [...]string{Initial: "initial", Reroll: "reroll", Explosion: "explosion"}
	criticalNames = [...]string{CriticalSuccess: "critical-success", CriticalFailure: "critical-failure"}
)

func (d *Die) appendJSON(dst []byte) []byte {
	dst = appendNumber(dst, `{"value":`, d.Value)
	dst = phpjson.AppendNullable(append(dst, `,"face":`...), d.Face)
	dst = append(append(append(dst, `,"origin":"`...), originNames[d.Origin]...), '"')
	dst = appendBool(dst, `,"kept":`, d.Kept)
	dst = appendBool(dst, `,"rerolled":`, d.Rerolled)
	dst = appendBool(dst, `,"exploded":`, d.Exploded)
	if d.Judged {
		dst = appendBool(dst, `,"success":`, d.Success)
	} else {
		dst = append(dst, `,"success":null`...)
	}
	dst = appendBool(dst, `,"failure":`, d.Failure)
	dst = phpjson.AppendNullable(append(dst, `,"critical":`...), criticalNames[d.Critical])
	dst = phpjson.AppendNullable(append(dst, `,"look":`...), d.Look)
	return append(appendNumbers(append(dst, `,"rolls":`...), d.Rolls), '}')
}

func appendString(dst []byte, prefix, text string) []byte {
	return phpjson.AppendString(append(dst, prefix...), text)
}

func appendBool(dst []byte, prefix string, b bool) []byte {
	return strconv.AppendBool(append(dst, prefix...), b)
}

func appendNumberOrNull(dst []byte, prefix string, n int64, present bool) []byte {
	if !present {
		return append(append(dst, prefix...), "null"...)
	}
	return appendNumber(dst, prefix, n)
}

func appendNumbers(dst []byte, numbers []int64) []byte {
	return phpjson.AppendList(dst, numbers, func(n *int64, dst []byte) []byte { return appendNumber(dst, "", *n) })
}

func appendNode(dst []byte, prefix string, node Node) []byte {
	if dst = append(dst, prefix...); node == nil {
		return append(dst, "null"...)
	}
	return node.appendJSON(dst)
}

func appendNodes(dst []byte, prefix string, nodes []Node) []byte {
	return phpjson.AppendList(append(dst, prefix...), nodes, func(node *Node, dst []byte) []byte {
		return (*node).appendJSON(dst)
	})
}
