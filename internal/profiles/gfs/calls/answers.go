package calls

import (
	"encoding/hex"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/jsjson"
)

// Commitment answers gfs.commitment.
func Commitment(in CommitmentIn) (CommitmentOut, error) {
	commitment, err := gfs.Commitment(in.ServerSeed)
	return CommitmentOut{commitment}, err
}

// Digest answers gfs.digest.
func Digest(in DigestIn) (DigestOut, error) {
	digest, err := gfs.Round(in.Pair).Digest(in.Cursor)
	return DigestOut{hex.EncodeToString(digest)}, err
}

// Floats answers gfs.floats.
func Floats(in FloatsIn) (FloatsOut, error) {
	if err := profile.CheckCount("count", in.Count); err != nil {
		return FloatsOut{}, err
	}
	floats, cursor, err := gfs.Round(in.Pair).Floats(in.Count)
	return FloatsOut{floats, cursor}, err
}

// Game answers gfs.game.
func Game(in GameIn) (GameOut, error) {
	outcome, err := in.Play()
	return GameOut{outcome.Result, outcome.Cursor}, err
}

// Play plays the game on the reference.
func (in GameIn) Play() (gfs.Outcome, error) {
	value, err := in.params()
	if err != nil {
		return gfs.Outcome{}, err
	}
	params, err := in.Game.ReadParams(value)
	if err != nil {
		return gfs.Outcome{}, err
	}
	return gfs.Round(in.Pair).Play(in.Game, params)
}

func (in GameIn) params() (any, error) {
	if in.Params == nil {
		return nil, nil
	}
	return jsjson.Parse(string(in.Params))
}

// Chain answers gfs.chain.
func Chain(in ChainIn) (ChainOut, error) {
	if err := profile.CheckCount("length", in.Length); err != nil {
		return ChainOut{}, err
	}
	hashes, err := gfs.Chain(in.Secret, in.Length)
	return ChainOut{hashes}, err
}

// Crash answers gfs.crash.
func Crash(in CrashIn) (CrashOut, error) {
	point, err := gfs.Crash(in.GameHash, in.Salt, in.HouseEdge)
	return CrashOut{point.Result}, err
}

// Canonical answers gfs.canonical.
func Canonical(in CanonicalIn) (TextOut, error) {
	text, err := jsjson.Canonicalize(in.Text)
	return TextOut{text}, err
}

// RecordHash answers gfs.record_hash.
func RecordHash(in RecordIn) (HashOut, error) {
	record, err := gfs.ParseRecord(in.Record)
	if err != nil {
		return HashOut{}, err
	}
	hash, err := record.Hash()
	return HashOut{hash}, err
}

// Sign answers gfs.sign.
func Sign(in SignIn) (SignOut, error) {
	record, err := gfs.ParseRecord(in.Record)
	if err != nil {
		return SignOut{}, err
	}
	signature, signer, err := record.Sign(in.SecretKey)
	return SignOut{signature, signer}, err
}

// Verify answers gfs.verify.
func Verify(in RecordIn) (VerifyOut, error) {
	record, err := gfs.ParseRecord(in.Record)
	if err != nil {
		return VerifyOut{}, err
	}
	verdict, err := record.Verify()
	if err != nil {
		return VerifyOut{}, err
	}
	return VerifyOut{verdict.Faults}, nil
}
