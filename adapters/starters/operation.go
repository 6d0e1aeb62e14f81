package starters

import (
	"fmt"
	"go/doc/comment"
	"strings"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/schema"
)

// commentWidth leaves room for a comment's mark within the strictest formatter's 88 columns.
const commentWidth = 84

// An operation is what the templates are given.
type operation struct {
	*profile.Op
	Profile string
	In, Out []schema.Field
}

func firstOperation(spec *profile.Spec) (first operation, err error) {
	first = operation{Op: spec.Ops[0], Profile: spec.Name}
	if first.In, err = schema.Fields(schema.Input(first.Name)); err == nil {
		first.Out, err = schema.Fields(schema.Output(first.Name))
	}
	return first, err
}

// SnakeName is gfs_commitment for gfs.commitment.
func (op operation) SnakeName() string { return strings.ReplaceAll(op.Name, ".", "_") }

// CamelName is gfsCommitment for gfs.commitment.
func (op operation) CamelName() string {
	family, rest, _ := strings.Cut(op.Name, ".")
	return family + exported(rest)
}

// PascalName is GfsCommitment for gfs.commitment.
func (op operation) PascalName() string { return exported(op.SnakeName()) }

// Rule is the comment above the operation. Its lines start with mark, and refuse is a format for a kind of error.
func (op operation) Rule(mark, refuse string) string {
	blocks := []comment.Block{
		paragraph(op.Name + ": " + op.Notes),
		paragraph("In:"), fieldList(op.In),
		paragraph("Out:"), fieldList(op.Out),
	}
	for _, kind := range op.Errors() {
		blocks = append(blocks, paragraph("To refuse an input, "+fmt.Sprintf(refuse, kind)+"."))
	}
	blocks = append(blocks, paragraph("`conform explain "+op.Name+"` shows an example."))
	printer := comment.Printer{TextPrefix: mark + " ", TextWidth: commentWidth}
	return strings.TrimSuffix(string(printer.Text(&comment.Doc{Content: blocks})), "\n")
}

func paragraph(text string) *comment.Paragraph {
	return &comment.Paragraph{Text: []comment.Text{comment.Plain(text)}}
}

func fieldList(fields []schema.Field) *comment.List {
	var list comment.List
	for _, field := range fields {
		kind := field.Type
		if field.Optional {
			kind += ", optional"
		}
		text := fmt.Sprintf("%s (%s): %s", field.Path, kind, field.Description)
		list.Items = append(list.Items, &comment.ListItem{Content: []comment.Block{paragraph(text)}})
	}
	return &list
}

// GoStruct gives the type in Go of an input or an output.
func (operation) GoStruct(fields []schema.Field) string { return goStruct(fields, "") }

// goStruct declares the fields whose path is prefix and one more key.
func goStruct(fields []schema.Field, prefix string) string {
	var members strings.Builder
	for _, field := range fields {
		if key, below := strings.CutPrefix(field.Path, prefix); below && !strings.Contains(key, ".") {
			fmt.Fprintf(&members, "%s %s `json:%q`\n", exported(key), goType(fields, field.Path, field.Type), key)
		}
	}
	return "struct {\n" + members.String() + "}"
}

func goType(fields []schema.Field, path, kind string) string {
	if items, ok := strings.CutPrefix(kind, "list of "); ok {
		return "[]" + goType(fields, path+"[]", strings.TrimSuffix(items, "s"))
	}
	switch kind {
	case "string":
		return "string"
	case "integer":
		return "int64"
	case "object":
		return goStruct(fields, path+".")
	}
	return "any"
}

// exported is ServerSeed for server_seed.
func exported(snake string) string {
	words := strings.Split(snake, "_")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
		if word == "id" {
			words[i] = "ID"
		}
	}
	return strings.Join(words, "")
}
