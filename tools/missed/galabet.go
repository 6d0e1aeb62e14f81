package main

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/cli/textfile"
	"github.com/rollproof/rollproof/internal/profile"
	gfsprofile "github.com/rollproof/rollproof/internal/profiles/gfs"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/reference/gfs"
)

const maxGalabetFile = 64 << 20

// A galabetFile has the members of all three of Galabet's files, and a galabetEntry those of all their lists.
type galabetFile struct {
	Commitments, Digests, Floats, Games, Items []galabetEntry
	Secret, TerminatingHash, TestSecretKey     string
}

type galabetEntry struct {
	ServerSeed, ClientSeed     string
	Nonce                      int64
	Game                       gfs.Game
	Params, Result, Record     jsontext.Value
	Commitment, Digest         string
	Cursor                     int64
	Floats                     []float64
	Index                      int
	GameHash, Salt             string
	HouseEdge                  float64
	Payload, Signature, Signer string
}

func (e galabetEntry) pair() calls.Pair {
	return calls.Pair{ServerSeed: e.ServerSeed, ClientSeed: e.ClientSeed, Nonce: e.Nonce}
}

// publishedCases reads the GFS 1.0 vectors that Galabet publishes, and makes a case of all that they state.
func publishedCases(dir string) ([]vectorfile.Case, error) {
	var rounds, crash, signed galabetFile
	err := errors.Join(rounds.read(dir, "gfs-1.0.json"), crash.read(dir, "gfs-1.0-crash.json"),
		signed.read(dir, "gfs-1.0-sign.json"))
	if err != nil {
		return nil, err
	}
	c := collector{spec: gfsprofile.Profile.Newest()}
	c.addRounds(rounds)
	c.addCrash(crash)
	for _, e := range signed.Items {
		record := calls.RecordIn{Record: string(e.Record)}
		c.add("gfs.record_hash", record, calls.HashOut{Hash: fmt.Sprintf("%x", sha256.Sum256([]byte(e.Payload)))})
		c.add("gfs.sign", calls.SignIn{RecordIn: record, SecretKey: signed.TestSecretKey},
			calls.SignOut{Signature: e.Signature, Signer: e.Signer})
	}
	return c.cases, c.err
}

func (f *galabetFile) read(dir, name string) error {
	text, err := textfile.ReadFile(filepath.Join(dir, name), maxGalabetFile)
	if err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(text), f, json.MatchCaseInsensitiveNames(true)); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// A collector gathers cases.
type collector struct {
	spec  *profile.Spec
	cases []vectorfile.Case
	err   error
}

func (c *collector) addRounds(f galabetFile) {
	for _, e := range f.Commitments {
		c.add("gfs.commitment", calls.CommitmentIn{ServerSeed: e.ServerSeed},
			calls.CommitmentOut{Commitment: e.Commitment})
	}
	for _, e := range f.Digests {
		c.add("gfs.digest", calls.DigestIn{Pair: e.pair(), Cursor: e.Cursor}, calls.DigestOut{Digest: e.Digest})
	}
	for _, e := range f.Floats {
		c.add("gfs.floats", calls.FloatsIn{Pair: e.pair(), Count: int64(len(e.Floats))},
			calls.FloatsOut{Floats: e.Floats, Cursor: e.Cursor})
	}
	for _, e := range f.Games {
		c.add("gfs.game", calls.GameIn{Pair: e.pair(), Game: e.Game, Params: e.Params},
			calls.GameOut{Result: e.Result, Cursor: e.Cursor})
	}
}

func (c *collector) addCrash(f galabetFile) {
	hashes := []string{f.TerminatingHash}
	for _, e := range f.Games {
		c.add("gfs.crash", calls.CrashIn{GameHash: e.GameHash, Salt: e.Salt, HouseEdge: e.HouseEdge},
			map[string]any{"result": e.Result})
		if e.Index == len(hashes) {
			hashes = append(hashes, e.GameHash)
		}
	}
	c.add("gfs.chain", calls.ChainIn{Secret: f.Secret, Length: int64(len(hashes) - 1)}, calls.ChainOut{Hashes: hashes})
}

// add requires that the reference passes the case. Otherwise every wrong port would seem to be caught.
func (c *collector) add(op string, typedIn, typedOut any) {
	in, inErr := protocol.Marshal(typedIn)
	out, outErr := protocol.Marshal(typedOut)
	id := fmt.Sprintf("%s/published-%d", op, len(c.cases))
	if c.err = cmp.Or(c.err, inErr, outErr); c.err == nil &&
		!protocol.Same(protocol.Answer{Out: out}, c.spec.Op(op).Answer(in)) {
		c.err = fmt.Errorf("the reference does not give the published answer to %s %s", op, in)
	}
	c.cases = append(c.cases, vectorfile.Case{ID: id, Comment: "published by Galabet", In: in, Out: out})
}
