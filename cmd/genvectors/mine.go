package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/rollproof/rollproof/internal/cases"
	"github.com/rollproof/rollproof/internal/mine"
	"github.com/rollproof/rollproof/internal/progress"
)

const mineUsage = `Usage: genvectors mine [flags] [NAME...]

Searches on all cores for the witnesses of rare faults, and saves each as soon as it is found. With no name it searches
for those that are missing; with names, for those alone, even if they are there. All of them take about two minutes of CPU.
`

func runMine(args []string) error {
	flags := newFlags("genvectors mine", mineUsage)
	file := flags.String("file", cases.WitnessFile, "keep the witnesses in `FILE`")
	list := flags.Bool("list", false, "print the names, and search for nothing")
	if err := parse(flags, args); err != nil {
		return err
	}
	if *list {
		_, err := fmt.Println(strings.Join(mine.Names(), "\n"))
		return err
	}
	if _, err := os.Stat(filepath.Dir(*file)); err != nil {
		return failure{err, "run this at the root of the source tree, or give --file", statusError}
	}
	err := mineInto(*file, flags.Args())
	if errors.Is(err, mine.ErrUnknownName) {
		return failure{err, "see genvectors mine --list", statusError}
	}
	return err
}

func mineInto(file string, names []string) error {
	known, err := mine.Load(file)
	if err != nil {
		return err
	}
	var hashes atomic.Int64
	searching := func() progress.State {
		return progress.State{Label: "searching for the next witness", Done: hashes.Load()}
	}
	stopProgress := progress.Show(searching)
	all, err := mine.Job{
		Known: known, Names: names, Workers: runtime.GOMAXPROCS(0),
		Tried: func(more int64) { hashes.Add(more) },
		Found: func(found cases.Witness, all []cases.Witness) error {
			stopProgress()
			fmt.Printf("found %s for %s\n", found.Name, found.Op)
			stopProgress = progress.Show(searching)
			return mine.Save(file, all)
		},
	}.Run()
	stopProgress()
	if err != nil {
		return err
	}
	if err := mine.Save(file, all); err != nil {
		return err
	}
	_, err = fmt.Printf("%s holds %d of %d witnesses\n", file, len(all), len(mine.Names()))
	return err
}
