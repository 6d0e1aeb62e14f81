package gfs

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"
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

// A Round is all that decides one bet. Packages fmt and slog do not print its server seed.
type Round struct {
	ServerSeed string // 64 lower-case hex digits
	ClientSeed string // 1 to 64 UTF-16 code units, without ":"
	Nonce      int64  // 0 to MaxInteger
}

// Message gives the text that is hashed for one digest. The key is the text of the server seed.
func (r Round) Message(cursor int64) string {
	return string(r.appendMessage(nil, cursor))
}

func (r Round) appendMessage(dst []byte, cursor int64) []byte {
	dst = append(append(dst, r.ClientSeed...), ':')
	dst = append(strconv.AppendInt(dst, r.Nonce, 10), ':')
	return strconv.AppendInt(dst, cursor, 10)
}

// Digest gives the round's 32 bytes at a cursor, which counts from 0.
func (r Round) Digest(cursor int64) ([]byte, error) {
	if err := cmp.Or(r.check(), checkWhole("cursor", float64(cursor), 0, MaxInteger)); err != nil {
		return nil, err
	}
	return r.digests(cursor, cursor), nil
}

// digests joins those from one cursor to another.
func (r Round) digests(first, last int64) []byte {
	mac := hmac.New(sha256.New, []byte(r.ServerSeed))
	stream, message := make([]byte, 0, (last-first+1)*sha256.Size), make([]byte, 0, MaxClientSeed)
	for cursor := first; cursor <= last; cursor++ {
		if cursor > first { // the first Reset is costly, and most games need one digest
			mac.Reset()
		}
		mac.Write(r.appendMessage(message, cursor))
		stream = mac.Sum(stream)
	}
	return stream
}

// Floats gives the round's first count floats, each at least 0 and below 1, and the cursor of the last digest read.
func (r Round) Floats(count int64) (floats []float64, cursor int64, err error) {
	if err := cmp.Or(checkWhole("count", float64(count), 1, MaxFloats), r.check()); err != nil {
		return nil, 0, err
	}
	cursor = (count - 1) / floatsPerDigest
	stream := r.digests(0, cursor)
	floats = make([]float64, count)
	for i := range floats {
		floats[i] = float64(binary.BigEndian.Uint32(stream[4*i:])) / (1 << 32)
	}
	return floats, cursor, nil
}

func (r Round) check() error {
	return cmp.Or(checkServerSeed(r.ServerSeed), checkClientSeed(r.ClientSeed), checkNonce(float64(r.Nonce)))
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
