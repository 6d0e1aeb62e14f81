package secretrolls

import (
	"slices"

	"github.com/rollproof/rollproof/reference/dice"
)

const (
	// Label is the [Version.Label] of secret-rolls 0.1 and 0.2.
	Label = "tilttek-secret-rolls/1"
	// MaxClientSeed is the [Version.MaxClientSeed] from dice 0.2.0 on.
	MaxClientSeed = 256
)

// A Version is one release of the PHP original, as far as its answers differ from those of another.
type Version struct {
	Name    string   // as the PHP adapter's hello spells it
	Aliases []string // other releases that give the same answers

	Label              string // the first item of every list that is hashed
	MaxClientSeed      int    // in bytes; 0 is no limit
	CommitsToNonce     bool   // if not, the seed commitment is the hash of the seed alone
	AmbiguousSuccesses bool   // see [dice.Table]
}

// versions has a row for each release, oldest first. A released row never changes.
var versions = []Version{
	{Name: "0.1+dice.0.1.0", Aliases: []string{"0.2+dice.0.1.0"}, Label: Label, AmbiguousSuccesses: true},
	{Name: "0.2+dice.0.2.0", Label: Label, MaxClientSeed: MaxClientSeed, AmbiguousSuccesses: true},
	{Name: "0.2+dice.0.3.0", Label: Label, MaxClientSeed: MaxClientSeed, CommitsToNonce: true,
		AmbiguousSuccesses: true},
	{Name: "0.2+dice.0.3.1", Label: Label, MaxClientSeed: MaxClientSeed, CommitsToNonce: true},
}

// Versions lists the versions, oldest first.
func Versions() []Version {
	all := slices.Clone(versions)
	for i := range all {
		all[i].Aliases = slices.Clone(all[i].Aliases)
	}
	return all
}

// Newest gives the last of [Versions].
func Newest() Version {
	return Versions()[len(versions)-1]
}

// Rules are what a game master and the players must agree on, and what no journal says. The zero Rules are the newest
// version at the default table. Reading is the same under all rules.
type Rules struct {
	Version Version
	Table   dice.Table
}

func (r Rules) version() Version {
	if r.Version.Name == "" && r.Version.Label == "" {
		return versions[len(versions)-1]
	}
	return r.Version
}

// Parse reads a dice expression, as [dice.Table.Parse] does.
func (r Rules) Parse(expression string) (*dice.Pool, error) {
	table := r.Table
	table.AmbiguousSuccesses = r.version().AmbiguousSuccesses
	return table.Parse(expression)
}
