package profile

// Citing gives the cases, each as a test of that rule.
func Citing(rule string, cases ...Case) []Case {
	for i := range cases {
		cases[i].Rule = rule
	}
	return cases
}

// Noting gives a case its comment.
func Noting(c Case, comment string) Case {
	c.Comment = comment
	return c
}
