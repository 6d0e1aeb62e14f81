package profile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/protocol"
)

// Version gives the version that has this name or alias.
func (p *Profile) Version(name string) (Version, error) {
	for _, v := range p.Versions {
		if v.Name == name || slices.Contains(v.Aliases, name) {
			return v, nil
		}
	}
	return Version{}, protocol.Error{
		Message: fmt.Sprintf("%s has no version %q", p.Name, safetext.Clip(name, maxShownName)),
		Hint:    "its versions are " + p.VersionNames(),
	}
}

// VersionNames lists the versions for a message, the oldest first.
func (p *Profile) VersionNames() string {
	names := make([]string, len(p.Versions))
	for i, v := range p.Versions {
		names[i] = v.Name
	}
	return strings.Join(names, ", ")
}

// NewestVersion names the version that docs/spec states and vectors/ holds.
func (p *Profile) NewestVersion() string { return p.Versions[len(p.Versions)-1].Name }

// Differences says how this version differs from the newest, a line for each step. The newest has none.
func (s *Spec) Differences() []string {
	var lines []string
	own := slices.IndexFunc(s.Versions, func(v Version) bool { return v.Name == s.Version })
	for i := own; i+1 < len(s.Versions); i++ {
		lines = append(lines, fmt.Sprintf("before %s, %s", s.Versions[i+1].Name, s.Versions[i].Differs))
	}
	return lines
}

// A Choice maps the names of some profiles to a version of each, by its name and never by an alias.
type Choice map[string]string

// Choose reads the values of --spec, each PROFILE=VERSION.
func (l List) Choose(specs []string) (Choice, error) {
	choice := Choice{}
	for _, text := range specs {
		p, version, err := l.readSpec(text)
		if err != nil {
			return nil, err
		}
		if earlier, given := choice[p.Name]; given && earlier != version {
			return nil, fmt.Errorf("%s is given as both %s and %s", p.Name, earlier, version)
		}
		choice[p.Name] = version
	}
	l.inherit(choice)
	return choice, nil
}

func (l List) readSpec(text string) (p *Profile, version string, err error) {
	name, version, paired := strings.Cut(text, "=")
	if !paired {
		example := l[0].Name + "=" + l[0].Versions[0].Name
		for _, p := range slices.Backward(l) {
			if _, err := p.Version(text); err == nil {
				example = p.Name + "=" + text
			}
		}
		return nil, "", protocol.Error{
			Message: fmt.Sprintf("%q is not PROFILE=VERSION", safetext.Clip(text, maxShownName)),
			Hint:    "write it as in " + example,
		}
	}
	if p, err = l.Find(name); err != nil {
		return nil, "", err
	}
	v, err := p.Version(version)
	return p, v.Name, err
}

// inherit gives each profile that the choice leaves open the version of its base.
func (l List) inherit(choice Choice) {
	for _, p := range l {
		if p.Base != nil && choice[p.Name] == "" && choice[p.Base.Name] != "" {
			choice[p.Name] = choice[p.Base.Name]
		}
	}
}

// At gives each profile at its chosen version, or else at its newest.
func (l List) At(choice Choice) Suite {
	suite := make(Suite, len(l))
	for i, p := range l {
		chosen := slices.IndexFunc(p.Versions, func(v Version) bool { return v.Name == choice[p.Name] })
		if chosen < 0 {
			chosen = len(p.Versions) - 1
		}
		suite[i] = p.bind(p.Versions[chosen])
	}
	return suite
}
