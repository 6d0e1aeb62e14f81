package gfs

import (
	"maps"
	"slices"
)

// Coverage sorts the record's fields, by name, into those that verifying checked or played from, and those that it did
// not. Only a signature vouches for the latter. A parameter is listed as "params.NAME"; "signature" and "signer" are in
// neither list. The verdict is the one that Verify gave for this record.
func (r Record) Coverage(v *Verdict) (covered, uncovered []string) {
	checked := []string{"spec"}
	if !slices.Contains(v.Faults, Unrevealed) {
		checked = append(checked, "serverSeed", "commitment")
	}
	if v.Replay != nil {
		checked = append(checked, "game", "params", "clientSeed", "nonce", "cursor", "result")
	}
	add := func(field string, isCovered bool) {
		if isCovered {
			covered = append(covered, field)
		} else {
			uncovered = append(uncovered, field)
		}
	}
	game, _ := r["game"].(string)
	for _, field := range slices.Sorted(maps.Keys(r)) {
		switch params, _ := r[field].(map[string]any); {
		case field == "signature" || field == "signer":
		case field == "params" && len(params) > 0:
			for _, name := range slices.Sorted(maps.Keys(params)) {
				add("params."+name, v.Replay != nil && name != "" && name == Game(game).Parameter())
			}
		default:
			add(field, slices.Contains(checked, field))
		}
	}
	return covered, uncovered
}
