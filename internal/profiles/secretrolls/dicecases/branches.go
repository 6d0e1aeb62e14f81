package dicecases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

func diceBranchCases() []profile.Case {
	return slices.Concat(
		rolling("if", "only the branch that is chosen is rolled; with none the output is the subject's and result is null",
			rolls("holds", "1i[1]{2}{3}", "2").holding(`"matched":[0],"default":false`),
			rolls("else", "1i[2]{2}{3}", "3").holding(`"matched":[],"default":true`),
			rolls("neither", "1i[2]{2}", "1").holding(`"matched":[],"default":false`, `"result":null`),
			rolls("result-equals-subject", "1i[1]{1}", "1").holding(`"result":{"type":"constant"`),
			rolls("subject-rolled-once", "d9i[1]{2};d100", "5; 77").drawing(9, 5).drawing(100, 77),
			rolls("other-branch-draws-nothing", "1i[2]{d6}{d1000}", "777").drawing(1000, 777),
			rolls("other-branch-cannot-fail", "1i[1]{2}{1/0}", "2"),
			rolls("branch-fails", "1i[1]{1/0}", cannotRoll),
			rolls("else-fails", "1i[2]{1}{1/0}", cannotRoll),
			rolls("subject-fails", "(1/0)i[1]{1}", cannotRoll),
			rolls("chain", "1i[1]{2}i[2]{3}", "3"),
			rolls("text", `1i[1]{"a"}`, `"a"`).holding(`"total":null`),
			rolls("text-as-operand", `1i[1]{"1"}+1`, cannotRoll),
			rolls("text-not-chosen", `1i[2]{"a"}+1`, "2"),
		),
		rolling("switch", "a switch rolls each case that holds, and gives their outputs as a flat list, even of one; with ^ it gives the first alone",
			rolls("several", "2s[>0]{5}[9]{6}[>1]{7}{8}", "[5,7]").holding(`"matched":[0,2],"default":false`),
			rolls("one-is-a-list", "2s[1]{5}[2]{6}", "[6]").holding(`"total":null`, `"matched":[1]`),
			rolls("one-is-no-number", "2s[2]{6}+1", cannotRoll),
			rolls("flattened", `2s[2]{2l[a]}[2]{2ln[b]}[2]{2s[2]{3}}`, `["a","a","bb",3]`),
			rolls("default-is-no-list", "2s[1]{5}{8}", "8").holding(`"matched":[],"default":true`),
			rolls("none", "2s[1]{5}", "2").holding(`"result":null`),
			rolls("first", "2s^[1]{5}[2]{6}[>0]{1/0}{8}", "6").holding(`"total":6`, `"matched":[1]`),
			rolls("first-default", "2s^[1]{5}{8}", "8").holding(`"default":true`),
			rolls("first-none", "2s^[1]{5}", "2").holding(`"result":null`),
			rolls("draws-in-order", "2s[2]{d20}[1]{d20}[2]{d20}", "[3,17]").drawing(20, 3, 17),
			rolls("tests-only-the-subject", "[1]s[1]{[5]}[any:5]{6}[total:1]{7}", "[5,7]"),
			rolls("rolls-before-the-next-test", `1i[1]{[1]i[1]{"a"}}s[any:1]{d(1000+1)}[1]{2}`, overLimit),
		),
		rolling("branch-scope", "with no scope a branch tests the subject's number; all: (false of no dice), any: and total: its dice values, or its number if it has no sets",
			rolls("number", "([1,2]+4)i[7]{1}{0}", "1"),
			rolls("number-not-dice", "[1,2]i[2]{1}{0}", "0"),
			rolls("all-holds", "([1,2]+4)i[all:<3]{1}{0}", "1"),
			rolls("all-fails", "([1]+[3])i[all:<3]{1}{0}", "0"),
			rolls("any-holds", "[1,2]i[any:2]{1}{0}", "1"),
			rolls("any-fails", "[1,2]i[any:3]{1}{0}", "0"),
			rolls("total-of-dice", "([1]-[2]+4)i[total:3]{1}{0}", "1"),
			rolls("total-not-successes", "([5,6]>5)i[total:11]{1}{0}", "1"),
			rolls("total-with-parts", "{[1,2]}i[total:6]{1}{0}", "1"),
			rolls("only-dice-that-count", "[1,5]kh1i[any:1]{1}{0}", "0"),
			rolls("no-sets", "5s[all:5]{1}[any:5]{2}[total:5]{3}[all:4]{4}", "[1,2,3]"),
			rolls("reference-has-no-sets", "[1,2];$1s[any:2]{1}[any:3]{2}", "3; [2]"),
			rolls("all-of-no-dice", "[1]f[2]i[all:0]{1}{0}", "0"),
			rolls("any-of-no-dice", "[1]f[2]i[any:0]{1}{0}", "0"),
			rolls("total-of-no-dice", "([1]f[2]+5)i[total:0]{1}{0}", "1"),
			rolls("empty-set-is-a-set", "5;(@1+3)i[any:3]{1}{0}", "5; 0"),
			rolls("text-has-no-number", `"1";$1i[1]{1}{0}`, cannotRoll),
			rolls("text-without-sets", `"1";$1i[any:1]{1}{0}`, cannotRoll),
			rolls("text-with-sets", `[1]i[1]{"a"}i[any:2]{1}`, `"a"`),
			rolls("text-with-sets-has-no-number", `[1]i[1]{"a"}i[1]{1}`, cannotRoll),
		),
	)
}
