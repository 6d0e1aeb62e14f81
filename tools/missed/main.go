// Command missed lists the GFS pitfalls whose wrong ports pass all the vectors that Galabet publishes.
//
//	go run ./tools/missed DIR
//
// DIR holds its gfs-1.0.json, gfs-1.0-crash.json and gfs-1.0-sign.json.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"sync"

	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles/gfs"
	"github.com/rollproof/rollproof/internal/vectorfile"
	"github.com/rollproof/rollproof/tools/internal/wrongport"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./tools/missed DIR")
	}
	if err := listMissed(context.Background(), os.Args[1]); err != nil {
		log.Fatal("error: ", err)
	}
}

func listMissed(ctx context.Context, dir string) error {
	cases, err := publishedCases(dir)
	if err != nil {
		return err
	}
	tree, err := wrongport.FindTree()
	if err != nil {
		return err
	}
	all := gfs.Profile.Pitfalls()
	var caught sync.Map
	err = wrongport.Each(ctx, all, func(p *profile.Pitfall) error {
		return tree.With(ctx, []*profile.Pitfall{p}, func(program string) error {
			return wrongport.Ask(ctx, program, cases,
				func(*vectorfile.Case, *harness.Failure) { caught.Store(p, true) })
		})
	})
	if err != nil {
		return err
	}
	missed := slices.DeleteFunc(slices.Clone(all), func(p *profile.Pitfall) bool { _, ok := caught.Load(p); return ok })
	for _, p := range missed {
		fmt.Println(p.Name)
	}
	fmt.Printf("the published vectors miss %d of %d GFS pitfalls\n", len(missed), len(all))
	return nil
}
