package main

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// A source is the text of a file, with the edits that instrument it.
type source struct {
	file  *token.File
	text  []byte
	edits []edit
}

type edit struct {
	start, end token.Pos
	text       string
	rank       int // among edits at one place: closings from the inside out, then openings from the outside in
}

// wrap puts text around a node. Outer nodes must be wrapped first.
func (s *source) wrap(node ast.Node, opening, closing string) {
	rank := len(s.edits) + 1
	s.edits = append(s.edits, edit{node.Pos(), node.Pos(), opening, rank}, edit{node.End(), node.End(), closing, -rank})
}

func (s *source) replace(pos token.Pos, operator token.Token, text string) {
	s.edits = append(s.edits, edit{pos, pos + token.Pos(len(operator.String())), text, len(s.edits)})
}

func (s *source) edited() []byte {
	slices.SortFunc(s.edits, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.rank, b.rank))
	})
	var out []byte
	copied := 0
	for _, e := range s.edits {
		out = append(append(out, s.text[copied:s.file.Offset(e.start)]...), e.text...)
		copied = s.file.Offset(e.end)
	}
	return append(out, s.text[copied:]...)
}

// quote gives the first line of a node.
func (s *source) quote(node ast.Node) string {
	line, _, _ := bytes.Cut(s.text[s.file.Offset(node.Pos()):s.file.Offset(node.End())], []byte("\n"))
	return string(line)
}

// inContext puts marked in the place of the text from start to end, between a few words of its line.
func (s *source) inContext(start, end token.Pos, marked string) string {
	const words = 4
	before, after := s.text[:s.file.Offset(start)], s.text[s.file.Offset(end):]
	after, _, _ = bytes.Cut(after, []byte("\n"))
	after, _, _ = bytes.Cut(after, []byte(" // "))
	left := strings.Split(string(before[bytes.LastIndexByte(before, '\n')+1:]), " ")
	right := strings.Split(string(after), " ")
	left, right = left[max(0, len(left)-words):], right[:min(words, len(right))]
	return strings.Join(left, " ") + "«" + marked + "»" + strings.Join(right, " ")
}
