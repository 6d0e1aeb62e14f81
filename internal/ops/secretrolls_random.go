package ops

import (
	"encoding/hex"
	"fmt"

	"github.com/rollproof/rollproof/reference/xoshiro"
)

func xoshiroStream(in StreamIn) (StreamOut, error) {
	generator, err := generatorFor(in.State, in.Count)
	if err != nil {
		return StreamOut{}, err
	}
	words := make([]string, in.Count)
	for i := range words {
		words[i] = nextWord(generator)
	}
	return StreamOut{words}, nil
}

func streamScope(in StreamIn, _ error) error {
	if in.Count < 1 || in.Count > MaxCountInScope {
		return fmt.Errorf("count is not 1 to %d", MaxCountInScope)
	}
	return nil
}

func generatorFor(state string, count int64) (*xoshiro.Generator, error) {
	if err := checkCount("count", count); err != nil {
		return nil, err
	}
	raw, err := hex.DecodeString(state)
	if err != nil || len(raw) != 32 {
		return nil, fmt.Errorf("%w: state is not 64 hex digits", errMalformed)
	}
	return xoshiro.New([32]byte(raw))
}

func nextWord(generator *xoshiro.Generator) string {
	return fmt.Sprintf("%016x", generator.Uint64())
}
