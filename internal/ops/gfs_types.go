package ops

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/reference/gfs"
)

// The inputs and outputs of the profile gfs, as docs/spec/protocol.md lists them.
type (
	// A GFSPair is a [gfs.Round] on the wire.
	GFSPair struct {
		ServerSeed string `json:"server_seed"`
		ClientSeed string `json:"client_seed"`
		Nonce      int64  `json:"nonce,string"`
	}

	// GFSCommitmentIn is the input of gfs.commitment.
	GFSCommitmentIn struct {
		ServerSeed string `json:"server_seed"`
	}
	// GFSDigestIn is the input of gfs.digest.
	GFSDigestIn struct {
		GFSPair
		Cursor int64 `json:"cursor"`
	}
	// GFSDigestOut is the output of gfs.digest.
	GFSDigestOut struct {
		Digest string `json:"digest"`
	}
	// GFSFloatsIn is the input of gfs.floats.
	GFSFloatsIn struct {
		GFSPair
		Count int64 `json:"count"`
	}
	// GFSFloatsOut is the output of gfs.floats.
	GFSFloatsOut struct {
		Floats []float64 `json:"floats"`
		Cursor int64     `json:"cursor"`
	}
	// GFSGameIn is the input of gfs.game.
	GFSGameIn struct {
		GFSPair
		Game   gfs.Game       `json:"game"`
		Params jsontext.Value `json:"params"`
	}
	// GFSGameOut is the output of gfs.game.
	GFSGameOut struct {
		Result any   `json:"result"`
		Cursor int64 `json:"cursor"`
	}

	// GFSChainIn is the input of gfs.chain.
	GFSChainIn struct {
		Secret string `json:"secret"`
		Length int64  `json:"length"`
	}
	// GFSChainOut is the output of gfs.chain.
	GFSChainOut struct {
		Hashes []string `json:"hashes"`
	}
	// GFSCrashIn is the input of gfs.crash.
	GFSCrashIn struct {
		GameHash  string  `json:"game_hash"`
		Salt      string  `json:"salt"`
		HouseEdge float64 `json:"house_edge"`
	}
	// GFSCrashOut is the output of gfs.crash.
	GFSCrashOut struct {
		Result float64 `json:"result"`
	}

	// GFSCanonicalIn is the input of gfs.canonical.
	GFSCanonicalIn struct {
		Text string `json:"text"`
	}
	// GFSRecordIn is the input of gfs.record_hash and gfs.verify.
	GFSRecordIn struct {
		Record string `json:"record"`
	}
	// GFSSignIn is the input of gfs.sign.
	GFSSignIn struct {
		GFSRecordIn
		SecretKey string `json:"secret_key"`
	}
	// GFSSignOut is the output of gfs.sign.
	GFSSignOut struct {
		Signature string `json:"signature"`
		Signer    string `json:"signer"`
	}
	// GFSVerifyOut is the output of gfs.verify.
	GFSVerifyOut struct {
		Faults []gfs.Fault `json:"faults"`
	}
)
