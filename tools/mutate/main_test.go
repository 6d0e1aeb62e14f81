package main

import (
	"strings"
	"testing"
)

// The list holds both ways, so this fails if too few mutants are killed, and if too many are.
func TestOnePackageLeavesWhatIsListed(t *testing.T) {
	t.Chdir("../..")
	if err := run("reference/xoshiro", "vectors"); err != nil {
		t.Error(err)
	}
}

func TestAPathWithNoCodeIsRefused(t *testing.T) {
	if _, err := within("reference/typo", []*site{{}}); err == nil || !strings.Contains(err.Error(), "reference/typo") {
		t.Errorf("got %v", err)
	}
}
