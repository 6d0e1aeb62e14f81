package main

import (
	"fmt"
	"math"
	"math/big"
)

// usualEdge is limbo's default, and the edge that crash is mostly played at.
const usualEdge = 0.01

// multiplierOf is the last step of limbo and of crash.
func multiplierOf(cents float64) float64 { return max(100, math.Floor(cents)) / 100 }

func lessEdge(value, edge float64) float64 { return value - float64(value*edge) }

// exactComplement is 1 - edge, with the edge read as the decimal that it is written as.
func exactComplement(edge float64) *big.Rat {
	decimal, _ := new(big.Rat).SetString(fmt.Sprint(edge))
	return decimal.Sub(big.NewRat(1, 1), decimal)
}

func foldedComplement(edge float64) float64 {
	nearest, _ := exactComplement(edge).Float64()
	return nearest
}
