package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/internal/vectorfile"
)

func TestAnOlderVersionIsAskedTheRulesThatChanged(t *testing.T) {
	at := func(version, id, rule, out string) *vector {
		return &vector{version: version, Case: vectorfile.Case{ID: id, Rule: rule, In: []byte(id), Out: []byte(out)}}
	}
	casesAt := func(version, changing string) []*vector {
		return []*vector{
			at(version, "at", "limit", "1"), at(version, "past", "limit", changing), at(version, "plain", "other", "1"),
			at(version, "random-0", "", "1"), at(version, "random-1", "", changing),
		}
	}
	var got []string
	for _, v := range differing(append(casesAt("a", "1"), casesAt("b", "2")...), casesAt("c", "2")) {
		got = append(got, v.version+" "+v.ID)
	}
	want := []string{"a at", "a past", "a random-1", "b at", "b past", "b random-1"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
