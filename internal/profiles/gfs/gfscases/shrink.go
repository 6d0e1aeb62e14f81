package gfscases

import (
	"iter"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/profile/rawjson"
	"github.com/rollproof/rollproof/internal/profiles/gfs/calls"
	"github.com/rollproof/rollproof/reference/gfs"
)

// shrinkVerify plays and signs each smaller record again, which shrinking by structure would only falsify.
func shrinkVerify(in calls.RecordIn) iter.Seq[calls.RecordIn] {
	return profile.Shorter(in, func(in calls.RecordIn, offer func(calls.RecordIn) bool) {
		for _, smaller := range simpler(rawjson.Split(in.Record)) {
			for _, d := range []rawjson.Object{smaller, playedAgain(smaller)} {
				if !offer(recordIn(without(d, "signature", "signer"))) || !offer(recordIn(withSignature(d))) {
					return
				}
			}
		}
	})
}

func simpler(o rawjson.Object) []rawjson.Object {
	all := []rawjson.Object{o}
	for _, field := range o {
		all = append(all, without(o, field.Key))
	}
	for nonce := range 4 {
		all = append(all, o.With("nonce", strconv.Itoa(nonce)),
			withText(o.With("nonce", strconv.Itoa(nonce)), "clientSeed", "0"))
	}
	all = append(all, withText(o, "clientSeed", "0"))
	for _, field := range o {
		all = append(all, o.With(field.Key, "0"))
		for _, inner := range rawjson.Split(field.Value) {
			all = append(all, o.With(field.Key, inner.Value),
				o.With(field.Key, rawjson.Split(field.Value).With(inner.Key, rawjson.Absent).String()))
		}
	}
	return all
}

// playedAgain makes true what the record says of its cursor and its result.
func playedAgain(o rawjson.Object) rawjson.Object {
	nonce, _ := strconv.ParseInt(o.Get("nonce"), 10, 64)
	honest := honestRecord(calls.GameIn{
		Pair: calls.Pair{ServerSeed: rawjson.TextIn(o.Get("serverSeed")),
			ClientSeed: rawjson.TextIn(o.Get("clientSeed")), Nonce: nonce},
		Game: gfs.Game(rawjson.TextIn(o.Get("game"))), Params: jsontext.Value(o.Get("params")),
	})
	o = slices.Clone(o)
	for i, field := range o {
		if field.Key == "cursor" || field.Key == "result" {
			o[i].Value = honest.Get(field.Key)
		}
	}
	return o
}
