package main

import (
	"go/token"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOnlyWhatIsLeftMayBeListed(t *testing.T) {
	used, unused := &file{name: "p/p.go", called: true}, &file{name: "p/unused.go"}
	called, uncalled := &function{name: "p.f", file: used, called: true}, &function{name: "p.g", file: used}
	skipped := &function{name: "p.h", file: &file{name: "p/skipped.go"}}
	at := token.Position{Filename: "p.go", Line: 7}
	unreached := &site{position: at, function: called, name: "p.f: not reached: return 1"}
	unreached.statement = unreached
	tried := []*site{
		{function: called, name: "p.f: killed", fate: crashed},
		{function: called, name: "p.f: listed"},
		{position: at, function: called, name: "p.f: new"},
		unreached,
		{function: called, statement: unreached, name: "p.f: return «1+1»"},
		{function: uncalled, name: "p.g: any"},
		{function: &function{name: "p.i", file: unused}, name: "p.i: any"},
		{function: &function{name: "p.j", file: unused}, name: "p.j: any"},
	}
	listed, err := parseHarmless("# a comment\n\nequivalent: a reason\n\tp.f: killed\n\tp.f: listed\n" +
		"\tp.g: never called\n" +
		"\tp.h: any\n\tp/skipped.go: never called\n\tp/unused.go: never called\n\tp.renamed: any\n")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	complaints := compareHarmless(&out, listed, append([]*site{{function: skipped}}, tried...), tried)
	const want = "p.go:7: not listed:\tp.f: new\np.go:7: not listed:\tp.f: not reached: return 1\n" +
		"listed but gone:\tp.f: killed\nlisted but gone:\tp.renamed: any\n"
	if diff := cmp.Diff(want, out.String()); diff != "" || complaints != 4 {
		t.Error(complaints, diff)
	}
}

func TestAFindingNeedsAReason(t *testing.T) {
	_, err := parseHarmless("equivalent: a reason\n\tp.f: one\n\n\tp.f: two\n")
	if err == nil || !strings.Contains(err.Error(), "p.f: two") {
		t.Errorf("got %v", err)
	}
}
