package dice

// A constant is a literal.
type constant int64

func (c constant) appendTo(dst []byte) []byte { return appendNumber(dst, "", int64(c)) }
func (c constant) cost() cost                 { return cost{} }
func (c constant) roll(*roller) Node          { return Constant(c) }

type negation struct {
	operand expr
}

func (n *negation) appendTo(dst []byte) []byte {
	return appendBound(append(dst, '-'), n.operand, bindsAsFactor)
}

func (n *negation) cost() cost { return n.operand.cost() }

func (n *negation) roll(r *roller) Node {
	operand := r.roll(n.operand)
	return &Negation{Value: subtract(0, numberOf(operand)), Operand: operand}
}

type operation struct {
	operator    byte
	left, right expr
}

func (o *operation) appendTo(dst []byte) []byte {
	left, right := bindingOf(o), bindingOf(o)+1
	if o.operator == '^' {
		left, right = bindsAsPrimary, bindsAsFactor
	}
	dst = append(appendBound(dst, o.left, left), o.operator)
	return appendBound(dst, o.right, right)
}

func (o *operation) cost() cost { return costOf(o.left, o.right) }

func (o *operation) roll(r *roller) Node {
	node := &Operation{Operator: o.operator, Left: r.roll(o.left), Right: r.roll(o.right)}
	left, right := numberOf(node.Left), numberOf(node.Right)
	switch o.operator {
	case '+':
		node.Value = add(left, right)
	case '-':
		node.Value = subtract(left, right)
	case '*':
		node.Value = multiply(left, right)
	case '/':
		node.Value = divide(left, right, r.rounding)
	case '%':
		node.Value = modulo(left, right)
	case '^':
		node.Value = power(left, right, r.rounding)
	}
	return node
}
