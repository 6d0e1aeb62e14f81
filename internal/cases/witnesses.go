package cases

import (
	_ "embed"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// WitnessFile is where the witnesses are kept, from the root of the source tree.
const WitnessFile = "internal/cases/witnesses.json"

//go:embed witnesses.json
var witnessText []byte

// A Witness is an input that shows a rare fault, found by genvectors mine.
type Witness struct {
	Name    string         `json:"name"`
	Op      string         `json:"op"`
	Comment string         `json:"comment"`
	In      jsontext.Value `json:"in"`
}

// Witnesses gives those that were found before this program was built.
func Witnesses() []Witness {
	var witnesses []Witness
	if err := json.Unmarshal(witnessText, &witnesses); err != nil {
		panic(WitnessFile + " is damaged: " + err.Error())
	}
	return witnesses
}

// withWitnesses adds an operation's witnesses to its named cases. That each shows its fault is package mine's to prove.
func withWitnesses(topic Topic) *Topic {
	named := topic.Named
	topic.Named = func() []Case {
		var mined []Case
		for _, w := range Witnesses() {
			if w.Op == topic.Op {
				mined = append(mined, Case{"mined-" + w.Name, w.Comment, w.In, answered})
			}
		}
		return slices.Concat(named(), mined)
	}
	return &topic
}
