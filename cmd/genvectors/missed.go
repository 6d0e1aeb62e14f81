package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/pitfalls"
	"github.com/rollproof/rollproof/internal/wrongport"
)

const missedUsage = `Usage: GFS_VECTORS_DIR=DIR go run ./cmd/genvectors missed

Lists the GFS pitfalls whose wrong ports pass all the vectors that Galabet publishes. DIR holds its gfs-1.0.json,
gfs-1.0-crash.json and gfs-1.0-sign.json. It needs the source tree.
`

func runMissed(args []string) error {
	flags := newFlags("genvectors missed", missedUsage)
	dir := flags.String("dir", os.Getenv("GFS_VECTORS_DIR"), "read the published vectors from `DIR`, and not from GFS_VECTORS_DIR")
	if err := parse(flags, args); err != nil {
		return err
	}
	if flags.NArg() > 0 || *dir == "" {
		return misuse(flags, "name the folder of the published vectors with GFS_VECTORS_DIR or --dir")
	}
	set, err := wrongport.GalabetSet(*dir)
	if err != nil {
		return err
	}
	tree, err := wrongport.FindTree()
	if err != nil {
		return err
	}
	list := slices.DeleteFunc(pitfalls.All(), func(p *pitfalls.Pitfall) bool { return !strings.HasPrefix(p.First, "gfs.") })
	var missed []string
	err = runWrongPorts(tree, set, list, func(p *pitfalls.Pitfall, result *harness.Result) {
		if result.Verdict == harness.Pass {
			missed = append(missed, p.Name)
		}
	})
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(slices.Values(missed)) {
		fmt.Println(name)
	}
	fmt.Printf("the published vectors miss %d of %d GFS pitfalls\n", len(missed), len(list))
	return nil
}
