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
		var record gfsDraft
		for _, member := range splitRaw(in.Record) {
			record = append(record, gfsField(member))
		}
		for _, smaller := range record.simpler() {
			for _, d := range []gfsDraft{smaller, smaller.playedAgain()} {
				if !offer(d.without("signature", "signer").in()) || !offer(d.signed().in()) {
					return
				}
			}
		}
	})
}

func (d gfsDraft) simpler() []gfsDraft {
	all := []gfsDraft{d}
	for _, field := range d {
		all = append(all, d.without(field.key))
	}
	for nonce := range 4 {
		all = append(all, d.with("nonce", strconv.Itoa(nonce)), d.with("nonce", strconv.Itoa(nonce)).withText("clientSeed", "0"))
	}
	all = append(all, d.withText("clientSeed", "0"))
	for _, field := range d {
		all = append(all, d.with(field.key, "0"))
		for _, inner := range splitRaw(field.value) {
			all = append(all, d.with(field.key, inner.value), d.with(field.key, splitRaw(field.value).with(inner.key, absent).String()))
		}
	}
	return all
}

// playedAgain makes true what the record says of its cursor and its result.
func (d gfsDraft) playedAgain() gfsDraft {
	nonce, _ := strconv.ParseInt(d.get("nonce"), 10, 64)
	honest := gfsHonest(ops.GFSGameIn{
		GFSPair: ops.GFSPair{ServerSeed: textIn(d.get("serverSeed")), ClientSeed: textIn(d.get("clientSeed")), Nonce: nonce},
		Game:    gfs.Game(textIn(d.get("game"))), Params: jsontext.Value(d.get("params")),
	})
	d = slices.Clone(d)
	for i, field := range d {
		if field.key == "cursor" || field.key == "result" {
			d[i].value = honest.get(field.key)
		}
	}
	return d
}
