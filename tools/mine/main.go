// Command mine searches on all cores for the inputs that show rare faults, and saves each as soon as it is found.
// With no name it searches for those that are missing; with names, for those alone, even if they are there.
// All of them take about two minutes of CPU. Run it at the root of the source tree.
package main

import (
	"fmt"
	"log"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/progress"
	"github.com/rollproof/rollproof/internal/profile"
)

func main() {
	log.SetFlags(0)
	list := pflag.Bool("list", false, "print the names, and search for nothing")
	pflag.Parse()
	if *list {
		fmt.Println(strings.Join(Names(), "\n"))
	} else if err := mine(".", pflag.Args()); err != nil {
		log.Fatal("error: ", err)
	}
}

func mine(tree string, names []string) error {
	known, err := loadAll(tree)
	if err != nil {
		return err
	}
	var hashes atomic.Int64
	searching := func() progress.State {
		return progress.State{Label: "searching for the next witness", Done: hashes.Load()}
	}
	stopProgress := progress.Show(searching)
	all, err := Job{
		Known: known, Names: names, Workers: runtime.GOMAXPROCS(0),
		Tried: func(more int64) { hashes.Add(more) },
		Found: func(found profile.Witness, all []profile.Witness) error {
			stopProgress()
			fmt.Printf("found %s for %s\n", found.Name, found.Op)
			stopProgress = progress.Show(searching)
			return saveAll(tree, all)
		},
	}.Run()
	stopProgress()
	if err != nil {
		return err
	}
	fmt.Printf("%d of %d witnesses are known\n", len(all), len(Names()))
	return saveAll(tree, all)
}
