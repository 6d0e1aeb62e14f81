package shrink

import (
	"iter"
	"math/big"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	// shortText is the most characters that are tried one by one.
	shortText = 256
	// tinyText is the most characters of which every run is tried.
	tinyText = 31
	// shortestHex tells a seed or a hash from a word or a number.
	shortestHex = 32
)

// Each function here calls yield with variants until it gives false, and then gives false too.

func smallerTexts(text string, yield func(string) bool) bool {
	if text != "" && !yield("") {
		return false
	}
	if len(text) >= shortestHex && strings.Trim(text, "0123456789abcdef") == "" {
		return plainerHex(text, yield)
	}
	if root, err := parse(text); err == nil {
		compact := jsontext.Value(text)
		if compact.Compact() == nil && !yield(string(compact)) || !(document{text, true, yield}).vary(root) {
			return false
		}
		if len(text) > shortText && len(compact) == len(text) && compact.IsValid() {
			return true // its values were tried, and it has nothing else
		}
	}
	return cutRuns(text, yield) && yield(strings.Trim(text, "[]()")) && yield(strings.ToLower(text)) &&
		plainerCharacters(text, yield)
}

// plainerHex offers several values of the same length, since a fault may show only on some streams of draws. The hex
// may also be the bytes of a document, which are worth cutting.
func plainerHex(text string, yield func(string) bool) bool {
	for last := range 8 {
		if !yield(strings.Repeat("0", len(text)-1) + strconv.Itoa(last)) {
			return false
		}
	}
	for start, end := range runs(len(text) / 2) {
		if (len(text) != 64 || end-start > 4) && !yield(text[:2*start]+text[2*end:]) {
			return false
		}
	}
	return true
}

// runs yields the bounds of the whole of n items, then of its halves, and so on. Of few items, it ends with every
// short run, wherever it starts.
func runs(n int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for size := n; size > n/shortText; size /= 2 {
			for start := 0; start < n; start += size {
				if !yield(start, min(start+size, n)) {
					return
				}
			}
		}
		longest := 6 // an escape
		if n <= tinyText {
			longest = n
		}
		for size := longest; size > 1; size-- {
			for start := 0; n <= shortText && start+size <= n; start++ {
				if !yield(start, start+size) {
					return
				}
			}
		}
	}
}

func cutRuns(text string, yield func(string) bool) bool {
	var offsets []int
	for offset := range text {
		offsets = append(offsets, offset)
	}
	offsets = append(offsets, len(text))
	for start, end := range runs(len(offsets) - 1) {
		if !yield(text[:offsets[start]] + text[offsets[end]:]) {
			return false
		}
	}
	return true
}

// plainerCharacters brings the finds of one fault to the same text.
func plainerCharacters(text string, yield func(string) bool) bool {
	characters := []rune(text)
	if len(characters) > shortText {
		return true
	}
	for i := range characters {
		for _, plain := range []string{"0", "1", "a", "\u00e9"} {
			if !yield(string(characters[:i]) + plain + string(characters[i+1:])) {
				return false
			}
		}
	}
	return true
}

// smallerNumbers closes in on the least integer from below, which finds the edge of a fault such as 2^53.
func smallerNumbers(number string, yield func(string) bool) bool {
	if !yield("0") || !yield("1") || !yield("-1") {
		return false
	}
	n, whole := new(big.Int).SetString(number, 10)
	if !whole || len(number) > shortestHex {
		return cutRuns(number, yield)
	}
	if !yield(strings.TrimPrefix(number, "-")) || !yield(number[:(len(number)+1)/2]) {
		return false
	}
	two := big.NewInt(2)
	for step := new(big.Int).Quo(n, two); step.Sign() != 0; step.Quo(step, two) {
		if !yield(new(big.Int).Sub(n, step).String()) {
			return false
		}
	}
	return true
}
