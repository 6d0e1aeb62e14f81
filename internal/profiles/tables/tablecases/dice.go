package tablecases

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rollproof/rollproof/reference/dice"
)

// usualDice are declared for any case that names them. Where all faces are alike, a case holds on any stream.
func usualDice() []dice.NamedDie {
	return []dice.NamedDie{
		symbolic("boon", "Hit", "Miss"),
		symbolic("same", "X", "X"),
		valued("fate", -1, 0, 1),
		valued("five", 5, 5),
	}
}

// symbolic makes a die whose faces have the ids a, b, c and so on.
func symbolic(name string, labels ...string) dice.NamedDie {
	die := dice.NamedDie{Name: name}
	for i, label := range labels {
		die.Faces = append(die.Faces, dice.Face{ID: string(rune('a' + i)), Label: label})
	}
	return die
}

// valued makes a die whose faces have the ids v0, v1 and so on, and the labels V0, V1 and so on.
func valued(name string, values ...int64) dice.NamedDie {
	die := dice.NamedDie{Name: name}
	for i, value := range values {
		number := strconv.Itoa(i)
		die.Faces = append(die.Faces, dice.Face{ID: "v" + number, Label: "V" + number, Value: &value})
	}
	return die
}

// withIDs gives a die's faces other ids.
func withIDs(die dice.NamedDie, ids ...string) dice.NamedDie {
	for i, id := range ids {
		die.Faces[i].ID = id
	}
	return die
}

// labelledByID makes each label the face's id, so that a case holds for a port that confuses the two.
func labelledByID(die dice.NamedDie) dice.NamedDie {
	for i, face := range die.Faces {
		die.Faces[i].Label = face.ID
	}
	return die
}

func newTable(limits dice.Limits, named ...dice.NamedDie) dice.Table {
	return must(dice.NewTable(limits, named...))
}

func tableFor(expression string) dice.Table {
	unused := func(die dice.NamedDie) bool { return !strings.Contains(expression, "{"+die.Name+"}") }
	return newTable(dice.Limits{}, slices.DeleteFunc(usualDice(), unused)...)
}
