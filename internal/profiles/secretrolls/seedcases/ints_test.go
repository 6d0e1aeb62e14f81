package seedcases

import (
	"testing"

	"github.com/rollproof/rollproof/internal/profile/profiletest"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/calls"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/fieldcases"
)

func TestARangeShrinksToZeroAndKeepsItsWidth(t *testing.T) {
	in := calls.IntsIn{State: fieldcases.CountingHex, Min: -1000005, Max: -1000000, Count: 1}
	got := profiletest.Shrunk(shrinkInts, in, profiletest.Says(calls.XoshiroInts, "values"))
	if got.Min != 0 || got.Max != 5 {
		t.Errorf("got %+v", got)
	}
}
