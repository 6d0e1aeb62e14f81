package gfs_test

import (
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/jsjson"
)

// readPublished reads one of Galabet's own vector files, which are not part of this project.
func readPublished(t *testing.T, name string, into any) {
	t.Helper()
	dir := os.Getenv("GFS_VECTORS_DIR")
	if dir == "" {
		t.Skip("GFS_VECTORS_DIR does not name the folder of the published vectors")
	}
	text, err := os.ReadFile(filepath.Join(dir, name))
	if err == nil {
		err = json.Unmarshal(text, into, json.MatchCaseInsensitiveNames(true))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func agree(t *testing.T, entry any, err error, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%+v: error %v (-published +ours):\n%s", entry, err, diff)
	}
}

func TestPublishedRounds(t *testing.T) {
	type entry struct {
		ServerSeed, ClientSeed string
		Nonce                  int64
		Commitment, Digest     string
		Cursor                 int64
		Floats                 []float64
		Game                   gfs.Game
		Params                 gfs.Params
		Result                 any
	}
	round := func(e entry) gfs.Round {
		return gfs.Round{ServerSeed: e.ServerSeed, ClientSeed: e.ClientSeed, Nonce: e.Nonce}
	}
	var file struct {
		Counts                              map[string]int
		Commitments, Digests, Floats, Games []entry
	}
	readPublished(t, "gfs-1.0.json", &file)
	agree(t, "counts", nil, file.Counts, map[string]int{
		"commitments": len(file.Commitments), "digests": len(file.Digests), "floats": len(file.Floats), "games": len(file.Games),
	})
	for _, e := range file.Commitments {
		commitment, err := gfs.Commitment(e.ServerSeed)
		agree(t, e, err, e.Commitment, commitment)
	}
	for _, e := range file.Digests {
		digest, err := round(e).Digest(e.Cursor)
		agree(t, e, err, e.Digest, hex.EncodeToString(digest))
	}
	for _, e := range file.Floats {
		floats, cursor, err := round(e).Floats(int64(len(e.Floats)))
		agree(t, e, err, []any{e.Floats, e.Cursor}, []any{floats, cursor})
	}
	for _, e := range file.Games {
		outcome, err := round(e).Play(e.Game, e.Params)
		want, wantErr := jsjson.Canonical(e.Result)
		got, gotErr := outcome.ResultJSON()
		agree(t, e, errors.Join(err, wantErr, gotErr), []any{want, e.Cursor}, []any{got, outcome.Cursor})
	}
}

func TestPublishedCrash(t *testing.T) {
	var file struct {
		Secret, TerminatingHash string
		Length                  int64
		Games                   []struct {
			Index                        int
			GameHash, PreviousHash, Salt string
			HouseEdge, Result            float64
		}
	}
	readPublished(t, "gfs-1.0-crash.json", &file)
	hashes, err := gfs.Chain(file.Secret, file.Length)
	if err != nil || len(file.Games) == 0 {
		t.Fatalf("%d games, error %v", len(file.Games), err)
	}
	agree(t, "the chain", nil, file.TerminatingHash, hashes[0])
	for _, e := range file.Games {
		point, err := gfs.Crash(e.GameHash, e.Salt, e.HouseEdge)
		agree(t, e, err, []any{e.PreviousHash, e.GameHash, e.Result},
			[]any{hashes[e.Index-1], hashes[e.Index], point.Result})
	}
}

func TestPublishedSignatures(t *testing.T) {
	var file struct {
		TestSecretKey string
		Items         []struct {
			Record                     gfs.Record
			Payload, Signature, Signer string
		}
	}
	readPublished(t, "gfs-1.0-sign.json", &file)
	if len(file.Items) == 0 {
		t.Fatal("the file has no items")
	}
	for _, e := range file.Items {
		payload, payloadErr := e.Record.Payload()
		signature, signer, err := e.Record.Sign(file.TestSecretKey)
		agree(t, e, errors.Join(payloadErr, err), []string{e.Payload, e.Signature, e.Signer},
			[]string{payload, signature, signer})
	}
}
