package gfs

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"log/slog"
	"unique"

	"github.com/rollproof/rollproof/reference/internal/hide"
)

// A secret is text behind a pointer, which fmt does not follow even in an unexported field, where it calls no method.
type secret struct {
	text unique.Handle[string]
}

// Hex gives the secret itself, to store or to reveal.
func (s secret) Hex() string {
	if s == (secret{}) {
		return ""
	}
	return s.text.Value()
}

// Format prints [hidden], whatever the verb.
func (secret) Format(f fmt.State, _ rune) { fmt.Fprint(f, hide.Text) }

// LogValue is [hidden].
func (secret) LogValue() slog.Value { return slog.StringValue(hide.Text) }

// MarshalText gives Hex, but not to package slog.
func (s secret) MarshalText() ([]byte, error) { return []byte(hide.FromLogs(s.Hex())), nil }

// A ServerSeed is the secret of a server's rounds. It prints as [hidden]. Its method Hex gives its 64 digits, and so
// does encoding/json.
type ServerSeed struct{ secret }

// NewServerSeed draws a seed from the operating system. Once a seed is revealed, play no more with it.
func NewServerSeed() ServerSeed {
	return ServerSeed{secret{unique.Make(hex.EncodeToString(randomSeed()))}}
}

// UnmarshalText reads a seed that was stored.
func (s *ServerSeed) UnmarshalText(text []byte) error {
	if err := checkServerSeed(string(text)); err != nil {
		return err
	}
	s.text = unique.Make(string(text))
	return nil
}

// A SecretKey signs records. It prints as [hidden]. Its method Hex gives the 128 digits that [Record.Sign] takes, and
// so does encoding/json.
type SecretKey struct{ secret }

// NewSecretKey draws a key from the operating system.
func NewSecretKey() SecretKey {
	return SecretKey{secret{unique.Make(hex.EncodeToString(ed25519.NewKeyFromSeed(randomSeed())))}}
}

// UnmarshalText reads a key that was stored.
func (k *SecretKey) UnmarshalText(text []byte) error {
	key := SecretKey{secret{unique.Make(string(text))}}
	if _, err := key.Signer(); err != nil {
		return err
	}
	*k = key
	return nil
}

func randomSeed() []byte {
	seed := make([]byte, 32)
	_, _ = rand.Read(seed) // documented never to fail
	return seed
}
