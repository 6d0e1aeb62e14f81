package main

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A specFlag is --spec, which chooses a version of a profile.
type specFlag []string

func (s *specFlag) declare(flags *pflag.FlagSet) {
	flags.StringArrayVar((*[]string)(s), "spec", nil, "follow that version of a profile, given as `PROFILE=VERSION`")
}

// choice has only the profiles that the flag settles.
func (s specFlag) choice() (profile.Choice, error) {
	choice, err := profiles.All.Choose(s)
	if err != nil {
		remark, _ := errors.AsType[protocol.Error](err)
		return nil, protocol.Error{Message: "--spec: " + err.Error(), Hint: remark.Hint}
	}
	return choice, nil
}

// agreeOnVersions refuses a version that is not that of the set in dir, which brings its own.
func agreeOnVersions(choice profile.Choice, set *vectorfile.Set, dir string) error {
	for _, listed := range set.Manifest.Profiles {
		asked, known := choice[listed.Name], set.Known(listed)
		if asked != "" && (known == nil || known.Version != asked) {
			return protocol.Error{
				Message: fmt.Sprintf("--spec asks for %s %s, and the set in %s follows %s",
					listed.Name, asked, dir, listed.Spec),
				Hint: "a set brings its own version, so leave out --spec or --vectors",
			}
		}
	}
	return nil
}
