package verify

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/rollproof/rollproof/internal/protocol"
)

// longestQuote is above any seed, hash or salt that an honest file has.
const longestQuote = 300

// Shorten cuts text from a file to a length that a message can quote. It keeps no hold on the original.
func Shorten(text string) string {
	if len(text) <= longestQuote {
		return text
	}
	return strings.ToValidUTF8(text[:longestQuote], "") + "…"
}

// Count gives "1 record" or "2 records".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatInt(int64(n), 10) + " " + noun
}

func capitalise(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Damaged is the error of a file that a tool is known to have changed since it was published.
func Damaged(how string) error {
	return protocol.Error{
		Message: how,
		Hint: "this says nothing against the game master or the casino; " +
			"check the file as it was published, before any tool rewrote it",
	}
}

// Recoded names the damage that [BeforeRecoding] undoes.
const Recoded = "its text was decoded twice, as when ë reads Ã«, or its accents were split from their letters"

// misreadings are the code pages that UTF-8 is taken for. The last two are those of a Windows console, through which
// PowerShell reads what a program prints.
var misreadings = []*charmap.Charmap{charmap.Windows1252, charmap.CodePage437, charmap.CodePage850}

// BeforeRecoding gives what text was before its UTF-8 was taken for a code page, or before it was decomposed (NFD).
// Only a hash can tell whether that is what happened.
func BeforeRecoding(text string) (original string, possible bool) {
	if original = norm.NFC.String(text); original != text {
		return original, true
	}
	for _, page := range misreadings {
		if raw, ok := bytesIn(page, text); ok && len(raw) < len(text) && utf8.Valid(raw) {
			return string(raw), true
		}
	}
	return text, false
}

func bytesIn(page *charmap.Charmap, text string) (raw []byte, ok bool) {
	for _, r := range text {
		b, ok := page.EncodeRune(r)
		if page == charmap.Windows1252 && r <= 0xff { // so that it stands for Latin-1 too
			b, ok = byte(r), true
		}
		if !ok {
			return nil, false
		}
		raw = append(raw, b)
	}
	return raw, true
}

// LostLetters is the note on what does not hold and has U+FFFD in it. That cannot be undone, so no hash can confirm it.
const LostLetters = "Text that does not hold has the mark \uFFFD, which a tool leaves for a letter that it could not " +
	"decode. An honest file would fail so too: check the file as it was published."
