// Package published knows what players of a GFS casino get: records of bets, replies that wrap them, and crash rounds.
package published

import (
	"github.com/rollproof/rollproof/internal/verify"
)

// Scheme is GFS for conform verify and conform roll.
var Scheme = &verify.Scheme{
	Profile: "gfs",
	Shapes: []verify.Shape{
		{
			Kind: "gfs_record", Name: "a GFS record", Noun: "record", Begin: newRecordChecker,
			Keys:   [][]string{{"game", "clientSeed", "nonce"}, {"record"}},
			Fields: []*verify.Field{verify.Commitment, verify.ClientSeed, verify.Nonce, paramField, edgeField},
		},
		{
			Kind: "crash_round", Name: "a crash round", Noun: "round", Begin: newCrashChecker,
			Keys:   [][]string{{"gameHash"}},
			Fields: []*verify.Field{saltField, verify.Head, verify.Commitment, edgeField},
		},
	},
	Calculators: []verify.Calculator{gameCalculator, crashCalculator},
}

var (
	paramField = &verify.Field{
		Name: "param", Label: "parameter", Placeholder: "NAME=VALUE", Repeats: true, Clean: cleanParam,
		Help: "a parameter of your GFS bet, such as mines=3",
	}
	edgeField = &verify.Field{
		Name: "house-edge", Label: "house edge", Placeholder: "EDGE", Clean: cleanEdge,
		Help: "the house edge of limbo or crash, such as 0.01",
	}
	saltField = &verify.Field{
		Name: "salt", Label: "salt", Placeholder: "TEXT", Repeats: true,
		Help: "the salt that was published for a crash chain",
	}
)
