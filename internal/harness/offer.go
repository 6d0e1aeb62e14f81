package harness

import (
	"fmt"
	"slices"
	"sync"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/protocol"
)

// maxName bounds what is kept of a name that an adapter chose.
const maxName = 200

// Identify names an adapter for a report.
func Identify(hello adapter.Hello, command []string) Adapter {
	return Adapter{safetext.Clip(hello.Name, maxName), safetext.Clip(hello.Version, maxName), command}
}

// An Offer is an adapter's reply to hello, held against a Selection.
type Offer struct {
	selection *Selection
	hello     adapter.Hello
	named     func() []string // the profiles that the adapter has not begun, and that --only asks for
}

// Offer holds hello against s.
func (s *Selection) Offer(hello adapter.Hello) Offer {
	o := Offer{selection: s, hello: hello}
	o.named = sync.OnceValue(o.namedOutright)
	return o
}

// Has tells whether the adapter offers the operation.
func (o Offer) Has(op string) bool { return slices.Contains(o.hello.Ops, op) }

// Any tells whether the adapter offers any operation that the harness knows.
func (o Offer) Any() bool { return slices.ContainsFunc(o.hello.Ops, o.isOperation) }

func (o Offer) isOperation(name string) bool {
	inSet := slices.ContainsFunc(allOps(o.selection.set), func(op SelectedOp) bool { return op.Name == name })
	return inSet || o.selection.Suite().Op(name) != nil
}

// Owes tells whether the adapter is held to a profile: it has begun it, or a filter names it.
func (o Offer) Owes(profile string) bool {
	return o.Begun(profile) || slices.Contains(o.selection.filters.Profiles, profile) ||
		slices.Contains(o.named(), profile)
}

// Begun tells whether the adapter offers any operation of a profile.
func (o Offer) Begun(profile string) bool {
	offered := func(op SelectedOp) bool { return op.Profile == profile && o.Has(op.Name) }
	return slices.ContainsFunc(allOps(o.selection.set), offered)
}

// namedOutright lists the profiles of each --only that would otherwise select nothing. A wide one, such as
// '*/random-*', asks for no profile in particular.
func (o Offer) namedOutright() (named []string) {
	for _, p := range o.selection.only {
		if profiles := o.selection.profilesMatching(p); !slices.ContainsFunc(profiles, o.Begun) {
			named = append(named, profiles...)
		}
	}
	return named
}

func (s *Selection) profilesMatching(p pattern) (profiles []string) {
	for _, op := range s.ops {
		if p.reaches(op.Name) && !slices.Contains(profiles, op.Profile) {
			// A file that does not read fails the selection itself.
			cases, _ := s.set.Cases(op.Name)
			if p.matchesAny(cases) {
				profiles = append(profiles, op.Profile)
			}
		}
	}
	return profiles
}

// Warnings names versions that are not the harness's own, and operations that look misspelled.
func (o Offer) Warnings() []protocol.Error {
	var warnings []protocol.Error
	if o.hello.Protocol != 0 && o.hello.Protocol != adapter.Protocol {
		warnings = append(warnings, protocol.Error{Message: fmt.Sprintf(
			"the adapter speaks protocol %d, and the harness speaks protocol %d", o.hello.Protocol, adapter.Protocol)})
	}
	return slices.Concat(warnings, o.versionWarnings(), o.misspellings())
}

func (o Offer) misspellings() []protocol.Error {
	var missing []string
	for _, op := range allOps(o.selection.set) {
		if !o.Has(op.Name) {
			missing = append(missing, op.Name)
		}
	}
	var warnings []protocol.Error
	for _, name := range o.hello.Ops {
		if o.isOperation(name) {
			continue
		}
		if nearest := suggest.Nearest(name, missing); nearest != "" {
			missing = slices.DeleteFunc(missing, func(op string) bool { return op == nearest })
			warnings = append(warnings, protocol.Error{
				Message: fmt.Sprintf("the adapter offers %q, which is no operation", name),
				Hint:    "did you mean " + nearest + "?",
			})
		}
	}
	return warnings
}
