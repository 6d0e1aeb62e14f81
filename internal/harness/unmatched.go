package harness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/cli/suggest"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// checkMatched refuses a filter that looks like a typo, and filters that leave no case.
func (s *Selection) checkMatched(found matched) error {
	unused := func(patterns []pattern, used []string) []pattern {
		return slices.DeleteFunc(slices.Clone(patterns), func(p pattern) bool { return slices.Contains(used, p.text) })
	}
	only, skip := unused(s.only, found.only), unused(s.skip, found.skip)
	if len(only)+len(skip) > 0 {
		all, err := s.set.All()
		if err != nil {
			return err
		}
		if len(only) > 0 {
			return unmatched("--only", only[0], all)
		}
		// To skip what another filter has left out already does no harm.
		if i := slices.IndexFunc(skip, func(p pattern) bool { return !p.matchesAny(all) }); i >= 0 {
			return unmatched("--skip", skip[i], all)
		}
	}
	if !found.any && len(s.skip)+len(s.filters.Features) > 0 {
		return protocol.Error{Message: "--skip or --features leaves no case",
			Hint: "`conform list` takes the same flags"}
	}
	return nil
}

func (p pattern) matchesAny(cases []vectorfile.Case) bool {
	for i := range cases {
		if p.matches(&cases[i]) {
			return true
		}
	}
	return false
}

func unmatched(flag string, p pattern, all []vectorfile.Case) error {
	failure := protocol.Error{
		Message: fmt.Sprintf("%s %q matches no case", flag, safetext.Clip(p.text, maxName)),
		Hint:    "`conform list` prints the ids",
	}
	if p.matchesAny(all) {
		failure.Hint = "it matches only cases that --profile leaves out"
	} else if nearest := nearestPattern(p.text, all); nearest != "" {
		failure.Hint = "did you mean " + safetext.Argument(nearest) + "?"
	}
	return failure
}

// nearestPattern gives a rule, an id, OP/* or FAMILY.* that is like typed, or "".
func nearestPattern(typed string, all []vectorfile.Case) string {
	var ids, rules, opNames, globs []string
	for _, c := range all {
		ids, rules = append(ids, c.ID), append(rules, c.Rule)
		if op, _, _ := strings.Cut(c.ID, "/"); !slices.Contains(opNames, op) {
			family, _, _ := strings.Cut(op, ".")
			opNames, globs = append(opNames, op), append(globs, family+".*", op+"/*")
		}
	}
	if strings.Contains(typed, ":") {
		return suggest.Nearest(typed, slices.Compact(rules))
	}
	op, name, _ := strings.Cut(typed, "/")
	if strings.Trim(name, "*") != "" {
		if nearest := suggest.Nearest(typed, ids); nearest != "" {
			return nearest
		}
	}
	for _, guess := range []string{op + "/*", op + ".*"} {
		if slices.Contains(globs, guess) {
			return guess
		}
	}
	if !strings.HasSuffix(op, "*") {
		op += "/*"
	}
	return suggest.Nearest(op, globs)
}
