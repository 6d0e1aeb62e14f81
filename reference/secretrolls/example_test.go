package secretrolls_test

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// A game master rolls in secret and reveals the roll later. A player then checks the export.
func Example() {
	writer, _ := secretrolls.NewWriter(secretrolls.Journal{Scene: "cave"})
	roll := secretrolls.Roll{Expression: "d20 + 5", Rounding: dice.HalfAwayFromZero, Roller: "Goblin"}
	opening, _ := writer.Commit(roll, time.Now())
	_ = writer.Reveal(opening, time.Now())
	export := writer.Journal().JSON()

	journal, _ := secretrolls.ReadPublished(export)
	fmt.Println(len(journal.Entries), journal.Problems())

	forged, _ := secretrolls.ReadPublished(strings.Replace(export, "1d20+5", "1d20+9", 1))
	for _, problem := range forged.Problems() {
		fmt.Println(problem)
	}
	// Output:
	// 2 []
	// Entry 2 does not match its hash.
	// Entry 2 reveals an opening that does not verify: it does not hash to the commitment.
}

func ExampleOpening_Verify() {
	writer, _ := secretrolls.NewWriter(secretrolls.Journal{Scene: "cave"})
	pool, _ := dice.Parse("2d6")
	hidden, _ := writer.Commit(secretrolls.Roll{Pool: pool, Rounding: dice.HalfEven}, time.Now())
	commitment, published := hidden.Commitment(), hidden.JSON()

	opening, _ := secretrolls.ReadOpening(published)
	fmt.Println(opening.Expression, opening.Verify(commitment))
	// Output: 2d6 <nil>
}

func ExampleFieldError() {
	_, err := secretrolls.ReadJournal(`{"scene": "cave", "entries": [{"scene": "cave", "position": 1.0}]}`)
	fmt.Println(err)
	// Output: /entries/0/position must be an integer, 1 or more
}

// Two parties roll together: neither knows the other's seed when choosing their own.
func ExampleVerifiableRoll() {
	var rules secretrolls.Rules
	seed, nonce := secretrolls.NewSeed(), int64(1)
	commitment := rules.SeedCommitment(seed, nonce) // the player notes this, and answers with a client seed
	roll, _ := rules.RollVerifiable(seed, nonce, "my own words", "d20 + 2", dice.HalfEven)

	received, _ := secretrolls.ReadVerifiableRoll(roll.JSON())
	fmt.Println(received.ClientSeed, received.Expression, rules.VerifyRoll(received, commitment))
	// Output: my own words 1d20+2 <nil>
}

// A journal does not say which dice and limits its table had, so a player must be told.
func ExampleRules() {
	table, _ := dice.NewTable(dice.Limits{Dice: 200})
	rules := secretrolls.Rules{Table: table}
	writer, _ := rules.NewWriter(secretrolls.Journal{Scene: "siege"})
	opening, _ := writer.Commit(secretrolls.Roll{Expression: "150d6", Rounding: dice.HalfEven}, time.Now())
	_ = writer.Reveal(opening, time.Now())

	fmt.Println(rules.Problems(writer.Journal()))
	if unproven, ok := errors.AsType[*secretrolls.TableError](writer.Journal().Problems()[0].Cause); ok {
		fmt.Println("at the default table, the limit is in the way:", unproven.Limit)
	}
	// Output:
	// []
	// at the default table, the limit is in the way: dice
}
