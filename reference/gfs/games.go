package gfs

import (
	"math"
	"slices"
)

// A Game is the name of a game.
type Game string

// The games, each with its parameter and the type of its result.
const (
	Dice      Game = "dice"      // a float64 from 0 to 100
	Limbo     Game = "limbo"     // "houseEdge"; a float64, 1 or more
	Roulette  Game = "roulette"  // an int64 from 0 to 36
	Wheel     Game = "wheel"     // "segments"; an int64 from 0
	Plinko    Game = "plinko"    // "rows"; a Drop
	Mines     Game = "mines"     // "mines"; an ascending []int of tiles from 0 to 24
	Keno      Game = "keno"      // "draws"; an ascending []int of numbers from 1 to 40
	Blackjack Game = "blackjack" // "decks"; a []string of cards such as "AS"
	HiLo      Game = "hilo"      // as Blackjack
)

var games = []Game{Dice, Limbo, Roulette, Wheel, Plinko, Mines, Keno, Blackjack, HiLo}

// A Drop is the result of [Plinko].
type Drop struct {
	Path   []int `json:"path"` // for each row, 0 for left and 1 for right
	Bucket int   `json:"bucket"`
}

// JSONValue gives the drop as package jsjson writes it.
func (d Drop) JSONValue() any {
	return map[string]any{"path": d.Path, "bucket": d.Bucket}
}

// Known reports whether g is one of the nine games.
func (g Game) Known() bool {
	_, known := g.rules()
	return known
}

// rules is a row of the spec's table. Both functions take the value of the parameter.
type rules struct {
	parameter parameter
	floats    func(value int64) int64
	result    func(floats []float64, value float64) any
}

func (g Game) rules() (_ rules, known bool) {
	switch g {
	case Dice:
		return rules{parameter{}, justOne, dice}, true
	case Limbo:
		return rules{parameter{name: "houseEdge", byDefault: 0.01}, justOne, limbo}, true
	case Roulette:
		return rules{parameter{}, justOne, roulette}, true
	case Wheel:
		segments := parameter{name: "segments", byDefault: 10, whole: true, least: 2, most: MaxInteger}
		return rules{segments, justOne, wheel}, true
	case Plinko:
		return rules{parameter{name: "rows", byDefault: 16, whole: true, least: 8, most: 16}, onePerRow, plinko}, true
	case Mines:
		return rules{parameter{name: "mines", byDefault: 3, whole: true, least: 1, most: 24}, always(24), mines}, true
	case Keno:
		return rules{parameter{name: "draws", byDefault: 10, whole: true, least: 1, most: 40}, always(39), keno}, true
	case Blackjack, HiLo:
		return rules{parameter{name: "decks", byDefault: 1, whole: true, least: 1, most: 8}, onePerSwap, cards}, true
	}
	return rules{}, false
}

func always(count int64) func(int64) int64 { return func(int64) int64 { return count } }

func justOne(int64) int64 { return 1 }

func onePerRow(rows int64) int64 { return rows }

func onePerSwap(decks int64) int64 { return 52*decks - 1 }

// scale turns a float into a whole number below size.
func scale(f, size float64) int64 {
	return int64(math.Floor(f * size))
}

func dice(floats []float64, _ float64) any {
	return float64(scale(floats[0], 10001)) / 100
}

func limbo(floats []float64, edge float64) any {
	multiplier := 1e8 / (float64(floats[0]*1e8) + 1) // the conversion forbids a fused multiply-add
	return max(1, math.Floor(multiplier*(1-edge)*100)/100)
}

func roulette(floats []float64, _ float64) any {
	return scale(floats[0], 37)
}

func wheel(floats []float64, segments float64) any {
	return scale(floats[0], segments)
}

func plinko(floats []float64, _ float64) any {
	drop := Drop{Path: make([]int, 0, len(floats))}
	for _, f := range floats {
		step := 1
		if f < 0.5 {
			step = 0
		}
		drop.Path = append(drop.Path, step)
		drop.Bucket += step
	}
	return drop
}

func mines(floats []float64, count float64) any {
	tiles := shuffle(floats)[:int(count)]
	slices.Sort(tiles)
	return tiles
}

func keno(floats []float64, draws float64) any {
	numbers := shuffle(floats)[:int(draws)]
	for i := range numbers {
		numbers[i]++
	}
	slices.Sort(numbers)
	return numbers
}

func cards(floats []float64, _ float64) any {
	shoe := make([]string, len(floats)+1)
	for i, card := range shuffle(floats) {
		shoe[i] = deck[card%len(deck)]
	}
	return shoe
}

var deck = func() (deck [52]string) {
	for card := range deck {
		deck[card] = string([]byte{"A23456789TJQK"[card%13], "CDHS"[card/13]})
	}
	return deck
}()

// shuffle orders the numbers from 0 to len(floats), with one float for each swap, from the last place down.
func shuffle(floats []float64) []int {
	order := make([]int, len(floats)+1)
	for i := range order {
		order[i] = i
	}
	for swap, f := range floats {
		i := len(floats) - swap
		j := scale(f, float64(i+1))
		order[i], order[j] = order[j], order[i]
	}
	return order
}
