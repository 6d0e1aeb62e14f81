package gfs

import (
	"maps"
	"time"
	"unicode/utf8"

	"github.com/rollproof/rollproof/reference/jsjson"
)

// Commitment is the function [Commitment].
func (s ServerSeed) Commitment() (string, error) {
	return Commitment(s.Hex())
}

// Round gives the round of a bet. Count the nonce up, so that no two bets have the same one.
func (s ServerSeed) Round(clientSeed string, nonce int64) Round {
	return Round{s.Hex(), clientSeed, nonce}
}

// Reveal gives a copy of a record with the server seed in it, so that it can be verified. A signature covers every
// field, so the copy has none: sign it again.
func (s ServerSeed) Reveal(record Record) (Record, error) {
	commitment, err := s.Commitment()
	if err != nil {
		return nil, err
	}
	if claimed, _ := record.text("commitment"); claimed != commitment {
		return nil, &FieldError{"commitment", "is not that of this server seed"}
	}
	revealed := maps.Clone(record)
	delete(revealed, "signature")
	delete(revealed, "signer")
	revealed["serverSeed"] = s.Hex()
	return revealed, nil
}

// Record plays one game and tells of it. The record is for the player at once, so it has the commitment and not the
// server seed: see [ServerSeed.Reveal]. It names the parameter that was played with, even if that is the default.
func (r Round) Record(game Game, params Params, at time.Time) (Record, Outcome, error) {
	outcome, err := r.Play(game, params)
	if err != nil {
		return nil, Outcome{}, err
	}
	if !utf8.ValidString(r.ClientSeed) {
		return nil, Outcome{}, &FieldError{"clientSeed", "is not UTF-8"}
	}
	played := Params{}
	if rules, _ := game.rules(); rules.parameter.name != "" {
		played[rules.parameter.name], _ = rules.parameter.valueIn(params) // Play has checked it
	}
	if edge := played["houseEdge"]; edge < 0 || edge > 0.5 {
		return nil, Outcome{}, &FieldError{"params.houseEdge", "is not from 0 to 0.5, so no verifier would take it"}
	}
	text, err := jsjson.Canonical(Record{
		"spec": Spec, "profile": "single-player", "game": game, "params": played,
		"commitment": hashText(r.ServerSeed), "clientSeed": r.ClientSeed, "nonce": r.Nonce,
		"cursor": outcome.Cursor, "result": outcome.Result, "at": at.UnixMilli(),
	})
	if err != nil {
		return nil, Outcome{}, err
	}
	record, err := ParseRecord(text)
	return record, outcome, err
}

// Signer gives the public key, which a server publishes and a player compares with [Verdict.Signer].
func (k SecretKey) Signer() (string, error) {
	_, signer, err := Record{}.Sign(k.Hex())
	return signer, err
}

// Sign gives a copy of a record with its "signature" and "signer".
func (k SecretKey) Sign(record Record) (Record, error) {
	signature, signer, err := record.Sign(k.Hex())
	if err != nil {
		return nil, err
	}
	signed := Record{}
	maps.Copy(signed, record)
	signed["signature"], signed["signer"] = signature, signer
	return signed, nil
}
