// Package hidetest prints a value in every way that a log might.
package hidetest

import (
	"fmt"
	"log/slog"
	"strings"
)

// Printed gives all that packages fmt and slog make of a value: alone, behind a pointer, and nested in others.
func Printed[T any](value T) string {
	var all strings.Builder
	loggers := []*slog.Logger{slog.New(slog.NewTextHandler(&all, nil)), slog.New(slog.NewJSONHandler(&all, nil))}
	for _, held := range []any{
		value, &value, []T{value}, map[string]*T{"key": &value}, struct{ Field T }{value}, []any{[]any{&value}},
	} {
		for verb := range strings.FieldsSeq("%v %+v %#v %s %q %x %X %d %c %U %t %f %10.100s") {
			fmt.Fprintf(&all, verb+"\n", held)
		}
		for _, logger := range loggers {
			logger.With("with", held).Info("", "any", held, slog.Group("group", "any", held))
		}
	}
	return all.String()
}
