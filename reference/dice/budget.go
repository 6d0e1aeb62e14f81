package dice

import "fmt"

// A short expression can ask for a result of terabytes. So whatever adds to the result first spends the bytes that its
// JSON takes at the least, which bounds a roll's time and memory by Limits.ResultBytes.

const (
	leastNodeBytes = int64(len(`{"type":"text","text":}`))
	leastDieBytes  = int64(len(`{"value":0,"face":null,"origin":"reroll","kept":true,"rerolled":true,"exploded":true,` +
		`"success":true,"failure":true,"critical":null,"look":null,"rolls":}`))
)

func (r *roller) spend(bytes int64) {
	if r.resultBytes += bytes; r.resultBytes > r.limits.ResultBytes {
		panic(&Error{Kind: ErrLimit, Reason: fmt.Sprintf("the result passes %d bytes", r.limits.ResultBytes), Unspecified: true})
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
	r.spend(int64(len(r.scratch) + len(",")))
}

func (r *roller) spendOnSet(set *Set) {
	r.spend(int64(len(set.Notation)) + int64(len(set.Dice))*leastDieBytes)
}

// spendOnCopy is for the rolls of a copied die, which unlike those that are drawn can be many in all.
func (r *roller) spendOnCopy(die *Die) {
	r.scratch = appendNumbers(r.scratch[:0], die.Rolls)
	r.spend(int64(len(r.scratch)))
}
