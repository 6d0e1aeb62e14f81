package cases

import (
	"iter"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/ops"
	"github.com/rollproof/rollproof/reference/gfs"
)

// shrinkGFSVerify plays and signs each smaller record again, which shrinking by structure would only falsify.
func shrinkGFSVerify(raw jsontext.Value) iter.Seq[any] {
	return shrinking(raw, func(in ops.GFSRecordIn, offer func(ops.GFSRecordIn) bool) {
		for _, smaller := range splitRaw(in.Record).simpler() {
			for _, d := range []rawObject{smaller, smaller.playedAgain()} {
				if !offer(d.without("signature", "signer").in()) || !offer(d.signed().in()) {
					return
				}
			}
		}
	})
}

func (o rawObject) simpler() []rawObject {
	all := []rawObject{o}
	for _, field := range o {
		all = append(all, o.without(field.key))
	}
	for nonce := range 4 {
		all = append(all, o.with("nonce", strconv.Itoa(nonce)), o.with("nonce", strconv.Itoa(nonce)).withText("clientSeed", "0"))
	}
	all = append(all, o.withText("clientSeed", "0"))
	for _, field := range o {
		all = append(all, o.with(field.key, "0"))
		for _, inner := range splitRaw(field.value) {
			all = append(all, o.with(field.key, inner.value), o.with(field.key, splitRaw(field.value).with(inner.key, absent).String()))
		}
	}
	return all
}

// playedAgain makes true what the record says of its cursor and its result.
func (o rawObject) playedAgain() rawObject {
	nonce, _ := strconv.ParseInt(o.get("nonce"), 10, 64)
	honest := gfsHonest(ops.GFSGameIn{
		GFSPair: ops.GFSPair{ServerSeed: textIn(o.get("serverSeed")), ClientSeed: textIn(o.get("clientSeed")), Nonce: nonce},
		Game:    gfs.Game(textIn(o.get("game"))), Params: jsontext.Value(o.get("params")),
	})
	o = slices.Clone(o)
	for i, field := range o {
		if field.key == "cursor" || field.key == "result" {
			o[i].value = honest.get(field.key)
		}
	}
	return o
}
