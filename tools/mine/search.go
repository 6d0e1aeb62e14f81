package main

import (
	"crypto/hmac"
	"crypto/sha256"
	"maps"
	"slices"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// blockSize is how many numbers a worker tries between two meetings with the others.
const blockSize = 1 << 17

// A search tries n = 0, 1, 2 … on the stream HMAC-SHA256(key, prefix + n + suffix). Its targets share the hashing,
// which is nearly all of the cost.
type search struct {
	key, prefix, suffix string
	targets             []*target
}

// A target is one witness to find.
type target struct {
	name, op, comment string

	sieve func(digest []byte) bool              // a quick test that a witness must pass
	try   func(n int64, digest []byte) (in any) // the witness that n gives, or nil
	tells func(in jsontext.Value) bool          // whether in tells the fault from the reference
}

// A lead is the typed part of a target.
type lead[In any] struct {
	sieve      func(digest []byte) bool // optional
	candidates func(n int64, digest []byte) []In
	tells      func(In) bool
}

func newTarget[In any](op, name, comment string, l lead[In]) *target {
	t := &target{name: name, op: op, comment: comment, sieve: l.sieve}
	t.try = func(n int64, digest []byte) any {
		candidates := l.candidates(n, digest)
		if i := slices.IndexFunc(candidates, l.tells); i >= 0 {
			return candidates[i]
		}
		return nil
	}
	t.tells = func(raw jsontext.Value) bool {
		var in In
		return json.Unmarshal(raw, &in) == nil && l.tells(in)
	}
	return t
}

func searches() []search {
	return []search{boundarySearch(), rejectionSearch(), roundSearch(), crashSearch()}
}

// run calls found with the witness of the least n for each wanted target, so the number of workers changes nothing.
func (s search) run(wanted []*target, workers int, tried func(int64), found func(*target, any) error) error {
	for start := int64(0); len(wanted) > 0; start += int64(workers) * blockSize {
		hits := s.scanBlocks(start, workers, wanted)
		tried(int64(workers) * blockSize)
		for _, t := range wanted {
			if in := hits[t]; in != nil {
				if err := found(t, in); err != nil {
					return err
				}
			}
		}
		wanted = slices.DeleteFunc(slices.Clone(wanted), func(t *target) bool { return hits[t] != nil })
	}
	return nil
}

func (s search) scanBlocks(start int64, blocks int, wanted []*target) map[*target]any {
	results := make([]map[*target]any, blocks)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i] = s.scanBlock(start+int64(i)*blockSize, slices.Clone(wanted)) })
	}
	group.Wait()
	hits := map[*target]any{}
	for _, result := range slices.Backward(results) { // so that an earlier block has the last word
		maps.Copy(hits, result)
	}
	return hits
}

func (s search) scanBlock(start int64, wanted []*target) map[*target]any {
	hits := map[*target]any{}
	mac := hmac.New(sha256.New, []byte(s.key))
	message := []byte(s.prefix)
	var digest []byte
	for n := start; n < start+blockSize && len(wanted) > 0; n++ {
		message = append(strconv.AppendInt(message[:len(s.prefix)], n, 10), s.suffix...)
		mac.Reset() // to the keyed state, which it keeps
		mac.Write(message)
		digest = mac.Sum(digest[:0])
		for i, t := range slices.Backward(wanted) {
			if t.sieve != nil && !t.sieve(digest) {
				continue
			}
			if in := t.try(n, digest); in != nil {
				hits[t] = in
				wanted = slices.Delete(wanted, i, i+1)
			}
		}
	}
	return hits
}
