package page

import (
	"testing"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/verify"
)

func TestFlagsBecomeFields(t *testing.T) {
	words := wordsFor(append(verify.Fields(profiles.All.Schemes()), &versionField))
	for text, want := range map[string]string{
		"give them as --table FILE.":                "give them in the field “Table”.",
		"give that with --commitment HEX":           "give that in the field “Commitment”",
		"give the die, as in --die d6":              "give the die in the field “Die”, such as d6",
		"Each has its own: give --salt once more.":  "Each has its own: add another in the field “Salt”.",
		"To accept that, give --spec a=0.1+b.0.2.":  "To accept that, give a=0.1+b.0.2 in the field “Version”.",
		"--nonce fits 1 record":                     "The field “Nonce” fits 1 record",
		"Check --salt, and --house-edge.":           "Check the field “Salt”, and the field “House edge”.",
		"seeds of its own, which --rolls shows.":    "seeds of its own, which the list of rolls shows.",
		"1d6--salt, --salty and 5 --2 are no flags": "1d6--salt, --salty and 5 --2 are no flags",
	} {
		if got, _ := words.reword(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
