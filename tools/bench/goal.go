package main

import (
	"fmt"
	"strings"
)

// A goal is what a row must keep to. A zero field asks for nothing.
type goal struct {
	ratio      float64 // of the times, at most
	lessMemory bool    // than the other side
	megabytes  int64   // the work stays under
}

func ratio(work, beside sample) float64 { return float64(work.time) / float64(beside.time) }

func (g goal) metBy(work, beside sample) bool {
	return (g.ratio == 0 || ratio(work, beside) <= g.ratio) &&
		(!g.lessMemory || work.memory < beside.memory) &&
		(g.megabytes == 0 || work.memory > 0 && work.memory < g.megabytes*1e6)
}

func (g goal) String() string {
	var parts []string
	if g.ratio != 0 {
		parts = append(parts, fmt.Sprintf("at most %.2f", g.ratio))
	}
	if g.lessMemory {
		parts = append(parts, "in less memory")
	}
	if g.megabytes != 0 {
		parts = append(parts, fmt.Sprintf("under %d MB", g.megabytes))
	}
	return strings.Join(parts, ", ")
}
