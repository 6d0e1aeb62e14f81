package profile

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// A Pitfall is one known mistake. docs/strength.md tells how to add one.
type Pitfall struct {
	Name    string // never changes
	First   string // the earliest operation that shows it
	Rule    string // the id of the rule that it breaks
	Cause   string
	Fix     string
	Default string // the languages or libraries that behave so unless told otherwise; may be empty
	Report  string // a public report of the same fault in other software; may be empty
	Patch   string // makes the reference commit the mistake; tools/wrongport reads it
}

// Pitfalls reads the profile's pitfalls, in alphabetical order.
func (p *Profile) Pitfalls() []*Pitfall {
	if p.Files == nil {
		return nil
	}
	files, _ := fs.Glob(p.Files, "pitfalls/*.txt") // the pattern is well formed
	all := make([]*Pitfall, len(files))
	for i, file := range files {
		fields, patch := p.readPitfall(file)
		for shared := range strings.FieldsSeq(fields["use"]) {
			_, more := p.readPitfall("pitfalls/shared/" + shared + ".txt")
			patch += "\n" + more
		}
		all[i] = &Pitfall{
			Name: strings.TrimSuffix(path.Base(file), ".txt"), First: fields["first"], Rule: fields["rule"],
			Cause: fields["cause"], Fix: fields["fix"], Default: fields["default"], Report: fields["report"],
			Patch: patch,
		}
	}
	return all
}

// readPitfall reads lines of "key: value", an empty line, and a patch.
func (p *Profile) readPitfall(file string) (fields map[string]string, patch string) {
	text, err := fs.ReadFile(p.Files, file)
	if err != nil {
		panic(fmt.Sprintf("a pitfall of %s uses a shared patch that is not there: %v", p.Name, err))
	}
	head, patch, _ := strings.Cut(string(text), "\n\n")
	fields = map[string]string{}
	for line := range strings.SplitSeq(head, "\n") {
		key, value, _ := strings.Cut(line, ": ")
		fields[key] = value
	}
	return fields, patch
}

// Pitfalls reads those of all the profiles.
func (s Suite) Pitfalls() []*Pitfall {
	var all []*Pitfall
	for _, spec := range s {
		all = append(all, spec.Pitfalls()...)
	}
	return all
}

// Pitfall reads the one with that name, or gives nil.
func (s Suite) Pitfall(name string) *Pitfall {
	for _, p := range s.Pitfalls() {
		if p.Name == name {
			return p
		}
	}
	return nil
}
