package ops

import (
	"encoding/hex"

	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/jsjson"
)

func gfsCommitment(in GFSCommitmentIn) (CommitmentOut, error) {
	commitment, err := gfs.Commitment(in.ServerSeed)
	return CommitmentOut{commitment}, err
}

func gfsDigest(in GFSDigestIn) (GFSDigestOut, error) {
	digest, err := gfs.Round(in.GFSPair).Digest(in.Cursor)
	return GFSDigestOut{hex.EncodeToString(digest)}, err
}

func gfsFloats(in GFSFloatsIn) (GFSFloatsOut, error) {
	if err := checkCount("count", in.Count); err != nil {
		return GFSFloatsOut{}, err
	}
	floats, cursor, err := gfs.Round(in.GFSPair).Floats(in.Count)
	return GFSFloatsOut{floats, cursor}, err
}

func gfsGame(in GFSGameIn) (GFSGameOut, error) {
	outcome, err := in.Play()
	return GFSGameOut{outcome.Result, outcome.Cursor}, err
}

// Play plays the game on the reference.
func (in GFSGameIn) Play() (gfs.Outcome, error) {
	value, err := in.params()
	if err != nil {
		return gfs.Outcome{}, err
	}
	params, err := in.Game.ReadParams(value)
	if err != nil {
		return gfs.Outcome{}, err
	}
	return gfs.Round(in.GFSPair).Play(in.Game, params)
}

func (in GFSGameIn) params() (any, error) {
	if in.Params == nil {
		return nil, nil
	}
	return jsjson.Parse(string(in.Params))
}

func gfsChain(in GFSChainIn) (GFSChainOut, error) {
	if err := checkCount("length", in.Length); err != nil {
		return GFSChainOut{}, err
	}
	hashes, err := gfs.Chain(in.Secret, in.Length)
	return GFSChainOut{hashes}, err
}

func gfsCrash(in GFSCrashIn) (GFSCrashOut, error) {
	point, err := gfs.Crash(in.GameHash, in.Salt, in.HouseEdge)
	return GFSCrashOut{point.Result}, err
}

func gfsCanonical(in GFSCanonicalIn) (TextOut, error) {
	text, err := jsjson.Canonicalize(in.Text)
	return TextOut{text}, err
}

func gfsRecordHash(in GFSRecordIn) (HashOut, error) {
	record, err := gfs.ParseRecord(in.Record)
	if err != nil {
		return HashOut{}, err
	}
	hash, err := record.Hash()
	return HashOut{hash}, err
}

func gfsSign(in GFSSignIn) (GFSSignOut, error) {
	record, err := gfs.ParseRecord(in.Record)
	if err != nil {
		return GFSSignOut{}, err
	}
	signature, signer, err := record.Sign(in.SecretKey)
	return GFSSignOut{signature, signer}, err
}

func gfsVerify(in GFSRecordIn) (GFSVerifyOut, error) {
	record, err := gfs.ParseRecord(in.Record)
	if err != nil {
		return GFSVerifyOut{}, err
	}
	verdict, err := record.Verify()
	if err != nil {
		return GFSVerifyOut{}, err
	}
	return GFSVerifyOut{verdict.Faults}, nil
}
