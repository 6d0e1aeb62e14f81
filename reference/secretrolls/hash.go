// Package secretrolls is tilttek/secret-rolls 0.2: a game master rolls privately and publishes a hash, reveals the
// roll later, and any player checks it.
//
// A game master keeps a journal with a [Writer]. A player reads its export with [ReadJournal] and checks it with
// [Journal.Problems], or checks one roll with [ReadOpening] and [Opening.Verify].
// The rules are those of docs/spec/secret-rolls.md.
package secretrolls

import (
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"sync"

	"github.com/rollproof/rollproof/reference/phpjson"
)

// Label is the first item of every list that is hashed.
const Label = "tilttek-secret-rolls/1"

// RollID gives the id of the honest roll that is committed at that position of a scene.
func RollID(scene string, position int64) string {
	d := hashOf(func(dst []byte) []byte { return AppendRollIDPreimage(dst, scene, position) })
	return string(d[:rollDigits])
}

// AppendRollIDPreimage appends the bytes whose SHA-256 a roll id is the start of.
func AppendRollIDPreimage(dst []byte, scene string, position int64) []byte {
	w := startPreimage(dst)
	w.text("scene", scene)
	w.number("position", position)
	return w.end()
}

// buffers saves a check of thousands of entries from allocating for each.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

// withBytes passes what appendTo writes to use, which must not keep it.
func withBytes[T any](appendTo func([]byte) []byte, use func([]byte) T) T {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = appendTo((*buffer)[:0])
	return use(*buffer)
}

// A digest is a SHA-256 in hex. As an array, it can be compared with a field without an allocation.
type digest [2 * sha256.Size]byte

func hashOf(appendPreimage func([]byte) []byte) (d digest) {
	sum := withBytes(appendPreimage, sha256.Sum256)
	hex.Encode(d[:], sum[:])
	return d
}

func (d digest) String() string      { return string(d[:]) }
func (d digest) is(hash string) bool { return string(d[:]) == hash }

// A fieldWriter writes fields in canonical JSON: as an object, or as the list of Label and their values, which is
// what gets hashed.
type fieldWriter struct {
	dst   []byte
	keyed bool
	comma bool
}

func startObject(dst []byte) fieldWriter {
	return fieldWriter{dst: append(dst, '{'), keyed: true}
}

func startPreimage(dst []byte) fieldWriter {
	return fieldWriter{dst: phpjson.AppendString(append(dst, '['), Label), comma: true}
}

// key starts a field, and returns what its value is to be appended to.
func (w *fieldWriter) key(key string) []byte {
	if w.comma {
		w.dst = append(w.dst, ',')
	}
	w.comma = true
	if w.keyed {
		return append(append(append(w.dst, '"'), key...), `":`...)
	}
	return w.dst
}

func (w *fieldWriter) text(key, text string)      { w.dst = phpjson.AppendString(w.key(key), text) }
func (w *fieldWriter) nullable(key, text string)  { w.dst = phpjson.AppendNullable(w.key(key), text) }
func (w *fieldWriter) number(key string, n int64) { w.dst = strconv.AppendInt(w.key(key), n, 10) }
func (w *fieldWriter) json(key, canonical string) { w.dst = append(w.key(key), canonical...) }

func (w *fieldWriter) end() []byte {
	if w.keyed {
		return append(w.dst, '}')
	}
	return append(w.dst, ']')
}
