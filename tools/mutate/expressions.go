package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

// The mutations of expressions.

var opposite = map[token.Token]token.Token{
	token.LSS: token.LEQ, token.LEQ: token.LSS, token.GTR: token.GEQ, token.GEQ: token.GTR,
	token.LAND: token.LOR, token.LOR: token.LAND,
	token.ADD: token.SUB, token.SUB: token.ADD, token.INC: token.DEC, token.DEC: token.INC,
	token.ADD_ASSIGN: token.SUB_ASSIGN, token.SUB_ASSIGN: token.ADD_ASSIGN,
}

func (in *instrumenter) visitExpression(x ast.Expr) (descend bool) {
	value := in.info.Types[x].Value
	if in.isCondition(x) || (value != nil && value.Kind() == constant.Bool) {
		in.negateIn(in.mutant(x, "not "+in.quote(x)), x)
	}
	if value != nil {
		in.nudge(x, value)
		return false
	}
	if x, ok := x.(*ast.BinaryExpr); ok {
		in.swapOperator(x)
	}
	return true
}

// isCondition holds of a comparison, and of whatever an if, a for, a case, && or || tests.
func (in *instrumenter) isCondition(x ast.Expr) bool {
	if x, ok := x.(*ast.BinaryExpr); ok && x.Op.Precedence() == token.EQL.Precedence() {
		return true
	}
	switch parent := in.parent(1).(type) {
	case *ast.IfStmt, *ast.ForStmt:
		return true
	case *ast.CaseClause:
		header, ok := in.parent(3).(*ast.SwitchStmt)
		return ok && header.Tag == nil
	case *ast.BinaryExpr:
		return parent.Op == token.LAND || parent.Op == token.LOR
	}
	return false
}

func (in *instrumenter) negateIn(id int, x ast.Expr) {
	in.wrap(x, fmt.Sprintf("(probe.On(%d) != (", id), "))")
}

func (in *instrumenter) swapOperator(x *ast.BinaryExpr) {
	switch x.Op {
	case token.LAND, token.LOR: // by De Morgan's law, which keeps the short circuit
		id := in.swapped(x.OpPos, x.Op, opposite[x.Op])
		for _, part := range []ast.Expr{x, x.X, x.Y} {
			in.negateIn(id, part)
		}
	case token.LSS, token.GEQ:
		in.moveTie(x, -1)
	case token.LEQ, token.GTR:
		in.moveTie(x, +1)
	case token.ADD, token.SUB:
		in.swapSign(x, x.OpPos, x.Op, x.Y)
	}
}

func (in *instrumenter) moveTie(x *ast.BinaryExpr, tie int) {
	id := in.swapped(x.OpPos, x.Op, opposite[x.Op])
	in.wrap(x, fmt.Sprintf("(probe.Compare(%d, %d, ", id, tie), fmt.Sprintf(") %s 0)", x.Op))
	in.replace(x.OpPos, x.Op, ",")
}

func (in *instrumenter) swapSign(result ast.Expr, pos token.Pos, operator token.Token, operand ast.Expr) {
	if t := in.numberType(result); t != "" {
		in.wrap(operand, fmt.Sprintf("probe.Negate[%s](%d, ", t, in.swapped(pos, operator, opposite[operator])), ")")
	}
}

// nudge makes a constant one more and one less, where Go would take that.
func (in *instrumenter) nudge(x ast.Expr, value constant.Value) {
	t := in.numberType(x)
	if pair, ok := in.parent(1).(*ast.KeyValueExpr); t == "" || (ok && pair.Key == x) {
		return
	}
	ids := [2]int{-1, -1}
	for i, operator := range []token.Token{token.ADD, token.SUB} {
		if in.allows(x, constant.BinaryOp(value, operator, constant.MakeInt64(1))) {
			ids[i] = in.mutant(x, in.quote(x)+operator.String()+"1")
		}
	}
	in.wrap(x, fmt.Sprintf("probe.Nudge[%s](%d, %d, ", t, ids[0], ids[1]), ")")
}

// allows tells whether a constant compiles in the place of x. Those that do not would be kills for free.
func (in *instrumenter) allows(x ast.Expr, value constant.Value) bool {
	conversion := fmt.Sprintf("%s(%s)", types.Default(in.info.TypeOf(x)).Underlying(), value.ExactString())
	if _, err := types.Eval(token.NewFileSet(), nil, token.NoPos, conversion); err != nil {
		return false
	}
	switch parent := in.parent(1).(type) {
	case *ast.IndexExpr, *ast.SliceExpr:
		return constant.Sign(value) >= 0
	case *ast.CallExpr:
		return constant.Sign(value) >= 0 || types.ExprString(parent.Fun) != "make"
	case *ast.BinaryExpr:
		divides := parent.Op == token.QUO || parent.Op == token.REM
		return constant.Sign(value) != 0 || parent.Y != x || !divides
	}
	return true
}
