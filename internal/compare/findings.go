package compare

import (
	"context"
	"slices"

	"github.com/rollproof/rollproof/internal/harness"
)

// A Finding is a rule that one side breaks.
type Finding struct {
	harness.Finding
	Side string `json:"side"`
}

// findRules names the rules behind the disagreements. A fresh input cites none, so each side is put the vectors of the
// operations in which it gave wrong answers. Crashes and hangs would cost too much to see again.
func (c *comparison) findRules(ctx context.Context) {
	for i, s := range c.sides {
		var ops []string
		for _, op := range c.compared {
			if op.answeredWrongly[i] && op.losses == 0 {
				ops = append(ops, op.Name)
			}
		}
		if ops == nil || s.Broken() || len(s.problems) > 0 {
			continue
		}
		selection, err := c.Selection.Of(ops)
		if err != nil {
			continue
		}
		options := harness.Options{Selection: selection, Adapter: s.config, Invocation: c.RunInvocation,
			Progress: new(harness.Progress)}
		options.Adapter.Trace = nil
		// Whatever else goes wrong in this run, the comparison has said or will say.
		if result, err := harness.Run(ctx, options); err == nil {
			for _, f := range slices.DeleteFunc(result.Findings, func(f harness.Finding) bool { return f.Rule == "" }) {
				c.result.Findings = append(c.result.Findings, Finding{f, s.name})
			}
		}
	}
}
