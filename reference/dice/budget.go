package dice

import "fmt"

// A short expression can ask for a result of terabytes. So whatever adds to the result first spends the bytes that its
// JSON takes at the least, which bounds the time and the memory of a roll.

// MaxResultBytes is the size past which [Pool.Roll] stops. The original has no such limit.
const MaxResultBytes = 32 << 20

const (
	leastNodeBytes = len(`{"type":"text","text":}`)
	leastDieBytes  = len(`{"value":0,"face":null,"origin":"reroll","kept":true,"rerolled":true,"exploded":true,` +
		`"success":true,"failure":true,"critical":null,"look":null,"rolls":}`)
)

func (r *roller) spend(bytes int) {
	if r.spent += bytes; r.spent > r.budget {
		panic(&Error{Kind: ErrLimit, Reason: fmt.Sprintf("the result passes %d bytes", r.budget), Unspecified: true})
	}
}

func (r *roller) spendOn(output Output) {
	if items, isList := output.(Items); isList {
		for _, item := range items {
			r.spendOn(item)
		}
		return
	}
	r.scratch = output.appendJSON(r.scratch[:0])
	r.spend(len(r.scratch) + len(","))
}

func (r *roller) spendOnSet(set *Set) {
	r.spend(len(set.Notation) + len(set.Dice)*leastDieBytes)
}

// spendOnCopy is for the rolls of a copied die, which unlike those that are drawn can be many in all.
func (r *roller) spendOnCopy(die *Die) {
	r.scratch = appendNumbers(r.scratch[:0], die.Rolls)
	r.spend(len(r.scratch))
}
