package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"
)

// A process is one command to time. Its stdout goes nowhere.
type process struct {
	name   string
	args   []string
	stdin  string // a file, or ""
	status int    // what it must exit with, lest a quick failure pass for speed
}

type sample struct {
	time   time.Duration
	memory int64 // peak resident bytes of the process or a child of it
}

func (s sample) String() string {
	return fmt.Sprintf("%.1f ms | %d MB", s.time.Seconds()*1000, s.memory/1e6)
}

func (p process) run(ctx context.Context) (sample, error) {
	cmd := exec.CommandContext(ctx, p.args[0], p.args[1:]...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	if p.stdin != "" {
		file, err := os.Open(p.stdin)
		if err != nil {
			return sample{}, err
		}
		defer file.Close()
		cmd.Stdin = file
	}
	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if cmd.ProcessState == nil || ctx.Err() != nil {
		return sample{}, cmp.Or(context.Cause(ctx), err)
	}
	if status := cmd.ProcessState.ExitCode(); status != p.status {
		return sample{}, fmt.Errorf("%s: status %d, not %d\n%s", cmd, status, p.status, &stderr)
	}
	return sample{elapsed, peakMemory(cmd.ProcessState)}, nil
}

// A row that has had its time is not run again, once it has its fewest runs.
const (
	timePerRow = 8 * time.Second
	fewestRuns = 3
)

// measure runs two processes by turns, so that a busy moment slows both, and gives the median run of each.
func measure(ctx context.Context, a, b process, runs int) (medianA, medianB sample, err error) {
	var samples [2][]sample
	for n, start := 0, time.Now(); n < runs && (n < fewestRuns || time.Since(start) < timePerRow); n++ {
		for i, p := range []process{a, b} {
			s, err := p.run(ctx)
			if err != nil {
				return sample{}, sample{}, err
			}
			samples[i] = append(samples[i], s)
		}
	}
	return median(samples[0]), median(samples[1]), nil
}

func median(samples []sample) sample {
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.time, b.time) })
	return samples[len(samples)/2]
}
