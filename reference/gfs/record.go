package gfs

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"maps"

	"github.com/rollproof/rollproof/reference/jsjson"
)

// A Record is the JSON object that tells of one bet, unknown keys included. [ParseRecord] and [Round.Record]
// give values of package jsjson, so every number is a float64. One that you fill in may also hold integers, a [Game],
// [Params] and an [Outcome]'s result.
type Record map[string]any

// ParseRecord reads a record. It checks no field.
func ParseRecord(text string) (Record, error) {
	value, err := jsjson.Parse(text)
	if err != nil {
		return nil, err
	}
	return required[map[string]any]("the record", value, "a JSON object")
}

// Payload gives the text that is hashed and signed: the canonical JSON of all but "signature" and "signer".
func (r Record) Payload() (string, error) {
	fields := maps.Clone(map[string]any(r))
	delete(fields, "signature")
	delete(fields, "signer")
	return jsjson.Canonical(fields)
}

// Hash gives the SHA-256 of the payload, in hex.
func (r Record) Hash() (string, error) {
	payload, err := r.Payload()
	if err != nil {
		return "", err
	}
	return hashText(payload), nil
}

// Sign gives the values for the fields "signature" and "signer", and leaves the record as it is. The secret key is 128
// lower-case hex digits: the Ed25519 seed, and then its public key.
func (r Record) Sign(secretKey string) (signature, signer string, err error) {
	given, err := decodeHex("secretKey", secretKey, ed25519.PrivateKeySize)
	if err != nil {
		return "", "", err
	}
	key := ed25519.NewKeyFromSeed(given[:ed25519.SeedSize])
	if !key.Equal(ed25519.PrivateKey(given)) {
		return "", "", &FieldError{"secretKey", "does not end with the public key of its seed"}
	}
	payload, err := r.Payload()
	if err != nil {
		return "", "", err
	}
	return hex.EncodeToString(ed25519.Sign(key, []byte(payload))), hex.EncodeToString(key[ed25519.SeedSize:]), nil
}

// SignatureHolds tells whether the record is signed by its signer. It checks no other field.
func (r Record) SignatureHolds() (bool, error) {
	payload, payloadErr := r.Payload()
	signature, signatureErr := r.text("signature")
	signer, signerErr := r.text("signer")
	return signatureHolds(payload, signature, signer), cmp.Or(payloadErr, signatureErr, signerErr)
}

func signatureHolds(payload, signature, signer string) bool {
	rawSignature, signatureErr := decodeHex("signature", signature, ed25519.SignatureSize)
	key, signerErr := decodeHex("signer", signer, ed25519.PublicKeySize)
	return cmp.Or(signatureErr, signerErr) == nil && ed25519.Verify(key, []byte(payload), rawSignature)
}

// text reads a field that is absent when it is null or empty.
func (r Record) text(field string) (string, error) {
	return optional[string](field, r[field], "text")
}

func optional[T any](field string, value any, kind string) (absent T, _ error) {
	if jsjson.Plain(value) == nil {
		return absent, nil
	}
	return required[T](field, value, kind)
}

func required[T any](field string, value any, kind string) (T, error) {
	value = jsjson.Plain(value)
	typed, ok := value.(T)
	if !ok {
		return typed, &FieldError{field, "must be " + kind}
	}
	return typed, nil
}
