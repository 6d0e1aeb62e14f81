package dice

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// ReadResult reads the JSON of a result, as an opening holds it. It checks the shape, and not that the dice are those
// of any seed or add up to the totals: verifying the opening does.
func ReadResult(text string) (result Result, _ error) {
	var instructions []instructionJSON
	if err := json.Unmarshal([]byte(text), &instructions); err != nil {
		return nil, fmt.Errorf("not the result of a roll: %w", err)
	}
	if len(instructions) == 0 {
		return nil, errors.New("not the result of a roll: it has no instruction")
	}
	var reader resultReader
	for _, in := range instructions {
		detail := reader.node(in.Detail)
		if reader.err != nil {
			return nil, fmt.Errorf("not the result of a roll: %w", reader.err)
		}
		if set, isSet := outcomeOf(detail).(*Set); isSet && set.Symbolic {
			set.takeLabels(in.Output.Output)
		}
		result = append(result, Instruction{Expression: in.Expression, MergedInto: in.MergedInto, Detail: detail})
	}
	return result, nil
}

// UnmarshalJSON is [ReadResult], but null leaves the result as it is.
func (r *Result) UnmarshalJSON(text []byte) (err error) {
	if string(text) != "null" {
		*r, err = ReadResult(string(text))
	}
	return err
}

type instructionJSON struct {
	Expression string     `json:"expression"`
	Output     outputJSON `json:"output"`
	MergedInto int        `json:"merged_into"`
	Detail     *nodeJSON  `json:"detail"`
}

// A nodeJSON has the keys of every type of node.
type nodeJSON struct {
	Type        string      `json:"type"`
	Value       int64       `json:"value"`
	Operator    string      `json:"operator"`
	Left        *nodeJSON   `json:"left"`
	Right       *nodeJSON   `json:"right"`
	Operand     *nodeJSON   `json:"operand"`
	Function    string      `json:"function"`
	Arguments   []*nodeJSON `json:"arguments"`
	Instruction int         `json:"instruction"`
	Index       *int64      `json:"index"`
	Output      outputJSON  `json:"output"`
	Text        Text        `json:"text"`
	Items       outputJSON  `json:"items"`
	Joined      bool        `json:"joined"`
	Draws       []int64     `json:"draws"`
	Rolls       []int64     `json:"rolls"`
	Count       *nodeJSON   `json:"count"`
	Parts       partsJSON   `json:"parts"`
	Matched     []int64     `json:"matched"`
	Default     bool        `json:"default"`
	Subject     *nodeJSON   `json:"subject"`
	Result      *nodeJSON   `json:"result"`
	Notation    string      `json:"notation"`
	Numeric     bool        `json:"numeric"`
	Dice        []dieJSON   `json:"dice"`
	Groups      [][]int64   `json:"groups"`
	Notices     []string    `json:"notices"`
}

type dieJSON struct {
	Value    int64   `json:"value"`
	Face     string  `json:"face"`
	Origin   string  `json:"origin"`
	Kept     bool    `json:"kept"`
	Rerolled bool    `json:"rerolled"`
	Exploded bool    `json:"exploded"`
	Success  *bool   `json:"success"`
	Failure  bool    `json:"failure"`
	Critical string  `json:"critical"`
	Look     string  `json:"look"`
	Rolls    []int64 `json:"rolls"`
}

type outputJSON struct{ Output }

func (o *outputJSON) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	switch decoder.PeekKind() {
	case '"':
		var text Text
		err := json.UnmarshalDecode(decoder, &text)
		o.Output = text
		return err
	case '[':
		var list []outputJSON
		err := json.UnmarshalDecode(decoder, &list)
		items := make(Items, len(list))
		for i, item := range list {
			items[i] = item.Output
		}
		o.Output = items
		return err
	}
	var number Number
	err := json.UnmarshalDecode(decoder, &number)
	o.Output = number
	return err
}

// partsJSON are those of a list, which have no names, or those of a set, whose order counts.
type partsJSON []partJSON

type partJSON struct {
	name string
	node *nodeJSON
}

func (p *partsJSON) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	opening, err := decoder.ReadToken()
	if err != nil {
		return err
	}
	named := opening.Kind() == '{'
	if !named && opening.Kind() != '[' {
		return errors.New("parts are a list or an object")
	}
	for decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
		var part partJSON
		if named {
			err = json.UnmarshalDecode(decoder, &part.name)
		}
		if err = errors.Join(err, json.UnmarshalDecode(decoder, &part.node)); err != nil {
			return err
		}
		*p = append(*p, part)
	}
	_, err = decoder.ReadToken()
	return err
}

// A resultReader makes nodes, and keeps the first thing that was wrong with one.
type resultReader struct{ err error }

func (r *resultReader) require(holds bool, otherwise string) {
	if !holds && r.err == nil {
		r.err = errors.New(otherwise)
	}
}

func (r *resultReader) optionalNode(n *nodeJSON) Node {
	if n == nil {
		return nil
	}
	return r.node(n)
}

func (r *resultReader) node(n *nodeJSON) Node {
	if r.require(n != nil, "a node is missing"); r.err != nil {
		return nil
	}
	switch n.Type {
	case "constant":
		return Constant(n.Value)
	case "operation":
		if len(n.Operator) == 1 {
			return &Operation{Operator: n.Operator[0], Value: n.Value, Left: r.node(n.Left), Right: r.node(n.Right)}
		}
	case "negation":
		return &Negation{Value: n.Value, Operand: r.node(n.Operand)}
	case "function":
		function := &Function{Name: n.Function, Value: n.Value}
		for _, argument := range n.Arguments {
			function.Arguments = append(function.Arguments, r.node(argument))
		}
		return function
	case "reference":
		r.require(n.Output.Output != nil, "a reference has no output")
		return &Reference{Instruction: n.Instruction, Index: n.Index, Value: n.Output.Output}
	case "text":
		return &Sentence{n.Text}
	case "list":
		return r.list(n)
	case "branch":
		b := &Branch{Matched: n.Matched, Default: n.Default, Subject: r.node(n.Subject), Result: r.optionalNode(n.Result)}
		return b.settled()
	case "dice":
		return r.set(n)
	}
	r.require(false, "a node has an unknown type or operator")
	return nil
}

func (r *resultReader) list(n *nodeJSON) *List {
	items, isList := n.Items.Output.(Items)
	r.require(isList, "a list has no items")
	list := &List{Items: items, Joined: n.Joined, Draws: n.Draws, Rolls: n.Rolls, Count: r.optionalNode(n.Count)}
	for _, part := range n.Parts {
		list.Parts = append(list.Parts, r.node(part.node))
	}
	return list
}

func (r *resultReader) set(n *nodeJSON) *Set {
	set := &Set{
		Notation: n.Notation, Value: n.Value, Symbolic: !n.Numeric, Groups: n.Groups,
		GreedyGroups: slices.Contains(n.Notices, "greedy-groups"),
	}
	for _, part := range n.Parts {
		set.Parts = append(set.Parts, Part{part.name, r.node(part.node)})
	}
	for _, d := range n.Dice {
		origin, critical := slices.Index(originNames[:], d.Origin), slices.Index(criticalNames[:], d.Critical)
		r.require(origin >= 0 && critical >= 0, "a die has an unknown origin or critical mark")
		set.Dice = append(set.Dice, Die{
			Value: d.Value, Rolls: d.Rolls, Face: d.Face, faceLabel: d.Face, Look: d.Look,
			Origin: Origin(origin), Critical: Critical(critical), Kept: d.Kept, Rerolled: d.Rerolled,
			Exploded: d.Exploded, Judged: d.Success != nil, Success: d.Success != nil && *d.Success, Failure: d.Failure,
		})
	}
	return set
}

// takeLabels gives the dice the labels of their faces, which the JSON has only in an output.
func (s *Set) takeLabels(output Output) {
	labels, _ := output.(Items)
	for i, die := range s.kept() {
		if label, ok := labels.at(int64(i)).(Text); ok {
			die.faceLabel = string(label)
		}
	}
}
