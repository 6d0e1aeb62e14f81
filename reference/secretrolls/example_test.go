package secretrolls_test

import (
	"fmt"
	"strings"
	"time"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// A game master rolls in secret and reveals the roll later. A player then checks the export.
func Example() {
	writer, _ := secretrolls.NewWriter(secretrolls.Journal{Scene: "cave"})
	pool, _ := dice.Parse("d20 + 5")
	roll := secretrolls.Roll{Pool: pool, Rounding: dice.HalfAwayFromZero, Seed: secretrolls.NewSeed(), Roller: "Goblin"}
	opening, _ := writer.Commit(roll, time.Now())
	_ = writer.Reveal(opening, time.Now())
	export := writer.Journal().JSON()

	journal, _ := secretrolls.ReadJournal(export)
	fmt.Println(len(journal.Entries), journal.Problems())

	forged, _ := secretrolls.ReadJournal(strings.Replace(export, "1d20+5", "1d20+9", 1))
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
	hidden, _ := writer.Commit(secretrolls.Roll{Pool: pool, Rounding: dice.HalfEven, Seed: secretrolls.NewSeed()}, time.Now())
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
