package page

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/verify"
)

// A wording puts messages that name flags into the words of the page, which has fields.
type wording map[string]*verify.Field

func wordsFor(fields []*verify.Field) wording {
	words := wording{}
	for _, field := range fields {
		words[field.Name] = field
	}
	return words
}

// flagInText matches the words that lead to a flag, its name, and a placeholder or whatever else belongs to it.
var flagInText = regexp.MustCompile(
	`(^|, as in | as | with | give | |\()--([a-z][a-z-]*)( once more| [A-Z=]{3,}\b| \S+=\S*\w)?`,
)

// reword also gives the names of the fields that the text mentions.
func (w wording) reword(text string) (reworded string, names []string) {
	reworded = flagInText.ReplaceAllStringFunc(text, func(match string) string {
		parts := flagInText.FindStringSubmatch(match)
		lead, name, rest := parts[1], parts[2], parts[3]
		field := w[name]
		if name == "rolls" {
			return lead + "the list of rolls" + rest
		} else if field == nil {
			return match
		}
		names = append(names, name)
		place := "the field “" + capitalise(field.Label) + "”"
		if rest == " "+field.Placeholder {
			rest = ""
		}
		switch {
		case lead == " give " && rest == " once more":
			return " add another in " + place
		case lead == " give " && rest != "":
			return " give" + rest + " in " + place
		case lead == " as " || lead == " with ":
			return " in " + place + rest
		case lead == ", as in ":
			return " in " + place + ", such as" + rest
		case lead == "":
			return capitalise(place) + rest
		}
		return lead + place + rest
	})
	return reworded, names
}

// rewordVerdict gives the names of the fields that would let the check go on.
func (w wording) rewordVerdict(v *verify.Verdict) (needs []string) {
	reword := func(text *string, asks bool) {
		var names []string
		if *text, names = w.reword(*text); asks {
			needs = append(needs, names...)
		}
	}
	reword(&v.Error, true)
	reword(&v.Hint, true)
	v.Error, v.Hint = sentence(v.Error), sentence(v.Hint)
	for i := range v.Faults {
		reword(&v.Faults[i].Message, v.Faults[i].Pending)
	}
	for i := range v.Notes {
		reword(&v.Notes[i], false)
	}
	if v.History != nil { // its inputs are summed up in words
		for i := range v.Inputs {
			v.Inputs[i].Value = strings.Replace(v.Inputs[i].Value, "; --rolls shows each)", ")", 1)
		}
	}
	slices.Sort(needs)
	return slices.Compact(needs)
}

// A refusal says what is wrong with the values that a player gave.
type refusal struct {
	Message string `json:"message"`
	Field   string `json:"field,omitempty"` // the name of the one to mend
}

func (w wording) refusal(err error) *refusal {
	text := sentence(err.Error())
	if hinted, ok := errors.AsType[protocol.Error](err); ok && hinted.Hint != "" {
		text += " " + sentence(hinted.Hint)
	}
	message, names := w.reword(text)
	if len(names) == 0 {
		return &refusal{Message: message}
	}
	return &refusal{Message: message, Field: names[0]}
}

// sentence makes one of an error's text. A first word that is spelled as a key, such as clientSeed, stays as it is.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	first, _, _ := strings.Cut(text, " ")
	if !strings.ContainsFunc(first, func(r rune) bool { return unicode.IsUpper(r) || r == '_' }) {
		text = capitalise(text)
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

func capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
