package page

import (
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
)

// A checkReply has a verdict, or else the reason why the player's values allow none.
type checkReply struct {
	Verdict *verify.Verdict `json:"verdict,omitempty"` // without its rolls
	Refusal *refusal        `json:"refusal,omitempty"`

	Fields   []*verify.Field `json:"fields"` // what can be given beside this kind of file
	Needs    []string        `json:"needs"`  // the names of those that the verdict asks for
	Rolls    int             `json:"rolls"`
	Unproved int             `json:"unproved"`
}

func (c *Checker) check(request Request) checkReply {
	c.rolls, c.unproved = nil, nil
	verdict, err := c.verdictOn(request)
	if err != nil {
		return checkReply{Refusal: wordsFor(append(verify.Fields(c.Profiles.Schemes()), &versionField)).refusal(err)}
	}
	c.rolls, verdict.Rolls = verdict.Rolls, nil
	for _, roll := range c.rolls {
		if !roll.Holds {
			c.unproved = append(c.unproved, roll)
		}
	}
	fields := c.fieldsOf(verdict.Kind)
	needs := wordsFor(fields).rewordVerdict(verdict)
	return checkReply{Verdict: verdict, Fields: fields, Needs: needs, Rolls: len(c.rolls), Unproved: len(c.unproved)}
}

func (c *Checker) verdictOn(request Request) (*verify.Verdict, error) {
	values, err := request.values()
	if err != nil {
		return nil, err
	}
	options := verify.Options{Values: values, Rolls: true, Progress: request.Progress}
	if name, version, chosen := strings.Cut(values.Get(&versionField), "="); chosen {
		options.Versions = map[string]string{name: version}
		delete(values, versionField.Name)
	}
	verifier, err := verify.New(c.Profiles.Schemes(), options)
	if err != nil {
		return nil, err
	}
	verdict := verifier.Check("", request.File, request.File.Size())
	if err := verifier.Unused(); err != nil && verdict.Status != verify.Unreadable {
		// Its hint is to add another file, and the page takes one at a time.
		return nil, protocol.Error{
			Message: strings.Replace(err.Error(), "no file was", "nothing in this file could be", 1),
			Hint:    "a pass would claim too much, so leave that value out",
		}
	}
	return verdict, nil
}

// versionField stands for --spec. Its choices are those of one profile.
var versionField = verify.Field{
	Name: "spec", Label: "version", Help: "the release that the file must follow; without it, each is tried",
}

func (c *Checker) fieldsOf(kind string) []*verify.Field {
	for _, p := range c.Profiles {
		if p.Published == nil {
			continue
		}
		i := slices.IndexFunc(p.Published.Shapes, func(shape verify.Shape) bool { return shape.Kind == kind })
		if i < 0 {
			continue
		}
		fields, versions := p.Published.Shapes[i].Fields, versionField
		for _, version := range slices.Backward(p.Versions) {
			versions.Choices = append(versions.Choices, p.Name+"="+version.Name)
		}
		if len(versions.Choices) > 1 {
			return append(slices.Clip(fields), &versions)
		}
		return fields
	}
	return nil
}

func (c *Checker) listRolls(request Request) part[verify.Roll] {
	rolls := c.rolls
	if request.Unproved {
		rolls = c.unproved
	}
	rest := rolls[min(request.From, len(rolls)):]
	return part[verify.Roll]{Items: rest[:min(request.Count, len(rest))], More: len(rest) > request.Count}
}
