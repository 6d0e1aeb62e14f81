package dicecases

import (
	"slices"

	"github.com/rollproof/rollproof/internal/profile"
)

// diceListCases covers lists and repeat.
func diceListCases() []profile.Case {
	const billions = "a[1000000000],b[1000000000],c[1000000000]"
	return slices.Concat(
		rolling("list", "each draw walks the items with int(1, total chances); draws gets the index as written, rolls gets that number",
			rolls("one", "l[a,b,c]", `["b"]`).drawing(3, 2).holding(`"total":null`, `"draws":[1],"rolls":[2],"count":null,"parts":[]`),
			rolls("with-repeats", "3l[a,b,c]", `["c","a","c"]`).drawing(3, 3, 1, 3),
			rolls("weights", "4l[a[2],b,c[2]]", `["a","b","c","c"]`).drawing(5, 2, 3, 4, 5).holding(`"draws":[0,1,2,2],"rolls":[2,3,4,5]`),
			rolls("one-item-uses-a-word", "l[a];d1000", `["a"]; 777`).skipping(1).drawing(1000, 777),
			rolls("numbers-are-texts", "2l[7,007]", `["7","007"]`).drawing(2, 1, 2),
			rolls("equal-items", "l[a,a]", `["a"]`).drawing(2, 2).holding(`"draws":[1]`),
			rolls("joined", "3ln[a,b]", `"bab"`).drawing(2, 2, 1, 2).holding(`"items":["b","a","b"],"joined":true`),
			rolls("joined-digits-are-no-total", "ln[7]", `"7"`).holding(`"total":null`),
			rolls("count-first", "(d3)l[a,b]", `["b","a"]`).drawing(3, 2).drawing(2, 2, 1).holding(`"count":{"type":"dice"`),
			rolls("literal-count-in-parentheses", "(1)l[a]", `["a"]`).holding(`"count":null`),
			rolls("count-zero", "(1-1)l[a]", cannotRoll),
			rolls("count-negative", "(-1)l[a]", cannotRoll),
			rolls("count-of-text", `"1";($1)l[a]`, cannotRoll),
		),
		rolling("list-range", "an item has a chance for each number of its range, and rolls gets the number landed on",
			rolls("ends", "4l[5..6:a,7..9:b]", `["a","a","b","b"]`).drawing(5, 1, 2, 3, 5).holding(`"draws":[0,0,1,1],"rolls":[5,6,7,9]`),
			rolls("negative", "2l[-2..-1:a,0..0:b]", `["a","b"]`).drawing(3, 1, 3).holding(`"rolls":[-2,0]`),
			rolls("unique", "2lu[1..2:a,3..5:b]", `["a","b"]`).drawing(5, 2).drawing(3, 2).holding(`"draws":[0,1],"rolls":[2,4]`),
			rolls("widest", "l[-1000000000..1000000000:a]", `["a"]`).holding(`"rolls":[-995366010]`),
		),
		rolling("list-unique", "u removes the item drawn with all its chances, and the count is at most the number of items",
			rolls("indexes-as-written", "3lu[a,b,c]", `["a","c","b"]`).drawing(3, 1).drawing(2, 2).holding(`"draws":[0,2,1],"rolls":[1,2,1]`),
			rolls("keeps-the-order", "2lu[a,b,c,d]", `["a","b"]`).drawing(4, 1).drawing(3, 1),
			rolls("weights", "2lu[a[3],b[2],c]", `["a","c"]`).drawing(6, 2).drawing(3, 3).holding(`"rolls":[2,3]`),
			rolls("equal-items", "2lun[a,a]", `"aa"`).drawing(2, 2).holding(`"draws":[1,0]`),
			rolls("last-item-uses-a-word", "2lu[a,b];d100", `["a","b"]; 77`).drawing(2, 1).skipping(1).drawing(100, 77),
			rolls("whole-again-when-repeated", "repeat(lu[a,b],2)", `["a","a"]`).drawing(2, 1, 1),
			rolls("computed-all", "(1+1)lu[a,b]", `["a","b"]`).drawing(2, 1),
			rolls("computed-too-many", "(1+2)lu[a[5],b]", cannotRoll),
			rolls("more-than-the-ranges", "(1+2)lu[1..3:a,4..6:b]", cannotRoll),
		),
		rolling("list-wide", "a list's chances may pass 2^32: int() rejects words as PHP does, and takes all 64 bits only above 2^32",
			rolls("rejects-a-word", "3ln["+billions+"]", `"abb"`).holding(`"rolls":[4633991,1383231379,1625902571]`),
			rolls("exactly-32-bits", "3ln["+billions+",d[1000000000],e[294967296]]", `"abd"`).holding(`"rolls":[4633991,1383231379,3630705577]`),
			rolls("past-32-bits", "3ln["+billions+",d[1000000000],e[294967297]]", `"dda"`).holding(`"rolls":[3271360377,3452248685,368232553]`),
		),
		rolling("repeat", "repeat(x, n) rolls n first, needs at least 1, and rolls x that often; its items are the outputs, lists flattened",
			rolls("anew-each-time", "repeat(d9,3)", "[4,9,1]").drawing(9, 4, 9, 1).holding(`"joined":false,"draws":[],"rolls":[],"count":null`),
			rolls("once-is-a-list", "repeat(5,1)", "[5]").holding(`"total":null`),
			rolls("count-first", "repeat(d9,d3)", "[4,9]").drawing(3, 2).drawing(9, 4, 9).holding(`"count":{"type":"dice"`),
			rolls("nested", "repeat(repeat(1,2),2)", "[1,1,1,1]"),
			rolls("list", "repeat(2l[a],2)", `["a","a","a","a"]`),
			rolls("joined-list", "repeat(2ln[a],2)", `["aa","aa"]`),
			rolls("reference-to-a-list", "2l[a];repeat($1,2)", `["a","a"]; ["a","a","a","a"]`),
			rolls("numbers-and-texts", `repeat(d2i[1]{"1"},2)`, `["1",2]`).drawing(2, 1, 2),
			rolls("zero", "repeat(1,0)", cannotRoll),
			rolls("negative", "repeat(1,-1)", cannotRoll),
			rolls("count-of-a-list", "repeat(2,1);repeat(1,$1)", cannotRoll),
			rolls("body-fails", "repeat(1/0,2)", cannotRoll),
		),
	)
}
