// Package gfs is the Galabet Fair Specification 1.0, as docs/spec/gfs.md states it: commitments, floats, nine games,
// the crash chain, and records with their hashes and signatures.
//
// A server draws a [NewServerSeed] and publishes its commitment. For each bet it calls [Round.Record], and signs the
// record with a [SecretKey]. A player calls [ParseRecord] and [Record.Verify], or [CrashRound.Verify].
// [Round.Play] gives just the outcome.
//
// Every key and every message is text: a seed is hashed as its 64 characters, and is never decoded from hex. Results
// are the same on every processor. A refused value gives a [*FieldError], and JSON that cannot be read or written gives
// an error of package jsjson. The limits are the constants below, and that package's depth.
package gfs

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"strings"
)

// Spec is what a record's field "spec" must hold.
const Spec = "GFS/1.0"

// The limits.
const (
	MaxInteger     = 1<<53 - 1 // a nonce, a cursor, the segments of a wheel
	MaxClientSeed  = 64        // in UTF-16 code units
	MaxFloats      = 1_000_000 // in one call
	MaxChainLength = 10_000_000
)

// A FieldError says which value was refused, and why.
type FieldError struct {
	Field  string // as a record spells it, such as "clientSeed" or "params.mines"
	Reason string
}

func (e *FieldError) Error() string { return e.Field + " " + e.Reason }

func checkHex(field, text string, digits int) error {
	if len(text) != digits || strings.Trim(text, "0123456789abcdef") != "" {
		return &FieldError{field, fmt.Sprintf("is not %d lower-case hex digits", digits)}
	}
	return nil
}

func decodeHex(field, text string, size int) ([]byte, error) {
	if err := checkHex(field, text, hex.EncodedLen(size)); err != nil {
		return nil, err
	}
	return hex.DecodeString(text)
}

func checkWhole(field string, number, least, most float64) error {
	if number != math.Floor(number) || number < least || number > most {
		return &FieldError{field, fmt.Sprintf("is not a whole number from %.0f to %.0f", least, most)}
	}
	return nil
}

func hashText(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

func hmacText(key, message string) []byte {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(message))
	return mac.Sum(nil)
}
