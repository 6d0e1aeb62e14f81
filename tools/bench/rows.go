package main

import (
	"path/filepath"
	"slices"
)

// A row sets one process beside another. Those of the [inputs] that they name are written first.
type row struct {
	work, beside process
	goal         goal
	setup        []string // a command that makes another file for them
}

// A place has the folders of the programs that were built, and of the files of the current row.
type place struct{ programs, files string }

func (at place) program(name string) string { return filepath.Join(at.programs, name) }
func (at place) file(name string) string    { return filepath.Join(at.files, name) }

var nodeAdapter = []string{"node", "adapters/node/adapter.mjs"}

func (at place) rows(php string) []row { return append(at.verifyRows(php), at.adapterRows()...) }

// conform runs a subcommand.
func (at place) conform(name string, args ...string) process {
	return process{name: "`" + args[0] + "`, " + name, args: append([]string{at.program("conform")}, args...)}
}

func (at place) verifyRows(php string) []row {
	verify := func(name, file string, status int, more ...string) process {
		p := at.conform(name, append([]string{"verify", at.file(file)}, more...)...)
		p.status = status
		return p
	}
	besideFloor := func(name, journal string, g goal) row {
		floor := []string{php, "-d", "memory_limit=-1", "tools/bench/floor.php", at.file(journal)}
		return row{work: verify(name, journal, 0), beside: process{name: "the PHP floor", args: floor}, goal: g}
	}
	full, history := verify("9,999 entries", "full.json", 0), verify("20,000 bets", "bets.json", 0)
	node := process{name: "the Node adapter", args: nodeAdapter, stdin: at.file("bet-requests.jsonl")}
	crash := verify("1,000,000 crash games, 10,000,000 links", "crash.jsonl", 0, "--salt", crashSalt, "--head",
		crashHead)
	repeated := verify("one journal a hundred times", "full.json", 0,
		slices.Repeat([]string{at.file("full.json")}, 99)...)
	bounded := goal{megabytes: 256}
	return []row{
		besideFloor("9,999 entries", "full.json", goal{ratio: 1.0 / 3, lessMemory: true}),
		besideFloor("21 entries", "small.json", goal{}),
		besideFloor("indented", "indented.json", goal{}),
		besideFloor("32 MiB of entries", "largest.json", goal{}),
		{work: verify("forged, costly rolls", "forged.json", 1), beside: full},
		{work: verify("twelve dice under `g`", "groups.json", 0), beside: full},
		{work: verify("tests of fifty terms", "long-tests.json", 0), beside: full, goal: goal{ratio: 5}},
		{work: repeated, beside: full, goal: bounded},
		{work: verify("32 MiB of junk keys", "junk-keys.json", 2), beside: full, goal: bounded},
		{work: history, beside: node, goal: goal{ratio: 1.0 / 6}},
		{work: verify("1,000,000 bets", "million-bets.jsonl", 0), beside: history, goal: bounded},
		{work: crash, beside: history, goal: bounded},
		{work: verify("a record padded to 32 MiB", "padded.json", 2), beside: history, goal: bounded},
	}
}

func (at place) adapterRows() []row {
	goAdapter := []string{at.program("go")}
	with := func(adapter []string, name string, args ...string) process {
		return at.conform(name, slices.Concat(args, []string{"--"}, adapter)...)
	}
	// The adapter alone gets the very requests that the harness sends it.
	besideAdapter := func(adapter []string, atMost float64, name string, args ...string) row {
		requests := at.file("requests.jsonl")
		recording := append([]string{"sh", "-c", `tee -a "$0" | "$@"`, requests}, adapter...)
		return row{
			work: with(adapter, name, args...), setup: with(recording, name, args...).args,
			beside: process{name: "the adapter alone", args: adapter, stdin: requests}, goal: goal{ratio: atMost},
		}
	}
	keys := func(name, file string) process { return process{name: name, args: goAdapter, stdin: at.file(file)} }
	all := besideAdapter(goAdapter, 1.5, "Go adapter", "run")
	return []row{
		all,
		besideAdapter(nodeAdapter, 1.2, "Node adapter", "run"),
		{work: with(goAdapter, "one case", "run", "--only", "dice.roll/random-001"), beside: all.work, goal: goal{ratio: 0.1}},
		{
			work:   with(goAdapter, "ten times the random cases", "run", "--vectors", at.file("tenfold")),
			beside: with(goAdapter, "`--vectors vectors`", "run", "--vectors", "vectors"),
			setup:  []string{at.program("genvectors"), "--scale", "10", "--out", at.file("tenfold")},
		},
		besideAdapter(goAdapter, 1/0.6, "100,000 inputs", "compare", "--seed", "1", "--cases", "100000"),
		{work: keys("both JSON operations, 1,000,000 keys", "most-keys.jsonl"), beside: keys("100,000 keys", "many-keys.jsonl")},
	}
}
