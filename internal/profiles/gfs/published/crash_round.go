package published

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/gfs"
)

const defaultCrashEdge = 0.01

// A link is a hash of a crash chain, as its 64 hex digits, since that text is what gets hashed.
type link [2 * sha256.Size]byte

// earlier gives the hash of the game before.
func (l *link) earlier() (before link) {
	sum := sha256.Sum256(l[:])
	hex.Encode(before[:], sum[:])
	return before
}

func (l link) String() string { return string(l[:]) }

// A crashRound is what a round, or a row of a crash history, says.
type crashRound struct {
	hash      link
	chain     string
	index     int64 // 0 if it does not say which game of its chain it is
	salts     []string
	ownSalt   bool
	edge      float64
	claimed   float64
	hasResult bool
	voided    bool
	computed  []float64 // by salt
}

func readCrashRound(item verify.Object, salts []string, edge float64) (*crashRound, error) {
	r := &crashRound{
		salts: salts, edge: edge, ownSalt: item.Has("salt"), hasResult: item.Has("result"),
		chain: verify.Unquoted(item.Value("chainId")), voided: string(item.Value("voided")) == "true",
	}
	var errs [5]error
	var hash string
	hash, errs[0] = item.Text("gameHash")
	if item.Has("index") {
		r.index, errs[1] = integerAt(item, "index", 1, gfs.MaxChainLength)
	}
	if r.ownSalt {
		r.salts = make([]string, 1)
		r.salts[0], errs[2] = item.Text("salt")
	}
	if item.Has(houseEdge) {
		r.edge, errs[3] = numberAt(item, houseEdge)
	}
	if r.hasResult {
		r.claimed, errs[4] = numberAt(item, "result")
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	if len(r.chain) > longestChainID {
		return nil, fmt.Errorf("chainId is too long: the limit is %d bytes", longestChainID)
	}
	if len(r.salts) == 0 {
		return nil, protocol.Error{
			Message: "a crash result follows from the salt of its chain, which the file does not have",
			Hint:    "give the salt that the casino published as --salt TEXT, and the terminating hash as --head HASH",
		}
	}
	for _, salt := range r.salts {
		point, err := gfs.Crash(hash, salt, r.edge)
		if err != nil {
			return nil, err
		}
		r.computed = append(r.computed, point.Result)
	}
	copy(r.hash[:], hash)
	return r, nil
}

const longestChainID = 200

// fits tells whether the result is that of one of the salts. A round without a result contradicts none.
func (r *crashRound) fits(salt int) bool { return !r.hasResult || r.claimed == r.computed[salt] }

func (r *crashRound) label() string {
	if r.index == 0 {
		return fmt.Sprintf("game hash %.12s…", r.hash)
	}
	return "game " + strconv.FormatInt(r.index, 10) + ofChain(r.chain)
}

func ofChain(name string) string {
	if name == "" {
		return ""
	}
	return " of chain " + name
}

func (r *crashRound) wrongResult(salt int) string {
	return fmt.Sprintf("The game hash gives %s, and not the result %s.", spell(r.computed[salt]), spell(r.claimed))
}

func (r *crashRound) roll(salt int, holds bool) verify.Roll {
	roll := verify.Roll{Expression: "crash", Holds: holds}
	roll.Inputs = []verify.Input{{Name: "gameHash", Value: r.hash.String()}}
	if r.index != 0 {
		roll.Context = r.label()
	}
	if r.hasResult {
		roll.Result = spell(r.claimed)
	}
	if r.claimed != r.computed[salt] {
		roll.Computed = spell(r.computed[salt])
	}
	return roll
}
