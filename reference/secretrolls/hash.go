package secretrolls

import (
	"crypto/sha256"
	"encoding/hex"
	"strconv"

	"github.com/rollproof/rollproof/reference/phpjson"
)

// RollID gives the id of the honest roll that is committed at that position of a scene.
func (r Rules) RollID(scene string, position int64) string {
	d := hashOf(func(dst []byte) []byte { return r.AppendRollIDPreimage(dst, scene, position) })
	return string(d[:rollDigits])
}

// AppendRollIDPreimage appends the bytes whose SHA-256 a roll id is the start of.
func (r Rules) AppendRollIDPreimage(dst []byte, scene string, position int64) []byte {
	w := r.startPreimage(dst)
	w.text("scene", scene)
	w.number("position", position)
	return w.end()
}

// Commitment gives the hash that is published while a roll is hidden.
func (r Rules) Commitment(o *Opening) string {
	return r.commitment(o).String()
}

func (r Rules) commitment(o *Opening) digest {
	return hashOf(func(dst []byte) []byte { return r.AppendCommitmentPreimage(dst, o) })
}

// AppendCommitmentPreimage appends the bytes whose SHA-256 is the commitment.
func (r Rules) AppendCommitmentPreimage(dst []byte, o *Opening) []byte {
	return o.write(r.startPreimage(dst))
}

// EntryHash gives the hash of an entry's other fields, whatever its Hash claims.
func (r Rules) EntryHash(e *Entry) string {
	return r.entryHash(e).String()
}

func (r Rules) entryHash(e *Entry) digest {
	return hashOf(func(dst []byte) []byte { return r.AppendEntryPreimage(dst, e) })
}

// AppendEntryPreimage appends the bytes whose SHA-256 is the entry's hash.
func (r Rules) AppendEntryPreimage(dst []byte, e *Entry) []byte {
	w := r.startPreimage(dst)
	e.writeHashed(&w)
	return w.end()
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

// A fieldWriter writes fields in canonical JSON: as an object, or as the list of the label and their values, which is
// what gets hashed.
type fieldWriter struct {
	dst   []byte
	keyed bool
	comma bool
}

func startObject(dst []byte) fieldWriter {
	return fieldWriter{dst: append(dst, '{'), keyed: true}
}

func (r Rules) startPreimage(dst []byte) fieldWriter {
	return fieldWriter{dst: phpjson.AppendString(append(dst, '['), r.version().Label), comma: true}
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
