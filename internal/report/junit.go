package report

import (
	"encoding/xml"
	"io"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitTotals
	Suites []junitSuite `xml:"testsuite"`
}

type junitTotals struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Time     int    `xml:"time,attr"` // always 0, so that equal runs give equal reports; dorny/test-reporter needs one
}

type junitSuite struct {
	junitTotals
	Skipped int         `xml:"skipped,attr"` // Jenkins' xUnit schema allows it only here
	Cases   []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    int           `xml:"time,attr"`
	Failure *junitOutcome `xml:"failure"`
	Error   *junitOutcome `xml:"error"`
	Skipped *junitOutcome `xml:"skipped"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit writes a suite for each operation. What fails the run as a whole is an error in a suite of its own, so that the
// report is green only when the run passed.
func JUnit(w io.Writer, result *harness.Result) error {
	report := junitReport{junitTotals: junitTotals{Name: safetext.Line(title(result))}}
	numbers := findingOf(result)
	for _, c := range result.Cases {
		report.add(junitCaseOf(result, numbers, c))
	}
	for _, problem := range result.Problems {
		message := safetext.Line(problem.Message)
		report.addError(message, junitOutcome{message, joinRows(remarkRows(problem))})
	}
	if result.Verdict == harness.Interrupted {
		report.addError("interrupted", junitOutcome{Message: "the run was interrupted"})
	}
	text, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	}
	return err
}

func junitCaseOf(result *harness.Result, numbers map[string]int, c harness.Case) junitCase {
	test := junitCase{Name: safetext.Line(c.ID), Class: safetext.Line(c.Op)}
	switch c.Status {
	case harness.Failed:
		test.Failure = &junitOutcome{failureSummary(c.Failure), joinRows(diagnosedRows(result, numbers, c))}
	case harness.NotImplemented:
		test.Failure = &junitOutcome{Message: "not implemented"}
	case harness.GivenUp:
		test.Failure = &junitOutcome{Message: "given up: the operation crashed or hung again and again"}
	case harness.UnexpectedPass:
		test.Failure = &junitOutcome{Message: "passes, but is listed as a known failure"}
	case harness.KnownFailure:
		test.Skipped = &junitOutcome{Message: "known failure"}
	case harness.NotRun:
		test.Skipped = &junitOutcome{Message: "not run"}
	}
	return test
}

func (r *junitReport) addError(name string, outcome junitOutcome) {
	r.add(junitCase{Name: name, Class: "conform", Error: &outcome})
}

func (r *junitReport) add(test junitCase) {
	if len(r.Suites) == 0 || r.Suites[len(r.Suites)-1].Name != test.Class {
		r.Suites = append(r.Suites, junitSuite{junitTotals: junitTotals{Name: test.Class}})
	}
	suite := &r.Suites[len(r.Suites)-1]
	suite.Cases = append(suite.Cases, test)
	suite.count(test)
	r.count(test)
	if test.Skipped != nil {
		suite.Skipped++
	}
}

func (t *junitTotals) count(test junitCase) {
	t.Tests++
	switch {
	case test.Failure != nil:
		t.Failures++
	case test.Error != nil:
		t.Errors++
	}
}
