//go:build !linux

package main

import "os"

// peakMemory is measured on Linux only. Elsewhere it is 0, and the goal for memory counts as missed.
func peakMemory(*os.ProcessState) int64 { return 0 }
