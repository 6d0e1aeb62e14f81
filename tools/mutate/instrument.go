package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
)

const probePath = "github.com/rollproof/rollproof/tools/mutate/probe"

// An instrumenter puts probes into one file.
type instrumenter struct {
	source
	pkg   *types.Package
	info  *types.Info
	sites []*site // those of earlier files too

	function   *function
	statements map[ast.Node]*site
	parents    []ast.Node // of the node at hand, outermost first
}

func (in *instrumenter) instrument(tree *ast.File) []byte {
	in.wrap(tree.Name, "", fmt.Sprintf("; import %q", probePath))
	in.statements = map[ast.Node]*site{}
	f := &file{name: in.pkg.Name() + "/" + filepath.Base(in.file.Name())}
	for _, decl := range tree.Decls {
		in.function = &function{name: in.pkg.Name() + "." + declaredName(decl), file: f, names: map[string]int{}}
		ast.PreorderStack(decl, nil, in.visit)
	}
	return append(in.edited(), "\nvar _ = probe.On\n"...)
}

func declaredName(decl ast.Decl) string {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			return decl.Name.Name
		}
		receiver := decl.Recv.List[0].Type
		if pointer, ok := receiver.(*ast.StarExpr); ok {
			receiver = pointer.X
		}
		return types.ExprString(receiver) + "." + decl.Name.Name
	case *ast.GenDecl:
		if decl.Tok == token.VAR {
			return decl.Specs[0].(*ast.ValueSpec).Names[0].Name
		}
	}
	return ""
}

func (in *instrumenter) visit(node ast.Node, parents []ast.Node) (descend bool) {
	in.parents = parents
	switch node := node.(type) {
	case *ast.GenDecl:
		return node.Tok == token.VAR // a named constant is mutated at each use
	case *ast.ArrayType:
		return false
	case *ast.CaseClause:
	case ast.Stmt:
		in.visitStatement(node)
	case ast.Expr:
		return in.visitExpression(node)
	}
	return true
}

func (in *instrumenter) visitStatement(stmt ast.Stmt) {
	var inList bool
	switch in.parent(1).(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		inList = true
		s := in.add(stmt.Pos(), "not reached: "+in.quote(stmt))
		s.statement, in.statements[stmt] = s, s
		in.wrap(stmt, fmt.Sprintf("probe.On(%d); ", s.id), "")
	}
	in.parents = append(slices.Clip(in.parents), stmt)
	in.drop(stmt, inList)
	in.swapStep(stmt)
}

// parent gives the node that many levels up.
func (in *instrumenter) parent(levels int) ast.Node {
	return in.parents[len(in.parents)-levels]
}

func (in *instrumenter) add(pos token.Pos, text string) *site {
	s := &site{
		id: len(in.sites) + 1, position: in.file.Position(pos), function: in.function, name: in.function.nameOf(text),
	}
	for _, parent := range in.parents {
		if statement := in.statements[parent]; statement != nil {
			s.statement = statement
		}
	}
	in.sites = append(in.sites, s)
	return s
}

// mutant adds the mutant that has changed in the place of a node, and gives its number.
func (in *instrumenter) mutant(node ast.Node, changed string) int {
	return in.add(node.Pos(), in.inContext(node.Pos(), node.End(), changed)).id
}

// swapped adds the mutant that has another operator, and gives its number.
func (in *instrumenter) swapped(pos token.Pos, from, to token.Token) int {
	return in.add(pos, in.inContext(pos, pos+token.Pos(len(from.String())), from.String()+" → "+to.String())).id
}

// numberType spells the type of x, or is empty if x is not a number.
func (in *instrumenter) numberType(x ast.Expr) string {
	t := types.Default(in.info.TypeOf(x))
	if basic, ok := t.Underlying().(*types.Basic); !ok || basic.Info()&types.IsNumeric == 0 {
		return ""
	}
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == in.pkg {
			return ""
		}
		return pkg.Name()
	})
}
