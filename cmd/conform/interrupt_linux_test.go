package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestInterruptLeavesNoProcess(t *testing.T) {
	t.Parallel()
	vectors := writeVectors(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		var stdout bytes.Buffer
		cmd := conformCommand("run", "--vectors", vectors, "--trace", "--", os.Args[0], "fake", "-",
			"3=pause+child+hang")
		cmd.Stdout = &stdout
		trace, _ := cmd.StderrPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		child := 0
		for lines := bufio.NewScanner(trace); child == 0 && lines.Scan(); {
			_, _ = fmt.Sscanf(lines.Text(), "! child %d.", &child)
		}
		_ = cmd.Process.Signal(signal)
		_, _ = io.Copy(io.Discard, trace)
		_ = cmd.Wait()
		ending{status: cmd.ProcessState.ExitCode(), stdout: stdout.String()}.expect(t, statusInterrupted,
			"INTERRUPTED: 2 of 12")
		if child == 0 || !dies(child) {
			t.Errorf("after %v, the adapter's child %d is still there", signal, child)
		}
	}
}

func TestAProcessThatLeavesItsGroupIsNotLeftBehind(t *testing.T) {
	t.Parallel()
	pidFile := filepath.Join(t.TempDir(), "pid")
	const script = `setsid sh -c 'echo $$ > "$0"; exec sleep 60' "$1" >/dev/null 2>&1 &
		until [ -s "$1" ]; do sleep 0.01; done; exec "$0" fake -`
	conform(t, "run", "--vectors", writeVectors(t), "--", "sh", "-c", script, os.Args[0], pidFile).expect(t, statusOK)
	text, _ := os.ReadFile(pidFile)
	if daemon, err := strconv.Atoi(strings.TrimSpace(string(text))); err != nil || !dies(daemon) {
		t.Errorf("the daemon %q is still there", text)
	}
}

func dies(pid int) bool {
	for range 500 {
		if stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)); err != nil ||
			strings.Contains(string(stat), ") Z ") {
			return true
		}
		time.Sleep(10 * time.Millisecond)
	}
	return false
}

func TestInterruptedComparisonGivesItsFindsSoFar(t *testing.T) {
	t.Parallel()
	var stdout bytes.Buffer
	cmd := conformCommand("compare", "--seed=1", "--time=1h", "--only=json.*", "--trace", "--", os.Args[0],
		"quirky", "slash")
	cmd.Stdout = &stdout
	trace, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(trace); lines.Scan() && !strings.HasPrefix(lines.Text(), `< {"id":1000,`); {
		continue
	}
	_ = cmd.Process.Signal(syscall.SIGINT)
	_, _ = io.Copy(io.Discard, trace)
	_ = cmd.Wait()
	ending{status: cmd.ProcessState.ExitCode(), stdout: stdout.String()}.expect(t, statusInterrupted,
		"disagreement in json.canonical", "INTERRUPTED")
}

func TestInterruptGetsPastAStalledTrace(t *testing.T) {
	t.Parallel()
	cmd := conformCommand("run", "--trace", "--", os.Args[0], "serve")
	trace, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(trace); lines.Scan() && !strings.HasPrefix(lines.Text(), `> {"id":1,`); {
		continue
	}
	time.Sleep(300 * time.Millisecond) // for the pipe to fill
	_ = cmd.Process.Signal(syscall.SIGINT)
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != statusInterrupted {
		t.Errorf("it ended with %v", cmd.ProcessState)
	}
}

func TestTheAdapterDiesWithAKilledConform(t *testing.T) {
	t.Parallel()
	cmd := conformCommand("run", "--vectors", writeVectors(t), "--trace", "--", os.Args[0], "fake", "-", "3=child+hang")
	trace, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	child := 0
	for lines := bufio.NewScanner(trace); child == 0 && lines.Scan(); {
		_, _ = fmt.Sscanf(lines.Text(), "! child %d.", &child)
	}
	_, _ = cmd.Process.Kill(), cmd.Wait()
	if child == 0 || !dies(child) {
		t.Errorf("the adapter's child %d is still there", child)
	}
}
