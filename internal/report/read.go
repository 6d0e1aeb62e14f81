package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/schema"
)

// MaxJSONSize is the limit for a report to be read. One in which every standard case fails takes a tenth of it.
const MaxJSONSize = 256 << 20

// ReadJSON reads back what [JSON] wrote. An error names the place.
func ReadJSON(text []byte) (*harness.Result, error) {
	// A wrong answer may hold a number beyond a double, which the validator cannot read until it is brought into range.
	inRange, err := jsontext.AppendFormat(nil, text, jsontext.CanonicalizeRawFloats(true),
		jsontext.CanonicalizeRawInts(true))
	if err != nil {
		inRange = text // the validator names the line
	}
	if err := schema.Validate(schema.Report, inRange); err != nil {
		return nil, newerOr(err, inRange)
	}
	// Inputs are shown: without the layout and the needless escapes, but with their numbers as they were spelt.
	compact, err := jsontext.AppendFormat(inRange[:0], text)
	var result harness.Result
	if err := cmp.Or(err, json.Unmarshal(compact, &result)); err != nil {
		return nil, err
	}
	if result.Findings == nil { // a stored report may have only the causes
		for _, d := range result.Diagnoses {
			result.Findings = append(result.Findings,
				harness.Finding{Op: d.Op, Cases: d.Cases, Cause: d.Cause, Alternatives: d.Alternatives})
		}
	}
	return &result, checkSums(&result)
}

// newerOr prefers to blame the version, since a newer report owes nothing to our schema.
func newerOr(err error, text []byte) error {
	var head struct {
		Format int `json:"format"`
	}
	if json.Unmarshal(text, &head) != nil || head.Format <= harness.ResultFormat {
		return err
	}
	return protocol.Error{
		Message: fmt.Sprintf("at /format: it is %d, and this release reads format %d", head.Format,
			harness.ResultFormat),
		Hint: "a newer conform wrote it, so use that one",
	}
}

// checkSums refuses a report whose parts disagree, so that no cell can claim more than its cases did.
func checkSums(result *harness.Result) error {
	var all harness.Counts
	byOp := map[string]*harness.Counts{}
	for i, op := range result.Operations {
		if byOp[op.Name] != nil {
			return disagreement(fmt.Sprintf("/operations/%d/name", i), "the operation is listed twice")
		}
		byOp[op.Name] = new(harness.Counts)
	}
	for i, c := range result.Cases {
		if byOp[c.Op] == nil {
			return disagreement(fmt.Sprintf("/cases/%d/op", i), "it is not among the operations")
		}
		byOp[c.Op].Add(c.Status)
		all.Add(c.Status)
	}
	wrong := slices.IndexFunc(result.Operations, func(op harness.Operation) bool {
		return op.Counts != *byOp[op.Name] || op.Counts.Total == 0
	})
	switch {
	case wrong >= 0:
		return disagreement(fmt.Sprintf("/operations/%d/counts", wrong), "they are not those of its cases")
	case result.Counts != all:
		return disagreement("/counts", "they are not those of the cases")
	case result.Verdict == harness.Pass && (!all.Fine() || all.Total == 0 || len(result.Problems) > 0):
		return disagreement("/verdict", "the rest of the report is no pass")
	}
	return nil
}

func disagreement(pointer, reason string) error {
	return &schema.Violation{Pointer: pointer, Reason: reason}
}
