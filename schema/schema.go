// Package schema holds the JSON Schemas of rollproof's files and operations, and validates values against them.
//
// A schema's name is its file's path without ".json". Each stands alone, with no reference to another file, and is
// compiled when it is first used.
package schema

import (
	"embed"
	"fmt"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/santhosh-tekuri/jsonschema/v5"
)

// The names of the schemas of a vector set.
const (
	VectorFile = "vector-file"
	Manifest   = "manifest"
)

// The names of the schemas of JSON reports.
const (
	Report     = "report"     // of a run
	Comparison = "comparison" // of conform compare
)

//go:embed *.json ops/*.json
var files embed.FS

// compilers maps a name to a function that compiles its schema once.
var compilers sync.Map

// Input names the schema of an operation's input.
func Input(op string) string { return "ops/" + op + ".in" }

// Output names the schema of an operation's output.
func Output(op string) string { return "ops/" + op + ".out" }

// Text returns a schema as it is written.
func Text(name string) (string, error) {
	text, err := files.ReadFile(name + ".json")
	if err != nil {
		return "", fmt.Errorf("there is no schema/%s.json", name)
	}
	return string(text), nil
}

// Validate checks JSON text against a schema. A fault of the text is a [*Violation]. It is safe for concurrent use.
func Validate(name string, text []byte) error {
	compiled, err := compile(name)
	if err != nil {
		return err
	}
	var value any
	if err := json.Unmarshal(text, &value); err != nil {
		return unreadable(text, err)
	}
	if err := compiled.Validate(value); err != nil {
		return firstViolation(err)
	}
	return nil
}

// ValidateInput checks an input against the schema of its operation.
func ValidateInput(op string, in []byte) error { return Validate(Input(op), in) }

func compile(name string) (*jsonschema.Schema, error) {
	once, _ := compilers.LoadOrStore(name, sync.OnceValues(func() (*jsonschema.Schema, error) {
		text, err := Text(name)
		if err != nil {
			return nil, err
		}
		return jsonschema.CompileString("schema:///"+name+".json", text)
	}))
	return once.(func() (*jsonschema.Schema, error))()
}
