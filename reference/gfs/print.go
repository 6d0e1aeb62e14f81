package gfs

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"

	"github.com/rollproof/rollproof/reference/internal/hide"
	"github.com/rollproof/rollproof/reference/jsjson"
)

// roundFields is a round without its methods.
type roundFields Round

// Format prints the round without its server seed.
func (r Round) Format(f fmt.State, verb rune) {
	r.ServerSeed = hide.Text
	fmt.Fprintf(f, fmt.FormatString(f, verb), roundFields(r))
}

// LogValue is the round without its server seed.
func (r Round) LogValue() slog.Value {
	r.ServerSeed = hide.Text
	return slog.AnyValue(roundFields(r))
}

// MarshalJSON gives the fields as encoding/json would, but the server seed not to package slog.
func (r Round) MarshalJSON() ([]byte, error) {
	r.ServerSeed = hide.FromLogs(r.ServerSeed)
	return json.Marshal(roundFields(r))
}

// Format prints the record without its server seed, which may not be public yet.
func (r Record) Format(f fmt.State, verb rune) {
	fmt.Fprintf(f, fmt.FormatString(f, verb), r.withoutSeed())
}

// LogValue is the record without its server seed.
func (r Record) LogValue() slog.Value { return slog.AnyValue(r.withoutSeed()) }

func (r Record) withoutSeed() map[string]any {
	fields := maps.Clone(map[string]any(r))
	if fields["serverSeed"] != nil {
		fields["serverSeed"] = hide.Text
	}
	return fields
}

// MarshalJSON gives the canonical JSON of the whole record, but the server seed not to package slog.
func (r Record) MarshalJSON() ([]byte, error) {
	fields := map[string]any(r)
	switch {
	case r == nil:
		return []byte("null"), nil
	case r["serverSeed"] != nil && hide.Logging():
		fields = r.withoutSeed()
	}
	text, err := jsjson.Canonical(fields)
	return []byte(text), err
}

// UnmarshalJSON is [ParseRecord]. It leaves the record as it is for null.
func (r *Record) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	record, err := ParseRecord(string(text))
	if err == nil {
		*r = record
	}
	return err
}
