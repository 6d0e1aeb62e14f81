package main

import (
	"path/filepath"
	"slices"
)

// A row sets one process beside another.
type row struct {
	work, beside process
	atMost       float64 // the goal for the ratio of their times; 0: none
	inLessMemory bool
	maxMemory    int64 // the goal for the work, in bytes; 0: none
	slow         bool  // it takes seconds, so it is run only a few times
}

func (r row) runsOf(wanted int) int {
	if r.slow {
		return min(wanted, 3)
	}
	return wanted
}

func rows(dir, php string) []row {
	file := func(name string) string { return filepath.Join(dir, name) }
	verify := func(name, journal string, status int) process {
		return process{name: "`verify`, " + name, args: []string{file("conform"), "verify", file(journal)}, status: status}
	}
	floor := func(journal string) process {
		return process{name: "the PHP floor", args: []string{php, "-d", "memory_limit=-1", "tools/bench/floor.php", file(journal)}}
	}
	run := func(name string, args ...string) process {
		return process{name: "`run`, " + name, args: append([]string{file("conform"), "run"}, args...)}
	}
	piped := func(name, requests string, adapter ...string) process {
		return process{name: name, args: adapter, stdin: file(requests)}
	}
	const alone = "the adapter alone"
	adapter := file("adapter")
	honest, all := verify("9,999 entries", fullJournal, 0), run("Go adapter", "--", adapter)
	history := verify("20,000 bets", betHistory, 0)
	crash := verify("1,000,000 crash games, 10,000,000 links", crashHistory, 0)
	crash.args = append(crash.args, "--salt", crashSalt, "--head", crashHead)
	repeated := verify("one journal a hundred times", fullJournal, 0)
	repeated.args = append(repeated.args, slices.Repeat([]string{file(fullJournal)}, 99)...)
	const bounded = 256e6
	return []row{
		{work: honest, beside: floor(fullJournal), atMost: 1.0 / 3, inLessMemory: true},
		{
			work: history, atMost: 1.0 / 6,
			beside: piped("the Node adapter", betRequests, "node", "adapters/node/adapter.mjs"),
		},
		{work: verify("1,000,000 bets", longHistory, 0), beside: history, maxMemory: bounded, slow: true},
		{work: crash, beside: history, maxMemory: bounded, slow: true},
		{work: repeated, beside: honest, maxMemory: bounded, slow: true},
		{work: verify("a record padded to 32 MiB", paddedRecord, 2), beside: honest, maxMemory: bounded},
		{work: verify("32 MiB of junk keys", junkJournal, 2), beside: honest, maxMemory: bounded, slow: true},
		{work: all, beside: piped(alone, allRequests, adapter), atMost: 1.5},
		{
			work:   run("Node adapter", "--", "node", "adapters/node/adapter.mjs"),
			beside: piped(alone, nodeRequests, "node", "adapters/node/adapter.mjs"), atMost: 1.2,
		},
		{work: run("one case", "--only", "dice.roll/random-001", "--", adapter), beside: all, atMost: 0.1},
		{work: verify("21 entries", smallJournal, 0), beside: floor(smallJournal)},
		{work: verify("indented", indentedJournal, 0), beside: floor(indentedJournal)},
		{work: verify("32 MiB", largestJournal, 0), beside: floor(largestJournal)},
		{work: verify("forged, costly rolls", forgedJournal, 1), beside: honest},
		{work: verify("twelve dice under `g`", groupsJournal, 0), beside: honest},
		{
			work:   run("`--vectors`, ten times the random cases", "--vectors", file("tenfold"), "--", adapter),
			beside: run("`--vectors vectors`", "--vectors", "vectors", "--", adapter),
		},
		{work: piped("both JSON operations, 1,000,000 keys", mostKeys, adapter), beside: piped("100,000 keys", manyKeys, adapter)},
	}
}
