package xoshiro_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/xoshiro"
)

func Example() {
	generator, _ := xoshiro.New([32]byte{0: 1, 8: 2, 16: 3, 24: 4})
	fmt.Println(generator.Uint64())
	fmt.Println(generator.Int(1, 6))
	// Output:
	// 11520
	// 1 <nil>
}

func TestIntStaysInItsRange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := [32]byte(rapid.SliceOfN(rapid.ByteMin(1), 32, 32).Draw(t, "state"))
		low := rapid.Int64().Draw(t, "low")
		high := rapid.Int64Min(low).Draw(t, "high")
		generator, err := xoshiro.New(state)
		if err != nil {
			t.Fatal(err)
		}
		if n, err := generator.Int(low, high); err != nil || n < low || n > high {
			t.Fatalf("got %d, %v", n, err)
		}
	})
}
