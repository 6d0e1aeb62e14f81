package calls

import "github.com/rollproof/rollproof/reference/gfs"

// GameFeatures names the game that is played, if it is one of the nine.
func GameFeatures(in GameIn) []string {
	if !in.Game.Known() {
		return nil
	}
	return []string{string(in.Game)}
}

// VerifyFeatures names the game of a record. An unrevealed one needs it too, or a port would call it unknown.
func VerifyFeatures(in RecordIn) []string {
	record, _ := gfs.ParseRecord(in.Record) // what does not read has no game
	game, _ := record["game"].(string)
	return GameFeatures(GameIn{Game: gfs.Game(game)})
}
