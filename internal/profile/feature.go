package profile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/protocol"
)

// WithNeeds gives the named features and those that they need, in teaching order.
func (s Suite) WithNeeds(names []string) ([]string, error) {
	all := s.Features()
	var known, chosen []string
	for _, f := range all {
		known = append(known, f.Name)
	}
	for _, name := range names {
		if name = strings.TrimSpace(name); !slices.Contains(known, name) {
			return nil, protocol.Error{
				Message: fmt.Sprintf("there is no feature %q", safetext.Clip(name, maxShownName)),
				Hint:    suggest.Hint(name, known, "`conform list --features` describes them"),
			}
		}
		chosen = append(chosen, name)
	}
	for _, f := range slices.Backward(all) { // a feature needs only earlier ones
		if slices.Contains(chosen, f.Name) {
			chosen = append(chosen, f.Needs...)
		}
	}
	return slices.DeleteFunc(known, func(name string) bool { return !slices.Contains(chosen, name) }), nil
}
