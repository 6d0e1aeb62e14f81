package published

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/profiles/ultimate/calls"
	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/internal/verify/verifytest"
)

func honestReply(t *testing.T, clientSeed, nonce, die string) string {
	rolled, err := calls.Roll(calls.RollIn{ServerSeed: "s", ClientSeed: clientSeed, Nonce: nonce, Die: die, Count: 8})
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf(`{"result":[%s],"proof":%q,"server_seed":"s","client_seed":%q,"nonce":%s}`,
		joinFaces(rolled.Faces), rolled.Proof, clientSeed, nonce)
}

func TestRolls(t *testing.T) {
	const holds, fails, pending, unreadable = verify.Holds, verify.Fails, verify.NotCheckedYet, verify.Unreadable
	is, sample := verifytest.Is, verifytest.Sample
	row := func(edits ...string) string { return sample("ultimate-history-row.json", edits...) }
	body := func(edits ...string) string { return sample("ultimate-verify-body.json", edits...) }
	const proof = "9d74c7eadca0f1e10ff2bfcd3fb74e3f9b0a4edd55e6acb4851b435560027eb5"
	twoDice := honestReply(t, "c", "1", "d6") + honestReply(t, "c", "2", "d20")
	verifytest.Run(t, []*verify.Scheme{Scheme}, map[string]verifytest.Case{
		"a row":               is(holds, row(), "--die d6 --nonce 97500790", "could have chosen", "/modifier", "'nonce'"),
		"each die":            is(holds, row(), "--rolls", "[{'shows':'5'},{'shows':'4'},{'shows':'6'}]"),
		"ten dice":            is(holds, sample("ultimate-history.json"), "", "repeats the first die"),
		"a row twice":         is(holds, row()+row(), "", "Roll 1 is repeated as roll 2"),
		"spaces in its faces": is(holds, row("5,4,6", "5, 4, 6"), ""),
		"a die left out":      is(fails, row("5,4,6", "5,4"), "", "wrong_faces"),
		"another order":       is(fails, body(`"5", "4"`, `"4", "5"`), "", "other faces: 5,4,6"),
		"another count":       is(fails, body(`: 3`, `: 4`), ""),
		"another proof":       is(fails, row("9d74", "9d75"), "", "wrong_proof"),
		"an upper-case proof": is(fails, row(proof, strings.ToUpper(proof)), "", "but for its upper case"),
		"another die given":   is(fails, row(), "--die d8", "other_die"),
		"another client seed": is(fails, row(), "--client-seed x"),
		"another block":       is(holds, row(`"block_num": 9`, `"block_num": 8`), "", "block_num is not the nonce"),
		"a decoy result":      is(unreadable, row("{", `{"result":[6,6,6],`), "", "its faces twice"),
		"a decoy count":       is(unreadable, row("{", `{"dice_count":2,`), "", "its dice twice"),
		"an unknown die":      is(unreadable, row("3xd6", "3xd7"), "", "dice_type must be one of"),
		"no faces":            is(unreadable, row("5,4,6", ""), "", "roll_result must be"),
		"a reply of a d20":    is(fails, honestReply(t, "c", "1", "d20"), "--die d6", "--die: d20"),
		"replies of two dice": is(pending, twoDice, "--die d6"),
		"both dice given":     is(holds, twoDice, "--die d6 --die D20"),
		"a nonce past 2^53":   is(holds, honestReply(t, "c", "9007199254740993", "d6"), "--die d6"),
		"decoded twice":       is(unreadable, strings.Replace(honestReply(t, "é", "1", "d6"), "é", "Ã©", 1), "--die d6", "decoded twice"),
	})
}
