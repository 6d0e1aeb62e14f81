package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// parseHarmless gives the class of each listed finding. Findings are indented, under a line that says "class: reason".
func parseHarmless(text string) (classes map[string]string, err error) {
	classes = map[string]string{}
	class, hasReason := "", false
	for line := range strings.Lines(text) {
		switch finding := strings.TrimSpace(line); {
		case finding == "" || line[0] == '#':
			hasReason = false
		case line[0] != '\t':
			class, _, hasReason = strings.Cut(line, ": ")
		case !hasReason:
			return nil, fmt.Errorf("no class and reason stand above %q", finding)
		default:
			classes[finding] = class
		}
	}
	return classes, nil
}

// compareHarmless writes, and counts, the findings among tried that are not listed and the listed ones that are gone.
// It says nothing of a function or a file that is in all but was not tried.
func compareHarmless(w io.Writer, listed map[string]string, all, tried []*site) (complaints int) {
	skipped, found := map[string]bool{}, map[string]bool{}
	for _, s := range all {
		skipped[s.function.name], skipped[s.function.file.name] = true, true
	}
	for _, s := range tried {
		skipped[s.function.name], skipped[s.function.file.name] = false, false
		if finding := s.finding(); !s.passes() && !found[finding] {
			if found[finding] = true; listed[finding] == "" {
				fmt.Fprintf(w, "%s:%d: not listed:\t%s\n", s.position.Filename, s.position.Line, finding)
				complaints++
			}
		}
	}
	for _, finding := range slices.Sorted(maps.Keys(listed)) {
		if place, _, _ := strings.Cut(finding, ":"); !found[finding] && !skipped[place] {
			fmt.Fprintf(w, "listed but gone:\t%s\n", finding)
			complaints++
		}
	}
	return complaints
}
