package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/profiles/secretrolls/dicecases"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/reference/dice"
	"github.com/rollproof/rollproof/reference/secretrolls"
)

// The files that writeInputs makes.
const (
	smallJournal    = "small.json"
	fullJournal     = "full.json"
	indentedJournal = "indented.json"
	largestJournal  = "largest.json"
	forgedJournal   = "forged.json"
	groupsJournal   = "groups.json"
	allRequests     = "all.jsonl"
	nodeRequests    = "node.jsonl"
	manyKeys        = "many-keys.jsonl"
	mostKeys        = "most-keys.jsonl"
)

const fullRolls = secretrolls.MaxEntries / 2

// writeInputs draws new expressions and seeds each time, so that nothing can be tuned to them.
func writeInputs(dir string) error {
	r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	everyday := func() string { return dicecases.EverydayExpression(r) }
	full := journal(fullRolls, everyday)
	indented := jsontext.Value(full.JSON())
	if err := indented.Indent(jsontext.WithIndent("  ")); err != nil {
		return err
	}
	for name, content := range map[string]string{
		smallJournal:    journal(10, everyday).JSON(),
		fullJournal:     full.JSON(),
		indentedJournal: string(indented),
		largestJournal:  journal(fullRolls, func() string { return fmt.Sprintf("33d%d", 2+r.IntN(8)) }).JSON(),
		groupsJournal:   journal(fullRolls*6/10, func() string { return fmt.Sprintf("12d100g%d", 100+r.IntN(200)) }).JSON(),
		forgedJournal:   forge(full, r).JSON(),
		allRequests:     requests("secret-rolls", "gfs", "ultimate"),
		nodeRequests:    requests("gfs", "ultimate"),
		manyKeys:        keysRequests(100_000),
		mostKeys:        keysRequests(1_000_000),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			return err
		}
	}
	return writePublished(dir)
}

// must is for steps that can only fail if this file is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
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
func forge(honest *secretrolls.Journal, r *rand.Rand) *secretrolls.Journal {
	forged := &secretrolls.Journal{Scene: honest.Scene}
	entries := slices.Clone(honest.Entries)
	for i := 1; i < len(entries); i += 2 {
		opening := *entries[i].Opening
		opening.Expression = fmt.Sprintf("12d1000, repeat(%s@1, 100)", strings.Repeat(fmt.Sprintf("@1g%d+", 1000+r.IntN(2000)), 8))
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

// requests gives what the harness sends for those names.
func requests(names ...string) string {
	set := must(vectorfile.Load(rollproof.Vectors(), profiles.All))
	lines := []string{request(0, "hello", jsontext.Value(`{"protocol":1}`))}
	for _, profile := range set.Manifest.Profiles {
		if !slices.Contains(names, profile.Name) {
			continue
		}
		for _, file := range profile.Files {
			for _, c := range must(set.Cases(file.Op)) {
				lines = append(lines, request(len(lines), file.Op, c.In))
			}
		}
	}
	return strings.Join(lines, "")
}

func keysRequests(keys int) string {
	members := make([]string, keys)
	for i, n := range rand.Perm(keys) {
		members[i] = fmt.Sprintf(`"k%07d":1`, n)
	}
	in := must(protocol.Marshal(map[string]string{"text": "{" + strings.Join(members, ",") + "}"}))
	return request(1, "json.canonical", in) + request(2, "gfs.canonical", in)
}

func request(id int, op string, in jsontext.Value) string {
	return fmt.Sprintf(`{"id":%d,"op":%q,"in":%s}`+"\n", id, op, in)
}
