package harness

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/generate"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// A Spec names the version by which a profile was judged.
type Spec struct {
	Profile     string   `json:"profile"`
	Version     string   `json:"version"`
	Newer       string   `json:"newer,omitempty"`       // the newest, if that is another
	Differences []string `json:"differences,omitempty"` // from the newest, whose rules the findings quote
	AnswersAs   []string `json:"answers_as,omitempty"`  // the other versions that account for every failure

	Only  bool `json:"-"` // the profile has had no other version
	Fixed bool `json:"-"` // by a set that was given
}

// Is tells whether s names that profile at that version.
func (s Spec) Is(other *profile.Spec) bool {
	return s.Profile == other.Name && s.Version == other.Version
}

// versioning says what settles the versions of a selection. Under the zero value, its set does.
type versioning struct {
	standard bool           // the set is the standard one, which can be made at any version
	asked    profile.Choice // by --spec
}

// SelectStandard is [Select] for the standard set, at the versions that are asked for. Those of the other profiles
// are left to [Selection.Following].
func SelectStandard(set *vectorfile.Set, filters Filters, asked profile.Choice) (*Selection, error) {
	s, err := Select(set, filters)
	if err != nil {
		return nil, err
	}
	s.versioning = versioning{true, asked}
	return s.at(maps.Clone(asked))
}

// Following gives the selection at the versions that the adapters declare, of which the first has its way.
// That is s itself, unless one declares an older version of a profile that was left open.
func (s *Selection) Following(hellos ...adapter.Hello) (*Selection, error) {
	choice := profile.Choice{}
	for _, spec := range s.Suite() {
		for _, hello := range hellos {
			if s.standard && s.asked[spec.Name] == "" && s.Offer(hello).Begun(spec.Name) {
				version, _ := spec.Profile.Version(declared(hello, spec.Profile)) // no name, if it is unknown
				choice[spec.Name] = cmp.Or(choice[spec.Name], version.Name)
			}
		}
	}
	return s.at(choice)
}

func declared(hello adapter.Hello, p *profile.Profile) string {
	if version, ok := hello.Specs[p.Name]; ok || p.Base == nil {
		return version
	}
	return hello.Specs[p.Base.Name]
}

// at makes no case of a profile that is not selected.
func (s *Selection) at(choice profile.Choice) (*Selection, error) {
	maps.DeleteFunc(choice, func(name, _ string) bool { return !s.reaches(name) })
	set, err := generate.At(s.set, choice)
	if err != nil || set == s.set {
		return s, err
	}
	moved, err := Select(set, s.filters)
	if err != nil {
		return nil, err
	}
	moved.versioning = s.versioning
	return moved, nil
}

func (s *Selection) reaches(profile string) bool {
	return slices.ContainsFunc(s.ops, func(op SelectedOp) bool { return op.Profile == profile })
}

// Specs names the version of each selected profile that was not left out.
func (s *Selection) Specs(leftOut []string) []Spec {
	var specs []Spec
	for _, listed := range s.set.Manifest.Profiles {
		if !s.reaches(listed.Name) || slices.Contains(leftOut, listed.Name) {
			continue
		}
		spec := Spec{Profile: listed.Name, Version: listed.Spec, Fixed: !s.standard}
		if known := s.set.Known(listed); known != nil {
			spec.Version, spec.Differences, spec.Only = known.Version, known.Differences(), len(known.Versions) == 1
			if newest := known.NewestVersion(); newest != known.Version {
				spec.Newer = newest
			}
		} else {
			spec.Differences = []string{"this release does not know " + listed.Name + " " + listed.Spec}
		}
		specs = append(specs, spec)
	}
	return specs
}

// versionWarnings names the declared versions that the adapter is not judged by.
func (o Offer) versionWarnings() (warnings []protocol.Error) {
	s := o.selection
	for _, spec := range s.Specs(nil) {
		name, ok := o.hello.Specs[spec.Profile]
		if !ok || name == spec.Version {
			continue
		}
		warning := protocol.Error{Message: fmt.Sprintf("the adapter declares version %q of %s",
			safetext.Clip(name, maxName), spec.Profile)}
		if p, err := s.Suite().Profiles().Find(spec.Profile); err == nil {
			version, err := p.Version(name)
			if version.Name == spec.Version {
				continue
			}
			if err != nil {
				warning.Message += ", which this release does not know"
				warning.Hint = "it knows " + p.VersionNames()
			}
		}
		warning.Message += "; it is judged by " + spec.Version + ", " + s.reasonFor(spec)
		warnings = append(warnings, warning)
	}
	return warnings
}

func (s *Selection) reasonFor(spec Spec) string {
	switch {
	case !s.standard:
		return "which the vectors follow"
	case s.asked[spec.Profile] != "":
		return "as --spec asks"
	case spec.Newer == "":
		return "the newest"
	}
	return "which the other adapter declares"
}
