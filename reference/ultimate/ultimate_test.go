package ultimate_test

import (
	"errors"
	"fmt"
	"log"
	"math/big"
	"testing"

	"github.com/rollproof/rollproof/reference/ultimate"
)

// From the ninth die on, every die repeats the first.
func ExampleRequest_Roll() {
	request := ultimate.Request{ServerSeed: "é", ClientSeed: "0111a07b5c929d88e00fb1ea", Nonce: big.NewInt(0),
		Die: "d8", Count: 12}
	result, err := request.Roll()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Faces)
	fmt.Println(request.Verify(result))
	// Output:
	// [3 6 7 2 8 5 8 5 3 3 3 3]
	// {true true} <nil>
}

// These are the refusals that no vector holds, since the original does not make them.
func TestRefusalsNameTheField(t *testing.T) {
	for _, c := range []struct {
		field string
		nonce *big.Int
		count int64
	}{{"nonce", nil, 1}, {"count", new(big.Int), -1}, {"count", new(big.Int), ultimate.MaxDice + 1}} {
		request := ultimate.Request{ServerSeed: "a", ClientSeed: "b", Nonce: c.nonce, Die: "d6", Count: c.count}
		_, err := request.Verify(ultimate.Result{Proof: "c", Faces: []int64{1}})
		if refusal, ok := errors.AsType[*ultimate.FieldError](err); !ok || refusal.Field != c.field {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
