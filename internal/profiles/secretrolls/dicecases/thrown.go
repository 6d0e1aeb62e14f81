package dicecases

// thrownExamples shows rules on thrown dice alone. Most other examples use values such as [1,2], which a port writes
// much later.
func thrownExamples() []examples {
	thrown := func(rule, name, expression, outputs, dice string, faces ...int64) examples {
		return citing(rule, rolls("thrown-"+name, expression, outputs).drawing(6, faces...).showing(dice))
	}
	return []examples{
		thrown("dice:bracket-comment", "with-a-comment", "d6[3]", "5", "5", 5),
		thrown("dice:keep", "keep-highest", "2d6kh1", "5", "2x 5", 2, 5),
		thrown("dice:keep", "keep-lowest", "2d6kl1", "2", "5x 2", 5, 2),
		thrown("dice:keep-ties", "keep-highest-tie", "2d6kh1", "3", "3 3x", 3, 3),
		thrown("dice:keep-ties", "keep-lowest-tie", "2d6kl1", "3", "3 3x", 3, 3),
		thrown("dice:drop", "drop-highest", "2d6dh1", "2", "2 5x", 2, 5),
		thrown("dice:drop", "drop-lowest", "2d6dl1", "5", "5 2x", 5, 2),
		thrown("dice:drop-ties", "drop-highest-tie", "2d6dh1", "3", "3x 3", 3, 3),
		thrown("dice:drop-ties", "drop-lowest-tie", "2d6dl1", "3", "3x 3", 3, 3),
		thrown("dice:compare", "greater-at-the-edge", "d6>3", "0", "3m", 3),
		thrown("dice:compare", "less-at-the-edge", "d6<3", "0", "3m", 3),
		thrown("dice:compare", "at-least-at-the-edge", "d6>=3", "1", "3s", 3),
		thrown("dice:compare", "at-most-at-the-edge", "d6<=3", "1", "3s", 3),
		thrown("dice:failures", "failure", "d6>4f1", "-1", "1mf", 1),
		thrown("dice:success-is-no-failure", "success-is-no-failure", "d6>4f<6", "1", "5s", 5),
		thrown("dice:floor", "floor", "d6min2", "2", "2<1>", 1),
		thrown("dice:keep-after-adjusting", "keep-by-value", "2d6kh1min2", "2", "2<1> 2x", 1, 2),
		thrown("dice:sort", "sort-up", "2d6sa", "7", "2 5", 5, 2),
		thrown("dice:sort", "sort-down", "2d6sd", "7", "5 2", 2, 5),
		thrown("dice:occurrences", "occurrences", "2d6o2", "1", "", 3, 3),
		thrown("dice:test-range", "test-range", "2d6c[2..4]", "2", "2s 4s", 2, 4),
		thrown("dice:test-and-or", "test-and", "2d6c[>1&<4]", "1", "1m 2s", 1, 2),
		thrown("dice:test-xor", "test-xor", "d6c[1..2^2..3]", "0", "2m", 2),
		thrown("dice:test-remainder", "test-remainder", "d6c[%2=0]", "1", "4s", 4),
		thrown("dice:transform", "transform", "d6t[1:5]", "5", "5<1>", 1),
		thrown("dice:first-transform", "first-transform", "d6t[1:2,2:3]", "2", "2<1>", 1),
	}
}
