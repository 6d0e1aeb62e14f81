package dice_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/xoshiro"
)

func rollUnder(resultBytes int, expression string, rounding dice.Rounding) (dice.Result, error) {
	pool, err := dice.Parse(expression)
	if err != nil {
		return nil, err
	}
	return pool.RollWithin(resultBytes, newSource(), rounding)
}

func newSource() dice.Source {
	source, _ := xoshiro.New([32]byte([]byte("any thirty-two bytes are a state")))
	return source
}

func rollAt(table dice.Table, expression string) (dice.Result, error) {
	pool, err := table.Parse(expression)
	if err != nil {
		return nil, err
	}
	return pool.Roll(newSource(), dice.HalfEven)
}

func roll(expression string) (dice.Result, error) {
	return rollUnder(dice.MaxResultBytes, expression, dice.HalfEven)
}

func terms(term string, n int) string {
	return strings.Join(slices.Repeat([]string{term}, n), "+")
}

// chain writes instructions that each use the one before.
func chain(first, next string, n int) string {
	for i := 1; i <= n; i++ {
		first += ";" + strings.ReplaceAll(next, "N", fmt.Sprint(i))
	}
	return first
}

func TestWhereTheOriginalHasNoAnswer(t *testing.T) {
	const maxAllocated = 256 << 20
	for expression, want := range map[string]error{
		"2^(0-2)^63":          dice.ErrCannotRoll,
		"1^(0-2)^63":          dice.ErrCannotRoll,
		"1d6+(2^62-1+2^62)d6": dice.ErrLimit,
		chain("99d6", terms("@N", 8), 2) + ";@3g999999999":                nil,
		chain("99d6", terms("@N", 8), 3) + ";@4g7":                        nil,
		"1d6look[1000000000:a]":                                           nil,
		chain("repeat(1,10)", "repeat($N,10)", 9):                         dice.ErrLimit,
		chain("99d6", terms("@N", 8), 9):                                  dice.ErrLimit,
		chain("1d[999999999..999999999]!!(99)", "repeat(@N+@N+@N,10)", 9): dice.ErrLimit,
		// A list that only the subject of a branch holds is in no output.
		chain("repeat(1,10)", "repeat($N,10)", 5) + ";repeat(1d6i[>0]{$6}i[any:>0]{1},30)": dice.ErrLimit,
		`"` + strings.Repeat("\x01", 60) + `";"$1$1$1$1$1$1$1$1";repeat($2,10)` +
			";repeat($3,10);repeat($4,10);repeat($5,10);repeat($6,10);repeat($7,10)": dice.ErrLimit,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := roll(expression)
		runtime.ReadMemStats(&after)
		if !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", expression, err, want)
		}
		if failure, ok := errors.AsType[*dice.Error](err); ok && !failure.Unspecified {
			t.Errorf("%q: %v is not marked as unspecified", expression, err)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > maxAllocated {
			t.Errorf("%q allocated %d MiB", expression, allocated>>20)
		}
	}
}

func TestUnknownRoundingAndBadBytesAreRefused(t *testing.T) {
	if _, err := rollUnder(dice.MaxResultBytes, "1", "halfEven"); err == nil {
		t.Error("halfEven: no error")
	}
	if _, err := dice.Parse("\"\xff\""); !errors.Is(err, dice.ErrInvalid) {
		t.Errorf("a byte that is not UTF-8: %v", err)
	}
}

func TestWhatWasNotParsedDoesNotRoll(t *testing.T) {
	failed, _ := dice.Parse("2d")
	for _, pool := range []*dice.Pool{failed, {}} {
		if _, err := pool.Roll(newSource(), dice.HalfEven); err == nil || pool.Canonical() != "" {
			t.Errorf("%#v: %v", pool, err)
		}
	}
	pool, _ := dice.Parse("2d6")
	if _, err := pool.Roll(nil, dice.HalfEven); err == nil {
		t.Error("no source, and no error")
	}
}

// spell writes any int64 with literals that the language allows.
func spell(n int64) string {
	return fmt.Sprintf("((%d)*2^40+(%d)*2^20+%d)", n>>40, n>>20&(1<<20-1), n&(1<<20-1))
}

func TestArithmeticIsExact(t *testing.T) {
	exact := map[string]func(z, a, b *big.Int) *big.Int{
		"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul, "/": (*big.Int).Quo,
	}
	rapid.Check(t, func(t *rapid.T) {
		a := rapid.Int64().Draw(t, "a")
		b := rapid.Int64().Filter(func(b int64) bool { return b != 0 }).Draw(t, "b")
		for operator, apply := range exact {
			want := apply(new(big.Int), big.NewInt(a), big.NewInt(b))
			result, err := rollUnder(dice.MaxResultBytes, spell(a)+operator+spell(b), dice.TowardsZero)
			if want.IsInt64() != (err == nil) ||
				(err == nil && result[0].Detail.Output() != dice.Number(want.Int64())) {
				t.Fatalf("%d %s %d: %s, %v", a, operator, b, result.AppendJSON(nil), err)
			}
		}
	})
}

func TestGroupsFollowTheSpecWordForWord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{1, 4, 6, 8, 9, 13, 20}).Draw(t, "size")
		value := rapid.Int64Range(-2, 9)
		if rapid.Bool().Draw(t, "huge") {
			value = rapid.OneOf(value, value, rapid.SampledFrom([]int64{math.MinInt64, 1 << 62, math.MaxInt64}))
		}
		values := rapid.SliceOfN(value, size, size).Draw(t, "values")
		target := rapid.Int64Range(1, 20).Draw(t, "target")
		var members []string
		for _, v := range values {
			members = append(members, spell(v))
		}
		result, err := rollAt(unlimited, fmt.Sprintf("{%s}g%d", strings.Join(members, ","), target))
		if err != nil {
			t.Fatal(err)
		}
		slices.Sort(values)
		slices.Reverse(values)
		var want [][]int64
		if size > 12 {
			want = literalGreedy(values, target)
		} else {
			want = literalBest(values, target, 1<<size-1)
		}
		if diff := cmp.Diff(want, result[0].Detail.(*dice.Set).Groups, cmpopts.EquateEmpty()); diff != "" {
			t.Fatal(diff)
		}
	})
}

func reaches(target int64, values ...int64) bool {
	var sum, term big.Int
	for _, value := range values {
		sum.Add(&sum, term.SetInt64(value))
	}
	return sum.Cmp(term.SetInt64(target)) >= 0
}

func literalBest(values []int64, target int64, set uint) [][]int64 {
	if set == 0 {
		return nil
	}
	lowest := set & -set
	best := literalBest(values, target, set&^lowest)
	for mask := set; mask > 0; mask = (mask - 1) & set {
		var group []int64
		for rest := mask; rest != 0; rest &= rest - 1 {
			group = append(group, values[bits.TrailingZeros(rest)])
		}
		minimal := mask&lowest != 0 && reaches(target, group...)
		for i := range group {
			minimal = minimal && !reaches(target, slices.Concat(group[:i], group[i+1:])...)
		}
		if minimal {
			if groups := append([][]int64{group}, literalBest(values, target, set&^mask)...); len(groups) > len(best) {
				best = groups
			}
		}
	}
	return best
}

func literalGreedy(left []int64, target int64) (groups [][]int64) {
	for len(left) > 0 {
		group := []int64{left[0]}
		for left = left[1:]; !reaches(target, group...) && len(left) > 0; {
			next := 0
			for i, value := range left {
				if reaches(target, append(slices.Clip(group), value)...) {
					next = i
				}
			}
			group = append(group, left[next])
			left = slices.Delete(left, next, next+1)
		}
		if reaches(target, group...) {
			groups = append(groups, group)
		}
	}
	return groups
}
