package published

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/ultimate"
)

// The shapes spell the same three things with other keys. The last of each is that of the operation ultimate.verify.
var (
	faceKeys    = []string{"result", "roll_result", "faces"}
	dieKeys     = []string{"dice_type", "die"}
	countKeys   = []string{"dice_count", "count"}
	checkedKeys = slices.Concat([]string{"server_seed", "client_seed", "nonce", "proof"}, faceKeys, dieKeys, countKeys)
)

// readRoll leaves the die empty if the item names none.
func readRoll(item verify.Object) (in calls.VerifyIn, err error) {
	var errs [6]error
	in.ServerSeed, errs[0] = item.Text("server_seed")
	in.ClientSeed, errs[1] = item.Text("client_seed")
	in.Nonce, errs[2] = item.Integer("nonce")
	in.Proof, errs[3] = item.Text("proof")
	in.Faces, errs[4] = readFaces(item)
	in.Die, in.Count, errs[5] = readDice(item, len(in.Faces))
	return in, cmp.Or(errs[:]...)
}

// disagree is the error of an item that says one thing in two ways, since a reader may then see either.
func disagree(what string) error { return fmt.Errorf("it gives %s twice, and the two differ", what) }

func readFaces(item verify.Object) (faces []int64, err error) {
	for _, key := range faceKeys {
		if !item.Has(key) {
			continue
		}
		these, ok := facesOf(item.Value(key))
		if !ok {
			return nil, item.MustBe(key, fmt.Sprintf("a list of 1 to %d whole numbers", ultimate.MaxDice))
		}
		if faces != nil && !slices.Equal(faces, these) {
			return nil, disagree("its faces")
		}
		faces = these
	}
	if faces == nil {
		return nil, errors.New("it has no faces: result or roll_result is missing")
	}
	return faces, nil
}

// facesOf takes [1,6,3], ["1","6","3"] and "1,6,3".
func facesOf(value jsontext.Value) (faces []int64, ok bool) {
	const longest = 64 << 10
	if len(value) > longest {
		return nil, false
	}
	texts := strings.Split(verify.Unquoted(value), ",")
	if list := []jsontext.Value(nil); json.Unmarshal(value, &list) == nil {
		texts = nil
		for _, face := range list {
			texts = append(texts, verify.Unquoted(face))
		}
	}
	for _, text := range texts {
		digits, _ := verify.CleanInteger(text) // then they are "", which does not parse
		face, err := strconv.ParseInt(digits, 10, 64)
		if err != nil {
			return nil, false
		}
		faces = append(faces, face)
	}
	return faces, len(faces) > 0 && len(faces) <= ultimate.MaxDice
}

// readDice takes "3xd6", "d6" with a count beside it, or "d6" alone, which is as many dice as there are faces.
func readDice(item verify.Object, faces int) (die string, count int64, err error) {
	var dice, counts []string
	for _, key := range dieKeys {
		text, err := item.OptionalText(key)
		if err != nil {
			return "", 0, err
		}
		if times, name, found := strings.Cut(text, "x"); found {
			counts, text = append(counts, times), name
		}
		if item.Has(key) && !slices.Contains(dieField.Choices, text) {
			return "", 0, item.MustBe(key, "one of "+strings.Join(dieField.Choices,
				", ")+", perhaps after a count as in 3xd6")
		} else if item.Has(key) {
			dice = append(dice, text)
		}
	}
	for _, key := range countKeys {
		if digits, err := item.Integer(key); err == nil {
			counts = append(counts, digits)
		} else if item.Has(key) {
			return "", 0, err
		}
	}
	if len(slices.Compact(dice)) > 1 || len(slices.Compact(counts)) > 1 {
		return "", 0, disagree("its dice")
	}
	if count, err = strconv.ParseInt(cmp.Or(append(counts, strconv.Itoa(faces))...), 10, 64); err != nil {
		return "", 0, fmt.Errorf("the number of dice must be from 1 to %d", ultimate.MaxDice)
	}
	return cmp.Or(dice...), count, nil
}
