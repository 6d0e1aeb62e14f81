package gfs

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
)

const floatsPerDigest = 8

// Commitment gives the hash that a server publishes before it uses a seed.
func Commitment(serverSeed string) (string, error) {
	if err := checkServerSeed(serverSeed); err != nil {
		return "", err
	}
	return hashText(serverSeed), nil
}

// A Round is all that decides one bet.
type Round struct {
	ServerSeed string // 64 lower-case hex digits
	ClientSeed string // 1 to 64 UTF-16 code units, without ":"
	Nonce      int64  // 0 to MaxInteger
}

// Message gives the text that is hashed for one digest. The key is the text of the server seed.
func (r Round) Message(cursor int64) string {
	return fmt.Sprintf("%s:%d:%d", r.ClientSeed, r.Nonce, cursor)
}

// Digest gives the round's 32 bytes at a cursor, which counts from 0.
func (r Round) Digest(cursor int64) ([]byte, error) {
	err := cmp.Or(
		checkServerSeed(r.ServerSeed),
		checkClientSeed(r.ClientSeed),
		checkNonce(float64(r.Nonce)),
		checkWhole("cursor", float64(cursor), 0, MaxInteger),
	)
	if err != nil {
		return nil, err
	}
	return hmacText(r.ServerSeed, r.Message(cursor)), nil
}

// Floats gives the round's first count floats, each at least 0 and below 1, and the cursor of the last digest read.
func (r Round) Floats(count int64) (floats []float64, cursor int64, err error) {
	if err := checkWhole("count", float64(count), 1, MaxFloats); err != nil {
		return nil, 0, err
	}
	cursor = (count - 1) / floatsPerDigest
	var stream []byte
	for c := range cursor + 1 {
		digest, err := r.Digest(c)
		if err != nil {
			return nil, 0, err
		}
		stream = append(stream, digest...)
	}
	floats = make([]float64, count)
	for i := range floats {
		floats[i] = float64(binary.BigEndian.Uint32(stream[4*i:])) / (1 << 32)
	}
	return floats, cursor, nil
}

func checkServerSeed(seed string) error {
	return checkHex("serverSeed", seed, 64)
}

func checkClientSeed(seed string) error {
	if length := len(utf16.Encode([]rune(seed))); length < 1 || length > MaxClientSeed {
		return &FieldError{"clientSeed", fmt.Sprintf("has %d UTF-16 code units, not 1 to %d", length, MaxClientSeed)}
	}
	if strings.Contains(seed, ":") {
		return &FieldError{"clientSeed", "holds a colon"}
	}
	return nil
}

func checkNonce(nonce float64) error {
	return checkWhole("nonce", nonce, 0, MaxInteger)
}
