package diagnose

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A Fingerprint stands for an answer as a JSON value: key order, the spelling of numbers and the message do not count.
// It is 30 bits of the answer's hash, after a mark that tells how likely two ports are to share the answer by chance.
type Fingerprint string

// NoAnswer is the fingerprint of a crash, a hang, or an answer too large to keep. It is no evidence of anything.
const NoAnswer Fingerprint = "?"

// The marks. Any other answer, such as a text or a list of numbers, has none.
const (
	refusalMark = "!" // a kind of error
	verdictMark = "~" // what a check found: booleans, faults or problems
	hashMark    = "#" // holds a hash, which no two faults share by chance
)

// FingerprintOf gives the fingerprint of an answer.
func FingerprintOf(answer protocol.Answer) Fingerprint {
	out := answer.Out.Clone()
	if answer.Error == protocol.Internal || answer.Error == "" && out.Canonicalize() != nil {
		return NoAnswer
	}
	mark := ""
	switch {
	case answer.Error != "":
		mark = refusalMark
	case holdsHash(out):
		mark = hashMark
	case isVerdict(out):
		mark = verdictMark
	}
	return Fingerprint(mark + shortHash(5, []byte(answer.Error), out))
}

func (f Fingerprint) has(mark string) bool { return strings.HasPrefix(string(f), mark) }

func holdsHash(out []byte) bool {
	const shortest = 32 // a roll id
	for word := range bytes.SplitSeq(out, []byte(`"`)) {
		if len(word) >= shortest && len(bytes.Trim(word, "0123456789abcdef")) == 0 {
			return true
		}
	}
	return false
}

// isVerdict takes canonical JSON.
func isVerdict(out []byte) bool {
	return bytes.HasPrefix(out, []byte(`{"faults":`)) || bytes.HasPrefix(out, []byte(`{"problems":`)) ||
		bytes.HasSuffix(out, []byte(":true}")) || bytes.HasSuffix(out, []byte(":false}"))
}

// A Key stands for a case in any vector set: for its operation, its input and its expected answer.
type Key string

// KeyOf gives 48 bits of a case's hash.
func KeyOf(op string, c *vectorfile.Case) Key {
	return Observe(op, c).Key
}

// An Observation is what a port said to one case.
type Observation struct {
	Op            string
	Key           Key
	Expected, Got Fingerprint // the same if it passed
}

// Observe gives the observation of a case that passed.
func Observe(op string, c *vectorfile.Case) Observation {
	expected := FingerprintOf(protocol.Answer{Out: c.Out, Error: c.Error})
	return Observation{op, Key(shortHash(8, []byte(op), c.In, []byte(expected))), expected, expected}
}

func (o Observation) passed() bool { return o.Got == o.Expected }

// weak tells whether many faults would give this wrong answer: it is a refusal, a verdict, or the plain acceptance of
// what must be refused.
func (o Observation) weak() bool {
	return o.Got.has(refusalMark) || o.Got.has(verdictMark) || o.Expected.has(refusalMark)
}

// Stamp stands for all that a pitfall's fingerprints were made from, the reference apart: its patch, and the cases of
// its profile.
func Stamp(p *profile.Pitfall, cases []Key) string {
	parts := [][]byte{[]byte(p.First), []byte(p.Patch)}
	for _, key := range cases {
		parts = append(parts, []byte(key))
	}
	return shortHash(8, parts...)
}

func shortHash(length int, parts ...[]byte) string {
	hash := sha256.New()
	for _, part := range parts {
		hash.Write(part)
		hash.Write([]byte{0})
	}
	return base64.RawURLEncoding.EncodeToString(hash.Sum(nil))[:length]
}
