// Package witnesses carries the inputs of secret-rolls that tools/mine found.
package witnesses

import _ "embed"

// File is a list of [profile.Witness].
//
//go:embed witnesses.json
var File []byte
