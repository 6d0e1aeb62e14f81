package published

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/internal/verify/verifytest"
	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/jsjson"
)

const (
	holds, fails, pending, unreadable = verify.Holds, verify.Fails, verify.NotCheckedYet, verify.Unreadable

	seed       = "c6e2602bcbe5663d8b855e268af0b4ac2a2b04789005343c4bc582dbf8bedd2a"
	commitment = "2b4f7bef62e6c6a3d0559a85d0010fabddb75a42d1261f5dc10626b175d8e1d9"
	secretKey  = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60" +
		"d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"
)

var (
	schemes                = []*verify.Scheme{Scheme}
	is, sample, edit, list = verifytest.Is, verifytest.Sample, verifytest.Edit, verifytest.List
	otherHash              = strings.Repeat("ab", 32)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func honestRecord(round gfs.Round, game gfs.Game) string {
	outcome := must(round.Play(game, nil))
	return fmt.Sprintf(`{"spec":"GFS/1.0","game":%q,"params":{},"serverSeed":%q,"commitment":%q,"clientSeed":%s,`+
		`"nonce":%d,"cursor":%d,"result":%s}`, game, round.ServerSeed, must(gfs.Commitment(round.ServerSeed)),
		must(jsjson.Canonical(round.ClientSeed)), round.Nonce, outcome.Cursor, must(outcome.ResultJSON()))
}

func diceBet(serverSeed, clientSeed string, nonce int64) string {
	return honestRecord(gfs.Round{ServerSeed: serverSeed, ClientSeed: clientSeed, Nonce: nonce}, gfs.Dice)
}

func signed(record string) string {
	signature, signer, err := must(gfs.ParseRecord(record)).Sign(secretKey)
	return edit(record, "{", must(fmt.Sprintf(`{"signature":%q,"signer":%q,`, signature, signer), err))
}

func TestRecords(t *testing.T) {
	record := func(edits ...string) string { return sample("gfs-record.json", edits...) }
	mines := honestRecord(gfs.Round{ServerSeed: "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d",
		ClientSeed: "galabet", Nonce: 42}, gfs.Mines)
	limbo := honestRecord(gfs.Round{ServerSeed: seed, ClientSeed: "c", Nonce: 3}, gfs.Limbo)
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"its inputs are shown":        is(holds, record(), "", "'shared-player'", "'nonce','value':'42'", seed, "['/at','/profile']"),
		"a default edge is shown":     is(holds, limbo, "--house-edge 0.010", "'houseEdge','value':'0.01'"),
		"a board":                     is(holds, mines, "--rolls", "'board':{'columns':5,'cells':25,'first':0,'marked':[9,17,22]}"),
		"another result":              is(fails, record("98.84", "98.85"), "--rolls", "It gives 98.84", "'computed':'98.84'"),
		"a decimal comma":             is(unreadable, record("98.84", `"98,84"`), "", "no comma"),
		"a board in any order":        is(holds, edit(mines, "[9,17,22]", `"22, 9, 17"`), ""),
		"a board with a cell twice":   is(fails, edit(mines, "[9,17,22]", `"22, 9, 17, 9"`), ""),
		"a reply that quotes numbers": is(holds, `{"result":"98.84","nonce":"42","record":`+record()+"}", ""),
		"another cursor":              is(fails, record(`"cursor": 0`, `"cursor": 1`), "", "wrong_cursor"),
		"another seed":                is(fails, record(commitment, otherHash), "", "wrong_commitment"),
		"upper-case commitment":       is(holds, record(commitment, strings.ToUpper(commitment)), "--commitment "+commitment),
		"a commitment cut short":      is(unreadable, record(commitment, commitment[1:]), "", "commitment must be 64 hex digits"),
		"another commitment given":    is(fails, sample("gfs-no-commitment.json"), "--commitment "+otherHash, "other_commitment"),
		"hidden, other commitment":    is(fails, sample("gfs-bet-reply.json"), "--commitment "+otherHash),
		"hidden, other nonce":         is(fails, sample("gfs-bet-reply.json"), "--nonce 43"),
		"forged, no commitment":       is(fails, sample("gfs-no-commitment.json", "98.84", "1"), ""),
		"forged, with a beacon":       is(fails, sample("gfs-beacon.json", "98.84", "1"), ""),
		"no result":                   is(pending, record(`"result": 98.84,`, ""), "", "The seeds give 98.84"),
		"an unknown game":             is(pending, record("dice", "poker"), "", "unknown_game", "/result"),
		"another spec":                is(pending, record("GFS/1.0", "GFS/2.0", "98.84", "1"), "", "wrong_spec"),
		"a result as text":            is(holds, record("98.84", `" 98.840 "`), ""),
		"tiles as text":               is(holds, edit(mines, "[9,17,22]", `"9, 17, 22"`), ""),
		"each tile as text":           is(holds, edit(mines, "[9,17,22]", `["9","17","22"]`), ""),
		"other tiles as text":         is(fails, edit(mines, "[9,17,22]", `"9, 17"`), ""),
		"words for a result":          is(unreadable, record("98.84", `"won"`), "", "result must be"),
		"a long number, ten times":    is(fails, record("98.84", "9884"+strings.Repeat("0", 797)+"e-798"), "", "result 988.4"),
		"a long number":               is(holds, record("98.84", "9884"+strings.Repeat("0", 900)+"e-902"), ""),
		"a nonce with a fraction":     is(unreadable, record(`: 42`, `: 42.5`), "", "nonce must be a whole number"),
		"an edge below 0":             is(unreadable, sample("gfs-limbo-edge.json", "0.25", "-500"), "", "from 0 to 0.5"),
		"an edge by --house-edge":     is(fails, sample("gfs-limbo-edge.json"), "--house-edge 0.01", "played with houseEdge 0.25"),
		"not the default":             is(fails, mines, "--param mines=5", "played with mines 3"),
		"typed without parameters":    is(holds, sample("gfs-limbo-edge.json", `"params": {"houseEdge": 0.25},`, ""), "--param houseEdge=0.25"),
		"another game's parameter":    is(verifytest.Unused, record(), "--param mines=3"),
		"an edge for dice":            is(verifytest.Unused, record(), "--house-edge 0.01"),
		"a second commitment":         is(verifytest.Unused, record(), "--commitment "+commitment+" --commitment "+otherHash),
		"an unused parameter":         is(holds, record("{}", `{"bet":5,"":1}`), "", "'/params/','/params/bet'"),
		"parameters encoded twice":    is(unreadable, record("{}", `"{}"`), "", "encoded it twice"),
		"another client seed":         is(fails, record(), "--client-seed mine", "other_client_seed"),
		"decoded twice":               is(unreadable, edit(diceBet(seed, "Zoë", 1), "ë", "Ã«"), "", "decoded twice"),
		"it only looks so":            is(holds, diceBet(seed, "ZoÃ«", 1), ""),
		"signed":                      is(holds, signed(record()), "", "'uncovered':[],'signed':['/at','/profile']", "key d75a98"),
		"signed, then changed":        is(fails, edit(signed(record()), "17000", "18000"), "", "is not the signer's"),
		"signed, still hidden":        is(pending, signed(record(`"serverSeed": "`+seed+`",`, "")), ""),
		"a reply, other cursor":       is(fails, sample("gfs-verify-reply.json", `"cursor": 0`, `"cursor": 1`), "", "another cursor"),
		"a reply, other commitment":   is(fails, sample("gfs-verify-reply.json", commitment, otherHash), ""),
		"a reply's own keys":          is(pending, sample("gfs-bet-reply.json"), "", "'/nonceNext'", "'/record/result'"),
		"a decoy around a record":     is(fails, record("98.84", `1, "record": `+record()), "", "other_reply"),
	})
}

func TestHistoriesOfRecords(t *testing.T) {
	bet := func(nonce int64) string { return diceBet(seed, "c", nonce) }
	twoSeeds := list(bet(0), bet(1), diceBet(otherHash, "c", 0))
	var forged []string
	for nonce := range int64(verify.MaxListed + 500) {
		forged = append(forged, edit(bet(nonce), `"cursor":0`, `"cursor":1`))
	}
	verifytest.Run(t, schemes, map[string]verifytest.Case{
		"gaps":              is(holds, list(bet(70), bet(1), bet(3), bet(2), bet(5)), "", "4, 6 to 69", "'missing':65", "'1 to 70'"),
		"a repeat":          is(holds, list(bet(1), bet(2), bet(1)), "", "Nonce 1 is repeated in record 3", "'repeated':1"),
		"a new client seed": is(holds, list(bet(0), diceBet(seed, "d", 1), bet(2), diceBet(seed, "d", 0)), "", "'missing':0,'repeated':0"),
		"two commitments":   is(fails, list(bet(0), edit(bet(1), commitment, otherHash)), "", "One seed has two commitments"),
		"one of two seeds":  is(pending, twoSeeds, "--commitment "+commitment, "vouches for 2 records", "'not_checked_yet':1"),
		"both seeds":        is(holds, twoSeeds, "--commitment "+commitment+" --commitment "+must(gfs.Commitment(otherHash))),
		"neither seed":      is(fails, twoSeeds, "--commitment "+otherHash, "No record has the commitment"),
		"one nonce":         is(holds, twoSeeds, "--nonce 1"),
		"no such nonce":     is(fails, twoSeeds, "--nonce 2"),
		"one client seed":   is(fails, list(bet(0), diceBet(seed, "d", 1)), "--client-seed c", "Record 2 (dice, nonce 1)"),
		"a parameter":       is(holds, sample("gfs-history.json"), "--param rows=8", "'rows','value':'8'"),
		"replies too":       is(holds, list(bet(0), sample("gfs-verify-reply.json")), "", "/1/record/at"),
		"failing and open":  is(fails, list(sample("gfs-bet-reply.json"), forged[0]), "", "'holds':0,'fails':1,'not_checked_yet':1"),
		"many that fail":    is(fails, list(forged...), "", "'fails':1500", "Only the first 1000"),
		"one that is junk":  is(unreadable, list(bet(0), edit(bet(1), `"c"`, "7")), "", "record 2: clientSeed must be text"),
		"two kinds":         is(unreadable, list(bet(0), sample("crash-round.json")), "", "record 2: it is a crash round"),
		"some are signed":   is(holds, list(bet(0), signed(bet(1))), "", "1 of the 2 records are signed"),
	})
}

func TestARecordHoldsIfAndOnlyIfTheReferenceFindsNoFault(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		draw := func() string {
			round := gfs.Round{ServerSeed: seed, ClientSeed: "c", Nonce: rapid.Int64Range(0, 2).Draw(r, "nonce")}
			return honestRecord(round, rapid.SampledFrom(games).Draw(r, "game"))
		}
		record, other := must(gfs.ParseRecord(draw())), must(gfs.ParseRecord(draw()))
		key := rapid.SampledFrom([]string{"game", "nonce", "cursor", "result"}).Draw(r, "key")
		record[key] = other[key]
		want := fails
		if len(must(record.Verify()).Faults) == 0 {
			want = holds
		}
		text := must(jsjson.Canonical(map[string]any(record)))
		if got, _ := verifytest.Check(t, schemes, text, ""); got.Status != want {
			r.Fatalf("%s, want %s: %s", got.Status, want, text)
		}
	})
}

func TestGapsAreTheNoncesThatAreLeftOut(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		nonces := rapid.SliceOfNDistinct(rapid.Int64Range(0, 200), 2, 30, rapid.ID).Draw(r, "nonces")
		var records []string
		for _, nonce := range nonces {
			records = append(records, diceBet(seed, "c", nonce))
		}
		got, _ := verifytest.Check(t, schemes, list(records...), "")
		if want := slices.Max(nonces) - slices.Min(nonces) + 1 - int64(len(nonces)); got.History.Missing != want {
			r.Fatalf("%d are missing, want %d", got.History.Missing, want)
		}
	})
}
