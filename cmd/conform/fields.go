package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/cli/textfile"
	"github.com/rollproof/rollproof/internal/verify"
)

// fieldFlags are the flags for the fields that profiles describe.
type fieldFlags map[*verify.Field]*fieldFlag

// A fieldFlag keeps every value, since the field knows whether it takes several.
type fieldFlag struct {
	placeholder string
	values      []string
}

func (f *fieldFlag) Type() string   { return f.placeholder }
func (f *fieldFlag) String() string { return strings.Join(f.values, " ") }

func (f *fieldFlag) Set(value string) error {
	f.values = append(f.values, value)
	return nil
}

// declare leaves out a field whose name has a flag already.
func (f *fieldFlags) declare(flags *pflag.FlagSet, fields []*verify.Field) {
	if *f == nil {
		*f = fieldFlags{}
	}
	for _, field := range fields {
		if flags.Lookup(field.Name) == nil {
			(*f)[field] = &fieldFlag{placeholder: field.Placeholder}
			flags.Var((*f)[field], field.Name, usageOf(field))
		}
	}
}

func usageOf(field *verify.Field) string {
	usage := field.Help
	if field.Choices != nil {
		usage += ": " + strings.Join(field.Choices, ", ")
	}
	if field.Default != "" {
		usage += " (default " + field.Default + ")"
	}
	return usage
}

func (f fieldFlags) values() (verify.Values, error) {
	values := verify.Values{}
	for field, given := range f {
		for _, value := range given.values {
			if field.IsFile {
				var err error
				if value, err = textfile.ReadFile(value, verify.MaxFieldFile); err != nil {
					return nil, fmt.Errorf("--%s: %w", field.Name, err)
				}
			}
			values[field.Name] = append(values[field.Name], value)
		}
	}
	return values, nil
}
