package published

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/ultimate"
)

type checker struct{ file *verify.File }

func (c checker) Check(item verify.Object, found *verify.Finding) error {
	in, err := readRoll(item)
	if err != nil {
		return err
	}
	if in.Die == "" {
		if in.Die, err = c.dieOf(in); err != nil {
			return err
		}
	}
	matches, err := calls.Verify(in)
	if err != nil {
		return err
	}
	var rolled calls.RollOut
	if !matches.FacesMatch || !matches.ProofMatch {
		rolled, _ = calls.Roll(in.RollIn) // verifying has rolled it
		if err := damage(in, rolled); err != nil {
			return err
		}
	}
	if !matches.FacesMatch {
		found.Fail("wrong_faces", "Rolling again gives other faces: %s.", joinFaces(rolled.Faces))
	}
	if !matches.ProofMatch && strings.EqualFold(in.Proof, rolled.Proof) {
		found.Fail("wrong_proof", "The proof is right but for its upper case, which the original refuses too.")
	} else if !matches.ProofMatch {
		found.Fail("wrong_proof", "Rolling again gives another proof.")
	}
	found.Require(c.file, verify.ClientSeed, in.ClientSeed)
	found.Claim(verify.Nonce, in.Nonce)
	found.Claim(dieField, in.Die)
	if in.Count > ultimate.IndependentDice {
		found.Note(repeatsNote)
	}
	if block, err := item.Integer("block_num"); err == nil && block != in.Nonce {
		found.Note("A block_num is not the nonce of its roll, as it should be. It is the nonce that was checked.")
	}
	found.Uncovered = item.AppendOthers(nil, "", checkedKeys...)
	found.Identity = in.Proof
	if !c.file.IsHistory {
		found.Inputs = inputsOf(in)
	}
	found.Describe = func() verify.Description {
		roll := verify.Roll{
			Expression: notation(in.RollIn), Result: "[" + joinFaces(in.Faces) + "]", Holds: len(found.Faults) == 0,
			Inputs: inputsOf(in), Sets: diceOf(in.RollIn, in.Faces),
		}
		if !matches.FacesMatch {
			roll.Computed = "[" + joinFaces(rolled.Faces) + "]"
		}
		label := roll.Expression + ", nonce " + verify.Shorten(in.Nonce)
		if id, _ := item.Text("id"); id != "" {
			label += ", id " + verify.Shorten(id)
		}
		subject := fmt.Sprintf("Ultimate roll of %s, with the faces %v", roll.Expression, in.Faces)
		return verify.Description{Label: label, Subject: subject, Rolls: []verify.Roll{roll}}
	}
	return nil
}

// dieOf gives the die of a roll that names none: the one that gives its faces, and before others one that the player
// gave. So the honest roll of another die is told apart from made-up faces.
func (c checker) dieOf(in calls.VerifyIn) (string, error) {
	given := c.file.Peek(dieField)
	if len(given) == 0 {
		return "", protocol.Error{
			Message: "the reply to an Ultimate roll does not name its die, and another die gives other faces",
			Hint:    "give the die that you rolled, as in --die d6",
		}
	}
	for _, in.Die = range slices.Concat(given, dieField.Choices) {
		if matches, err := calls.Verify(in); err != nil || matches.FacesMatch {
			return in.Die, err
		}
	}
	return given[0], nil
}

// damage tells when the proof is that of the seeds as they were before a tool recoded them.
func damage(in calls.VerifyIn, rolled calls.RollOut) error {
	in.ServerSeed, _ = verify.BeforeRecoding(in.ServerSeed)
	in.ClientSeed, _ = verify.BeforeRecoding(in.ClientSeed)
	if matches, _ := calls.Verify(in); in.Proof != rolled.Proof && matches.ProofMatch && matches.FacesMatch {
		return verify.Damaged("it holds but for this: " + verify.Recoded)
	}
	return nil
}

func inputsOf(in calls.VerifyIn) []verify.Input {
	return []verify.Input{
		{Name: "server_seed", Value: verify.Shorten(in.ServerSeed)},
		{Name: "client_seed", Value: verify.Shorten(in.ClientSeed)},
		{Name: "nonce", Value: verify.Shorten(in.Nonce)},
	}
}

func (c checker) Finish(whole *verify.Finding, _ *verify.History) error {
	whole.Note("Nothing is committed to before an Ultimate roll, and the server picks part of the client seed, " +
		"so it could have chosen among rolls that all hold.")
	whole.Note("The proof covers neither the die nor the number of dice. Compare those with what was asked for.")
	if c.file.IsHistory && !c.file.Rolls {
		whole.Note("Each roll has seeds of its own, which --rolls shows.")
	}
	return nil
}
