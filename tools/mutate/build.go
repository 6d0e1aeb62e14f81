package main

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/rollproof/rollproof/tools/internal/overlay"
)

// build instruments the packages that match pattern and builds a command on them, all inside dir.
func build(dir, pattern, command string) (subject string, sites []*site, err error) {
	texts, sites, err := instrumentPackages(pattern)
	if err != nil {
		return "", nil, err
	}
	list, err := overlay.Write(dir, texts)
	if err != nil {
		return "", nil, err
	}
	subject = filepath.Join(dir, "subject.exe")
	_, err = goTool("build", "-overlay", list, "-o", subject, command)
	return subject, sites, err
}

func goTool(args ...string) (lines []string, err error) {
	cmd := exec.Command("go", args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n"), nil
}

// instrumentPackages gives the instrumented text of each file, by path.
func instrumentPackages(pattern string) (texts map[string][]byte, sites []*site, err error) {
	const format = "{{.ImportPath}}\t{{.Export}}{{if not .DepOnly}}{{range .GoFiles}}\t{{$.Dir}}/{{.}}{{end}}{{end}}"
	lines, err := goTool("list", "-deps", "-export", "-f", format, pattern)
	if err != nil {
		return nil, nil, err
	}
	fset, exports, texts := token.NewFileSet(), map[string]string{}, map[string][]byte{}
	config := types.Config{Importer: importer.ForCompiler(fset, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})}
	for _, line := range lines { // a package comes after those that it imports
		fields := strings.Split(line, "\t")
		exports[fields[0]] = fields[1]
		files, err := parseFiles(fset, fields[2:], texts)
		if err != nil {
			return nil, nil, err
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
		pkg, err := config.Check(fields[0], fset, files, info)
		if err != nil {
			return nil, nil, err
		}
		for _, file := range files {
			f := fset.File(file.Pos())
			in := instrumenter{source: source{file: f, text: texts[f.Name()]}, pkg: pkg, info: info, sites: sites}
			texts[f.Name()] = in.instrument(file)
			sites = in.sites
		}
	}
	return texts, sites, nil
}

// parseFiles also keeps the text of each file in texts.
func parseFiles(fset *token.FileSet, paths []string, texts map[string][]byte) (files []*ast.File, err error) {
	for _, path := range paths {
		path = filepath.Clean(path)
		if texts[path], err = os.ReadFile(path); err != nil {
			return nil, err
		}
		file, err := parser.ParseFile(fset, path, texts[path], parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}
