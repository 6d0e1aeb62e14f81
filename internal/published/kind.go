package published

import (
	"fmt"
	"slices"
)

const kindsHint = "give one journal export, opening, GFS record or Ultimate roll a file"

// A signature is the keys that tell one kind of file from the others.
type signature struct {
	kind Kind
	name string
	keys []string
}

var signatures = []signature{
	{Journal, "a journal", []string{"scene", "entries"}},
	{Opening, "an opening", []string{"expression", "rounding", "seed"}},
	{GFSRecord, "a GFS record", []string{"spec", "game", "clientSeed"}},
	{UltimateRoll, "an Ultimate roll", []string{"server_seed", "faces", "proof"}},
}

// kindOf takes the kind that has all its keys there, or else all but one, so that the error can name what is missing.
func kindOf(keys []string) (Kind, error) {
	var whole, nearly []signature
	for _, s := range signatures {
		missing := slices.DeleteFunc(slices.Clone(s.keys), func(key string) bool { return slices.Contains(keys, key) })
		if len(missing) == 0 {
			whole = append(whole, s)
		}
		// An opening and an entry have a scene too.
		if len(missing) <= 1 && !slices.Contains(missing, "entries") {
			nearly = append(nearly, s)
		}
	}
	switch {
	case len(nearly) > 1 && len(whole) > 0:
		// Else a forged record could pass as the empty journal that was added to it.
		return "", fmt.Errorf("the file has the keys of both %s and %s", nearly[0].name, nearly[1].name)
	case len(nearly) == 1:
		return nearly[0].kind, nil
	case slices.Contains(keys, "previous") && slices.Contains(keys, "hash"):
		return "", hintedError{"the file is one entry of a journal", "give the whole export, or the entry's opening with --commitment"}
	}
	return "", hintedError{"its keys are not those of any kind of file that can be checked", kindsHint}
}
