package published

import (
	"fmt"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/jsjson"
)

func (v *Verdict) checkRecord(record gfs.Record, options Options) error {
	verdict, err := record.Verify()
	if err != nil {
		return err
	}
	for _, fault := range verdict.Faults {
		sentence := fault.Sentence()
		v.fault(string(fault), "%s%s.", strings.ToUpper(sentence[:1]), sentence[1:])
	}
	if claimed, _ := record["commitment"].(string); options.Commitment == "" {
		v.note("The commitment is the record's own. Give the one that you saw before the bet as --commitment.")
	} else if strings.ToLower(claimed) != options.Commitment {
		v.fault("other_commitment", "The record carries another commitment than the one given as --commitment.")
	}
	if len(v.Faults) == 1 && v.Faults[0].Code == string(gfs.Unrevealed) {
		v.Status = Unchecked
	}

	game, _ := record["game"].(string)
	result, _ := jsjson.Canonical(record["result"]) // Verify has written the whole record
	v.Subject = fmt.Sprintf("GFS record of %s, with the result %s", game, result)
	uncovered := uncoveredFields(record, verdict)
	if verdict.Signer != "" {
		v.note("It is signed by the key %s, which anyone can make. Compare that with the casino's own.", verdict.Signer)
		if len(uncovered) > 0 {
			v.note("Only that signature vouches for %s.", strings.Join(uncovered, ", "))
		}
		return nil
	}
	for _, field := range uncovered {
		object := jsontext.Pointer("")
		if _, own := record[field]; !own {
			object, field = "/params", strings.TrimPrefix(field, "params.")
		}
		v.uncover(object, []string{field})
	}
	return nil
}
