package compare

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Inputs are made and asked in rounds, so that memory is bounded and no adapter waits on another while its clock runs.
// The first rounds are small, for an early find.
const (
	firstRound   = 32
	largestRound = 1024
	roundsAhead  = 6 // so that a costly input idles neither the adapter nor the workers
)

// maxDraws is far more than a generator that fits the features needs for one input within them.
const maxDraws = 20_000

// A source makes the inputs. Input k depends on the seed, the features, the operations and k alone.
type source struct {
	schedule
	seed      uint64
	workers   int
	selection *harness.Selection
}

// feed sends rounds until limit inputs are made, if that is not 0, or ctx ends.
func (s source) feed(ctx context.Context, limit int, rounds chan<- []trial) error {
	defer close(rounds)
	for first, size := 0, firstRound; limit == 0 || first < limit; first, size = first+size, min(2*size, largestRound) {
		if limit > 0 {
			size = min(size, limit-first)
		}
		round, err := s.round(first, size)
		if err != nil {
			return err
		}
		select {
		case rounds <- round:
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

func (s source) round(first, size int) ([]trial, error) {
	round := make([]trial, size)
	var group errgroup.Group
	var taken atomic.Int64 // one at a time, since the adapter slows whichever worker shares its core
	for range s.workers {
		group.Go(func() error {
			for i := int(taken.Add(1)) - 1; i < size; i = int(taken.Add(1)) - 1 {
				if err := s.make(&round[i], first+i); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return round, group.Wait()
}

func (s source) make(t *trial, number int) error {
	turn := s.turn(number)
	t.number, t.op = number, turn.op
	// The prefix keeps these inputs apart from those of a vector set with the same seed.
	sample, err := s.draw(turn, profile.Source(s.seed, "compare "+t.op.Name, number))
	if err != nil {
		return fmt.Errorf("input %d of seed %d, for %s: %w", number, s.seed, t.op.Name, err)
	}
	t.Case = vectorfile.Case{In: sample.In, Out: sample.Answer.Out, Error: sample.Answer.Error}
	return nil
}

func (s source) draw(turn turn, r *rand.Rand) (profile.Sample, error) {
	for range maxDraws {
		if sample, err := turn.sampler.Draw(r); err != nil || s.selection.Allows(turn.op.reference, sample.In) {
			return sample, err
		}
	}
	return profile.Sample{}, fmt.Errorf("none of %d draws was within the features", maxDraws)
}
