// Package pitfalls knows the ways in which ports go wrong: the catalogue, and the fingerprints of each pitfall's wrong
// answers. Package wrongport makes those answers. docs/strength.md tells how to add a pitfall.
package pitfalls

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

//go:embed catalogue
var catalogue embed.FS

// A Pitfall is one known mistake.
type Pitfall struct {
	Name    string // never changes
	First   string // the earliest operation that shows it
	Cause   string
	Fix     string
	Default string // the languages or libraries that behave so unless told otherwise; may be empty
	Report  string // a public report of the same fault in other software; may be empty
	Patch   string // makes the reference commit the mistake; package wrongport reads it
}

// Names lists the pitfalls in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(catalogue, "catalogue/*.txt") // the pattern is well formed
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".txt")
	}
	return names
}

// All reads the whole catalogue.
func All() []*Pitfall {
	var all []*Pitfall
	for _, name := range Names() {
		all = append(all, Find(name))
	}
	return all
}

// Find reads one pitfall, or gives nil.
func Find(name string) *Pitfall {
	fields, patch := readFile("catalogue", name)
	if fields["first"] == "" {
		return nil
	}
	for shared := range strings.FieldsSeq(fields["use"]) {
		about, more := readFile("catalogue/shared", shared)
		if about == nil {
			panic(fmt.Sprintf("pitfall %s uses %s, which is not in catalogue/shared", name, shared))
		}
		patch += "\n" + more
	}
	return &Pitfall{name, fields["first"], fields["cause"], fields["fix"], fields["default"], fields["report"], patch}
}

// readFile reads lines of "key: value", an empty line, and a patch. It gives nil if there is no such file.
func readFile(dir, name string) (fields map[string]string, patch string) {
	text, err := catalogue.ReadFile(dir + "/" + name + ".txt")
	if err != nil {
		return nil, ""
	}
	head, patch, _ := strings.Cut(string(text), "\n\n")
	fields = map[string]string{}
	for line := range strings.SplitSeq(head, "\n") {
		key, value, _ := strings.Cut(line, ": ")
		fields[key] = value
	}
	return fields, patch
}
