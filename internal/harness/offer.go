package harness

import (
	"fmt"
	"slices"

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
}

// Offer holds hello against s.
func (s *Selection) Offer(hello adapter.Hello) Offer { return Offer{s, hello} }

// Has tells whether the adapter offers the operation.
func (o Offer) Has(op string) bool { return slices.Contains(o.hello.Ops, op) }

// Owes tells whether the adapter is held to a profile: it has begun it, or --profile names it.
func (o Offer) Owes(profile string) bool {
	return o.Begun(profile) || slices.Contains(o.selection.filters.Profiles, profile)
}

// Begun tells whether the adapter offers any operation of a profile.
func (o Offer) Begun(profile string) bool {
	return slices.ContainsFunc(allOps(o.selection.set), func(op SelectedOp) bool { return op.Profile == profile && o.Has(op.Name) })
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
	var known, missing []string
	for _, op := range allOps(o.selection.set) {
		if known = append(known, op.Name); !o.Has(op.Name) {
			missing = append(missing, op.Name)
		}
	}
	var warnings []protocol.Error
	for _, name := range o.hello.Ops {
		if slices.Contains(known, name) || o.selection.Suite().Op(name) != nil {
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
