package dice

type repeat struct {
	body, times expr
}

func (x *repeat) appendTo(dst []byte) []byte {
	return appendJoined(dst, "repeat(", []expr{x.body, x.times}, ", ", ')')
}

func (x *repeat) cost() cost {
	times, literal := x.times.(constant)
	if !literal {
		return costOf(x.body, x.times)
	}
	n, body := int64(times), x.body.cost()
	return cost{repetitions: n}.plus(cost{dice: n * body.dice, repetitions: n * body.repetitions, sides: body.sides})
}

func (x *repeat) roll(r *roller) Node {
	node := new(List)
	var times int64
	times, node.Count = r.count(x.times)
	r.repetitions = add(r.repetitions, times)
	r.limits.check("repetitions", r.repetitions)
	for range times {
		node.Parts = append(node.Parts, r.roll(x.body))
	}
	node.Items = r.flatten(node.Parts)
	return node
}
