//go:build !linux

package adapter

// AdoptOrphans does nothing here: a job object on Windows loses no process, and macOS has no way to adopt one.
func AdoptOrphans() (sweep func()) { return func() {} }
