package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const (
	bets        = 20_000
	million     = 1_000_000
	crashSalt   = "0x5aa4"
	crashSecret = "5c1f7d3e8a2b4c6d9e0f1a2b3c4d5e6f7a8b9c0d1e2f3a4b5c6d7e8f9a0b1c2d"
	// crashHead ends the longest chain that starts from crashSecret.
	crashHead = "6b0228e164224f855c18d5fad25a291ca522128eb3091dd1be173c10ecfed4e9"
)

func writeBetList(w io.Writer) {
	seed := secretrolls.NewSeed().Hex()
	fmt.Fprint(w, "[", bet(seed, 0))
	for nonce := 1; nonce < bets; nonce++ {
		fmt.Fprint(w, ",", bet(seed, nonce))
	}
	fmt.Fprint(w, "]")
}

func writeBetRequests(w io.Writer) {
	seed := secretrolls.NewSeed().Hex()
	for nonce := range bets {
		fmt.Fprint(w, request(nonce+1, "gfs.verify", map[string]string{"record": bet(seed, nonce)}))
	}
}

func writeMillionBets(w io.Writer) {
	seed := secretrolls.NewSeed().Hex()
	for nonce := range million {
		fmt.Fprintln(w, bet(seed, nonce))
	}
}

func writePaddedRecord(w io.Writer) {
	fmt.Fprint(w, `{"x":[`, strings.Repeat(`{"":0},`, 32<<20/7-100), "0],", bet(secretrolls.NewSeed().Hex(), 0)[1:])
}

// bet plays the nine games by turns.
func bet(seed string, nonce int) string {
	game := []gfs.Game{
		gfs.Dice, gfs.Limbo, gfs.Roulette, gfs.Wheel, gfs.Plinko, gfs.Mines, gfs.Keno, gfs.Blackjack, gfs.HiLo,
	}[nonce%9]
	outcome := must(gfs.Round{ServerSeed: seed, ClientSeed: "player", Nonce: int64(nonce)}.Play(game, nil))
	return fmt.Sprintf(`{"spec":%q,"profile":"single-player","game":%q,"params":{},"serverSeed":%q,"commitment":%q,`+
		`"clientSeed":"player","nonce":%d,"cursor":%d,"result":%s,"at":%d}`,
		gfs.Spec, game, seed, must(gfs.Commitment(seed)), nonce, outcome.Cursor,
		must(outcome.ResultJSON()), 17e11+int64(nonce))
}

// writeCrashHistory writes the last million games of the longest chain, newest first.
func writeCrashHistory(w io.Writer) {
	hash := crashSecret
	for i := range million {
		fmt.Fprintf(w, `{"chainId":"c","index":%d,"gameHash":%q,"result":"%.2f","voided":false}`+"\n",
			gfs.MaxChainLength-i, hash, must(gfs.Crash(hash, crashSalt, 0.01)).Result)
		hash = must(gfs.Commitment(hash)) // the same hash of the same text
	}
}
