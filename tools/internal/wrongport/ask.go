package wrongport

import (
	"context"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Ask puts cases to a program, and tells of each that it fails.
func Ask(ctx context.Context, program string, cases []vectorfile.Case,
	failed func(*vectorfile.Case, *harness.Failure)) error {
	connection := adapter.Connect(ctx, Config(program))
	defer connection.Close()
	requests := func(yield func(adapter.Request) bool) {
		for i := range cases {
			if !yield(adapter.Request{ID: i + 1, Op: cases[i].Op(), In: cases[i].In}) {
				return
			}
		}
	}
	connection.Finish(ctx, requests, func(reply adapter.Reply) bool {
		c := &cases[reply.ID-1]
		if failure := harness.JudgeReply(c, reply); failure != nil {
			failed(c, failure)
		}
		return true
	})
	if problems := connection.Notes().Problems; len(problems) > 0 {
		return problems[0]
	}
	return ctx.Err()
}
