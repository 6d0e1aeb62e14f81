package profile

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Witness is an input that shows a rare fault. The command tools/mine finds them, and proves that they do.
type Witness struct {
	Name    string         `json:"name"`
	Op      string         `json:"op"`
	Rule    string         `json:"rule"`
	Comment string         `json:"comment"`
	In      jsontext.Value `json:"in"`
}

// WithWitnesses adds an operation's witnesses, from the text of a file that tools/mine wrote, to its named cases.
func WithWitnesses(named func() []Case, op string, file []byte) func() []Case {
	return func() []Case {
		var witnesses []Witness
		if err := json.Unmarshal(file, &witnesses); err != nil {
			panic("the witnesses of " + op + " are damaged: " + err.Error())
		}
		all := named()
		for _, w := range witnesses {
			if w.Op == op {
				all = append(all, Case{"mined-" + w.Name, w.Rule, w.Comment, w.In, Answered})
			}
		}
		return all
	}
}
