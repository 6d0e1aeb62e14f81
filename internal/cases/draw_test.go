package cases

import (
	"testing"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/schema"
)

func TestDrawnInputsFitTheirSchemas(t *testing.T) {
	for _, op := range ops.All() {
		topic := Find(op.Name)
		for i := range 100 * max(topic.Weight, 3) {
			c, err := topic.Draw(op, Source(1, "fit", i))
			if err == nil {
				err = schema.Validate(schema.Input(op.Name), c.In)
			}
			if err != nil {
				t.Fatalf("%s %s: %v", op.Name, c.In, err)
			}
		}
	}
}
