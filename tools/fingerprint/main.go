// Command fingerprint keeps the record of each pitfall's wrong answers up to date. See docs/strength.md.
//
//	go run ./tools/fingerprint               takes those whose patch or cases have changed
//	go run ./tools/fingerprint PITFALL...    takes those, and --all takes all
//	go run ./tools/fingerprint --check       writes nothing, and holds each wrong port to its pitfall
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/tools/internal/wrongport"
)

func main() {
	log.SetFlags(0)
	all := pflag.Bool("all", false, "take every pitfall's answers anew")
	check := pflag.Bool("check", false,
		"require that each pitfall is caught where it says, has the recorded answers, and is named")
	pflag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, pflag.Args(), *all, *check)
	stop()
	if err != nil {
		log.Fatal("error: ", err)
	}
}

func run(ctx context.Context, names []string, all, check bool) error {
	r, err := openRecord()
	if err != nil {
		return err
	}
	list, err := wrongport.Named(r.set.Suite, names)
	if err != nil {
		return err
	}
	if check {
		err := wrongport.Each(ctx, list, func(p *profile.Pitfall) error { return r.check(ctx, p) })
		if err == nil {
			fmt.Printf("%d pitfalls are caught, each in its earliest operation, and named\n", len(list))
		}
		return err
	}
	if !all && len(names) == 0 {
		list = r.stale()
	}
	log.Printf("taking the answers of %d pitfalls", len(list))
	// What was taken is kept, even if the rest is interrupted.
	return errors.Join(wrongport.Each(ctx, list, func(p *profile.Pitfall) error { return r.take(ctx, p) }), r.save())
}
