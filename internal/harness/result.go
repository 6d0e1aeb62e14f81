// Package harness puts vectors to an adapter and judges its answers. It prints nothing: a run gives one Result.
package harness

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// ResultFormat is the version of a Result as JSON. It changes only when a reader of the old one would be misled.
const ResultFormat = 1

// A Result is all that is known about one run. As JSON it is the report that schema/report.json describes.
type Result struct {
	Format     int              `json:"format"`
	Verdict    Verdict          `json:"verdict"`
	Adapter    Adapter          `json:"adapter"`
	Vectors    Vectors          `json:"vectors"`
	Specs      []Spec           `json:"specs,omitempty"`
	Invocation []string         `json:"invocation"` // the harness's command, with the flags that a rerun needs
	Filters    Filters          `json:"filters,omitzero"`
	Counts     Counts           `json:"counts"`
	Problems   []protocol.Error `json:"problems"` // what keeps the run from passing, its cases apart
	Warnings   []protocol.Error `json:"warnings"`
	LeftOut    []string         `json:"left_out"`              // profiles of which the adapter offers nothing
	Next       string           `json:"next,omitempty"`        // the earliest operation that the adapter has yet to write
	Findings   []Finding        `json:"findings"`              // in porting order
	Diagnoses  []Diagnosis      `json:"diagnoses"`             // of the findings that have a cause
	NotBegun   []Gap            `json:"not_begun,omitempty"`   // in teaching order
	KeepsState string           `json:"keeps_state,omitempty"` // a case that failed, and passes in a new process
	Operations []Operation      `json:"operations"`
	Cases      []Case           `json:"cases"` // in porting order

	Stderr string `json:"-"` // the end of the adapter's; it depends on how the cases were shared out

	set *vectorfile.Set // that was run
}

// A Verdict is the outcome of a run.
type Verdict string

// The verdicts.
const (
	Pass        Verdict = "pass"
	Fail        Verdict = "fail"
	Unjudged    Verdict = "error" // nothing could be judged
	Interrupted Verdict = "interrupted"
)

// Adapter names what was tested.
type Adapter struct {
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Command []string `json:"command"`
}

// Vectors names the vector set.
type Vectors struct {
	Digest string `json:"digest"`
}

// An Operation sums up its selected cases.
type Operation struct {
	Name    string `json:"name"`
	Profile string `json:"profile"`
	Counts  Counts `json:"counts"`

	NotSelected int    `json:"not_selected,omitzero"` // how many more cases the set has for it
	BuildsOn    string `json:"builds_on,omitempty"`   // if it fails, the earliest operation that it needs and that fails too

	Features []FeatureCounts `json:"features,omitempty"` // in teaching order

	offered bool
}

// A Case is what became of one vector.
type Case struct {
	ID      string   `json:"id"`
	Op      string   `json:"op"`
	Status  Status   `json:"status"`
	Failure *Failure `json:"failure,omitzero"` // when it was put to the adapter and did not pass
}

// A Status is the outcome of a case.
type Status string

// The statuses.
const (
	Passed         Status = "passed"
	Failed         Status = "failed"
	NotImplemented Status = "not_implemented"
	GivenUp        Status = "given_up" // its operation had crashed or hung too often
	NotRun         Status = "not_run"  // the run ended first
	KnownFailure   Status = "known_failure"
	UnexpectedPass Status = "unexpected_pass" // listed as a known failure
)

// A Failure holds enough to show a failed case without its vector set.
type Failure struct {
	Rule        string          `json:"rule,omitempty"` // that the case tests
	Comment     string          `json:"comment"`
	In          jsontext.Value  `json:"in"`
	Expected    protocol.Answer `json:"expected"`
	Actual      protocol.Answer `json:"actual,omitzero"` // absent after a fault; without Out when that was huge
	Differences []Difference    `json:"differences,omitempty"`
	Fault       *adapter.Fault  `json:"fault,omitzero"`
	Steps       []protocol.Step `json:"steps,omitempty"`     // the reference's intermediate values
	Pitfalls    []string        `json:"pitfalls,omitempty"`  // of the diagnoses that explain it
	NotBegun    []string        `json:"not_begun,omitempty"` // the features that it needs, and that the port lacks

	misencoded bool // the encoding of stdout accounts for it
}

// Counts tells how many cases have each status.
type Counts struct {
	Total          int `json:"total"`
	Passed         int `json:"passed"`
	Failed         int `json:"failed"`
	NotImplemented int `json:"not_implemented"`
	GivenUp        int `json:"given_up"`
	NotRun         int `json:"not_run"`
	KnownFailure   int `json:"known_failure"`
	UnexpectedPass int `json:"unexpected_pass"`
}

// Add counts one case.
func (c *Counts) Add(status Status) {
	c.Total++
	switch status {
	case Passed:
		c.Passed++
	case Failed:
		c.Failed++
	case NotImplemented:
		c.NotImplemented++
	case GivenUp:
		c.GivenUp++
	case NotRun:
		c.NotRun++
	case KnownFailure:
		c.KnownFailure++
	case UnexpectedPass:
		c.UnexpectedPass++
	}
}

// Fine tells whether every case passed, or failed as it is known to.
func (c Counts) Fine() bool { return c.Passed+c.KnownFailure == c.Total }

// Fine tells whether the case passed, or failed as it is known to.
func (s Status) Fine() bool { return s == Passed || s == KnownFailure }

// Rerun gives the words of the command that runs the cases matching glob again.
// An adapter that keeps state needs the whole run for that.
func (r *Result) Rerun(glob string, flags ...string) []string {
	filters := Filters{Only: []string{glob}}
	if r.KeepsState != "" {
		filters = r.Filters
	}
	return slices.Concat(r.Invocation, flags, filters.Words(), []string{"--"}, r.Adapter.Command)
}

// Words gives the flags that set the filters, but for the features, which an invocation holds.
func (f Filters) Words() (words []string) {
	for _, flag := range []struct {
		name   string
		values []string
	}{{"--profile", f.Profiles}, {"--only", f.Only}, {"--skip", f.Skip}} {
		for _, value := range flag.values {
			words = append(words, flag.name, value)
		}
	}
	return words
}
