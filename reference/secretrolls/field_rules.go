package secretrolls

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	rollDigits = 32
	timeLayout = "2006-01-02T15:04:05.000000Z"
)

// A rule is what a text field must be. These are the table "Fields" of the spec.
type rule struct {
	says   string
	allows func(text string) bool
}

var (
	sceneRule = rule{"1 to 128 of A-Z a-z 0-9 . _ : -", func(text string) bool {
		return sized(text, 128) && sceneChars.hasAll(text)
	}}
	rollRule = rule{"32 lower-case hex digits", func(text string) bool {
		return len(text) == rollDigits && hexChars.hasAll(text)
	}}
	hashRule = rule{"64 lower-case hex digits", func(text string) bool {
		return len(text) == 64 && hexChars.hasAll(text)
	}}
	rollerRule = rule{"null, or 1 to 320 bytes of text without a control character", func(text string) bool {
		return sized(text, 320) && printable(text)
	}}
	contextRule = rule{"null, or 1 to 1,024 bytes of text without a control character", func(text string) bool {
		return sized(text, 1024) && printable(text)
	}}
	expressionRule = rule{"1 to 4,096 bytes of text", func(text string) bool { return sized(text, 4096) }}
	textRule       = rule{"text", func(string) bool { return true }}
	kindRule       = rule{`"committed", "revealed" or "closed"`, func(text string) bool {
		return Kind(text) == Committed || Kind(text) == Revealed || Kind(text) == Closed
	}}
	timeRule = rule{"a real date and time written as YYYY-MM-DDTHH:MM:SS.ffffffZ", func(text string) bool {
		_, err := ParseTime(text)
		return err == nil
	}}
)

func sized(text string, maxBytes int) bool {
	return text != "" && len(text) <= maxBytes
}

func printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

type charSet [256]bool

var (
	hexChars   = newCharSet("0123456789abcdef")
	sceneChars = newCharSet("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._:-")
)

func newCharSet(chars string) *charSet {
	set := new(charSet)
	for _, c := range []byte(chars) {
		set[c] = true
	}
	return set
}

func (s *charSet) hasAll(text string) bool {
	for i := range len(text) {
		if !s[text[i]] {
			return false
		}
	}
	return true
}

// ParseTime reads the time of an entry, which is exactly YYYY-MM-DDTHH:MM:SS.ffffffZ.
func ParseTime(text string) (time.Time, error) {
	// time.Parse alone also takes a comma for the point, an hour of one digit, any fraction and an offset.
	if len(text) != len(timeLayout) || text[len("2006-01-02T15:04:05")] != '.' || !strings.HasSuffix(text, "Z") {
		return time.Time{}, errors.New("a time must be written as YYYY-MM-DDTHH:MM:SS.ffffffZ")
	}
	return time.Parse(time.RFC3339, text)
}

func (r rule) check(field, text string) error {
	if !r.allows(text) {
		return fmt.Errorf("%s %w", field, mustBe(r.says))
	}
	return nil
}

func (r rule) checkOptional(field, text string) error {
	if text == "" {
		return nil
	}
	return r.check(field, text)
}
