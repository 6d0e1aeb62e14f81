package dice_test

import (
	"errors"
	"fmt"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

func Example() {
	pool, _ := dice.Parse("d20 adv + 5")
	fmt.Println(pool.Canonical())

	var seed secretrolls.Seed // in play, secretrolls.NewSeed()
	source, _ := seed.Generator("client seed", 0)
	result, _ := pool.Roll(source, dice.HalfAwayFromZero)

	for _, die := range result.Dice() {
		fmt.Println(die.Value, die.Kept)
	}
	fmt.Println(result.Totals())
	fmt.Println(result)
	// Output:
	// 2d20kh1+5
	// 18 true
	// 4 false
	// [23]
	// 2d20kh1+5: [18, (4)] = 23
}

func ExampleTable() {
	table, _ := dice.NewTable(dice.Limits{Dice: 200}, dice.NamedDie{
		Name:  "boon",
		Faces: []dice.Face{{ID: "hit", Label: "Hit"}, {ID: "miss", Label: "Miss"}},
	})
	pool, _ := table.Parse("3d{boon}")

	var seed secretrolls.Seed // in play, secretrolls.NewSeed()
	source, _ := seed.Generator("client seed", 0)
	result, _ := pool.Roll(source, dice.HalfAwayFromZero)
	fmt.Println(result)
	// Output: 3d{boon}: [miss, miss, miss] = Miss, Miss, Miss
}

func ExampleError() {
	_, err := dice.Parse("2d6 + d")
	fmt.Println(errors.Is(err, dice.ErrInvalid), err)
	// Output: true invalid expression: expected a number up to 1000000000 but found the end at byte 7
}

func ExampleLimits() {
	limits := dice.DefaultLimits()
	limits.Dice = 10
	_, err := limits.Parse("6d6, 6d8")
	fmt.Println(err)
	// Output: limit exceeded: more than 10 dice
}
