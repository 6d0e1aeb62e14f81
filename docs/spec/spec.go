// Package spec carries the pages of the specification, so that the tools quote each rule from where it is written.
package spec

import "embed"

// Pages holds the Markdown files.
//
//go:embed *.md
var Pages embed.FS
