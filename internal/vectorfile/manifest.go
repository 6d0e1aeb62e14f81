package vectorfile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/schema"
)

const (
	manifestPath = "manifest.json"
	format       = 1
)

// A Manifest lists the files of a set.
type Manifest struct {
	Format   int       `json:"format"`
	Recipe   *Recipe   `json:"recipe,omitzero"` // nil for a set that genvectors did not make
	Profiles []Profile `json:"profiles"`        // in porting order
}

// A Recipe is all that genvectors needs, beside the source, to make a set again.
type Recipe struct {
	Seed  uint64 `json:"seed,string"`
	Scale int    `json:"scale"`

	Profiles []string          `json:"profiles,omitempty"` // if it has not all of them
	Specs    map[string]string `json:"specs,omitempty"`    // of the profiles that stay at an older version
}

// A Profile is one scheme's part of a set.
type Profile struct {
	Name  string `json:"name"`
	Spec  string `json:"spec"`
	Files []File `json:"files"` // in porting order
}

// A File is the manifest's entry for one operation.
type File struct {
	Op     string `json:"op"`
	Path   string `json:"path"`
	Count  int    `json:"count"`
	SHA256 string `json:"sha256"`
}

// Files lists the files of all profiles, in porting order.
func (m Manifest) Files() []File {
	var files []File
	for _, profile := range m.Profiles {
		files = append(files, profile.Files...)
	}
	return files
}

// find returns an operation's file and the profile that has it.
func (m Manifest) find(op string) (Profile, File, bool) {
	for _, profile := range m.Profiles {
		for _, file := range profile.Files {
			if file.Op == op {
				return profile, file, true
			}
		}
	}
	return Profile{}, File{}, false
}

func (m Manifest) encode() ([]byte, error) {
	text, err := json.Marshal(m, json.Deterministic(true), jsontext.WithIndent("  "))
	return append(text, '\n'), err
}

// parseManifest reads a manifest that cannot be trusted.
func parseManifest(text []byte) (Manifest, error) {
	// The version comes first: a newer manifest owes nothing to our schema.
	var version struct {
		Format float64 `json:"format"`
	}
	if json.Unmarshal(text, &version) == nil && version.Format > format {
		return Manifest{}, violation("/format",
			"it is %v, and this release reads format %d: a newer rollproof wrote this set", version.Format, format)
	}
	var manifest Manifest
	if err := decode(schema.Manifest, text, &manifest); err != nil {
		return Manifest{}, err
	}
	return manifest, manifest.checkUnique()
}

func (m Manifest) checkUnique() error {
	seen := map[[2]string]bool{{"path", manifestPath}: true}
	var repeats []error
	claim := func(pointer, key, value string) {
		folded := [2]string{key, strings.ToLower(value)} // as Windows and macOS compare paths
		if seen[folded] {
			repeats = append(repeats, violation(pointer+"/"+key, "%s is in the set already", value))
		}
		seen[folded] = true
	}
	for p, profile := range m.Profiles {
		claim(fmt.Sprintf("/profiles/%d", p), "name", profile.Name)
		for f, file := range profile.Files {
			pointer := fmt.Sprintf("/profiles/%d/files/%d", p, f)
			claim(pointer, "op", file.Op)
			claim(pointer, "path", file.Path)
		}
	}
	if len(repeats) > 0 {
		return repeats[0]
	}
	return nil
}

func hashOf(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

func (m Manifest) pointerTo(entry File) string {
	for p, profile := range m.Profiles {
		if f := slices.Index(profile.Files, entry); f >= 0 {
			return fmt.Sprintf("/profiles/%d/files/%d", p, f)
		}
	}
	return ""
}

// suite gives each known profile at the manifest's version of it, or else at its newest.
func (m Manifest) suite(known profile.List) profile.Suite {
	choice := profile.Choice{}
	for _, listed := range m.Profiles {
		if p, err := known.Find(listed.Name); err == nil {
			version, _ := p.Version(listed.Spec) // no name, if it is unknown
			choice[p.Name] = version.Name
		}
	}
	return known.At(choice)
}

func pathOf(profile, op string) string { return profile + "/" + op + ".json" }
