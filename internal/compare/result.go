package compare

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
)

// resultFormat is the version of a Result as JSON. It changes only when a reader of the old one would be misled.
const resultFormat = 1

// A Result is all that is known about one comparison. As JSON it is the report that schema/comparison.json describes.
type Result struct {
	Format        int              `json:"format"`
	Verdict       harness.Verdict  `json:"verdict"`
	Adapter       harness.Adapter  `json:"adapter"`
	Versus        *harness.Adapter `json:"versus,omitzero"`
	Specs         []harness.Spec   `json:"specs,omitempty"`
	Filters       harness.Filters  `json:"filters,omitzero"`
	Seed          uint64           `json:"seed,string"`
	Cases         int              `json:"cases"` // inputs 0 to Cases-1 make up the run
	Problems      []protocol.Error `json:"problems"`
	Warnings      []protocol.Error `json:"warnings"`
	LeftOut       []string         `json:"left_out"` // profiles of which an adapter offers nothing
	Operations    []*Operation     `json:"operations"`
	Findings      []Finding        `json:"findings"`      // on the vectors of the operations that disagreed
	Disagreements []Disagreement   `json:"disagreements"` // in porting order

	Stderr string `json:"-"` // the end of the adapters'
}

// An Operation sums up its inputs.
type Operation struct {
	Name             string   `json:"name"`
	Profile          string   `json:"profile"`
	NotImplementedBy []string `json:"not_implemented_by,omitempty"`
	Agreed           int      `json:"agreed"`
	Disagreed        int      `json:"disagreed"`
	GivenUp          int      `json:"given_up"`
	Folded           int      `json:"folded"` // of Disagreed, those that are put down to FoldedInto
	FoldedInto       string   `json:"folded_into,omitempty"`
}

// The names of the sides.
const (
	First   = "adapter"
	Second  = "versus"
	Neither = "neither"
)

// A Disagreement stands for all the finds that look like one fault.
type Disagreement struct {
	Op    string `json:"op"`
	Count int    `json:"count"`
	Example
	Also []Example `json:"also,omitempty"` // finds that are alike, and yet might be other faults
}

// An Example is one input, and what each side said to it.
type Example struct {
	In        jsontext.Value  `json:"in"`
	Expected  protocol.Answer `json:"expected"` // the reference's answer
	Actual    Reply           `json:"actual"`
	Versus    *Reply          `json:"versus,omitzero"`
	SidesWith string          `json:"reference_sides_with,omitempty"` // between two adapters
	Steps     []protocol.Step `json:"steps,omitempty"`                // the reference's intermediate values
	Shrinking Shrinking       `json:"shrinking"`
	Case      int             `json:"case"` // the number of the input that it was shrunk from
	FoundSize int             `json:"found_size"`
}

// A Reply is an adapter's answer or its fault.
type Reply struct {
	protocol.Answer
	Fault       *adapter.Fault       `json:"fault,omitzero"`
	Differences []harness.Difference `json:"differences,omitempty"` // from the reference
}

// Shrinking tells how far an input was shrunk.
type Shrinking string

// The ends of shrinking.
const (
	Shrunk       Shrinking = "done"
	CutShort     Shrinking = "cut_short"      // by the time allowed, or by an interrupt
	TooLarge     Shrinking = "too_large"      // to be tried again and again
	DidNotRepeat Shrinking = "did_not_repeat" // so the input is as it was found
)

// Totals adds up the operations.
func (r *Result) Totals() (total Operation) {
	for _, op := range r.Operations {
		total.Agreed += op.Agreed
		total.Disagreed += op.Disagreed
		total.GivenUp += op.GivenUp
	}
	return total
}
