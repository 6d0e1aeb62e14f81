package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/harness"
)

// versions ends a verdict's line with the versions that it holds for, where a profile has had several.
func versions(specs []harness.Spec) (text string) {
	specs = slices.DeleteFunc(slices.Clone(specs), func(s harness.Spec) bool { return s.Only })
	for i, spec := range specs {
		if i == 0 || specs[i-1].Version != spec.Version {
			text += "; judged as "
		}
		text += spec.Profile
		if i+1 < len(specs) && specs[i+1].Version == spec.Version {
			text += " and "
			continue
		}
		if text += " " + spec.Version; spec.Newer != "" {
			text += " (" + spec.Newer + " is newer)"
		}
	}
	return safetext.Line(text)
}

// otherVersion says which version a port turns out to follow, and how to have it judged so, or gives "".
func otherVersion(specs []harness.Spec) string {
	i := slices.IndexFunc(specs, func(s harness.Spec) bool { return len(s.AnswersAs) > 0 })
	if i < 0 {
		return ""
	}
	name, as := specs[i].Profile, specs[i].AnswersAs
	advice := fmt.Sprintf(`declare "specs":{%q:%q} in hello, or give --spec %s=%s`, name, as[0], name, as[0])
	if specs[i].Fixed {
		advice = fmt.Sprintf("give --spec %s=%s in place of --vectors", name, as[0])
	}
	return safetext.Line(fmt.Sprintf("this is version %s of %s, which gives the same answers; %s",
		strings.Join(as, " or "), name, advice))
}

// versionRows keeps the newest version's rules from misleading the porter of an older one.
func versionRows(specs []harness.Spec) (rows []row) {
	for _, spec := range specs {
		for _, line := range spec.Differences {
			if r := (row{"", safetext.Line(line)}); !slices.Contains(rows, r) {
				rows = append(rows, r)
			}
		}
	}
	if rows == nil {
		return nil
	}
	return append([]row{{"note", "rules and fixes are worded for the newest version, and this one differs:"}}, rows...)
}

// OlderVersion closes a page of `conform explain` that was asked for under an older version.
func OlderVersion(specs []harness.Spec) string {
	if rows := versionRows(specs); rows != nil {
		return "\n" + joinRows(rows) + "\n"
	}
	return ""
}
