// Command wrongport builds an adapter that makes the mistakes of the named pitfalls.
//
//	go run ./tools/wrongport -o FILE PITFALL...
package main

import (
	"context"
	"log"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/tools/internal/wrongport"
)

func main() {
	log.SetFlags(0)
	out := pflag.StringP("out", "o", "", "write the program to `FILE`")
	pflag.Parse()
	if *out == "" || pflag.NArg() == 0 {
		log.Fatal("usage: go run ./tools/wrongport -o FILE PITFALL...")
	}
	if err := build(*out, pflag.Args()); err != nil {
		log.Fatal("error: ", err)
	}
}

func build(program string, names []string) error {
	mistakes, err := wrongport.Named(profiles.All.Newest(), names)
	if err != nil {
		return err
	}
	tree, err := wrongport.FindTree()
	if err != nil {
		return err
	}
	return tree.Build(context.Background(), program, mistakes...)
}
