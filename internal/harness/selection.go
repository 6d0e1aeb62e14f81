package harness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Filters choose a part of a vector set. The zero value chooses all of it.
type Filters struct {
	Profiles []string `json:"profiles,omitempty"`
	Only     []string `json:"only,omitempty"` // ids, operations, rules, or globs of them
	Skip     []string `json:"skip,omitempty"`
	Features []string `json:"features,omitempty"` // the inputs that need any other are left out
}

// A Selection is the part of a vector set that some [Filters] leave.
type Selection struct {
	set        *vectorfile.Set
	filters    Filters // its features include those that they need
	only, skip []pattern
	ops        []SelectedOp
	versioning
}

// A SelectedOp is an operation of which a Selection may hold cases.
type SelectedOp struct {
	Name    string
	Profile string
	InSet   int // how many cases the set has for it
}

// Select reads no vector file.
func Select(set *vectorfile.Set, filters Filters) (s *Selection, err error) {
	s = &Selection{set: set, filters: filters}
	if err := checkProfiles(set, filters.Profiles); err != nil {
		return nil, err
	}
	if s.filters.Features, err = set.Suite.WithNeeds(filters.Features); err != nil {
		return nil, err
	}
	if s.only, err = parsePatterns("--only", filters.Only, set); err != nil {
		return nil, err
	}
	if s.skip, err = parsePatterns("--skip", filters.Skip, set); err != nil {
		return nil, err
	}
	for _, op := range allOps(set) {
		reached := len(s.only) == 0 || slices.ContainsFunc(s.only, func(p pattern) bool { return p.reaches(op.Name) })
		if reached && (len(filters.Profiles) == 0 || slices.Contains(filters.Profiles, op.Profile)) {
			s.ops = append(s.ops, op)
		}
	}
	return s, nil
}

func checkProfiles(set *vectorfile.Set, asked []string) error {
	var names []string
	for _, listed := range set.Manifest.Profiles {
		names = append(names, listed.Name)
	}
	for _, name := range asked {
		if !slices.Contains(names, name) {
			return protocol.Error{
				Message: fmt.Sprintf("there is no profile %q", name),
				Hint:    suggest.Hint(name, names, "the profiles are "+strings.Join(names, ", ")),
			}
		}
	}
	return nil
}

func parsePatterns(flag string, texts []string, set *vectorfile.Set) ([]pattern, error) {
	patterns := make([]pattern, len(texts))
	for i, text := range texts {
		var err error
		if patterns[i], err = parsePattern(text, set); err != nil {
			return nil, fmt.Errorf("%s %w", flag, err)
		}
	}
	return patterns, nil
}

// Of selects all the cases of some operations from the same set, within the same features.
func (s *Selection) Of(ops []string) (*Selection, error) {
	return Select(s.set, Filters{Only: ops, Features: s.filters.Features})
}

// Suite gives the profiles at the versions of the set.
func (s *Selection) Suite() profile.Suite { return s.set.Suite }

// Set gives all the vectors that it selects from.
func (s *Selection) Set() *vectorfile.Set { return s.set }

// Filters gives those that made the selection, with the features that its features need.
func (s *Selection) Filters() Filters { return s.filters }

// allOps lists the operations of a set in porting order.
func allOps(set *vectorfile.Set) []SelectedOp {
	var all []SelectedOp
	for _, listed := range set.Manifest.Profiles {
		for _, file := range listed.Files {
			all = append(all, SelectedOp{Name: file.Op, Profile: listed.Name, InSet: file.Count})
		}
	}
	return all
}

// Each reads the selected cases, an operation at a time in porting order. It fails at the end if a filter has matched
// nothing: one typo among several filters must not pass unseen.
func (s *Selection) Each(visit func(SelectedOp, []vectorfile.Case)) error {
	var found matched
	names := make([]string, len(s.ops))
	for i, op := range s.ops {
		names[i] = op.Name
	}
	files, err := s.set.CasesOf(names)
	if err != nil {
		return err
	}
	for i, op := range s.ops {
		cases := slices.DeleteFunc(files[i], func(c vectorfile.Case) bool { return !s.holds(op.Name, &c, &found) })
		if found.any = found.any || len(cases) > 0; len(cases) > 0 {
			visit(op, cases)
		}
	}
	return s.checkMatched(found)
}

// Operations lists those that Each would visit, and fails as it would.
func (s *Selection) Operations() (selected []SelectedOp, err error) {
	err = s.Each(func(op SelectedOp, _ []vectorfile.Case) { selected = append(selected, op) })
	return selected, err
}

// matched is what the filters have met so far.
type matched struct {
	only, skip []string // the patterns that matched a case
	any        bool     // some case is selected
}

func (s *Selection) holds(op string, c *vectorfile.Case, found *matched) bool {
	if len(s.only) > 0 && !matchAny(s.only, c, &found.only) || matchAny(s.skip, c, &found.skip) {
		return false
	}
	if len(s.filters.Features) == 0 {
		return true
	}
	c.Complete(s.set.Suite.Op(op))
	return s.allows(c.Features)
}

// matchAny adds those that match to used.
func matchAny(patterns []pattern, c *vectorfile.Case, used *[]string) (some bool) {
	for _, p := range patterns {
		if p.matches(c) {
			if some = true; !slices.Contains(*used, p.text) {
				*used = append(*used, p.text)
			}
		}
	}
	return some
}

// Allows tells whether an input needs no feature that the selection leaves out.
func (s *Selection) Allows(op *profile.Op, in jsontext.Value) bool {
	return len(s.filters.Features) == 0 || s.allows(op.Features(in))
}

func (s *Selection) allows(needed []string) bool {
	return !slices.ContainsFunc(needed, func(name string) bool { return !slices.Contains(s.filters.Features, name) })
}
