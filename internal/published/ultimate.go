package published

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"

	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
	"github.com/rollproof/rollproof/reference/ultimate"
)

func (v *Verdict) checkUltimate(object map[string]any) error {
	in, unknown, err := readUltimate(object)
	if err != nil {
		return err
	}
	request, err := in.Request()
	if err != nil {
		return err
	}
	verdict, err := request.Verify(ultimate.Result(in.RollOut))
	if err != nil {
		return err
	}
	if !verdict.FacesMatch {
		v.fault("wrong_faces", "Rolling again gives other faces.")
	}
	if !verdict.ProofMatch {
		v.fault("wrong_proof", "Rolling again gives another proof.")
	}
	v.Subject = fmt.Sprintf("Ultimate roll of %d%s, with the faces %v", in.Count, in.Die, in.Faces)
	v.uncover("", unknown)
	if in.Count > ultimate.IndependentDice {
		v.note("Every die after the eighth repeats the first die, so these %d dice are not independent.", in.Count)
	}
	v.note("The faces are checked against the seeds in the file. Nothing in it shows that the server seed was chosen before the roll.")
	return nil
}

// readUltimate reads the input of ultimate.verify, and lists the keys that are not part of it.
func readUltimate(object map[string]any) (in calls.VerifyIn, unknown []string, err error) {
	// The wire has the nonce as text, but a site shows it as a number.
	if nonce, ok := object["nonce"].(float64); ok && nonce == math.Trunc(nonce) && math.Abs(nonce) < 1<<53 {
		object["nonce"] = strconv.FormatInt(int64(nonce), 10)
	}
	for _, field := range []struct {
		key, mustBe string
		into        any
	}{
		{"server_seed", "text", &in.ServerSeed},
		{"client_seed", "text", &in.ClientSeed},
		{"nonce", "a whole number, in quotes from 2^53 on", &in.Nonce},
		{"die", "text", &in.Die},
		{"count", "a whole number", &in.Count},
		{"faces", "a list of whole numbers", &in.Faces},
		{"proof", "text", &in.Proof},
	} {
		value, err := json.Marshal(object[field.key])
		if object[field.key] == nil || err != nil || json.Unmarshal(value, field.into) != nil {
			return in, nil, fmt.Errorf("%s must be %s", field.key, field.mustBe)
		}
		delete(object, field.key)
	}
	return in, slices.Sorted(maps.Keys(object)), nil
}
