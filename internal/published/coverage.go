package published

import (
	"maps"
	"slices"

	"github.com/rollproof/rollproof/reference/gfs"
)

// uncoveredFields names the fields of a record that verifying neither checked nor played from, so that only a signature
// can vouch for them. A parameter is named as "params.NAME".
func uncoveredFields(record gfs.Record, verdict *gfs.Verdict) (uncovered []string) {
	covered := []string{"spec", "signature", "signer"}
	if !slices.Contains(verdict.Faults, gfs.Unrevealed) {
		covered = append(covered, "serverSeed", "commitment")
	}
	var played string // the parameter that the replay used, if any
	if verdict.Replay != nil {
		covered = append(covered, "game", "params", "clientSeed", "nonce", "cursor", "result")
		game, _ := record["game"].(string)
		played = gfs.Game(game).Parameter()
	}
	for _, field := range slices.Sorted(maps.Keys(record)) {
		switch params, _ := record[field].(map[string]any); {
		case field == "params" && len(params) > 0:
			for _, name := range slices.Sorted(maps.Keys(params)) {
				if played == "" || name != played {
					uncovered = append(uncovered, "params."+name)
				}
			}
		case !slices.Contains(covered, field):
			uncovered = append(uncovered, field)
		}
	}
	return uncovered
}
