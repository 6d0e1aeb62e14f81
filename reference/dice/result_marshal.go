package dice

import "errors"

// MarshalJSON gives what [Result.AppendJSON] does.
func (r Result) MarshalJSON() ([]byte, error) {
	if r == nil {
		return []byte("null"), nil
	}
	for _, in := range r {
		if in.Detail == nil {
			return nil, errNotRolled
		}
	}
	return r.AppendJSON(nil), nil
}

// MarshalJSON gives the instruction as it stands in the JSON of a result.
func (in Instruction) MarshalJSON() ([]byte, error) {
	if in.Detail == nil {
		return nil, errNotRolled
	}
	return in.appendJSON(nil), nil
}

// MarshalJSON implements [Node].
func (c Constant) MarshalJSON() ([]byte, error) { return c.appendJSON(nil), nil }

// MarshalJSON implements [Node].
func (o *Operation) MarshalJSON() ([]byte, error) { return o.appendJSON(nil), nil }

// MarshalJSON implements [Node].
func (n *Negation) MarshalJSON() ([]byte, error) { return n.appendJSON(nil), nil }

// MarshalJSON implements [Node].
func (f *Function) MarshalJSON() ([]byte, error) { return f.appendJSON(nil), nil }

// MarshalJSON implements [Node].
func (r *Reference) MarshalJSON() ([]byte, error) { return r.appendJSON(nil), nil }

// MarshalJSON implements [Node].
func (s *Sentence) MarshalJSON() ([]byte, error) { return s.appendJSON(nil), nil }

// MarshalJSON implements [Node].
func (l *List) MarshalJSON() ([]byte, error) { return l.appendJSON(nil), nil }

// MarshalJSON implements [Node].
func (b *Branch) MarshalJSON() ([]byte, error) { return b.appendJSON(nil), nil }

// MarshalJSON implements [Node].
func (s *Set) MarshalJSON() ([]byte, error) { return s.appendJSON(nil), nil }

// MarshalJSON gives the die as it stands in the JSON of a result.
func (d Die) MarshalJSON() ([]byte, error) {
	return d.appendJSON(nil), nil
}

var errNotRolled = errors.New("an instruction has no detail")
