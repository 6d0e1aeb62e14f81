package published

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/gfs"
)

// checkSignature gives the key whose signature holds, or "".
func checkSignature(object verify.Object, found *verify.Finding) (signer string, err error) {
	signature, signatureErr := object.OptionalText("signature")
	signer, signerErr := object.OptionalText("signer")
	if err := cmp.Or(signatureErr, signerErr); err != nil || signature == "" && signer == "" {
		return "", err
	}
	value, err := parse("a signed record", string(object.JSON))
	if err != nil {
		return "", err
	}
	record := gfs.Record(value.(map[string]any))
	if holds, err := record.SignatureHolds(); holds || err != nil {
		return signer, err
	}
	delete(record, "serverSeed")
	if holds, _ := record.SignatureHolds(); holds { // less of what could be written can be written
		found.Fail(string(gfs.BadSignature), "The signature fits the record only without its seed: it was signed "+
			"before serverSeed was added, which an honest casino may do too. Ask for the record signed again.")
	} else {
		found.Fail(string(gfs.BadSignature), "%s", sentence(gfs.BadSignature))
	}
	return "", nil
}

// A signerLog keeps the first few keys that signed the records of a file.
type signerLog struct {
	keys             []string
	signed, unsigned int
}

const signersShown = 4

func (l *signerLog) add(signer string) {
	if signer == "" {
		l.unsigned++
		return
	}
	l.signed++
	if len(l.keys) <= signersShown && !slices.Contains(l.keys, signer) {
		l.keys = append(l.keys, signer)
	}
}

func (l *signerLog) report(whole *verify.Finding) {
	if l.signed == 0 {
		return
	}
	if len(l.keys) > signersShown {
		l.keys[signersShown] = "others"
	}
	subject := "It is"
	if l.signed+l.unsigned > 1 {
		subject = fmt.Sprintf("%d of the %d records are", l.signed, l.signed+l.unsigned)
	}
	whole.Note(fmt.Sprintf("%s signed by the key %s, which anyone can make. Compare that with the casino's own.",
		subject, strings.Join(l.keys, " or ")))
}
