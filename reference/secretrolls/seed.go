package secretrolls

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/rollproof/rollproof/reference/xoshiro"
)

// A Seed is the secret from which a roll is drawn. It prints as [hidden]: use [Seed.Hex].
type Seed [32]byte

// NewSeed draws a seed from the operating system. Take a new one for every roll: revealing a roll reveals its seed.
func NewSeed() Seed {
	var seed Seed
	_, _ = rand.Read(seed[:]) // documented never to fail
	return seed
}

// ParseSeed reads exactly 64 lower-case hex digits.
func ParseSeed(text string) (Seed, error) {
	var seed Seed
	if !hashRule.allows(text) {
		return seed, errors.New("a seed must be " + hashRule.says)
	}
	_, err := hex.Decode(seed[:], []byte(text))
	return seed, err
}

// Hex spells the seed as [ParseSeed] reads it.
func (s Seed) Hex() string {
	return hex.EncodeToString(s[:])
}

// State gives the state of the generator for one roll: the HMAC of [StateMessage] under the raw seed.
func (r Rules) State(s Seed, clientSeed string, nonce int64) ([32]byte, error) {
	if limit := r.version().MaxClientSeed; limit > 0 && len(clientSeed) > limit {
		return [32]byte{}, fmt.Errorf("the client seed has %d bytes, and the limit is %d", len(clientSeed), limit)
	}
	mac := hmac.New(sha256.New, s[:])
	mac.Write(StateMessage(clientSeed, nonce))
	return [32]byte(mac.Sum(nil)), nil
}

// StateMessage gives the message of the HMAC in [Rules.State].
func StateMessage(clientSeed string, nonce int64) []byte {
	return []byte(clientSeed + "\n" + strconv.FormatInt(nonce, 10))
}

// Generator gives the stream that one roll draws from.
func (r Rules) Generator(s Seed, clientSeed string, nonce int64) (*xoshiro.Generator, error) {
	state, err := r.State(s, clientSeed, nonce)
	if err != nil {
		return nil, err
	}
	return xoshiro.New(state)
}

// SeedCommitment gives the hash that is published before a [VerifiableRoll]. Journals do not use it.
func (r Rules) SeedCommitment(s Seed, nonce int64) string {
	return hashOf(func(dst []byte) []byte { return r.AppendSeedCommitmentPreimage(dst, s, nonce) }).String()
}

// AppendSeedCommitmentPreimage appends the bytes whose SHA-256 is the seed commitment.
func (r Rules) AppendSeedCommitmentPreimage(dst []byte, s Seed, nonce int64) []byte {
	if !r.version().CommitsToNonce {
		return slices.Concat(dst, s[:])
	}
	dst = append(dst, "tilttek/dice commitment v2\x00"...)
	return binary.BigEndian.AppendUint64(append(dst, s[:]...), uint64(nonce))
}
