// Package hide keeps secrets out of logs.
package hide

import (
	"runtime"
	"strings"
)

// Text is printed in the place of a secret.
const Text = "[hidden]"

// Logging tells whether package slog is among the callers. Its JSON handler asks only the outermost value for a
// LogValue and marshals what is nested in it, so a marshal method that gives a secret has no other way to know.
func Logging() bool {
	callers := make([]uintptr, 64)
	count := runtime.Callers(0, callers)
	for ; count == len(callers); count = runtime.Callers(0, callers) {
		callers = make([]uintptr, 2*count)
	}
	for frames, more := runtime.CallersFrames(callers[:count]), true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.HasPrefix(frame.Function, "log/slog.") {
			return true
		}
	}
	return false
}

// FromLogs gives the secret, or [Text] while [Logging].
func FromLogs(secret string) string {
	if Logging() {
		return Text
	}
	return secret
}
