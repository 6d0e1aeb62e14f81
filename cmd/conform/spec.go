package main

import (
	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
)

// A specFlag is --spec, which chooses a version of a profile.
type specFlag []string

func (s *specFlag) declare(flags *pflag.FlagSet) {
	flags.StringArrayVar((*[]string)(s), "spec", nil, "follow that version of a profile, given as `PROFILE=VERSION`")
}

// choice has only the profiles that the flag settles.
func (s specFlag) choice() (profile.Choice, error) { return profiles.All.Choose(s) }
