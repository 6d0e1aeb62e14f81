// Package fuzzing sets up the tests of a package that has fuzz targets.
package fuzzing

import (
	"flag"
	"testing"
)

// Main runs the tests. By default the fuzzer spends up to a minute on minimising each new input, and explores nothing
// meanwhile.
func Main(m *testing.M) {
	if err := flag.Set("test.fuzzminimizetime", "100x"); err != nil {
		panic(err)
	}
	m.Run()
}
