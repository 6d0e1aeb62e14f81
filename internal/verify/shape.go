package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A knownShape is a shape with the scheme that it belongs to.
type knownShape struct {
	*Shape
	profile string
}

// shapeOf takes the shape that has all its keys there, or else all but one, so that its error can name what is missing.
func (v *Verifier) shapeOf(has func(key string) bool) (knownShape, error) {
	var whole, nearly []knownShape
	for _, shape := range v.shapes {
		switch shape.keysMissing(has) {
		case 0:
			whole = append(whole, shape)
		case 1:
			nearly = append(nearly, shape)
		}
	}
	switch all := slices.Concat(whole, nearly); {
	case len(all) == 1:
		return all[0], nil
	case len(whole) > 0:
		// Else a forged record could pass as the empty journal that was added to it.
		return knownShape{}, fmt.Errorf("it has the keys of both %s and %s", all[0].Name, all[1].Name)
	}
	return knownShape{}, protocol.Error{
		Message: "its keys are not those of any kind of file that can be checked",
		Hint:    v.shapesHint(),
	}
}

// keysMissing counts up to 2. A set of one or two keys says too little to be matched in part.
func (s *Shape) keysMissing(has func(key string) bool) int {
	least := 2
	for _, keys := range s.Keys {
		missing := 0
		for _, key := range keys {
			if !has(key) {
				if missing++; missing == 2 {
					break
				}
			}
		}
		if missing == 0 || len(keys) > 2 {
			least = min(least, missing)
		}
	}
	return least
}

func (v *Verifier) shapesHint() string {
	var names []string
	for _, shape := range v.shapes {
		names = append(names, shape.Name)
	}
	return "give " + strings.Join(names, ", ") + ", or a list of one of those"
}
