package dice

// A function is a call of anything but repeat.
type function struct {
	name      string
	arguments []expr
}

func (p *parser) call() expr {
	name := p.functionName()
	p.expect('(')
	p.enter()
	defer p.leave()
	arguments := separated(p, ')', p.expr)
	switch name {
	case "repeat":
		if len(arguments) != 2 {
			p.fail("repeat takes two arguments")
		}
		return &repeat{body: arguments[0], times: p.operand(arguments[1])}
	case "min", "max":
		if len(arguments) < 2 {
			p.fail(name + " takes two or more arguments")
		}
	default:
		if len(arguments) != 1 {
			p.fail(name + " takes one argument")
		}
	}
	for _, argument := range arguments {
		p.operand(argument)
	}
	return &function{name, arguments}
}

func (p *parser) functionName() string {
	for _, name := range []string{"floor", "ceil", "round", "abs", "min", "max", "repeat"} {
		if p.acceptWord(name) {
			return name
		}
	}
	p.failExpecting("a number, dice or a function")
	return ""
}

func (f *function) appendTo(dst []byte) []byte {
	return appendJoined(append(dst, f.name...), "(", f.arguments, ", ", ')')
}

func (f *function) cost() cost { return costOf(f.arguments...) }

func (f *function) roll(r *roller) Node {
	outer := r.rounding
	switch f.name {
	case "floor":
		r.rounding = NegativeInfinity
	case "ceil":
		r.rounding = PositiveInfinity
	case "round":
		r.rounding = HalfAwayFromZero
	}
	node := &Function{Name: f.name, Arguments: make([]Node, len(f.arguments))}
	for i, argument := range f.arguments {
		node.Arguments[i] = r.roll(argument)
	}
	r.rounding = outer

	node.Value = numberOf(node.Arguments[0])
	if f.name == "abs" {
		node.Value = max(node.Value, subtract(0, node.Value))
	}
	for _, argument := range node.Arguments[1:] {
		if f.name == "min" {
			node.Value = min(node.Value, numberOf(argument))
		} else {
			node.Value = max(node.Value, numberOf(argument))
		}
	}
	return node
}
