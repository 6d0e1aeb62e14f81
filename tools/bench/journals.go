package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

const fullRolls = secretrolls.MaxEntries / 2

var random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))

func everyday() string   { return dicecases.EverydayExpression(random) }
func manyDice() string   { return fmt.Sprintf("33d%d", 2+rand.IntN(8)) }
func withGroups() string { return fmt.Sprintf("12d100g%d", 100+rand.IntN(200)) }

// withLongTest has a test of fifty terms, which the set check tries on 1,000 faces.
func withLongTest() string {
	terms := make([]string, 50)
	for i := range terms {
		terms[i] = fmt.Sprint(1 + rand.IntN(999))
	}
	return "d1000r[" + strings.Join(terms, "|") + "]"
}

func journalWriter(rolls int, expression func() string) func(io.Writer) {
	return func(w io.Writer) { fmt.Fprint(w, journal(rolls, expression).JSON()) }
}

func writeIndentedJournal(w io.Writer) {
	text := jsontext.Value(journal(fullRolls, everyday).JSON())
	must(0, text.Indent(jsontext.WithIndent("  ")))
	fmt.Fprint(w, string(text))
}

func writeForgedJournal(w io.Writer) { fmt.Fprint(w, forge(journal(fullRolls, everyday)).JSON()) }

func writeJunkJournal(w io.Writer) {
	fmt.Fprint(w, `{"scene":"s","entries":[]`)
	for key := range 32<<20/len(`,"0000000":0`) - 100 {
		fmt.Fprintf(w, `,"%07d":0`, key)
	}
	fmt.Fprint(w, "}")
}

func journal(rolls int, expression func() string) *secretrolls.Journal {
	writer := must(secretrolls.NewWriter(secretrolls.Journal{Scene: "crypt:3"}))
	for range rolls {
		opening := must(writer.Commit(secretrolls.Roll{
			Pool: must(dice.Parse(expression())), Rounding: dice.HalfAwayFromZero, Seed: secretrolls.NewSeed(),
			Roller: "Game master", Context: "Stealth check",
		}, time.Now()))
		must(0, writer.Reveal(opening, time.Now()))
	}
	must(0, writer.Close(time.Now()))
	return writer.Journal()
}

// forge gives every opening an expression whose result has megabytes, and hashes the chain again as a cheat would.
func forge(honest *secretrolls.Journal) *secretrolls.Journal {
	forged := &secretrolls.Journal{Scene: honest.Scene}
	entries := slices.Clone(honest.Entries)
	for i := 1; i < len(entries); i += 2 {
		opening := *entries[i].Opening
		groups := strings.Repeat(fmt.Sprintf("@1g%d+", 1000+rand.IntN(2000)), 8)
		opening.Expression = fmt.Sprintf("12d1000, repeat(%s@1, 100)", groups)
		entries[i].Opening = &opening
		entries[i-1].Commitment, entries[i].Commitment = opening.Commitment(), opening.Commitment()
	}
	for _, entry := range entries {
		entry.Previous = forged.Head()
		entry.Hash = entry.ComputedHash()
		forged.Entries = append(forged.Entries, entry)
	}
	return forged
}
