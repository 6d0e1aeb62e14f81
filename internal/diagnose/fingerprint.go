package diagnose

import (
	"crypto/sha256"
	"encoding/base64"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A Fingerprint stands for an answer: the same answers share one. It is 30 bits of the answer's hash.
type Fingerprint string

// NoAnswer is the fingerprint of a crash, a hang, or an answer too large to keep. It is no evidence of anything.
const NoAnswer Fingerprint = "?"

// FingerprintOf gives the fingerprint of an answer.
func FingerprintOf(answer protocol.Answer) Fingerprint {
	if answer.Error != "" && answer.Error != protocol.Internal {
		return Fingerprint(shortHash(5, []byte(answer.Error)))
	}
	out, err := protocol.Canonical(answer.Out)
	if answer.Out == nil || err != nil {
		return NoAnswer
	}
	return Fingerprint(shortHash(5, nil, out))
}

// A Key stands for a case in any vector set: for its operation, its input and its expected answer.
type Key string

// KeyOf gives 48 bits of a case's hash.
func KeyOf(op string, c *vectorfile.Case) Key {
	return Key(shortHash(8, []byte(op), c.In, c.Out, []byte(c.Error)))
}

func shortHash(length int, parts ...[]byte) string {
	hash := sha256.New()
	for _, part := range parts {
		hash.Write(part)
		hash.Write([]byte{0})
	}
	return base64.RawURLEncoding.EncodeToString(hash.Sum(nil))[:length]
}
