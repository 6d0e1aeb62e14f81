package gfs

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
)

// Chain gives the hashes of a crash chain: at 0 the terminating hash, which is published, and at k the hash of game k.
// The last is the secret itself. Each hash takes 80 bytes of memory.
func Chain(secret string, length int64) ([]string, error) {
	err := cmp.Or(checkHex("secret", secret, 64), checkWhole("length", float64(length), 1, MaxChainLength))
	if err != nil {
		return nil, err
	}
	hashes := make([]string, length+1)
	hashes[0] = secret
	for i := range length {
		hashes[i+1] = hashText(hashes[i])
	}
	slices.Reverse(hashes)
	return hashes, nil
}

// A CrashPoint is the result of a crash game, with the values that lead to it.
type CrashPoint struct {
	Digest   []byte   // HMAC-SHA256 of the salt, with the text of the game hash as the key
	H        uint64   // its first 52 bits
	Quotient *big.Int // (100 × 2^52 × 10^6) div (H+1)
	Result   float64  // the multiplier, 1 or more
}

// Crash plays one game of a chain. The salt is any text, and the house edge is at least 0 and below 1.
func Crash(gameHash, salt string, edge float64) (CrashPoint, error) {
	if err := checkHex("gameHash", gameHash, 64); err != nil {
		return CrashPoint{}, err
	}
	if inRange := edge >= 0 && edge < 1; !inRange {
		return CrashPoint{}, &FieldError{"houseEdge", "is not at least 0 and below 1"}
	}
	digest := hmacText(gameHash, salt)
	h := binary.BigEndian.Uint64(digest) >> 12
	quotient := new(big.Int).Lsh(big.NewInt(100*1e6), 52)
	quotient.Quo(quotient, new(big.Int).SetUint64(h+1))
	nearest, _ := quotient.Float64()
	cents := math.Floor(nearest / 1e6 * (1 - edge))
	return CrashPoint{digest, h, quotient, max(100, cents) / 100}, nil
}

// A CrashRound is one game of a chain, as it is published once it has been played.
type CrashRound struct {
	GameHash  string  `json:"gameHash"`
	Salt      string  `json:"salt"`
	HouseEdge float64 `json:"houseEdge"`
	Result    float64 `json:"result"`
}

// Verify checks a round against a hash that was published before it, so many links back in its chain: 1 for the game
// before, and the game's number for the terminating hash. Its faults are [WrongChain] and [WrongResult].
func (c CrashRound) Verify(earlierHash string, links int64) ([]Fault, error) {
	point, err := Crash(c.GameHash, c.Salt, c.HouseEdge)
	err = cmp.Or(err, checkHex("earlierHash", earlierHash, 64), checkWhole("links", float64(links), 1, MaxChainLength))
	if err != nil {
		return nil, err
	}
	hash := c.GameHash
	for range links {
		hash = hashText(hash)
	}
	var v Verdict
	v.report(WrongChain, hash != earlierHash)
	v.report(WrongResult, c.Result != point.Result)
	return v.Faults, nil
}
