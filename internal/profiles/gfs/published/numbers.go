package published

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/verify"
	"github.com/rollproof/rollproof/reference/decimal"
	"github.com/rollproof/rollproof/reference/gfs"
	"github.com/rollproof/rollproof/reference/jsjson"
)

const (
	houseEdge = "houseEdge"
	// maxEdge is where the original's verifier for pasted records stops. With no bound, an edge can be made up to
	// fit any result.
	maxEdge = 0.5
	// maxParsed bounds what is read into a tree, which can take eighty times the memory of its text.
	maxParsed = 256 << 10
)

var games = []gfs.Game{
	gfs.Dice, gfs.Limbo, gfs.Roulette, gfs.Wheel, gfs.Plinko, gfs.Mines, gfs.Keno, gfs.Blackjack, gfs.HiLo,
}

// parse reads JSON as JavaScript does.
func parse(what, text string) (any, error) {
	if len(text) > maxParsed {
		return nil, fmt.Errorf("%s is too large: the limit is %d KiB", what, maxParsed>>10)
	}
	return jsjson.Parse(text)
}

func canonical(what, text string) (string, error) {
	value, err := parse(what, text)
	if err != nil {
		return "", err
	}
	return jsjson.Canonical(value)
}

func parseNumber(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	if value := jsontext.Value(text); value.Kind() != '0' || !value.IsValid() {
		return 0, false
	}
	number := decimal.Float(text)
	return number, !math.IsInf(number, 0)
}

// numberAt reads a number that may be in quotes.
func numberAt(object verify.Object, key string) (float64, error) {
	if number, ok := parseNumber(verify.Unquoted(object.Value(key))); ok {
		return number, nil
	}
	return 0, object.MustBe(key, "a number")
}

// integerAt reads a nonce, a cursor or the number of a game.
func integerAt(object verify.Object, key string, least, most int64) (int64, error) {
	digits, _ := object.Integer(key) // then they are "", which does not parse
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || n < least || n > most {
		return 0, object.MustBe(key, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return n, nil
}

// hashAt reads a hash in either case, or gives "" if there is none.
func hashAt(object verify.Object, key string) (string, error) {
	text, err := object.OptionalText(key)
	if err != nil || text == "" {
		return "", err
	}
	if text, err = verify.CleanHash(text); err != nil {
		return "", object.MustBe(key, "64 hex digits")
	}
	return text, nil
}

// spell writes a finite number as JavaScript does.
func spell(number float64) string {
	text, _ := jsjson.Canonical(number)
	return text
}

func cleanEdge(text string) (string, error) {
	edge, ok := parseNumber(text)
	if !ok || edge < 0 || edge >= 1 {
		return "", fmt.Errorf("want a number from 0 to below 1, such as 0.01 for 1%%, and got %q", verify.Shorten(text))
	}
	return spell(edge), nil
}

func cleanParam(text string) (string, error) {
	var names []string
	for _, game := range games {
		if name := game.Parameter(); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	name, value, _ := strings.Cut(text, "=")
	i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, strings.TrimSpace(name)) })
	if i < 0 {
		return "", fmt.Errorf("no game has the parameter %q; they have %s",
			verify.Shorten(name), strings.Join(names, ", "))
	}
	number, ok := parseNumber(value)
	if !ok {
		return "", fmt.Errorf("want a number, as in %s=VALUE, and got %q", names[i], verify.Shorten(value))
	}
	return names[i] + "=" + spell(number), nil
}

// givenParameter lists the numbers that the player gave for one parameter, by the flag that gave each.
func givenParameter(name string, params, edges []string) (given []givenNumber) {
	for _, param := range params {
		if value, ok := strings.CutPrefix(param, name+"="); ok {
			number, _ := parseNumber(value) // it is clean
			given = append(given, givenNumber{paramField, param, number})
		}
	}
	for _, edge := range edges {
		if number, _ := parseNumber(edge); name == houseEdge {
			given = append(given, givenNumber{edgeField, edge, number})
		}
	}
	return given
}

type givenNumber struct {
	field  *verify.Field
	text   string
	number float64
}

// requireNumber fails an item whose parameter is none of those that the player gave.
func requireNumber(file *verify.File, found *verify.Finding, name string, value float64, given []givenNumber) {
	matches := slices.ContainsFunc(given, func(g givenNumber) bool { return g.number == value })
	for _, g := range given {
		if g.number == value || !matches {
			file.Match(g.field, g.text)
		}
	}
	if len(given) > 0 && !matches {
		found.Fail("other_parameter", "It was played with %s %s, and not with the %s given as --%s.",
			name, spell(value), spell(given[0].number), given[0].field.Name)
	}
}

func checkLimboEdge(game gfs.Game, edge float64) error {
	if game == gfs.Limbo && (edge < 0 || edge > maxEdge) {
		return fmt.Errorf("the houseEdge of limbo must be from 0 to %v, and is %s", maxEdge, spell(edge))
	}
	return nil
}

// claimedResult gives a result as canonical JSON. One that was typed from a page may be a text, its numbers may be in
// quotes, and a list may lack its brackets.
func claimedResult(value jsontext.Value) (string, error) {
	text := verify.Unquoted(value)
	claimed, err := parse("result", text)
	if errors.Is(err, jsjson.ErrSyntax) && text != "" {
		claimed, err = parse("result", "["+text+"]")
	}
	if errors.Is(err, jsjson.ErrSyntax) {
		return "", fmt.Errorf("result must be a number, a list or an object, and is %s", verify.Shorten(string(value)))
	} else if err != nil {
		return "", err
	}
	return jsjson.Canonical(unquoteNumbers(claimed))
}

func unquoteNumbers(value any) any {
	switch value := value.(type) {
	case string:
		if number, ok := parseNumber(value); ok {
			return number
		}
	case []any:
		for i := range value {
			value[i] = unquoteNumbers(value[i])
		}
	case map[string]any:
		for key := range value {
			value[key] = unquoteNumbers(value[key])
		}
	}
	return value
}
