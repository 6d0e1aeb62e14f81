package published

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/internal/verify/verifytest"
	"github.com/rollproof/rollproof/reference/gfs"
)

type testChain struct {
	name, salt string
	hashes     []string
}

var (
	chainA = testChain{"a", "0xa", must(gfs.Chain(seed, 40))}
	chainB = testChain{"b", "0xb", must(gfs.Chain(otherHash, 40))}
)

func (c testChain) head() string { return " --head " + c.hashes[0] }

func (c testChain) rows(indexes ...int) string {
	var rows strings.Builder
	for _, i := range indexes {
		fmt.Fprintf(&rows, `{"chainId":%q,"index":%d,"gameHash":%q,"result":"%.2f","voided":false}`+"\n",
			c.name, i, c.hashes[i], must(gfs.Crash(c.hashes[i], c.salt, 0.01)).Result)
	}
	return rows.String()
}

func (c testChain) round(i int) string {
	return fmt.Sprintf(`{"gameHash":%q,"previousHash":%q,"salt":%q,"houseEdge":0.01,"result":%v}`+"\n",
		c.hashes[i], c.hashes[i-1], c.salt, must(gfs.Crash(c.hashes[i], c.salt, 0.01)).Result)
}

func TestCrashRounds(t *testing.T) {
	round := chainA.round(7)
	resalted := testChain{"a", "picked", chainA.hashes}
	twoSalts := edit(round, "{", `{"index":7,`) + edit(resalted.round(8), "{", `{"index":8,`)
	uncommitted := edit(round, "previousHash", "x")
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"its inputs are shown":    is(holds, round, "", "'houseEdge','value':'0.01'", "'salt','value':'0xa'"),
		"its place":               is(holds, round, chainA.head(), "It is game 7"),
		"another previous hash":   is(fails, edit(round, chainA.hashes[6], otherHash), "", "its previousHash"),
		"one of two is wrong":     is(fails, edit(round, "{", `{"commitment":"`+otherHash+`",`), "", "its commitment"),
		"nothing commits to it":   is(pending, uncommitted, "", "--commitment"),
		"a commitment given":      is(holds, uncommitted, "--commitment "+chainA.hashes[6]),
		"a head commits to it":    is(holds, uncommitted, chainA.head()),
		"another commitment":      is(fails, round, "--commitment "+otherHash),
		"another salt":            is(fails, round, "--salt 0xb", "other_salt"),
		"another edge":            is(fails, round, "--house-edge 0.02", "played with houseEdge 0.01"),
		"a made-up edge":          is(unreadable, edit(round, "0.01", "0.9"), "", "from 0 to 0.5"),
		"a salt given":            is(holds, edit(round, `"salt"`, `"x"`), "--salt 0xa"),
		"no result":               is(pending, edit(round, `"result"`, `"x"`), "", "no_result"),
		"a salt for each game":    is(pending, twoSalts, chainA.head(), "more than one salt"),
		"and one is given":        is(fails, twoSalts, "--salt 0xa", "other_salt"),
		"one salt in each game":   is(holds, edit(round, "{", `{"index":7,`)+edit(chainA.round(8), "{", `{"index":8,`), ""),
		"a list of rounds":        is(holds, chainA.round(9)+round+chainA.round(8), chainA.head()),
		"a round that is twice":   is(holds, round+round, "", "Round 1 is repeated as round 2"),
		"a nonce has no use here": is(verifytest.Unused, round, "--nonce 1"),
	})
}

func TestARoundOfAnotherChainFailsOnlyAfterTheLongestChain(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes ten million hashes")
	}
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"the head itself is no game": is(fails, chainA.round(7), "--head "+chainA.hashes[7], "within 10,000,000 links"),
	})
}

func TestCrashHistories(t *testing.T) {
	const salt = "--salt 0xa"
	a := chainA.rows(9, 8, 7, 6, 5)
	both := chainB.rows(3, 2, 1) + a
	sameSalt := testChain{"b", "0xa", chainB.hashes}
	foreign := testChain{"a", "0xa", chainB.hashes}
	forged := edit(a, `"result":"`, `"result":"1`)
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"no head":            is(holds, a, salt, "Give the terminating hash", "'5 to 9'", "/0/voided"),
		"gaps":               is(holds, chainA.rows(20, 19, 9, 7), salt+chainA.head(), "10 to 18, 8", "'missing':10"),
		"repeats":            is(holds, a+chainA.rows(6, 5, 4), salt+chainA.head(), "Games repeated of chain a: 5 to 6"),
		"a forged result":    is(fails, forged, salt, "Round 1 (game 9 of chain a)", "'holds':4,'fails':1"),
		"a foreign game":     is(fails, chainA.rows(9)+foreign.rows(8)+chainA.rows(7), salt, "'chain':'a','earlier':8,'later':9"),
		"a break in a gap":   is(fails, foreign.rows(20, 19)+a, salt+chainA.head(), "between games 9 and 19"),
		"two hashes":         is(fails, a+foreign.rows(7), salt, "Game 7 of chain a is there twice"),
		"renumbered":         is(fails, edit(chainA.rows(5), ":5", ":6"), salt+chainA.head(), "head_not_found"),
		"one game, no head":  is(pending, chainA.rows(5), salt, "nothing commits"),
		"one game":           is(holds, chainA.rows(5), salt+chainA.head()+" --rolls", "'holds':true"),
		"a game moved apart": is(pending, a+sameSalt.rows(10), salt+chainA.head()),
		"another salt":       is(fails, a, "--salt a", "mistyped salt"),
		"another edge":       is(fails, a, salt+" --house-edge 0.04"),
		"two chains":         is(holds, sameSalt.rows(2, 1)+a, salt),
		"one salt of two":    is(pending, both, salt, "No salt given fits the results of chain b", "'holds':5,'fails':0"),
		"one head of two":    is(pending, both, salt+" --salt 0xb"+chainA.head(), "give --head once more"),
		"both of both":       is(holds, both, salt+" --salt 0xb"+chainA.head()+chainB.head()),
		"a head too many":    is(verifytest.Unused, a, salt+chainA.head()+chainB.head()),
		"a salt too many":    is(verifytest.Unused, a, salt+" --salt 0xb"),
		"voided":             is(holds, edit(a, `"result"`, `"x"`, "false", "true"), salt, "Marked as voided: 1 round"),
		"voided and forged":  is(fails, edit(forged, "false", "true"), salt),
		"game 0":             is(unreadable, chainA.rows(0), salt, "index must be a whole number from 1"),
	})
}

func TestAChainHoldsInAnyOrderAndFailsWithAnyForeignGame(t *testing.T) {
	foreign := testChain{"a", "0xa", chainB.hashes}
	rapid.Check(t, func(r *rapid.T) {
		indexes := rapid.SliceOfN(rapid.IntRange(1, 9), 1, 20).Draw(r, "games")
		flags := "--salt 0xa" + chainA.head()
		got, _ := verifytest.Check(t, schemes, chainA.rows(indexes...), flags)
		if got.Status != holds {
			r.Fatalf("%s: %v", got.Status, got.Faults)
		}
		distinct := len(slices.Compact(slices.Sorted(slices.Values(indexes))))
		if h := got.History; h != nil && (h.Repeated != int64(len(indexes)-distinct) ||
			h.Missing != int64(slices.Max(indexes)-slices.Min(indexes)+1-distinct)) {
			r.Fatalf("%+v", h)
		}
		cut := rapid.IntRange(0, len(indexes)).Draw(r, "cut")
		mixed := chainA.rows(indexes[:cut]...) + foreign.rows(rapid.IntRange(1, 9).Draw(r, "foreign")) +
			chainA.rows(indexes[cut:]...)
		if got, _ := verifytest.Check(t, schemes, mixed, "--salt 0xa"); got.Status != fails {
			r.Fatalf("%s, with a foreign game", got.Status)
		}
	})
}
