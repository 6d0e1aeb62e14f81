package published

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/gfs"
)

// A recordChecker checks bets. Like the original's verifier for pasted records, and unlike [gfs.Record.Verify], it
// takes a record that lacks something for incomplete and not for wrong.
type recordChecker struct {
	file    *verify.File
	given   map[string][]givenNumber // by parameter
	nonces  nonceLog
	signers signerLog
}

func newRecordChecker(file *verify.File) verify.Checker {
	c := &recordChecker{file: file, given: map[string][]givenNumber{}}
	for _, game := range games {
		name := game.Parameter()
		c.given[name] = givenParameter(name, file.Peek(paramField), file.Peek(edgeField))
	}
	return c
}

// A replay is what the seeds of a bet give.
type replay struct {
	outcome gfs.Outcome
	result  string
	fits    bool // the record shows that result
}

func (c *recordChecker) Check(item verify.Object, found *verify.Finding) error {
	record, base, err := unwrap(item, found)
	if err != nil {
		return err
	}
	b, err := readBet(record)
	if err != nil {
		return err
	}
	commitment, commitmentErr := c.checkCommitment(b, found)
	if err := cmp.Or(commitmentErr, c.compareWithPlayer(b, found)); err != nil {
		return err
	}
	played, err := checkPlay(b, found)
	if err != nil {
		return err
	}
	if record.Has("beacon") {
		found.Postpone("beacon", "It has a beacon, which nobody can check yet.")
	}
	signer, err := checkSignature(record, found)
	if err != nil {
		return err
	}
	if signer != "" {
		found.Signed = b.appendUncovered(nil, base, played != nil)
	} else {
		found.Uncovered = b.appendUncovered(found.Uncovered, base, played != nil)
	}

	found.Inputs = b.inputs()
	found.Describe = func() verify.Description { return b.describe(played, len(found.Faults) == 0) }
	found.Follow = func(item int) error {
		c.signers.add(signer)
		c.nonces.add(item, b, commitment)
		return nil
	}
	if !c.file.IsHistory {
		found.Inputs = slices.Insert(found.Inputs, 1, verify.Input{Name: "nonce", Value: b.nonce()})
	}
	return nil
}

// unwrap takes the record out of a reply, which must not show anything else than its record does.
func unwrap(item verify.Object, found *verify.Finding) (record verify.Object, base string, err error) {
	if item.Value("record").Kind() != '{' && (!item.Has("record") || item.Has("game")) {
		return item, "", nil
	}
	if record, err = item.Object("record"); err != nil {
		return record, "", err
	}
	compared := []string{"record"}
	for _, key := range recordKeys {
		if !item.Has(key) || !record.Has(key) {
			continue
		}
		shown, shownErr := meaningOf(key, item.Value(key))
		own, ownErr := meaningOf(key, record.Value(key))
		if err := cmp.Or(shownErr, ownErr); err != nil {
			return record, "", err
		}
		if shown != own {
			found.Fail("other_reply", "The reply shows another %s than the record in it: %s, and not %s.",
				key, verify.Shorten(shown), verify.Shorten(own))
		}
		compared = append(compared, key)
	}
	found.Uncovered = item.AppendOthers(nil, "", compared...)
	return record, "/record", nil
}

// meaningOf gives one spelling for all that [readBet] takes for the same value of a key.
func meaningOf(key string, value jsontext.Value) (string, error) {
	number, isNumber := parseNumber(verify.Unquoted(value))
	switch {
	case key == "result":
		return claimedResult(value)
	case isNumber && (key == "nonce" || key == "cursor"):
		return spell(number), nil
	case key == "commitment":
		return strings.ToLower(verify.Unquoted(value)), nil
	}
	return canonical(key, string(value))
}

// The keys that are checked or played from: while the seed is hidden, once it is revealed, and if the game is played.
var (
	hiddenKeys   = []string{"spec", "signature", "signer"}
	revealedKeys = slices.Concat(hiddenKeys, []string{"serverSeed", "commitment"})
	recordKeys   = slices.Concat(revealedKeys, []string{"game", "params", "clientSeed", "nonce", "cursor", "result"})
)

// appendUncovered names the keys of a record that only a signature could vouch for.
func (b *bet) appendUncovered(pointers []string, base string, played bool) []string {
	switch {
	case b.round.ServerSeed == "":
		return b.record.AppendOthers(pointers, base, hiddenKeys...)
	case !played:
		return b.record.AppendOthers(pointers, base, revealedKeys...)
	}
	pointers = b.record.AppendOthers(pointers, base, recordKeys...)
	if name := b.game.Parameter(); name != "" {
		return b.params.AppendOthers(pointers, base+"/params", name)
	}
	return b.params.AppendOthers(pointers, base+"/params")
}

// checkCommitment gives the commitment that the seed really has or, while that is hidden, the one claimed.
func (c *recordChecker) checkCommitment(b *bet, found *verify.Finding) (commitment string, err error) {
	commitment = b.commitment
	if b.round.ServerSeed == "" {
		found.Postpone(string(gfs.Unrevealed), "%s", sentence(gfs.Unrevealed))
	} else if commitment, err = gfs.Commitment(b.round.ServerSeed); err != nil {
		return "", err
	}
	switch given := c.file.Has(verify.Commitment); {
	case b.commitment != "" && b.commitment != commitment:
		found.Fail(string(gfs.WrongCommitment), "%s", sentence(gfs.WrongCommitment))
	case b.commitment == "" && !given:
		found.Postpone("no_commitment", "It has no commitment, so the seed could have been chosen after the bet. "+
			"Give the one that you saw before the bet as --commitment.")
	case !given:
		found.Note("The commitment is the record's own. Give the one that you saw before the bet as --commitment.")
	}
	if commitment != "" {
		found.Claim(verify.Commitment, cmp.Or(b.commitment, commitment))
	}
	return commitment, nil
}

// compareWithPlayer checks the inputs that nothing but the player's memory vouches for.
func (c *recordChecker) compareWithPlayer(b *bet, found *verify.Finding) error {
	found.Require(c.file, verify.ClientSeed, b.round.ClientSeed)
	if c.file.Has(verify.Nonce) {
		found.Claim(verify.Nonce, b.nonce())
	}
	name := b.game.Parameter()
	given := c.given[name]
	if len(given) > 0 && !b.record.Has("params") { // typed from a page, so it does not claim the default
		b.parameter = given[0].number
	}
	requireNumber(c.file, found, name, b.parameter, given)
	return checkLimboEdge(b.game, b.parameter)
}

// checkPlay gives nil if the bet cannot be played again.
func checkPlay(b *bet, found *verify.Finding) (*replay, error) {
	switch {
	case b.spec != "" && b.spec != gfs.Spec:
		found.Postpone(string(gfs.WrongSpec), "It follows %q, and only the rules of %s are known.",
			verify.Shorten(b.spec), gfs.Spec)
		return nil, nil
	case !b.game.Known():
		found.Postpone(string(gfs.UnknownGame), "%s", sentence(gfs.UnknownGame))
		return nil, nil
	case b.round.ServerSeed == "":
		return nil, nil
	}
	played := new(replay)
	var err error
	if played.outcome, played.result, err = play(b.round, b.game, b.parameter); err != nil {
		return nil, cmp.Or(b.damage(), err)
	}
	if b.record.Has("cursor") {
		cursor, err := integerAt(b.record, "cursor", -gfs.MaxInteger, gfs.MaxInteger)
		if err != nil {
			return nil, err
		}
		if cursor != played.outcome.Cursor {
			found.Fail(string(gfs.WrongCursor), "%s", sentence(gfs.WrongCursor))
		}
	}
	if b.result == nil {
		found.Postpone("no_result", "It has no result to compare. The seeds give %s.", played.result)
		return played, nil
	}
	if played.fits, err = b.shows(played.result); err != nil || played.fits {
		return played, err
	}
	found.Fail(string(gfs.WrongResult), "%s It gives %s.", sentence(gfs.WrongResult), played.result)
	return played, b.damage()
}

// damage tells when the result is that of the client seed as it was before a tool recoded it.
func (b *bet) damage() error {
	round, possible := b.round, false
	if round.ClientSeed, possible = verify.BeforeRecoding(round.ClientSeed); !possible || b.result == nil {
		return nil
	}
	_, result, err := play(round, b.game, b.parameter)
	if fits, _ := b.shows(result); err == nil && fits {
		return verify.Damaged(fmt.Sprintf("its result is that of the client seed %q: %s",
			round.ClientSeed, verify.Recoded))
	}
	return nil
}

func (c *recordChecker) Finish(whole *verify.Finding, counts *verify.History) error {
	if c.file.IsHistory {
		c.nonces.report(whole, counts)
	}
	c.signers.report(whole)
	whole.Note("Only your memory vouches for the client seed, the nonce and the parameters. " +
		"Compare them with your bet, or give them as --client-seed, --nonce and --param.")
	return nil
}

func sentence(fault gfs.Fault) string {
	words := fault.Sentence()
	return strings.ToUpper(words[:1]) + words[1:] + "."
}
