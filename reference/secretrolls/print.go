package secretrolls

import (
	"fmt"
	"log/slog"

	"github.com/rollproof/rollproof/reference/internal/hide"
)

// Format prints [hidden], whatever the verb.
func (Seed) Format(f fmt.State, _ rune) { fmt.Fprint(f, hide.Text) }

// Format prints only what the journal shows while the roll is hidden, whatever the verb.
func (o Opening) Format(f fmt.State, _ rune) { fmt.Fprint(f, o.public()) }

func (o *Opening) public() string {
	return fmt.Sprintf("roll %s at %s/%d %s", o.Roll, o.Scene, o.Position, hide.Text)
}

// Format prints only the roller, whatever the verb.
func (r Roll) Format(f fmt.State, _ rune) { fmt.Fprintf(f, "roll by %q %s", r.Roller, hide.Text) }

// LogValue is what Format prints.
func (r Roll) LogValue() slog.Value { return slog.StringValue(fmt.Sprint(r)) }

// LogValue is what Format prints.
func (o Opening) LogValue() slog.Value { return slog.StringValue(o.public()) }

// LogValue is what Format prints.
func (Seed) LogValue() slog.Value { return slog.StringValue(hide.Text) }

// Format prints nothing of the writer's state, in which the size of a hidden result could be seen.
func (Writer) Format(f fmt.State, _ rune) { fmt.Fprint(f, "writer "+hide.Text) }
