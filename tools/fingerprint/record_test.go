package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
)

func TestFingerprintsAreFresh(t *testing.T) {
	r, err := openRecord()
	if err != nil {
		t.Fatal(err)
	}
	if stale := r.stale(); len(stale) > 0 || len(r.table) != len(r.set.Suite.Pitfalls()) {
		t.Errorf("the patches or cases of %d pitfalls have changed; run: go run ./tools/fingerprint", len(stale))
	}
}

func TestEveryPitfallIsDescribed(t *testing.T) {
	r, err := openRecord()
	if err != nil {
		t.Fatal(err)
	}
	rules, causes := r.set.Suite.Rules(), map[string]bool{}
	for _, p := range r.set.Suite.Pitfalls() {
		hasRule := slices.ContainsFunc(rules, func(rule profile.Rule) bool { return rule.ID == p.Rule })
		if !hasRule || r.set.Suite.Op(p.First) == nil || p.Cause == "" || p.Fix == "" || causes[p.First+p.Cause] {
			t.Errorf("%s needs an operation, a rule, a fix, and a cause of its own: %+v", p.Name, *p)
		}
		causes[p.First+p.Cause] = true
	}
}

func TestAPitfallMustBeCaughtWhereItSays(t *testing.T) {
	p, failed := &profile.Pitfall{First: "gfs.digest"}, harness.Counts{Total: 1, Failed: 1}
	for want, operations := range map[string][]harness.Operation{
		"no case catches it":         {{Name: "gfs.digest", Counts: harness.Counts{Total: 1, Passed: 1}}},
		"but does in gfs.game":       {{Name: "gfs.game", Counts: failed}},
		"but does in gfs.commitment": {{Name: "gfs.commitment", Counts: failed}, {Name: "gfs.digest", Counts: failed}},
	} {
		if err := checkCaught(p, &harness.Result{Operations: operations}); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
