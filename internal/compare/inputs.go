package compare

import (
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// Inputs are made and asked in rounds, so that memory is bounded and no adapter waits on another while its clock runs.
// The first rounds are small, for an early find.
const (
	firstRound   = 32
	largestRound = 1024
)

// A source makes the inputs. Input k depends on the seed, the subjects and k alone.
type source struct {
	seed    uint64
	workers int
	turns   []turn // each as often as its weight, and all of them once before any comes again
}

// A turn is one generator of one operation.
type turn struct {
	subject *subject
	sampler profile.Sampler
}

func newSource(seed uint64, workers int, subjects []*subject) source {
	s := source{seed: seed, workers: workers}
	for pass, before := 0, -1; len(s.turns) > before; pass++ {
		before = len(s.turns)
		for _, subject := range subjects {
			for _, sampler := range subject.op.Samplers {
				if pass < sampler.Weight && sampler.Few == 0 {
					s.turns = append(s.turns, turn{subject, sampler})
				}
			}
		}
	}
	return s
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
	turn := s.turns[number%len(s.turns)]
	t.number, t.subject = number, turn.subject
	// The prefix keeps these inputs apart from those of a vector set with the same seed.
	sample, err := turn.sampler.Draw(profile.Source(s.seed, "compare "+t.subject.Name, number))
	if err != nil {
		return fmt.Errorf("input %d of seed %d, for %s: %w", number, s.seed, t.subject.Name, err)
	}
	t.Case = vectorfile.Case{In: sample.In, Out: sample.Answer.Out, Error: sample.Answer.Error}
	return nil
}
