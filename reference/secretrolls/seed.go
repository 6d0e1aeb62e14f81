package secretrolls

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"

	"github.com/rollproof/rollproof/reference/xoshiro"
)

// MaxClientSeed is the length of the longest client seed, in bytes.
const MaxClientSeed = 256

// A Seed is the secret from which a roll is drawn.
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
func (s Seed) State(clientSeed string, nonce int64) ([32]byte, error) {
	if len(clientSeed) > MaxClientSeed {
		return [32]byte{}, fmt.Errorf("the client seed has %d bytes, and the limit is %d", len(clientSeed), MaxClientSeed)
	}
	mac := hmac.New(sha256.New, s[:])
	mac.Write(StateMessage(clientSeed, nonce))
	return [32]byte(mac.Sum(nil)), nil
}

// StateMessage gives the message of the HMAC in [Seed.State].
func StateMessage(clientSeed string, nonce int64) []byte {
	return []byte(clientSeed + "\n" + strconv.FormatInt(nonce, 10))
}

// Generator gives the stream that one roll draws from.
func (s Seed) Generator(clientSeed string, nonce int64) (*xoshiro.Generator, error) {
	state, err := s.State(clientSeed, nonce)
	if err != nil {
		return nil, err
	}
	return xoshiro.New(state)
}

// Commitment gives the seed commitment of tilttek/dice. Journals do not use it.
func (s Seed) Commitment(nonce int64) string {
	return hashOf(func(dst []byte) []byte { return s.AppendCommitmentPreimage(dst, nonce) }).String()
}

// AppendCommitmentPreimage appends the bytes whose SHA-256 is [Seed.Commitment].
func (s Seed) AppendCommitmentPreimage(dst []byte, nonce int64) []byte {
	dst = append(dst, "tilttek/dice commitment v2\x00"...)
	return binary.BigEndian.AppendUint64(append(dst, s[:]...), uint64(nonce))
}
