package gfs

import (
	"cmp"
	"strings"

	"github.com/rollproof/rollproof/reference/jsjson"
)

// A Verdict is what verifying found. A record with no faults is sound.
type Verdict struct {
	Faults []Fault
	Signer string   // the public key whose signature holds; empty if the record is unsigned or has a BadSignature
	Replay *Outcome // what playing again gave; nil if the seed is unrevealed or the game is unknown
}

// Verify checks a record, and reports every fault in the spec's order. An error means that it cannot be checked.
func (r Record) Verify() (*Verdict, error) {
	payload, payloadErr := r.Payload()
	seed, seedErr := r.text("serverSeed")
	name, gameErr := r.text("game")
	if err := cmp.Or(payloadErr, seedErr, gameErr); err != nil {
		return nil, err
	}
	game, revealed := Game(name), seed != ""

	v := new(Verdict)
	v.report(WrongSpec, jsjson.Plain(r["spec"]) != Spec)
	v.report(Unrevealed, !revealed)
	if revealed {
		if err := v.checkCommitment(r, seed); err != nil {
			return nil, err
		}
	}
	if revealed && game.Known() {
		if err := v.checkPlay(r, game); err != nil {
			return nil, err
		}
	}
	v.report(UnknownGame, !game.Known())
	if err := v.checkSignature(r, payload); err != nil {
		return nil, err
	}
	return v, nil
}

// Round reads the seeds and the nonce of a record. A lone surrogate in the client seed becomes U+FFFD.
func (r Record) Round() (Round, error) {
	serverSeed, serverErr := r.text("serverSeed")
	clientSeed, clientErr := required[string]("clientSeed", r["clientSeed"], "text")
	nonce, nonceErr := required[float64]("nonce", r["nonce"], "a number")
	if err := cmp.Or(serverErr, clientErr, nonceErr, checkNonce(nonce)); err != nil {
		return Round{}, err
	}
	return Round{serverSeed, jsjson.WellFormed(clientSeed), int64(nonce)}, nil
}

func (v *Verdict) report(fault Fault, found bool) {
	if found {
		v.Faults = append(v.Faults, fault)
	}
}

func (v *Verdict) checkCommitment(r Record, seed string) error {
	computed, seedErr := Commitment(seed)
	claimed, claimErr := required[string]("commitment", r["commitment"], "text")
	v.report(WrongCommitment, strings.ToLower(claimed) != computed)
	return cmp.Or(seedErr, claimErr)
}

func (v *Verdict) checkPlay(r Record, game Game) error {
	round, roundErr := r.Round()
	params, paramsErr := game.ReadParams(r["params"])
	if err := cmp.Or(roundErr, paramsErr); err != nil {
		return err
	}
	outcome, err := round.Play(game, params)
	if err != nil {
		return err
	}
	result, present := r["result"]
	if !present {
		return &FieldError{"result", "is missing"}
	}
	claimed, claimErr := jsjson.Canonical(result)
	computed, computeErr := outcome.ResultJSON()
	v.Replay = &outcome
	v.report(WrongCursor, jsjson.Plain(r["cursor"]) != float64(outcome.Cursor))
	v.report(WrongResult, claimed != computed)
	return cmp.Or(claimErr, computeErr)
}

func (v *Verdict) checkSignature(r Record, payload string) error {
	signature, signatureErr := r.text("signature")
	signer, signerErr := r.text("signer")
	if signatureHolds(payload, signature, signer) {
		v.Signer = signer
	} else {
		v.report(BadSignature, signature != "" || signer != "")
	}
	return cmp.Or(signatureErr, signerErr)
}
