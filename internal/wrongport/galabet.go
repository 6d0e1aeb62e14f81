package wrongport

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/internal/textfile"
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
	gfs.Round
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

// GalabetSet reads the GFS 1.0 vectors that Galabet publishes, and puts all that they state into a set.
func GalabetSet(dir string) (*vectorfile.Set, error) {
	var rounds, crash, signed galabetFile
	err := errors.Join(rounds.read(dir, "gfs-1.0.json"), crash.read(dir, "gfs-1.0-crash.json"), signed.read(dir, "gfs-1.0-sign.json"))
	if err != nil {
		return nil, err
	}
	c := collector{cases: map[string][]vectorfile.Case{}}
	c.addRounds(rounds)
	c.addCrash(crash)
	for _, e := range signed.Items {
		record := ops.GFSRecordIn{Record: string(e.Record)}
		c.add("gfs.record_hash", record, ops.HashOut{Hash: fmt.Sprintf("%x", sha256.Sum256([]byte(e.Payload)))})
		c.add("gfs.sign", ops.GFSSignIn{GFSRecordIn: record, SecretKey: signed.TestSecretKey}, ops.GFSSignOut{Signature: e.Signature, Signer: e.Signer})
	}
	if c.err != nil {
		return nil, c.err
	}
	var files []vectorfile.Contents
	for _, op := range slices.Sorted(maps.Keys(c.cases)) {
		files = append(files, vectorfile.Contents{Op: op, Cases: c.cases[op]})
	}
	return vectorfile.New(nil, files...)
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

// A collector gathers cases by operation.
type collector struct {
	cases map[string][]vectorfile.Case
	err   error
}

func (c *collector) addRounds(f galabetFile) {
	for _, e := range f.Commitments {
		c.add("gfs.commitment", ops.GFSCommitmentIn{ServerSeed: e.ServerSeed}, ops.CommitmentOut{Commitment: e.Commitment})
	}
	for _, e := range f.Digests {
		c.add("gfs.digest", ops.GFSDigestIn{GFSPair: ops.GFSPair(e.Round), Cursor: e.Cursor}, ops.GFSDigestOut{Digest: e.Digest})
	}
	for _, e := range f.Floats {
		c.add("gfs.floats", ops.GFSFloatsIn{GFSPair: ops.GFSPair(e.Round), Count: int64(len(e.Floats))}, ops.GFSFloatsOut{Floats: e.Floats, Cursor: e.Cursor})
	}
	for _, e := range f.Games {
		c.add("gfs.game", ops.GFSGameIn{GFSPair: ops.GFSPair(e.Round), Game: e.Game, Params: e.Params}, ops.GFSGameOut{Result: e.Result, Cursor: e.Cursor})
	}
}

func (c *collector) addCrash(f galabetFile) {
	hashes := []string{f.TerminatingHash}
	for _, e := range f.Games {
		c.add("gfs.crash", ops.GFSCrashIn{GameHash: e.GameHash, Salt: e.Salt, HouseEdge: e.HouseEdge}, map[string]any{"result": e.Result})
		if e.Index == len(hashes) {
			hashes = append(hashes, e.GameHash)
		}
	}
	c.add("gfs.chain", ops.GFSChainIn{Secret: f.Secret, Length: int64(len(hashes) - 1)}, ops.GFSChainOut{Hashes: hashes})
}

// add requires that the reference passes the case. Otherwise every wrong port would seem to be caught.
func (c *collector) add(op string, typedIn, typedOut any) {
	in, inErr := vectorfile.Marshal(typedIn)
	out, outErr := vectorfile.Marshal(typedOut)
	id := fmt.Sprintf("%s/published-%d", op, len(c.cases[op]))
	if c.err = cmp.Or(c.err, inErr, outErr); c.err == nil && harness.Judge(ops.Answer{Out: out}, ops.Find(op).Answer(in)) != nil {
		c.err = fmt.Errorf("the reference does not give the published answer to %s %s", op, in)
	}
	c.cases[op] = append(c.cases[op], vectorfile.Case{ID: id, Comment: "published by Galabet", In: in, Out: out})
}
