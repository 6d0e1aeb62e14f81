package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/safetext"
	"github.com/rollproof/rollproof/internal/verify"
)

// Outcome shows what a calculator gave. Its first line is the plain result, after the nonce if there are several.
func Outcome(w io.Writer, outcome verify.Outcome, withNonce, explained bool) error {
	first := safetext.Line(outcome.Text)
	if withNonce {
		first = outcome.Nonce + "\t" + first
	}
	var details []string
	if explained || outcome.ShowSets {
		details = slices.Concat(diceLines(outcome.Sets), boardLines(outcome.Board))
	}
	if explained {
		details = append(details, inputLines(outcome.Inputs)...)
		for _, step := range outcome.Steps {
			details = append(details, step.Label+": "+step.Value)
		}
	}
	for _, line := range indented(details) {
		first += "\n" + safetext.Line(line)
	}
	_, err := io.WriteString(w, first+"\n")
	return err
}

// rollLine puts the mark of a roll that was not proved first, where no text of the file can push it out of sight.
func rollLine(roll verify.Roll) string {
	text := roll.Expression
	if roll.Result != "" {
		text += " = " + roll.Result
	}
	if !roll.Holds {
		text = "not proved: " + text
	}
	if roll.Entry != 0 {
		text = fmt.Sprintf("entry %d: %s", roll.Entry, text)
	}
	if roll.Item != 0 {
		text = fmt.Sprintf("item %d: %s", roll.Item, text)
	}
	if roll.Roller != "" {
		text += ", by " + roll.Roller
	}
	if roll.Context != "" {
		text += " (" + roll.Context + ")"
	}
	return text
}

func rollDetails(roll verify.Roll, withInputs bool) (lines []string) {
	if withInputs && roll.Inputs != nil {
		lines = append(lines, strings.Join(inputLines(roll.Inputs), "; "))
	}
	if roll.Computed != "" {
		lines = append(lines, "the seeds give "+roll.Computed)
	}
	return slices.Concat(lines, diceLines(roll.Sets), boardLines(roll.Board))
}

func inputLines(inputs []verify.Input) (lines []string) {
	for _, input := range inputs {
		lines = append(lines, input.Name+": "+input.Value)
	}
	return lines
}

func diceLines(sets []verify.DiceSet) (lines []string) {
	for _, set := range sets {
		dice := make([]string, len(set.Dice))
		for i, die := range set.Dice {
			marks := die.Marks
			if die.Dropped {
				marks = append(slices.Clip(marks), "dropped")
			}
			if dice[i] = die.Shows; marks != nil {
				dice[i] += " (" + strings.Join(marks, ", ") + ")"
			}
		}
		for row := range slices.Chunk(dice, 52) {
			lines = append(lines, set.Notation+": "+strings.Join(row, ", "))
		}
	}
	return lines
}

// boardLines shows the marked cells by their numbers, and the others as dots.
func boardLines(board *verify.Board) (lines []string) {
	if board == nil {
		return nil
	}
	cells := slices.Repeat([]string{" ."}, board.Cells)
	for _, number := range board.Marked {
		cells[number-board.First] = fmt.Sprintf("%2d", number)
	}
	for row := range slices.Chunk(cells, board.Columns) {
		lines = append(lines, strings.Join(row, " "))
	}
	return lines
}

func indented(lines []string) []string {
	for i := range lines {
		lines[i] = "  " + lines[i]
	}
	return lines
}
