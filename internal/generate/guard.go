package generate

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/rollproof/rollproof/internal/vectorfile"
)

// The reasons for which the guard stops a generation.
var (
	ErrAnswerChanged = errors.New("answers changed while their spec version did not, so ports would start to fail without a word")
	ErrCannotTell    = errors.New("was edited and has changed in the source too, so there is no telling whether answers changed")
)

// unverified lists the operations whose files are damaged, and are not simply restored by set.
func (f *Folder) unverified(set *vectorfile.Set) ([]string, error) {
	var names []string
	for _, damage := range f.damage {
		restored, err := set.Restores(damage, f.old)
		if err != nil {
			return nil, err
		}
		if !restored {
			names = append(names, damage.Op)
		}
	}
	return names, nil
}

// guard refuses another answer to the same case under the same spec version, and shows w the cases. An answer that
// differs only because the file was edited is no such thing.
func (f *Folder) guard(w io.Writer, diff vectorfile.Diff, unverified []string) error {
	var offending vectorfile.Diff
	var changed, doubtful error
	for _, op := range diff.Ops {
		answers := op.Changes[vectorfile.OtherAnswer]
		damaged := slices.IndexFunc(f.damage, func(d vectorfile.Damage) bool { return d.Op == op.Op })
		switch {
		case len(answers) == 0 || op.OldSpec != op.NewSpec:
			continue
		case damaged < 0:
			changed = ErrAnswerChanged
		case slices.Contains(unverified, op.Op):
			doubtful = fmt.Errorf("%s %w", f.path(f.damage[damaged].Path), ErrCannotTell)
		default:
			continue
		}
		only := vectorfile.OpDiff{Op: op.Op}
		only.Changes[vectorfile.OtherAnswer] = answers
		offending.Ops = append(offending.Ops, only)
	}
	if offending.Empty() {
		return nil
	}
	fmt.Fprint(w, Summary{Diff: offending}.Text())
	return fmt.Errorf("%w; nothing was written", cmp.Or(changed, doubtful))
}
