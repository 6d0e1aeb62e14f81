package safetext

import "testing"

func TestPowerShellCommand(t *testing.T) {
	for want, words := range map[string][]string{
		`.\conform.exe run --only 'dice.*' -- java '-Dfoo.bar' '-p:x' -q`: {`.\conform.exe`, "run", "--only", "dice.*", "--", "java", "-Dfoo.bar", "-p:x", "-q"},
		`& 'C:\My Tools\conform.exe' 'it''s' ''`:                          {`C:\My Tools\conform.exe`, "it's", ""},
	} {
		if got := powerShellCommand(words); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
