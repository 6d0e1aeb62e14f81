// Command wrongport builds an adapter that makes the mistakes of the named pitfalls.
//
//	go run ./tools/wrongport -o FILE PITFALL...
package main

import (
	"context"
	"log"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/profile"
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
	var mistakes []*profile.Pitfall
	for _, name := range pflag.Args() {
		p := profiles.All.Newest().Pitfall(name)
		if p == nil {
			log.Fatalf("error: there is no pitfall %q", name)
		}
		mistakes = append(mistakes, p)
	}
	tree, err := wrongport.FindTree()
	if err == nil {
		err = tree.Build(context.Background(), *out, mistakes...)
	}
	if err != nil {
		log.Fatal("error: ", err)
	}
}
