package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/rollproof/rollproof/internal/protocol"
)

// inputs writes each file, by its name. Expressions and seeds are drawn anew, so that nothing can be tuned to them.
var inputs = map[string]func(io.Writer){
	"small.json":         journalWriter(10, everyday),
	"full.json":          journalWriter(fullRolls, everyday),
	"largest.json":       journalWriter(fullRolls, manyDice),
	"groups.json":        journalWriter(fullRolls*6/10, withGroups),
	"long-tests.json":    journalWriter(fullRolls, withLongTest),
	"indented.json":      writeIndentedJournal,
	"forged.json":        writeForgedJournal,
	"junk-keys.json":     writeJunkJournal,
	"bets.json":          writeBetList,
	"bet-requests.jsonl": writeBetRequests,
	"million-bets.jsonl": writeMillionBets,
	"crash.jsonl":        writeCrashHistory,
	"padded.json":        writePaddedRecord,
	"many-keys.jsonl":    keysWriter(100_000),
	"most-keys.jsonl":    keysWriter(million),
}

func writeInput(path string) error {
	write := inputs[filepath.Base(path)]
	if write == nil {
		return fmt.Errorf("no input is called %q; tools/bench/inputs.go lists them", filepath.Base(path))
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(file)
	write(buffered)
	return cmp.Or(buffered.Flush(), file.Close())
}

// keysWriter asks both JSON operations for an object with so many keys.
func keysWriter(keys int) func(io.Writer) {
	return func(w io.Writer) {
		members := make([]string, keys)
		for i, n := range rand.Perm(keys) {
			members[i] = fmt.Sprintf(`"k%07d":1`, n)
		}
		in := map[string]string{"text": "{" + strings.Join(members, ",") + "}"}
		fmt.Fprint(w, request(1, "json.canonical", in), request(2, "gfs.canonical", in))
	}
}

func request(id int, op string, in map[string]string) string {
	return fmt.Sprintf(`{"id":%d,"op":%q,"in":%s}`+"\n", id, op, must(protocol.Marshal(in)))
}

// must is for steps that can only fail if this program is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
