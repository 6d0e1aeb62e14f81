package gfs_test

import (
	"fmt"
	"log"
	"time"

	"github.com/rollproof/rollproof/reference/gfs"
)

const serverSeed = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"

func ExampleRound_Play() {
	round := gfs.Round{ServerSeed: serverSeed, ClientSeed: "galabet", Nonce: 42}
	outcome, err := round.Play(gfs.Mines, gfs.Params{"mines": 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcome.Result, "at cursor", outcome.Cursor)
	// Output: [9 17 22] at cursor 2
}

func ExampleRecord_Verify() {
	record, err := gfs.ParseRecord(`{
		"spec": "GFS/1.0", "game": "dice", "params": {"mines": 3}, "at": 1700000000000,
		"serverSeed": "` + serverSeed + `",
		"commitment": "ab37723062965715c5e6eeb54816f909a8e787bd3bfaee67a3cc0a3b90707de7",
		"clientSeed": "galabet", "nonce": 42, "cursor": 0, "result": 52.21}`)
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := record.Verify()
	if err != nil {
		log.Fatal(err)
	}
	for _, fault := range verdict.Faults {
		fmt.Printf("%s: %s\n", fault, fault.Sentence())
	}
	fmt.Println("the true result:", verdict.Replay.Result)
	// Output:
	// wrong_result: playing again gives another result than the record says
	// the true result: 56.12
}

func ExampleCrash() {
	hashes, err := gfs.Chain(serverSeed, 12)
	if err != nil {
		log.Fatal(err)
	}
	point, err := gfs.Crash(hashes[1], "0x000000000000000000000000000000000000000000000000000000000000abcd", 0.01)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("game 1 crashes at", point.Result)
	// Output: game 1 crashes at 1.12
}

// A server gives a signed record for each bet, and reveals its seed once it has drawn the next.
func ExampleRound_Record() {
	seed, key := gfs.NewServerSeed(), gfs.NewSecretKey()
	record, _, _ := seed.Round("the player's seed", 0).Record(gfs.Mines, gfs.Params{"mines": 5}, time.Now())
	receipt, _ := key.Sign(record)
	verdict, _ := receipt.Verify()
	fmt.Println(verdict.Faults)

	revealed, _ := seed.Reveal(receipt)
	revealed, _ = key.Sign(revealed)
	verdict, _ = revealed.Verify()
	signer, _ := key.Signer()
	fmt.Println(verdict.Faults, verdict.Signer == signer)
	// Output:
	// [unrevealed]
	// [] true
}
