// Package build tells which build of rollproof is running.
package build

import "runtime/debug"

// Version is the module version that the Go toolchain stamped: a tag, a pseudo-version with the commit, or "(devel)".
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
