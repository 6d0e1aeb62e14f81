package main

import (
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/testtools"
)

func TestOurAdaptersPass(t *testing.T) {
	t.Parallel()
	for _, adapter := range []struct {
		flags, command string
		says           []string
	}{
		{"", "go run ../../adapters/go", []string{"journal.check", "ultimate.verify"}},
		{"", "python3 -B ../../adapters/python", []string{"journal.check", "ultimate.verify"}},
		{"", "node ../../adapters/node/adapter.mjs", []string{"gfs.verify", "ultimate.verify", "secret-rolls", "left out"}},
		{"--only json.* --only xoshiro.* --only seed.* --only roll.id/*", "php ../../adapters/php/adapter.php", []string{"roll.id"}},
	} {
		command := strings.Fields(adapter.command)
		t.Run(command[0], func(t *testing.T) {
			t.Parallel()
			testtools.Need(t, command[0])
			e := conform(t, strings.Fields("run "+adapter.flags+" -- "+adapter.command)...)
			e.expect(t, statusOK, adapter.says...)
			if strings.Contains(e.stderr, "warning:") {
				t.Errorf("it passes with a warning:\n%s", e.stderr)
			}
		})
	}
}

func TestThePHPAdapterNeverFallsBackFromAnAutoloaderThatWasGiven(t *testing.T) {
	t.Parallel()
	testtools.Need(t, "php")
	for autoloader, says := range map[string]string{
		"no/such/autoload.php":               "is not a readable file",
		"../../adapters/php/src/Refusal.php": "does not load tilttek/secret-rolls",
	} {
		conform(t, "run", "--", "php", "../../adapters/php/adapter.php", autoloader).expect(t, statusUnjudged, says)
	}
}
