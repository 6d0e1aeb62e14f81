package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/verify"
)

type calculator struct {
	Name    string            `json:"name"`
	Summary string            `json:"summary"`
	Fields  []*verify.Field   `json:"fields"`
	Example map[string]string `json:"example"` // by the names of the fields
}

func (c *Checker) calculators() (all []calculator) {
	for _, known := range verify.Calculators(c.Profiles.Schemes()) {
		all = append(all, calculator{known.Name, known.Summary, known.Fields, exampleOf(known)})
	}
	return all
}

// exampleOf reads the example's command line, whose values have no spaces.
func exampleOf(c verify.Calculator) map[string]string {
	values := map[string]string{}
	words := strings.Fields(c.Example)
	if len(words)%2 == 1 {
		values[c.Argument.Name], words = words[0], words[1:]
	}
	for flag := range slices.Chunk(words, 2) {
		values[strings.TrimPrefix(flag[0], "--")] = flag[1]
	}
	return values
}

// A calculateReply has the outcomes that came before a refusal too.
type calculateReply struct {
	part[verify.Outcome]
	Refusal *refusal `json:"refusal,omitempty"`
}

func (c *Checker) calculate(request Request) (reply calculateReply) {
	all := verify.Calculators(c.Profiles.Schemes())
	i := slices.IndexFunc(all, func(known verify.Calculator) bool { return known.Name == request.Calculator })
	if i < 0 {
		return calculateReply{Refusal: &refusal{Message: fmt.Sprintf("There is no calculator %q.", request.Calculator)}}
	}
	words := wordsFor(all[i].Fields)
	values, err := request.values()
	if err != nil {
		return calculateReply{Refusal: words.refusal(err)}
	}
	skip := request.From
	for outcome, err := range all[i].Run(values, !values.IsRange()) {
		switch {
		case len(reply.Items) == request.Count:
			reply.More = true
			return reply
		case err != nil:
			reply.Refusal = words.refusal(err)
		case skip > 0:
			skip--
		default:
			outcome.Result = nil // the page shows Text
			reply.Items = append(reply.Items, outcome)
		}
	}
	return reply
}
