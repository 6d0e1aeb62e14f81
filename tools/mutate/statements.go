package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
)

// The mutations of statements. The statement at hand is the last of in.parents.

// drop leaves out an assignment, a call, a defer, a jump or a return.
func (in *instrumenter) drop(stmt ast.Stmt, inList bool) {
	switch stmt := stmt.(type) {
	case *ast.AssignStmt:
		if stmt.Tok == token.DEFINE {
			return
		}
	case *ast.ExprStmt, *ast.IncDecStmt, *ast.DeferStmt, *ast.BranchStmt, *ast.ReturnStmt:
	default:
		return
	}
	header, inTypeSwitch := in.parent(2).(*ast.TypeSwitchStmt)
	if (inTypeSwitch && header.Assign == stmt) || (inList && in.endsFunction()) {
		return
	}
	guard := fmt.Sprintf("if !probe.On(%d) { ", in.add(stmt.Pos(), "dropped: "+in.quote(stmt)).id)
	if inList {
		in.wrap(stmt, guard, " }")
	} else { // in the header of an if, a for or a switch
		in.wrap(stmt, "func() { "+guard, " } }()")
	}
}

// endsFunction tells whether Go would miss a return without the statement.
func (in *instrumenter) endsFunction() bool {
	child := in.parent(1)
	for _, parent := range slices.Backward(in.parents[:len(in.parents)-1]) {
		var list []ast.Stmt
		switch parent := parent.(type) {
		case *ast.FuncDecl:
			return parent.Type.Results != nil
		case *ast.FuncLit:
			return parent.Type.Results != nil
		case *ast.ForStmt:
			return false
		case *ast.BlockStmt:
			list = parent.List
		case *ast.CaseClause:
			list = parent.Body
		}
		if _, isCase := child.(*ast.CaseClause); !isCase && list != nil && child != list[len(list)-1] {
			return false
		}
		child = parent
	}
	return false
}

// swapStep exchanges ++ with --, and += with -=.
func (in *instrumenter) swapStep(stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case *ast.IncDecStmt:
		id := in.swapped(stmt.TokPos, stmt.Tok, opposite[stmt.Tok])
		step := fmt.Sprintf("%.1s= probe.Negate[%s](%d, 1)", stmt.Tok, in.numberType(stmt.X), id)
		in.replace(stmt.TokPos, stmt.Tok, step)
	case *ast.AssignStmt:
		if stmt.Tok == token.ADD_ASSIGN || stmt.Tok == token.SUB_ASSIGN {
			in.swapSign(stmt.Lhs[0], stmt.TokPos, stmt.Tok, stmt.Rhs[0])
		}
	}
}
