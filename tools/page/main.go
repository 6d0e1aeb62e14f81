// Command page builds the one HTML file on which players check files and roll from seeds, offline.
//
//	go run ./tools/page -o rollproof.html
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/spf13/pflag"
)

const (
	source  = "github.com/rollproof/rollproof/internal/page"
	maxSize = 8_000_000
)

func main() {
	output := pflag.StringP("output", "o", "", "write the page to `FILE`")
	release := pflag.String("release", "development build", "the `NAME` of the release, for the foot of the page")
	pflag.Parse()
	if *output == "" || pflag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "usage: go run ./tools/page -o FILE\n%s", pflag.CommandLine.FlagUsages())
		os.Exit(2)
	}
	if err := write(*output, *release); err != nil {
		fmt.Fprintln(os.Stderr, "page:", err)
		os.Exit(1)
	}
}

func write(path, release string) error {
	page, err := build(release)
	if err != nil {
		return err
	}
	if len(page) > maxSize {
		return fmt.Errorf("the page has %d bytes, and the limit is %d", len(page), maxSize)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(page), 0o666)
}

func build(release string) (string, error) {
	dir, dirErr := runGo("list", "-f", "{{.Dir}}", source)
	goroot, gorootErr := runGo("env", "GOROOT")
	if err := cmp.Or(dirErr, gorootErr); err != nil {
		return "", err
	}
	web := filepath.Join(dir, "web")
	frame, frameErr := os.ReadFile(filepath.Join(web, "index.html"))
	style, styleErr := bundle(filepath.Join(web, "page.css"))
	script, scriptErr := bundle(filepath.Join(web, "main.mjs"))
	// WebAssembly runs only with the wasm_exec.js of the toolchain that compiled it.
	worker, workerErr := bundle(filepath.Join(web, "worker.mjs"), filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	program, programErr := compile()
	licences, licencesErr := readLicences()
	policy := fmt.Sprintf("default-src 'none'; script-src %s 'wasm-unsafe-eval'; style-src %s; worker-src blob:; "+
		"base-uri 'none'; form-action 'none'", hashSource(script), hashSource(style))
	return strings.NewReplacer(
		"\r\n", "\n",
		"{{policy}}", policy, "{{style}}", style, "{{script}}", script, "{{worker}}", worker, "{{program}}", program,
		"{{release}}", html.EscapeString(release), "{{licences}}", html.EscapeString(licences),
	).Replace(string(frame)), cmp.Or(frameErr, styleErr, scriptErr, workerErr, programErr, licencesErr)
}

// runGo runs the go command for WebAssembly.
func runGo(args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaint
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaint)
	}
	return strings.TrimSpace(string(output)), nil
}

// bundle joins a file to what it imports. It does not minify, so that a wary player can read the result.
func bundle(entry string, runFirst ...string) (string, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Inject: runFirst, Bundle: true, AbsWorkingDir: filepath.Dir(entry),
		// Otherwise a comment would name the place of the toolchain on this machine.
		MinifyWhitespace: len(runFirst) > 0,
	})
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}

// compile gives the WebAssembly, packed with gzip and in Base64.
func compile() (string, error) {
	dir, err := os.MkdirTemp("", "rollproof-page-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "page.wasm")
	if _, err := runGo("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path,
		source+"/wasm"); err != nil {
		return "", err
	}
	program, readErr := os.ReadFile(path)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, writeErr := packer.Write(program)
	err = cmp.Or(readErr, writeErr, packer.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// readLicences gives those of the modules in the page. Go's own is that of golang.org/x/text.
func readLicences() (string, error) {
	list, err := runGo("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", source+"/wasm")
	if err != nil {
		return "", err
	}
	var all strings.Builder
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(list, "\n"))) {
		module, dir, _ := strings.Cut(line, " ")
		if module == "" {
			continue
		}
		entries, _ := os.ReadDir(dir) // an error leaves no licence, which is reported
		i := slices.IndexFunc(entries, func(e os.DirEntry) bool {
			return strings.HasPrefix(strings.ToUpper(e.Name()), "LICEN")
		})
		if i < 0 {
			return "", fmt.Errorf("the module %s has no licence in %q", module, dir)
		}
		text, err := os.ReadFile(filepath.Join(dir, entries[i].Name()))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "== %s\n\n%s\n", module, text)
	}
	return all.String(), nil
}

// hashSource is how a content security policy allows one inline script or style.
func hashSource(text string) string {
	hash := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'"
}
