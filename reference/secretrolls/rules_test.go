package secretrolls_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

func TestHowTheVersionsDiffer(t *testing.T) {
	seed := secretrolls.Seed{1}
	for i, want := range []string{
		"0.1+dice.0.1.0 long:true bare:true 1d10!p>=4",
		"0.2+dice.0.2.0 long:false bare:true 1d10!p>=4",
		"0.2+dice.0.3.0 long:false bare:false 1d10!p>=4",
		"0.2+dice.0.3.1 long:false bare:false " + must(dice.Parse("1d10>=4!p")).Canonical(),
	} {
		rules := secretrolls.Rules{Version: secretrolls.Versions()[i]}
		_, err := rules.State(seed, strings.Repeat("x", 257), 0)
		bare := rules.SeedCommitment(seed, 7) == fmt.Sprintf("%x", sha256.Sum256(seed[:]))
		got := fmt.Sprintf("%s long:%t bare:%t %s", rules.Version.Name, err == nil, bare,
			must(rules.Parse("1d10>=4!p")).Canonical())
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnotherLabelIsOneRow(t *testing.T) {
	other := secretrolls.Rules{Version: secretrolls.Newest()}
	other.Version.Label = "another label"
	writer := must(other.NewWriter(secretrolls.Journal{Scene: "cave"}))
	must(0, writer.Reveal(must(writer.Commit(rollOf("2d6"), noon)), noon))
	mustHold(t, other, writer)
	var faults []secretrolls.Fault
	for _, problem := range writer.Journal().Problems() {
		faults = append(faults, problem.Fault)
	}
	if got := fmt.Sprint(faults); got != "[wrong_hash wrong_roll_id wrong_hash bad_opening]" {
		t.Errorf("under the newest version: %s", got)
	}
}

func TestOnlyAnHonestLookingOpeningBlamesTheTable(t *testing.T) {
	coin := dice.NamedDie{Name: "coin", Faces: []dice.Face{{ID: "h", Label: "Heads"}, {ID: "t", Label: "Tails"}}}
	rules := secretrolls.Rules{Table: must(dice.NewTable(dice.Limits{Dice: 200}, coin))}
	for expression, want := range map[string]string{"2d{coin}": "coin/", "110d6": "/dice", "(100+1d2)d6": "/dice"} {
		writer := must(rules.NewWriter(secretrolls.Journal{Scene: "cave"}))
		opening := must(writer.Commit(secretrolls.Roll{Expression: expression, Rounding: dice.HalfEven}, noon))
		must(0, writer.Reveal(opening, noon))
		mustHold(t, rules, writer)

		problems := writer.Journal().Problems()
		if table, ok := errors.AsType[*secretrolls.TableError](problems[0].Cause); !ok ||
			table.Die+"/"+table.Limit != want {
			t.Errorf("%s: %v", expression, problems)
		}
		if err := opening.Verify(secretrolls.Genesis); !errors.Is(err, secretrolls.ErrCommitment) {
			t.Errorf("%s, with another commitment: %v", expression, err)
		}
		if again := must(rules.RollAgain(opening)); string(again.AppendJSON(nil)) != opening.Result {
			t.Errorf("%s rolls again as %v", expression, again)
		}
	}
}

func TestTheOriginalsVerifiableRoll(t *testing.T) {
	published := must(secretrolls.ReadVerifiableRoll(string(must(os.ReadFile("testdata/verifiable-roll.json")))))
	var rules secretrolls.Rules
	for _, version := range secretrolls.Versions() {
		if version.Name == "0.2+dice.0.3.1" {
			rules.Version = version
		}
	}
	ours := must(rules.RollVerifiable(published.Seed, 2, "player", "d20 + 2", dice.Rounding(published.Rounding)))
	if ours.JSON() != published.JSON() {
		t.Errorf("got %s", ours.JSON())
	}
	for name, c := range map[string]struct {
		change func(*secretrolls.VerifiableRoll)
		want   error
	}{
		"nothing":         {func(*secretrolls.VerifiableRoll) {}, nil},
		"the nonce":       {func(v *secretrolls.VerifiableRoll) { v.Nonce++ }, secretrolls.ErrCommitment},
		"the commitment":  {func(v *secretrolls.VerifiableRoll) { v.Commitment = secretrolls.Genesis }, secretrolls.ErrCommitment},
		"both to fit":     {func(v *secretrolls.VerifiableRoll) { v.Nonce, v.Commitment = 3, v.Seed.Commitment(3) }, secretrolls.ErrCommitment},
		"the client seed": {func(v *secretrolls.VerifiableRoll) { v.ClientSeed = "other" }, secretrolls.ErrResult},
		"the expression":  {func(v *secretrolls.VerifiableRoll) { v.Expression = "1d" }, secretrolls.ErrExpression},
	} {
		changed := *published
		c.change(&changed)
		if err := rules.VerifyRoll(&changed, published.Commitment); !errors.Is(err, c.want) {
			t.Errorf("changing %s gives %v, want %v", name, err, c.want)
		}
	}
}

func TestARollThatWouldNotVerifyIsNotMade(t *testing.T) {
	for says, c := range map[string]struct {
		seed                   secretrolls.Seed
		clientSeed, expression string
	}{
		"all zeros":        {secretrolls.Seed{}, "player", "1d6"},
		"not UTF-8":        {secretrolls.Seed{1}, "\xff", "1d6"},
		"the limit is 256": {secretrolls.Seed{1}, strings.Repeat("x", 257), "1d6"},
		"are nested":       {secretrolls.Seed{1}, "player", sumOf(70)},
	} {
		_, err := secretrolls.Rules{}.RollVerifiable(c.seed, 0, c.clientSeed, c.expression, dice.HalfEven)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}
