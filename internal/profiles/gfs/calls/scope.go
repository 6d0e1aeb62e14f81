package calls

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/jsjson"
)

// maxDepth is how deep a port is asked to nest. JavaScript sets no limit, but a port that recurses has a stack.
const maxDepth = 200

func atMost(name string, value, most float64) error {
	if value > most {
		return fmt.Errorf("%s is above %.0f", name, most)
	}
	return nil
}

func (p Pair) scope() error {
	return atMost("nonce", float64(p.Nonce), gfs.MaxInteger)
}

// DigestScope says why an input of gfs.digest is out of scope, if it is.
func DigestScope(in DigestIn, _ error) error {
	return cmp.Or(in.scope(), atMost("cursor", float64(in.Cursor), gfs.MaxInteger))
}

// FloatsScope says why an input of gfs.floats is out of scope, if it is.
func FloatsScope(in FloatsIn, _ error) error {
	return cmp.Or(in.scope(), atMost("count", float64(in.Count), profile.MaxCountInScope))
}

// GameScope says why an input of gfs.game is out of scope, if it is.
func GameScope(in GameIn, refused error) error {
	params, err := in.params()
	return cmp.Or(err, in.scope(), textScope(string(in.Params)), paramsScope(params, refused))
}

// paramsScope holds even a parameter that the game ignores to its type, since a typed port reads them all.
func paramsScope(value any, refused error) error {
	params, isObject := value.(map[string]any)
	if value != nil && !isObject {
		return errors.New("params is not an object")
	}
	// Limbo takes any edge, so a refusal of it is for a result that JSON cannot carry.
	if field, ok := errors.AsType[*gfs.FieldError](refused); ok && field.Field == "params.houseEdge" {
		return refused
	}
	// The original derives the floats for rows and decks before it checks them.
	ceilings := []struct {
		name string
		most float64
	}{
		{"houseEdge", math.MaxFloat64}, {"segments", gfs.MaxInteger}, {"rows", profile.MaxCountInScope},
		{"mines", gfs.MaxInteger}, {"draws", gfs.MaxInteger}, {"decks", profile.MaxCountInScope / 52},
	}
	for _, c := range ceilings {
		number, isNumber := params[c.name].(float64)
		if params[c.name] != nil && !isNumber {
			return fmt.Errorf("%s is not a number", c.name)
		}
		if err := atMost("the size of "+c.name, math.Abs(number), c.most); err != nil {
			return err
		}
	}
	return nil
}

// ChainScope owes no refusal, since the original checks neither the secret nor the length.
func ChainScope(in ChainIn, refused error) error {
	return cmp.Or(refused, atMost("length", float64(in.Length), profile.MaxCountInScope))
}

// CanonicalScope says why an input of gfs.canonical is out of scope, if it is.
func CanonicalScope(in CanonicalIn, _ error) error {
	return textScope(in.Text)
}

func textScope(text string) error {
	if depth, _ := profile.MeasureJSON(text); depth > maxDepth {
		return fmt.Errorf("the text nests deeper than %d", maxDepth)
	}
	return profile.NumbersScope(text)
}

// RecordScope says why an input of gfs.record_hash is out of scope, if it is.
func RecordScope(in RecordIn, refused error) error {
	if !errors.Is(refused, jsjson.ErrSyntax) && !strings.HasPrefix(strings.TrimSpace(in.Record), "{") {
		return errors.New("the record is not an object")
	}
	return textScope(in.Record)
}

// SignScope says why an input of gfs.sign is out of scope, if it is.
func SignScope(in SignIn, refused error) error {
	if errors.Is(refused, jsjson.ErrSyntax) {
		if _, _, err := (gfs.Record{}).Sign(in.SecretKey); err != nil {
			return errors.New("both the record and the key are refused, and the spec does not say which comes first")
		}
	}
	return RecordScope(in.RecordIn, refused)
}

// VerifyScope says why an input of gfs.verify is out of scope, if it is.
func VerifyScope(in RecordIn, refused error) error {
	if err := RecordScope(in, refused); err != nil || errors.Is(refused, jsjson.ErrSyntax) {
		return err
	}
	record, err := gfs.ParseRecord(in.Record)
	return cmp.Or(err, fieldsScope(record), paramsScope(record["params"], refused), signerScope(record))
}

// fieldsScope keeps out the fields that JavaScript would coerce.
func fieldsScope(record gfs.Record) error {
	game, _ := record["game"].(string)
	seed, _ := record["serverSeed"].(string)
	played := seed != "" && gfs.Game(game).Known()
	fits := func(field string, rightType bool) error {
		value, present := record[field]
		nullable := field == "serverSeed" || field == "signature" || field == "signer"
		needed := played && (field == "clientSeed" || field == "nonce")
		if rightType || nullable && value == nil || !present && !needed {
			return nil
		}
		return fmt.Errorf("%s is missing or mistyped", field)
	}
	for _, field := range []string{"spec", "game", "serverSeed", "clientSeed", "signature", "signer"} {
		_, isText := record[field].(string)
		if err := fits(field, isText); err != nil {
			return err
		}
	}
	nonce, nonceIsNumber := record["nonce"].(float64)
	_, cursorIsNumber := record["cursor"].(float64)
	return cmp.Or(
		fits("nonce", nonceIsNumber && nonce == math.Floor(nonce)),
		fits("cursor", cursorIsNumber),
		atMost("nonce", nonce, gfs.MaxInteger),
	)
}

// signerScope keeps out the public keys of small order, on which sound Ed25519 libraries disagree.
func signerScope(record gfs.Record) error {
	signer, _ := record["signer"].(string)
	if y, _ := hex.DecodeString(signer); len(y) == 32 {
		y[31] &= 0x7f // the sign of x
		zeros, ones := strings.Repeat("00", 31), strings.Repeat("ff", 30)+"7f"
		smallOrder := []string{
			"00" + zeros, "01" + zeros, "ec" + ones, "ed" + ones, "ee" + ones,
			"26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05",
			"c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a",
		}
		if slices.Contains(smallOrder, hex.EncodeToString(y)) {
			return errors.New("the signer is a point of small order")
		}
	}
	return nil
}
