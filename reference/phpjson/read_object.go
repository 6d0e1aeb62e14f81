package phpjson

import (
	"slices"
	"strconv"
)

// A member is a key, and where its value stands in the canonical text.
type member struct {
	key        string
	start, end int32
}

func (r *reader) object(depth int) error {
	start, first := r.offset(), len(r.members)
	r.pos++
	r.skipSpace()
	for !r.accept('}') {
		if len(r.members) > first && !r.accept(',') {
			return r.unexpected("',' or '}'")
		}
		if err := r.member(depth); err != nil {
			return err
		}
		r.skipSpace()
	}
	written := r.members[first:]
	if members := mergeRepeats(written); len(members) < len(written) || isList(members) {
		r.reshape(start, members)
	}
	r.members = r.members[:first]
	return nil
}

func (r *reader) member(depth int) error {
	if r.skipSpace(); r.peek() != '"' {
		return r.unexpected("a key")
	}
	key, err := r.string()
	if err != nil {
		return err
	}
	if r.skipSpace(); !r.accept(':') {
		return r.unexpected("':'")
	}
	start := r.offset()
	err = r.value(depth)
	r.members = append(r.members, member{key, start, r.offset()})
	return err
}

// fewMembers is the size up to which searching an object beats building a map of it.
const fewMembers = 32

// mergeRepeats gives a repeated key its first place and its last value. It works in place.
func mergeRepeats(written []member) []member {
	merged := written[:0]
	var places map[string]int
	if len(written) > fewMembers {
		places = map[string]int{}
	}
	for _, m := range written {
		var place int
		var repeated bool
		if places == nil {
			place = slices.IndexFunc(merged, func(earlier member) bool { return earlier.key == m.key })
			repeated = place >= 0
		} else if place, repeated = places[m.key]; !repeated {
			places[m.key] = len(merged)
		}
		if repeated {
			merged[place] = m
		} else {
			merged = append(merged, m)
		}
	}
	return merged
}

// isList tells whether the keys are exactly "0", "1", … in that order, which PHP cannot tell from a list.
func isList(members []member) bool {
	for i, m := range members {
		if m.key != strconv.Itoa(i) {
			return false
		}
	}
	return true
}

// reshape writes the object that was just read, which starts at that canonical offset, as PHP holds it.
func (r *reader) reshape(start int32, members []member) {
	r.cut(r.pos)
	appendValue := func(m *member, dst []byte) []byte { return append(dst, r.edited[m.start:m.end]...) }
	if isList(members) {
		r.scratch = AppendList(r.scratch[:0], members, appendValue)
	} else {
		r.scratch = AppendObject(r.scratch[:0], members, func(m *member, dst []byte) []byte {
			return appendValue(m, append(AppendString(dst, m.key), ':'))
		})
	}
	r.edited = append(r.edited[:start], r.scratch...)
	r.reshaped = true
}
