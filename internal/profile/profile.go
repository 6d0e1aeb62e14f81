// Package profile says what a provably fair scheme is made of: versions, operations, rules, features and pitfalls.
// It knows no scheme. Package profiles lists them.
package profile

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
)

// A Profile is one scheme.
type Profile struct {
	Name     string
	Versions []Version // the oldest first
	Base     *Profile  // optional: an earlier profile with the same versions, whose chosen one holds here too
	Pages    []string  // the files of docs/spec that state its rules, in porting order
	Features []Feature // in teaching order
	Files    fs.FS     // holds the folder pitfalls, and their fingerprints

	Published *verify.Scheme // optional: what its players get, for conform verify and conform roll
}

// A Version is one release of a scheme's original. Its answers never change.
type Version struct {
	Name    string // as an adapter's hello spells it
	Aliases []string
	Differs string       // how it differs from the next version, since docs/spec states the newest
	Ops     func() []*Op // in the order in which a port is best written
}

// A Feature is a part of a scheme that a port may leave for later, or leave out.
type Feature struct {
	Name    string   // unique among the profiles
	Summary string   // one line, which shows its syntax
	Needs   []string // the earlier features that it cannot do without
}

// A Spec is a profile at one of its versions.
type Spec struct {
	*Profile
	Version string
	Ops     []*Op
}

// Newest gives the profile at its newest version.
func (p *Profile) Newest() *Spec { return p.bind(p.Versions[len(p.Versions)-1]) }

// At gives the profile at the version that has this name or alias.
func (p *Profile) At(version string) (*Spec, error) {
	v, err := p.Version(version)
	if err != nil {
		return nil, err
	}
	return p.bind(v), nil
}

func (p *Profile) bind(v Version) *Spec { return &Spec{p, v.Name, v.Ops()} }

const maxShownName = 200

// A List is the profiles that a program knows, in porting order.
type List []*Profile

// Schemes gives what the profiles know of published files.
func (l List) Schemes() (schemes []*verify.Scheme) {
	for _, p := range l {
		if p.Published != nil {
			schemes = append(schemes, p.Published)
		}
	}
	return schemes
}

// Find gives the profile with that name.
func (l List) Find(name string) (*Profile, error) {
	var names []string
	for _, p := range l {
		if p.Name == name {
			return p, nil
		}
		names = append(names, p.Name)
	}
	return nil, protocol.Error{
		Message: fmt.Sprintf("there is no profile %q", safetext.Clip(name, maxShownName)),
		Hint:    suggest.Hint(name, names, "the profiles are "+strings.Join(names, ", ")),
	}
}

// Newest gives each profile at its newest version.
func (l List) Newest() Suite { return l.At(nil) }
