package dicecases

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

type sketchedNode struct {
	Dice   []sketchedDie `json:"dice"`
	Right  *sketchedNode `json:"right"`
	Result *sketchedNode `json:"result"`
}

type sketchedDie struct {
	Value    int64   `json:"value"`
	Origin   string  `json:"origin"`
	Kept     bool    `json:"kept"`
	Rerolled bool    `json:"rerolled"`
	Exploded bool    `json:"exploded"`
	Success  *bool   `json:"success"`
	Failure  bool    `json:"failure"`
	Critical string  `json:"critical"`
	Look     string  `json:"look"`
	Rolls    []int64 `json:"rolls"`
}

// String writes a die so briefly that a table can state a whole set: R or E if its origin is a reroll or an explosion;
// its value; its rolls as <4+2> unless they are just the value; then r if rerolled, x if otherwise not kept, ! if
// exploded, s for a success, m for a miss, f for a failure, ^ or v for a critical success or failure, and :label.
func (d sketchedDie) String() string {
	var text strings.Builder
	mark := func(holds bool, sign string) {
		if holds {
			text.WriteString(sign)
		}
	}
	mark(d.Origin == "reroll", "R")
	mark(d.Origin == "explosion", "E")
	text.WriteString(strconv.FormatInt(d.Value, 10))
	mark(!slices.Equal(d.Rolls, []int64{d.Value}), strings.NewReplacer("[", "<", " ", "+", "]", ">").Replace(fmt.Sprint(d.Rolls)))
	mark(d.Rerolled, "r")
	mark(!d.Kept && !d.Rerolled, "x")
	mark(d.Exploded, "!")
	mark(d.Success != nil && *d.Success, "s")
	mark(d.Success != nil && !*d.Success, "m")
	mark(d.Failure, "f")
	mark(d.Critical == "critical-success", "^")
	mark(d.Critical == "critical-failure", "v")
	mark(d.Look != "", ":"+d.Look)
	return text.String()
}

// sketchResult gives the outputs of a roll's instructions, and the dice of the rightmost set of the last.
func sketchResult(result string) (outputs, lastDice string, err error) {
	var instructions []struct {
		Output jsontext.Value `json:"output"`
		Detail *sketchedNode  `json:"detail"`
	}
	if err := json.Unmarshal([]byte(result), &instructions); err != nil {
		return "", "", err
	}
	var each []string
	for _, instruction := range instructions {
		each = append(each, string(instruction.Output))
		for node := instruction.Detail; node != nil; node = cmp.Or(node.Right, node.Result) {
			lastDice = strings.Trim(fmt.Sprint(node.Dice), "[]")
		}
	}
	return strings.Join(each, "; "), lastDice, nil
}
