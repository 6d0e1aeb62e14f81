package cases

import (
	"math/rand/v2"
	"strings"

	"github.com/rollproof/rollproof/internal/ops"
)

func primitiveTopics() []Topic {
	return []Topic{
		{Op: "xoshiro.stream", Named: streamCases, Random: randomStream, RandomCount: 20},
	}
}

func streamCases() []Case {
	return []Case{
		{"zero-state", "an all-zero state is refused", ops.StreamIn{State: strings.Repeat("0", 64), Count: 1}, refused(ops.InvalidArgument)},
	}
}

func randomStream(r *rand.Rand) any {
	return ops.StreamIn{State: randomHex(r, 32), Count: int64(between(r, 1, 12))}
}
