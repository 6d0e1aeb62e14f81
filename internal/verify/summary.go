package verify

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/internal/protocol"
)

// A verdict names every key that no hash covers, so a file with more than it can hold is refused.
const (
	MaxUncovered      = 100_000
	maxUncoveredBytes = 8 << 20
)

// ErrTooManyKeys is the error of a file that has more than [MaxUncovered] such keys.
var ErrTooManyKeys = protocol.Error{
	Message: fmt.Sprintf("it has too many keys that no hash covers: the limit is %d, with %d MiB of names",
		MaxUncovered, maxUncoveredBytes>>20),
	Hint: "no honest file has so many, and a key that matters could hide among them",
}

// A keyList gathers JSON Pointers. A key that many items of a history have is kept once, by its first place.
type keyList struct {
	pointers []string
	seen     map[string]bool
	size     int
}

// add takes pointers from an item, or from the whole file if item is 0.
func (l *keyList) add(item int, pointers []string) error {
	for _, pointer := range pointers {
		if item > 0 {
			if l.seen[pointer] {
				continue
			}
			if l.seen == nil {
				l.seen = map[string]bool{}
			}
			l.seen[pointer] = true
			pointer = "/" + strconv.Itoa(item-1) + pointer
		}
		l.pointers, l.size = append(l.pointers, pointer), l.size+len(pointer)
		if len(l.pointers) > MaxUncovered || l.size > maxUncoveredBytes {
			return ErrTooManyKeys
		}
	}
	return nil
}

// valuesShown is how many values of one input the summary of a history names.
const valuesShown = 6

// inputCounts sum up the inputs of a history's items.
type inputCounts []inputCount

type inputCount struct {
	name   string
	values []string
	items  [valuesShown + 1]int // by value; the last counts all further values
}

func (c *inputCounts) add(inputs []Input) {
	for _, input := range inputs {
		i := slices.IndexFunc(*c, func(count inputCount) bool { return count.name == input.Name })
		if i < 0 {
			i, *c = len(*c), append(*c, inputCount{name: input.Name})
		}
		count := &(*c)[i]
		place := slices.Index(count.values, input.Value)
		if place < 0 {
			if place = len(count.values); place < valuesShown {
				count.values = append(count.values, input.Value)
			}
		}
		count.items[place]++
	}
}

func (c inputCounts) summary(noun string) (inputs []Input) {
	for _, count := range c {
		values := slices.Clone(count.values)
		for i := range values {
			if len(values) > 1 {
				values[i] += " (" + Count(count.items[i], noun) + ")"
			}
		}
		if more := count.items[valuesShown]; more > 0 {
			values = append(values, "others ("+Count(more, noun)+"; --rolls shows each)")
		}
		inputs = append(inputs, Input{count.name, strings.Join(values, ", ")})
	}
	return inputs
}
