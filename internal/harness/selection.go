package harness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A Selection is the part of a vector set that --profile and --only leave.
type Selection struct {
	set      *vectorfile.Set
	profiles []string // as asked for; none means all
	only     []glob
	ops      []SelectedOp
}

// A SelectedOp is an operation of which a Selection may hold cases.
type SelectedOp struct {
	Name    string
	Profile string
	InSet   int // how many cases the set has for it
}

// Select reads no vector file. An error is a protocol.Error.
func Select(set *vectorfile.Set, profiles, only []string) (*Selection, error) {
	s := &Selection{set: set, profiles: profiles}
	var names []string
	for _, profile := range set.Manifest.Profiles {
		names = append(names, profile.Name)
	}
	for _, name := range profiles {
		if !slices.Contains(names, name) {
			return nil, protocol.Error{
				Message: fmt.Sprintf("there is no profile %q", name),
				Hint:    suggest.Hint(name, names, "the profiles are "+strings.Join(names, ", ")),
			}
		}
	}
	for _, text := range only {
		g, err := parseGlob(text)
		if err != nil {
			return nil, protocol.Error{Message: "--only " + err.Error()}
		}
		s.only = append(s.only, g)
	}
	for _, op := range allOps(set) {
		reached := len(only) == 0 || slices.ContainsFunc(s.only, func(g glob) bool { return g.reaches(op.Name) })
		if reached && (len(profiles) == 0 || slices.Contains(profiles, op.Profile)) {
			s.ops = append(s.ops, op)
		}
	}
	return s, nil
}

// Suite gives the profiles at the versions of the set.
func (s *Selection) Suite() profile.Suite { return s.set.Suite }

// allOps lists the operations of a set in porting order.
func allOps(set *vectorfile.Set) []SelectedOp {
	var all []SelectedOp
	for _, profile := range set.Manifest.Profiles {
		for _, file := range profile.Files {
			all = append(all, SelectedOp{Name: file.Op, Profile: profile.Name, InSet: file.Count})
		}
	}
	return all
}

// Each reads the selected cases, an operation at a time in porting order. It fails at the end if a filter has matched
// nothing: one typo among several filters must not pass unseen.
func (s *Selection) Each(visit func(SelectedOp, []vectorfile.Case)) error {
	return s.walk(func(op SelectedOp, keep func(string) bool) error {
		cases, err := s.set.Cases(op.Name, keep)
		if len(cases) > 0 {
			visit(op, cases)
		}
		return err
	})
}

// Operations lists those that Each would visit, and fails as it would, but parses no case.
func (s *Selection) Operations() ([]SelectedOp, error) {
	var selected []SelectedOp
	err := s.walk(func(op SelectedOp, keep func(string) bool) error {
		kept := false
		_, err := s.set.Cases(op.Name, func(id string) bool { kept = keep(id) || kept; return false })
		if kept {
			selected = append(selected, op)
		}
		return err
	})
	return selected, err
}

// walk has read put the ids of each operation to keep.
func (s *Selection) walk(read func(op SelectedOp, keep func(id string) bool) error) error {
	used := make([]bool, len(s.only))
	keep := func(id string) bool {
		kept := len(s.only) == 0
		for i, g := range s.only {
			if g.matches(id) {
				used[i], kept = true, true
			}
		}
		return kept
	}
	for _, op := range s.ops {
		if err := read(op, keep); err != nil {
			return err
		}
	}
	if i := slices.Index(used, false); i >= 0 {
		return s.unmatched(s.only[i])
	}
	return nil
}

func (s *Selection) unmatched(g glob) error {
	ids, err := idsOf(s.set, func(string) bool { return true })
	if err != nil {
		return err
	}
	remark := protocol.Error{Message: fmt.Sprintf("--only %q matches no case", g.text), Hint: "`conform list` prints the ids"}
	if slices.ContainsFunc(ids, g.matches) {
		remark.Hint = "it matches only cases that --profile leaves out"
	} else if nearest := nearestFilter(g.text, ids); nearest != "" {
		remark.Hint = "did you mean " + safetext.Command(nearest) + "?"
	}
	return remark
}

// idsOf lists the ids of the wanted operations, parsing no case.
func idsOf(set *vectorfile.Set, wanted func(op string) bool) ([]string, error) {
	var ids []string
	for _, op := range allOps(set) {
		if !wanted(op.Name) {
			continue
		}
		if _, err := set.Cases(op.Name, func(id string) bool { ids = append(ids, id); return false }); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

// nearestFilter gives an id, OP/* or FAMILY.* that is like typed, or "".
func nearestFilter(typed string, ids []string) string {
	var opNames, filters []string
	for _, id := range ids {
		if op, _, _ := strings.Cut(id, "/"); !slices.Contains(opNames, op) {
			family, _, _ := strings.Cut(op, ".")
			opNames, filters = append(opNames, op), append(filters, family+".*", op+"/*")
		}
	}
	op, name, _ := strings.Cut(typed, "/")
	if strings.Trim(name, "*") != "" {
		if nearest := suggest.Nearest(typed, ids); nearest != "" {
			return nearest
		}
	}
	for _, guess := range []string{op + "/*", op + ".*"} {
		if slices.Contains(filters, guess) {
			return guess
		}
	}
	if !strings.HasSuffix(op, "*") {
		op += "/*"
	}
	return suggest.Nearest(op, filters)
}
