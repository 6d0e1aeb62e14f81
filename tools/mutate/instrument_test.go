package main

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rollproof/rollproof/tools/mutate/probe"
)

// Each mutant must do what its name says, as if the source had been edited so.
func TestMutantsDoWhatTheirNamesSay(t *testing.T) {
	const sample = "./testdata/sample"
	command, sites, err := build(t.TempDir(), sample, sample)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{"clean": output(command, 0)}
	for _, s := range sites {
		if !s.isStatement() && s.function.name != "main.main" {
			got[strings.TrimPrefix(s.name, "main.")] = output(command, s.id)
		}
	}
	want := map[string]string{
		"clean": "6 true false 0",

		"sum: for ; «not n > 0»; n-- {":  "0 true false 0",
		"sum: for ; n «> → >=» 0; n-- {": "hung",
		"sum: ; n > «0+1»; n-- {":        "5 true false 0", // 0-1 is no uint8
		"sum: dropped: n--":              "hung",
		"sum: n > 0; n«-- → ++» {":       "125 true false 0",
		"sum: dropped: total += n":       "0 true false 0",
		"sum: total «+= → -=» n":         "250 true false 0",

		"within: 0 <= n «&& → ||» n < 9":     "6 true true 0",
		"within: return «not 0 <= n» && n <": "6 false false 0",
		"within: return 0 «<= → <» n && n":   "6 false false 0",
		"within: return «0+1» <= n &&":       "6 false false 0",
		"within: return «0-1» <= n &&":       "6 true false 0",
		"within: <= n && «not n < 9»":        "6 false true 0",
		"within: n && n «< → <=» 9":          "6 true true 0",
		"within: && n < «9+1»":               "6 true true 0",
		"within: && n < «9-1»":               "6 true false 0",

		`first: if «not text == ""» {`:      "6 true false 63",
		"first: dropped: return '?'":        "6 true false 0",
		"first: return «'?'+1»":             "6 true false 0",
		"first: return «'?'-1»":             "6 true false 0",
		"first: return text[0] «- → +» 'a'": "6 true false 194",
		"first: return text[«0+1»] - 'a'":   "6 true false 1", // 0-1 is no index
		"first: return text[0] - «'a'+1»":   "6 true false 255",
		"first: return text[0] - «'a'-1»":   "6 true false 1",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func output(command string, mutant int) string {
	cmd := exec.Command(command)
	cmd.Env = append(cmd.Environ(), fmt.Sprint(probe.Variable, "=", mutant))
	out, err := cmd.Output()
	switch {
	case cmd.ProcessState.ExitCode() == probe.ExitHung:
		return "hung"
	case err != nil:
		return err.Error()
	}
	return strings.TrimSpace(string(out))
}
