// Package build tells which build of rollproof is running.
package build

import "runtime/debug"

// release is set by the linker: see .goreleaser.yaml.
var release string

// Version is the name of the release. For any other build it is the module version that the Go toolchain stamped:
// a tag, a pseudo-version with the commit, or "(devel)".
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
