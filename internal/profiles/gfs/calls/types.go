// Package calls puts the operations of GFS to the reference: their types, answers, scope and steps.
package calls

import (
	"errors"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/reference/decimal"
	"github.com/rollproof/rollproof/reference/gfs"
)

// The inputs and outputs of the profile gfs, as docs/spec/protocol.md lists them.
type (
	// TextOut carries JSON text that must be exact to the byte.
	TextOut struct {
		Text string `json:"text"`
	}

	// CommitmentOut is the output of gfs.commitment.
	CommitmentOut struct {
		Commitment string `json:"commitment"`
	}

	// HashOut is the output of gfs.record_hash.
	HashOut struct {
		Hash string `json:"hash"`
	}

	// A Pair is a [gfs.Round] on the wire.
	Pair struct {
		ServerSeed string `json:"server_seed"`
		ClientSeed string `json:"client_seed"`
		Nonce      int64  `json:"nonce,string"`
	}

	// CommitmentIn is the input of gfs.commitment.
	CommitmentIn struct {
		ServerSeed string `json:"server_seed"`
	}
	// DigestIn is the input of gfs.digest.
	DigestIn struct {
		Pair
		Cursor int64 `json:"cursor"`
	}
	// DigestOut is the output of gfs.digest.
	DigestOut struct {
		Digest string `json:"digest"`
	}
	// FloatsIn is the input of gfs.floats.
	FloatsIn struct {
		Pair
		Count int64 `json:"count"`
	}
	// FloatsOut is the output of gfs.floats.
	FloatsOut struct {
		Floats []float64 `json:"floats"`
		Cursor int64     `json:"cursor"`
	}
	// GameIn is the input of gfs.game.
	GameIn struct {
		Pair
		Game   gfs.Game       `json:"game"`
		Params jsontext.Value `json:"params"`
	}
	// GameOut is the output of gfs.game.
	GameOut struct {
		Result any   `json:"result"`
		Cursor int64 `json:"cursor"`
	}

	// ChainIn is the input of gfs.chain.
	ChainIn struct {
		Secret string `json:"secret"`
		Length int64  `json:"length"`
	}
	// ChainOut is the output of gfs.chain.
	ChainOut struct {
		Hashes []string `json:"hashes"`
	}
	// CrashIn is the input of gfs.crash.
	CrashIn struct {
		GameHash  string  `json:"game_hash"`
		Salt      string  `json:"salt"`
		HouseEdge float64 `json:"house_edge"`
	}
	// CrashOut is the output of gfs.crash.
	CrashOut struct {
		Result float64 `json:"result"`
	}

	// CanonicalIn is the input of gfs.canonical.
	CanonicalIn struct {
		Text string `json:"text"`
	}
	// RecordIn is the input of gfs.record_hash and gfs.verify.
	RecordIn struct {
		Record string `json:"record"`
	}
	// SignIn is the input of gfs.sign.
	SignIn struct {
		RecordIn
		SecretKey string `json:"secret_key"`
	}
	// SignOut is the output of gfs.sign.
	SignOut struct {
		Signature string `json:"signature"`
		Signer    string `json:"signer"`
	}
	// VerifyOut is the output of gfs.verify.
	VerifyOut struct {
		Faults []gfs.Fault `json:"faults"`
	}
)

// UnmarshalJSON reads the edge as the nearest double at any length in scope, which package json alone does not.
func (in *CrashIn) UnmarshalJSON(text []byte) error {
	type fields CrashIn
	return json.Unmarshal(text, (*fields)(in), exactDoubles)
}

var exactDoubles = json.WithUnmarshalers(json.UnmarshalFunc(func(text []byte, double *float64) error {
	if jsontext.Value(text).Kind() != '0' {
		return errors.New("it is not a number")
	}
	if *double = decimal.Float(string(text)); math.IsInf(*double, 0) {
		return errors.New("it is beyond a double")
	}
	return textScope(string(text))
}))
