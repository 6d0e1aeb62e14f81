package dice

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAllFacesAtOnceMatchAsEachDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			centre := rapid.SampledFrom([]int64{0, 0, maxNumber - 200, 200 - maxNumber}).Draw(t, "centre")
			near := rapid.Int64Range(centre-130, centre+130)
			tried, base := anyTest(t, near, 2), rapid.Int64Range(centre-1000, centre+100).Draw(t, "base")
			set := tried.matchesFrom(base)
			for i := range int64(maxFacesTried) {
				if tried.matches(base+i) != (set[i/wordBits]>>(i%wordBits)&1 == 1) {
					t.Fatalf("%s on %d: the set from %d is %x", tried.appendTo(nil), base+i, base, set)
				}
			}
		}
	})
}

func anyTest(t *rapid.T, near *rapid.Generator[int64], depth int) test {
	sign := rapid.SampledFrom([]string{"<", "<=", ">", ">=", "=", "!="}).Draw(t, "sign")
	switch rapid.IntRange(0, 2+depth).Draw(t, "kind") {
	case 0:
		return comparison{sign, near.Draw(t, "n")}
	case 1:
		low := near.Draw(t, "low")
		return span{low, low + rapid.Int64Range(0, 200).Draw(t, "more")}
	case 2:
		divisor := rapid.OneOf(rapid.Int64Range(1, 140), rapid.Just[int64](maxNumber)).Draw(t, "divisor")
		return remainder{divisor, comparison{sign, rapid.Int64Range(-2, divisor+1).Draw(t, "n")}}
	}
	operator := rapid.SampledFrom([]byte("&|^")).Draw(t, "operator")
	return &combination{operator, anyTest(t, near, depth-1), anyTest(t, near, depth-1)}
}
