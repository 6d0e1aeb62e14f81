package phpjson

import "strconv"

// A member is a key, and where its value stands in the canonical text.
type member struct {
	key        string
	start, end int32
}

func (r *reader) object(pos, depth int) int {
	start, first := r.offset(pos), len(r.members)
	pos = r.skipSpace(pos + 1)
	if r.at(pos) != '}' {
		pos = r.member(pos, depth)
		for r.at(pos) == ',' {
			pos = r.member(r.skipSpace(pos+1), depth)
		}
	}
	if r.at(pos) != '}' {
		r.failExpecting(pos, "',' or '}'")
	}
	written := r.members[first:]
	if members := r.mergeRepeats(written, pos); len(members) < len(written) || isList(members) {
		r.reshape(start, pos+1, members)
	}
	r.members = r.members[:first]
	return pos + 1
}

func (r *reader) member(pos, depth int) int {
	if r.at(pos) != '"' {
		r.failExpecting(pos, "a key")
	}
	if len(r.members) == maxOpenKeys {
		panic(&SyntaxError{pos, "an object passes the limit of 100,000 keys"})
	}
	key, pos := r.string(pos)
	if pos = r.skipSpace(pos); r.at(pos) != ':' {
		r.failExpecting(pos, "':'")
	}
	start := r.offset(pos + 1)
	pos = r.skipSpace(r.value(pos+1, depth))
	r.members = append(r.members, member{key, start, r.offset(pos)})
	return pos
}

// mergeRepeats gives a repeated key its first place and its last value. It works in place.
func (r *reader) mergeRepeats(written []member, end int) []member {
	if !mayRepeat(written) {
		return written
	}
	merged := written[:0]
	places := map[string]int{}
	for _, m := range written {
		if place, repeated := places[m.key]; repeated && r.unique {
			panic(&RepeatedKeyError{m.key, end})
		} else if repeated {
			merged[place] = m
		} else {
			places[m.key] = len(merged)
			merged = append(merged, m)
		}
	}
	return merged
}

// mayRepeat spares a small object the map.
func mayRepeat(members []member) bool {
	if len(members) > 16 {
		return true
	}
	for i := range members {
		for _, earlier := range members[:i] {
			if earlier.key == members[i].key {
				return true
			}
		}
	}
	return false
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

// reshape writes the object from a canonical offset to the position end anew, as PHP holds it.
func (r *reader) reshape(start int32, end int, members []member) {
	r.copyTo(end)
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
