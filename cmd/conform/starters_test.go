package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/adapters/starters"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/testtools"
)

var allStarters = flag.Bool("all-starters", false,
	"also try Java, C#, Rust and a Turkish locale, which takes minutes and the tools of .ci/install")

// folderFor gives a folder in which the language's tools need no network, or skips the test.
func folderFor(t *testing.T, language starters.Language) string {
	t.Helper()
	commands := language.Commands(".")
	if len(commands.Build) > 0 && !*allStarters {
		t.Skip("needs -all-starters")
	}
	testtools.Need(t, commands.Test[0])
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/offline")); err != nil {
		t.Fatal(err)
	}
	return dir
}

// startIn writes a starter, and gives the two commands that init prints.
func startIn(t *testing.T, dir, arguments string) (run, unitTest string) {
	t.Helper()
	e := shell(t, dir, "conform init "+arguments)
	printed := regexp.MustCompile(`(?s)The unit test: (.*?)\n.*then run:\s+(.*)\n`).FindStringSubmatch(e.stderr)
	if e.status != statusOK || printed == nil {
		t.Fatalf("status %d:\n%s", e.status, e.stderr)
	}
	return printed[2], printed[1]
}

func expectFailure(t *testing.T, e ending, text string) {
	t.Helper()
	e.expect(t, max(e.status, 1), text) // each test runner has a status of its own
}

func TestUnfilledStartersSayWhatToDo(t *testing.T) {
	t.Parallel()
	for _, language := range starters.Languages() {
		for _, profile := range profiles.All.Newest() {
			t.Run(language.Name+" "+profile.Name, func(t *testing.T) {
				t.Parallel()
				dir, port := folderFor(t, language), "-my port's/café"
				if language.Name == "java" {
					port = "-my port's/cafe" // in an ASCII locale, Java opens no other name
				}
				run, _ := startIn(t, dir, language.Name+" --profile "+profile.Name+` -- "`+port+`"`)
				e := shell(t, dir, run)
				e.expect(t, statusFellShort, profile.Ops[0].Name+"/", "| ", "fill in ", "FAIL: 0 of ")
				if strings.Contains(e.stderr, "warning:") || strings.Contains(e.stderr, "fault:") {
					t.Errorf("the starter does not speak the protocol cleanly:\n%s", e.stderr)
				}
			})
		}
	}
}

// Each body writes gfs.commitment. It also prints, as one does to debug, and throws at a seed that starts with "é".
var filledIn = map[string]struct {
	edits []string // pairs of old and new text
	body  string
}{
	"python": {nil, `import hashlib, re
    print("débug")
    seed = given["server_seed"]
    if seed[:1] == "é":
        raise ValueError(seed[:4])
    if not re.fullmatch("[0-9a-f]{64}", seed):
        raise Refusal("invalid_argument")
    return {"commitment": hashlib.sha256(seed.encode()).hexdigest()}`},
	"node": {nil, `console.log("débug");
  const seed = input.server_seed;
  if (seed[0] === "é") throw new Error(seed.slice(0, 4));
  if (!/^[0-9a-f]{64}$/.test(seed)) throw new Refusal("invalid_argument");
  return import("node:crypto").then((c) => ({ commitment: c.createHash("sha256").update(seed).digest("hex") }));`},
	"php": {nil, `echo "débug\n";
    $seed = $input['server_seed'];
    if (str_starts_with($seed, 'é')) throw new \Error(substr($seed, 0, 8));
    if (!preg_match('/^[0-9a-f]{64}\z/', $seed)) throw new Refusal('invalid_argument');
    return ['commitment' => hash('sha256', $seed)];`},
	"go": {[]string{`import "errors"`, `import ("crypto/sha256"; "fmt"; "regexp"; "strings")`, "(_ gfs", "(in gfs"},
		`fmt.Println("débug")
	if strings.HasPrefix(in.ServerSeed, "é") { panic(in.ServerSeed[:8]) }
	if !regexp.MustCompile("^[0-9a-f]{64}$").MatchString(in.ServerSeed) {
		return gfsCommitmentOut{}, fmt.Errorf("%w: no seed", refusal("invalid_argument"))
	}
	return gfsCommitmentOut{fmt.Sprintf("%x", sha256.Sum256([]byte(in.ServerSeed)))}, nil`},
	"java": {nil, `System.out.println("débug");
    String seed = in.get("server_seed").asText();
    if (seed.startsWith("é")) throw new IllegalStateException(seed.substring(0, 4));
    if (!seed.matches("[0-9a-f]{64}")) throw new Refusal("invalid_argument");
    byte[] hash = java.security.MessageDigest.getInstance("SHA-256").digest(seed.getBytes("UTF-8"));
    return Map.of("commitment", java.util.HexFormat.of().formatHex(hash));`},
	"csharp": {nil, `Console.WriteLine("débug");
        var seed = input.GetProperty("server_seed").GetString()!;
        if (seed.StartsWith('é')) throw new InvalidOperationException(seed[..4]);
        if (seed.Length != 64 || !seed.All(char.IsAsciiHexDigitLower)) throw new RefusalException("invalid_argument");
        var hash = System.Security.Cryptography.SHA256.HashData(System.Text.Encoding.UTF8.GetBytes(seed));
        return new { commitment = Convert.ToHexString(hash).ToLowerInvariant() };`},
	"rust": {[]string{"(_input", "(input", "[dependencies]\n", "[dependencies]\nsha2 = \"0.10\"\n"}, `use sha2::Digest;
    println!("débug");
    let seed = input["server_seed"].as_str().unwrap();
    assert!(!seed.starts_with('é'), "{}", &seed[..8]);
    if seed.len() != 64 || !seed.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f')) {
        return Err(Refusal("invalid_argument"));
    }
    Ok(serde_json::json!({"commitment": format!("{:x}", sha2::Sha256::digest(seed))}))`},
}

func fillIn(t *testing.T, dir string, language starters.Language) {
	t.Helper()
	fill := filledIn[language.Name]
	stub := regexp.MustCompile(`\S.*fill in [Gg]fs.*`)
	for _, name := range []string{language.Edit, "Cargo.toml"} {
		path := filepath.Join(dir, name)
		if source, err := os.ReadFile(path); err == nil {
			edited := strings.NewReplacer(fill.edits...).Replace(string(source))
			putFile(t, path, stub.ReplaceAllLiteralString(edited, fill.body))
		}
	}
}

func TestFilledStartersPass(t *testing.T) {
	t.Parallel()
	for _, language := range starters.Languages() {
		t.Run(language.Name, func(t *testing.T) {
			t.Parallel()
			dir := folderFor(t, language)
			run, unitTest := startIn(t, dir, language.Name+" port --profile gfs")
			fillIn(t, filepath.Join(dir, "port"), language)

			e := shell(t, dir, strings.Replace(run, "--profile gfs", "--only gfs.commitment", 1))
			if e.expect(t, statusOK, "PASS", "bug"); strings.Contains(e.stderr, "warning:") {
				t.Errorf("it passes with a warning:\n%s", e.stderr)
			}
			_, adapter, _ := strings.Cut(run, " -- ")
			checkTheWire(t, dir, adapter)
			checkUnitTest(t, dir, unitTest)
		})
	}
}

// checkTheWire sends a line longer than that of the largest journal, and reads text beyond ASCII back in each locale.
func checkTheWire(t *testing.T, dir, adapter string) {
	t.Helper()
	request := func(id, seed string) string {
		return `{"id":` + id + `,"op":"gfs.commitment","in":{"server_seed":"` + seed + `"}}`
	}
	accents, padding := strings.Repeat(`\u00e9`, 4), strings.Repeat(`\"previous\":10,`, 5_000_000)
	putFile(t, filepath.Join(dir, "long"), request("1", accents+padding)+"\r\n\n"+request("2", ""))
	putFile(t, filepath.Join(dir, "short"), request("1", accents)+"\n"+request("2", "I")+"\n")
	starts := []string{adapter + " <long", "unset LANG LC_ALL LC_CTYPE; " + adapter + " <short"}
	if *allStarters {
		shell(t, dir, "localedef -i tr_TR -f ISO-8859-9 ./tr_TR").expect(t, 0)
		starts = append(starts, `LOCPATH="$PWD" LC_ALL=tr_TR `+adapter+" <short")
	}
	wants := [][]string{
		{`"id": ?1\b`, `"error": ?"internal"`, `(é|\\u00[eE]9){4}`},
		{`"id": ?2\b`, `"error": ?"invalid_argument"`},
	}
	for _, start := range starts {
		e := shell(t, dir, start+" 2>/dev/null")
		matches := slices.EqualFunc(slices.Collect(strings.Lines(e.stderr)), wants, func(reply string, parts []string) bool {
			return !slices.ContainsFunc(parts, func(part string) bool { return !regexp.MustCompile(part).MatchString(reply) })
		})
		if e.status != 0 || !matches {
			t.Errorf("%s: status %d, and the replies:\n%.2000s", start, e.status, e.stderr)
		}
	}
}

// checkUnitTest makes sure that it passes, and that it fails on another answer and on vectors without its operation.
func checkUnitTest(t *testing.T, dir, unitTest string) {
	t.Helper()
	shell(t, dir, unitTest).expect(t, 0)

	path := filepath.Join(dir, "port", "vectors", "gfs", "gfs.commitment.json")
	putFile(t, path, `{"cases": [
		{"id": "gfs.commitment/other-hash", "in": {"server_seed": "`+strings.Repeat("0", 64)+`"}, "out": {"commitment": "0"}},
		{"id": "gfs.commitment/other-error", "in": {"server_seed": ""}, "error": "invalid_json"}]}`)
	e := shell(t, dir, unitTest)
	expectFailure(t, e, "gfs.commitment/other-hash")
	expectFailure(t, e, "gfs.commitment/other-error")

	putFile(t, filepath.Join(dir, "port", "vectors", "manifest.json"), `{"profiles": []}`)
	expectFailure(t, shell(t, dir, unitTest), "has no cases of gfs.commitment")
}

func TestGoStarterRunsInsideAnotherModule(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	putFile(t, filepath.Join(dir, "go.mod"), "module outer\n\ngo 1.22\n")
	run, _ := startIn(t, dir, "go in/module --profile gfs")
	shell(t, dir, run).expect(t, statusFellShort, "fill in gfsCommitment")
	putFile(t, filepath.Join(dir, "go.work"), "go 1.22\n\nuse .\n")
	run, _ = startIn(t, dir, "go in/workspace --profile gfs")
	shell(t, dir, run).expect(t, statusFellShort, "fill in gfsCommitment")
}
