package secretrolls

import (
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// Versions gives a profile the versions of the reference, each with the operations that are made for it.
func Versions(operations func(secretrolls.Version) []*profile.Op) []profile.Version {
	all := secretrolls.Versions()
	versions := make([]profile.Version, len(all))
	for i, v := range all {
		versions[i] = profile.Version{Name: v.Name, Aliases: v.Aliases}
		versions[i].Ops = func() []*profile.Op { return operations(v) }
		if i+1 < len(all) {
			versions[i].Differs = difference(v, all[i+1])
		}
	}
	return versions
}

// difference words what v does and next does not.
func difference(v, next secretrolls.Version) string {
	var parts []string
	if v.MaxClientSeed != next.MaxClientSeed {
		limit := fmt.Sprintf("has at most %d bytes", v.MaxClientSeed)
		if v.MaxClientSeed == 0 {
			limit = "has no longest length"
		}
		parts = append(parts, "a client seed "+limit)
	}
	if !v.CommitsToNonce && next.CommitsToNonce {
		parts = append(parts, "the seed commitment is the SHA-256 of the 32 raw seed bytes alone")
	}
	if v.AmbiguousSuccesses && !next.AmbiguousSuccesses {
		parts = append(parts, "successes are written as sign and number even right after a bare explosion: "+
			"1d10>=4!p becomes 1d10!p>=4")
	}
	if v.Label != next.Label {
		parts = append(parts, fmt.Sprintf("the label of every hashed list is %q", v.Label))
	}
	return strings.Join(parts, ", and ")
}
