package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/adapters/starters"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/testtools"
)

// shell runs a line in dir as a user would, with the test binary for conform. Stderr is mixed into stdout.
func shell(t *testing.T, dir, line string) ending {
	t.Helper()
	cmd := exec.Command(testtools.Need(t, "sh"), "-c", line)
	bin := t.TempDir()
	if self, err := os.Executable(); err != nil || os.Symlink(self, filepath.Join(bin, "conform")) != nil {
		t.Fatal("cannot link the test binary as conform")
	}
	var output bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &output, &output
	cmd.Env = conformCommand().Env
	cmd.Env = append(cmd.Env, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"), "LC_ALL=C", "PYTHONUTF8=0")
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return ending{status: cmd.ProcessState.ExitCode(), stderr: output.String()}
}

// startIn writes a starter, and gives the command that init prints.
func startIn(t *testing.T, dir, arguments string) string {
	t.Helper()
	e := shell(t, dir, "conform init "+arguments)
	e.expect(t, statusOK, "then run:")
	_, command, _ := strings.Cut(e.stderr, "then run:")
	return strings.TrimSpace(command)
}

func putFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

func fileText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestUnfilledStartersSayWhatToDo(t *testing.T) {
	t.Parallel()
	for _, language := range starters.Languages() {
		for _, profile := range profiles.All.Newest() {
			t.Run(language.Name+" "+profile.Name, func(t *testing.T) {
				t.Parallel()
				testtools.Need(t, language.Command(".")[0])
				dir := t.TempDir()
				command := startIn(t, dir, language.Name+" --profile "+profile.Name+` -- "-my port's/café"`)
				e := shell(t, dir, command)
				e.expect(t, statusFellShort, "failed "+profile.Ops[0].Name+"/", "| ", "fill in ", "FAIL: 0 of ")
				if strings.Contains(e.stderr, "warning:") || strings.Contains(e.stderr, "fault:") {
					t.Errorf("the starter does not speak the protocol cleanly:\n%s", e.stderr)
				}
			})
		}
	}
}

// Each body writes gfs.commitment. It also prints, as one does to debug, and throws at a seed that starts with "é".
var filledIn = map[string]struct{ imports, body string }{
	"python": {"", `import hashlib, re
    print("débug")
    seed = given["server_seed"]
    if seed[:1] == "é":
        raise ValueError(seed[:4])
    if not re.fullmatch("[0-9a-f]{64}", seed):
        raise Refusal("invalid_argument")
    return {"commitment": hashlib.sha256(seed.encode()).hexdigest()}`},
	"node": {"", `console.log("débug");
  const seed = input.server_seed;
  if (seed[0] === "é") throw new Error(seed.slice(0, 4));
  if (!/^[0-9a-f]{64}$/.test(seed)) throw new Refusal("invalid_argument");
  return import("node:crypto").then((c) => ({ commitment: c.createHash("sha256").update(seed).digest("hex") }));`},
	"php": {"", `echo "débug\n";
    $seed = $input['server_seed'];
    if (str_starts_with($seed, 'é')) throw new \Error(substr($seed, 0, 8));
    if (!preg_match('/^[0-9a-f]{64}\z/', $seed)) throw new Refusal('invalid_argument');
    return ['commitment' => hash('sha256', $seed)];`},
	"go": {`import ("crypto/sha256"; "fmt"; "regexp"; "strings")`, `fmt.Println("débug")
	if strings.HasPrefix(in.ServerSeed, "é") { panic(in.ServerSeed[:8]) }
	if !regexp.MustCompile("^[0-9a-f]{64}$").MatchString(in.ServerSeed) {
		return gfsCommitmentOut{}, fmt.Errorf("%w: no seed", refusal("invalid_argument"))
	}
	return gfsCommitmentOut{fmt.Sprintf("%x", sha256.Sum256([]byte(in.ServerSeed)))}, nil`},
}

func TestFilledStartersPass(t *testing.T) {
	t.Parallel()
	for _, language := range starters.Languages() {
		t.Run(language.Name, func(t *testing.T) {
			t.Parallel()
			testtools.Need(t, language.Command(".")[0])
			dir, fill := t.TempDir(), filledIn[language.Name]
			_, adapter, _ := strings.Cut(startIn(t, dir, language.Name+" . --profile gfs"), " -- ")
			path := filepath.Join(dir, language.Edit)
			source := regexp.MustCompile(`\S.*fill in gfs.*`).ReplaceAllLiteralString(fileText(t, path), fill.body)
			putFile(t, path, strings.NewReplacer(`import "errors"`, fill.imports, "(_ gfs", "(in gfs").Replace(source))

			putFile(t, filepath.Join(dir, "requests"), `{"id":1,"op":"gfs.commitment","in":{"server_seed":"`+
				strings.Repeat(`\u00e9`, 1<<20)+"\"}}\r\n\n"+`{"id":2,"op":"gfs.commitment","in":{"server_seed":""}}`)
			replies := shell(t, dir, adapter+" <requests 2>/dev/null")
			want := regexp.MustCompile(`^\{"id": ?1, ?"error": ?"internal",.*(é|\\u00e9){4}.*\n\{"id": ?2, ?"error": ?"invalid_argument".*\n$`)
			if replies.status != 0 || !want.MatchString(replies.stderr) {
				t.Errorf("status %d, and the replies:\n%s", replies.status, replies.stderr)
			}
			shell(t, dir, "conform run --only 'gfs.commitment/*' -- "+adapter).expect(t, statusOK, "PASS", "bug")
		})
	}
}

func TestGoStarterRunsInsideAnotherModule(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	putFile(t, filepath.Join(dir, "go.mod"), "module outer\n\ngo 1.22\n")
	shell(t, dir, startIn(t, dir, "go in/module --profile gfs")).expect(t, statusFellShort, "fill in gfsCommitment")
	putFile(t, filepath.Join(dir, "go.work"), "go 1.22\n\nuse .\n")
	shell(t, dir, startIn(t, dir, "go in/workspace --profile gfs")).expect(t, statusFellShort, "fill in gfsCommitment")
}

func TestInitWritesNothingWhenItRefuses(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	mine := filepath.Join(dir, "operations.go")
	putFile(t, mine, "mine")
	for message, args := range map[string][]string{
		"operations.go already exists":            {"go", dir},
		"did you mean python?":                    {"pyhton", dir},
		"the languages are python, node, php, go": {"rust", dir},
		"did you mean ultimate?":                  {"php", dir, "--profile", "ultimat"},
		"init takes a language and a folder":      {"php"},
		"as in: conform init python my-port":      {"php", ""},
		mine:                                      {"php", mine},
	} {
		conform(t, append([]string{"init"}, args...)...).expect(t, statusUnjudged, message)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 || fileText(t, mine) != "mine" {
		t.Errorf("the folder has changed: %v", entries)
	}
}
