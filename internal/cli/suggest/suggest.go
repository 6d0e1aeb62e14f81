// Package suggest finds what a mistyped name was meant to be.
package suggest

import (
	"cmp"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/pflag"
)

// maxName is longer than any name worth comparing.
const maxName = 200

// Nearest returns the name that is most like typed, or "" when none is close.
func Nearest(typed string, names []string) string {
	if typed == "" || len(typed) > maxName {
		return ""
	}
	typed = strings.ToLower(typed)
	nearest, least := "", max(2, len(typed)/3)+1
	for _, name := range names {
		distance := levenshtein.ComputeDistance(typed, strings.ToLower(name))
		if len(typed) >= 3 && strings.HasPrefix(name, typed) {
			distance = min(distance, 2)
		}
		if distance < least {
			nearest, least = name, distance
		}
	}
	return nearest
}

// Hint asks whether the nearest name was meant, or gives otherwise when none is close.
func Hint(typed string, names []string, otherwise string) string {
	if nearest := Nearest(typed, names); nearest != "" {
		return "did you mean " + nearest + "?"
	}
	return otherwise
}

// Flag is the [Hint] for a flag that is not among flags.
func Flag(unknown *pflag.NotExistError, flags *pflag.FlagSet, otherwise string) string {
	var names []string
	flags.VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return Hint("--"+cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()), names, otherwise)
}
