package phpjson

// An editor makes canonical text by edits to text, from its start to its end. Text that needs no edit is never copied.
type editor struct {
	text    string
	edited  []byte // the canonical form of text[:copied]
	copied  int
	scratch []byte
}

// offset is where a position that no edit has passed yet falls in the canonical text.
func (e *editor) offset(pos int) int32 {
	return int32(len(e.edited) + pos - e.copied)
}

// copyTo brings edited up to a position.
func (e *editor) copyTo(pos int) {
	if e.edited == nil {
		e.edited = make([]byte, 0, len(e.text))
	}
	e.edited = append(e.edited, e.text[e.copied:pos]...)
	e.copied = pos
}

// replace puts canonical in the place of text[start:end].
func (e *editor) replace(start, end int, canonical []byte) {
	if string(canonical) != e.text[start:end] {
		e.copyTo(start)
		e.edited, e.copied = append(e.edited, canonical...), end
	}
}

func (e *editor) canonical() string {
	if e.edited == nil {
		return e.text
	}
	e.copyTo(len(e.text))
	return string(e.edited)
}
