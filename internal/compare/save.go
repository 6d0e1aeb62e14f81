package compare

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/rollproof/rollproof/internal/adapter"
	"github.com/rollproof/rollproof/internal/harness"
	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/vectorfile"
)

// checkSave tells why finds in the selected operations that the adapters offer could not be added to what dir holds.
func checkSave(dir string, selection *harness.Selection, hellos []adapter.Hello) error {
	selected, err := selection.Operations()
	if err != nil {
		return err
	}
	var ops []string
	for _, op := range selected {
		lacks := func(hello adapter.Hello) bool { return !selection.Offer(hello).Has(op.Name) }
		if !slices.ContainsFunc(hellos, lacks) {
			ops = append(ops, op.Name)
		}
	}
	if err := vectorfile.CheckAdd(dir, selection.Suite(), ops); err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return nil
}

// Save adds the finds to the vector set in dir, with the reference's answers. It gives how many were new there.
func Save(dir string, known profile.List, result *Result) (added int, err error) {
	choice := profile.Choice{}
	for _, spec := range result.Specs {
		choice[spec.Profile] = spec.Version
	}
	suite := known.At(choice)
	var finds []vectorfile.Contents
	for _, d := range result.Disagreements {
		file := vectorfile.Contents{Op: d.Op}
		for _, e := range append([]Example{d.Example}, d.Also...) {
			file.Cases = append(file.Cases, vectorfile.Case{
				ID:       fmt.Sprintf("%s/found-%.6x", d.Op, sha256.Sum256(e.In)),
				Comment:  fmt.Sprintf("found by conform compare --seed %d", result.Seed),
				Features: suite.Op(d.Op).Features(e.In),
				In:       e.In, Out: e.Expected.Out, Error: e.Expected.Error,
			})
		}
		finds = append(finds, file)
	}
	return vectorfile.Add(dir, suite, finds)
}
