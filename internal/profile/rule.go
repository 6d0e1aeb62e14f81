package profile

import (
	"regexp"
	"strings"
	"sync"

	"github.com/rollproof/rollproof/docs/spec"
)

// A Rule is one normative statement. It is written in docs/spec alone, with its id after it as <sub>area:name</sub>.
type Rule struct {
	ID      string
	Text    string
	Page    string // such as dice.md
	Section string // the heading above it
}

// Rules lists the rules of the profiles, in the order of their pages.
func (s Suite) Rules() []Rule {
	var all []Rule
	for _, one := range s {
		for _, page := range one.Pages {
			text, err := spec.Pages.ReadFile(page)
			if err != nil {
				panic(err) // a profile names a page that is not there
			}
			all = append(all, rulesOf(page, string(text))...)
		}
	}
	return all
}

var (
	ruleMarker = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`<sub>([a-z0-9-]+:[a-z0-9-]+)</sub>`)
	})
	listMarker = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*([-*]|\d+\.) `) })
)

// rulesOf reads a page. A rule's text goes back to the start of its list item, paragraph or table cell, or to the rule
// before it there.
func rulesOf(page, text string) (rules []Rule) {
	var section string
	for _, block := range blocksOf(text) {
		if strings.HasPrefix(block, "#") {
			section = strings.Trim(block, "# \n")
		}
		from := 0
		for _, at := range ruleMarker().FindAllStringSubmatchIndex(block, -1) {
			words := strings.Join(strings.Fields(block[from:at[0]]), " ")
			rules, from = append(rules, Rule{block[at[2]:at[3]], words, page, section}), at[1]
		}
	}
	return rules
}

// blocksOf cuts Markdown into headings, paragraphs, list items and table cells. It leaves out code blocks.
func blocksOf(text string) []string {
	blocks, fenced := []string{""}, false
	for line := range strings.Lines(text) {
		switch trimmed := strings.TrimSpace(line); {
		case strings.HasPrefix(trimmed, "```"):
			blocks, fenced = append(blocks, ""), !fenced
		case fenced:
		case trimmed == "" || strings.HasPrefix(line, "#"):
			blocks = append(blocks, line, "")
		case strings.HasPrefix(line, "|"):
			for cell := range strings.SplitSeq(strings.ReplaceAll(line, `\|`, "\x00"), "|") {
				blocks = append(blocks, " "+strings.ReplaceAll(cell, "\x00", "|"))
			}
		case listMarker().MatchString(line):
			blocks = append(blocks, " "+listMarker().ReplaceAllString(line, ""))
		default:
			blocks[len(blocks)-1] += line
		}
	}
	return blocks
}
