// Package starters holds the adapters that `conform init` writes: a folder of templates for each language.
package starters

import (
	"bytes"
	"embed"
	"go/format"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"text/template"

	"github.com/rollproof/rollproof/internal/profile"
)

//go:embed */*.tmpl
var templates embed.FS

// A Language is one that has a starter.
type Language struct {
	Name string
	Edit string // the file that holds the operation to fill in
	// Command gives the words that start the starter in dir, from the current folder.
	Command func(dir string) []string
}

// Languages is the table.
func Languages() []Language {
	python := "python3"
	if runtime.GOOS == "windows" {
		python = "python" // its installer makes no python3
	}
	return []Language{
		{"python", "adapter.py", script(python, "adapter.py")},
		{"node", "adapter.mjs", script("node", "adapter.mjs")},
		{"php", "operations.php", script("php", "adapter.php")},
		{"go", "operations.go", func(dir string) []string { return []string{"go", "run", "-C", dir, "."} }},
	}
}

func script(interpreter, name string) func(dir string) []string {
	return func(dir string) []string {
		path := filepath.Join(dir, name)
		if strings.HasPrefix(path, "-") { // the interpreter would take it for a flag
			path = "." + string(filepath.Separator) + path
		}
		return []string{interpreter, path}
	}
}

// A File is one file of a starter.
type File struct {
	Name    string
	Content []byte
}

// Files gives the starter that is to stand in dir, with the first operation of the profile left to fill in.
func (l Language) Files(dir string, spec *profile.Spec) ([]File, error) {
	first, err := firstOperation(spec)
	if err != nil {
		return nil, err
	}
	entries, err := templates.ReadDir(l.Name)
	if err != nil {
		return nil, err
	}
	var files []File
	for _, entry := range entries {
		content, err := render(l.Name+"/"+entry.Name(), first)
		if err != nil {
			return nil, err
		}
		files = append(files, File{strings.TrimSuffix(entry.Name(), ".tmpl"), content})
	}
	if l.Name == "go" && belowWorkspace(dir) {
		files = append(files, File{"go.work", []byte("go 1.22\n\nuse .\n")})
	}
	return files, nil
}

func render(path string, first operation) ([]byte, error) {
	parsed, err := template.ParseFS(templates, path)
	if err != nil {
		return nil, err
	}
	var content bytes.Buffer
	if err := parsed.Execute(&content, first); err != nil {
		return nil, err
	}
	if strings.HasSuffix(path, ".go.tmpl") {
		return format.Source(content.Bytes())
	}
	return content.Bytes(), nil
}

// belowWorkspace tells whether a go.work stands above dir. Go would refuse to run a module that it does not list.
func belowWorkspace(dir string) bool {
	dir, _ = filepath.Abs(dir) // without a working directory, writing fails
	for parent := filepath.Dir(dir); parent != dir; dir, parent = parent, filepath.Dir(parent) {
		if _, err := os.Stat(filepath.Join(parent, "go.work")); err == nil {
			return true
		}
	}
	return false
}
