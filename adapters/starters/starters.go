// Package starters holds the projects that `conform init` writes: a folder of templates for each language.
package starters

import (
	"bytes"
	"embed"
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/rollproof/rollproof/internal/profile"
)

//go:embed python node php go java csharp rust
var templates embed.FS

// A File is one file of a starter.
type File struct {
	Name    string // its path below the starter's folder, with slashes
	Content []byte
}

// Files gives the starter that is to stand in dir, with the first operation of the profile left to fill in.
func (l Language) Files(dir string, spec *profile.Spec) ([]File, error) {
	first, err := firstOperation(spec)
	if err != nil {
		return nil, err
	}
	var files []File
	err = fs.WalkDir(templates, l.Name, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := render(path, first)
		files = append(files, File{strings.TrimSuffix(strings.TrimPrefix(path, l.Name+"/"), ".tmpl"), content})
		return err
	})
	if err != nil {
		return nil, err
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
