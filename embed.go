// Package rollproof carries the standard vector set. The library for rolling and checking dice is under reference/.
package rollproof

import (
	"embed"
	"io/fs"
)

//go:embed vectors
var embedded embed.FS

// Vectors returns the standard vector set, with manifest.json at its top. docs/vectors.md describes its files.
func Vectors() fs.FS {
	vectors, err := fs.Sub(embedded, "vectors")
	if err != nil {
		panic(err) // only for a path that is not well formed
	}
	return vectors
}

//go:embed docs/spec/protocol.md
var protocol string

// Protocol returns the text of the adapter protocol, in Markdown.
func Protocol() string { return protocol }
