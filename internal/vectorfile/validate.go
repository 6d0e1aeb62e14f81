package vectorfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/schema"
)

func violation(pointer, format string, args ...any) error {
	return &schema.Violation{Pointer: pointer, Reason: fmt.Sprintf(format, args...)}
}

// decode validates text against a schema, then reads it into value.
func decode(name string, text []byte, value any) error {
	if err := schema.Validate(name, text); err != nil {
		return err
	}
	err := json.Unmarshal(text, value)
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		// All that the schemas let through and Go does not: 1.0 for an integer, or one too large.
		return violation(string(semantic.JSONPointer), "expected a plain integer of at most 64 bits")
	}
	return err
}

// parseFile reads a vector file in any layout, and returns the count that it states too.
func parseFile(op string, text []byte) (Contents, int, error) {
	var file struct {
		Contents
		Count int `json:"count"`
	}
	if err := decode(schema.VectorFile, text, &file); err != nil {
		return Contents{}, 0, err
	}
	file.Op = op
	return file.Contents, file.Count, file.checkIDs()
}

func (c Contents) checkIDs() error {
	places := make(map[string]int, len(c.Cases))
	for i, one := range c.Cases {
		if !strings.HasPrefix(one.ID, c.Op+"/") {
			return violation(fmt.Sprintf("/cases/%d/id", i), "%s does not start with %s/", one.ID, c.Op)
		}
		if first, taken := places[one.ID]; taken {
			return violation(fmt.Sprintf("/cases/%d/id", i), "%s is the id of /cases/%d too", one.ID, first)
		}
		places[one.ID] = i
	}
	return nil
}

// checkShapes holds each case to its operation.
func (c Contents) checkShapes(op *profile.Op) error {
	for i, one := range c.Cases {
		key, err := checkShape(op, one)
		if broken, ok := errors.AsType[*schema.Violation](err); ok {
			return violation(fmt.Sprintf("/cases/%d/%s%s", i, key, broken.Pointer), "%s (in %s)", broken.Reason, one.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkShape also returns the key of the case that its error is about.
func checkShape(op *profile.Op, c Case) (key string, err error) {
	if err := schema.Validate(schema.Input(op.Name), c.In); err != nil {
		return "in", err
	}
	if c.Error == "" {
		return "out", schema.Validate(schema.Output(op.Name), c.Out)
	}
	if !slices.Contains(op.Errors(), c.Error) {
		return "error", violation("", "%s is not among the errors of %s, which are %v", c.Error, op.Name, op.Errors())
	}
	return "", nil
}

// operation gives what the cases of a file are held to, or nil: a version of the spec that the reader does not know
// may give an operation other shapes.
func (m Manifest) operation(name string, known profile.List) *profile.Op {
	listed, _, _ := m.find(name)
	if p, err := known.Find(listed.Name); err == nil {
		if spec, err := p.At(listed.Spec); err == nil {
			return spec.Op(name)
		}
	}
	return nil
}
