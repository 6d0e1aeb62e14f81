package features

import (
	"slices"
	"strings"
	"testing"

	"github.com/rollproof/rollproof/internal/profile"
	"github.com/rollproof/rollproof/internal/testtools"
)

func TestMain(m *testing.M) {
	testtools.KeepFuzzersExploring()
	m.Run()
}

func TestEachTokenCountsForWhatItIsInItsPlace(t *testing.T) {
	for expression, want := range map[string]string{
		"": "", "5": "", " 2 D 6 ": "", "d%": "", "101d6": "", "1d6 x": "", "2d6\u212a1": "",
		"d%%3":                           "arithmetic",
		"(2)":                            "arithmetic",
		"4dF>-1":                         "successes faces",
		"d6min-1":                        "clamp",
		"d6min1-1":                       "arithmetic clamp",
		"min(1,2)":                       "arithmetic functions",
		"4d6d1":                          "keep",
		"4d6dis":                         "keep",
		"d6a6":                           "explode",
		"d6!>4(2)":                       "explode",
		"d6!(d2)":                        "arithmetic explode computed",
		"d6!>4>4":                        "explode successes",
		"d6>4!":                          "explode successes conditions", // its canonical form is 1d6!c[>4]
		"4d6sa":                          "sort",
		"4d6s a6":                        "explode sort",
		"4d6s[1]{2}":                     "conditions branches",
		"4d6s^2":                         "arithmetic sort",
		"4d6uo":                          "unique",
		"4d6uo2":                         "unique matches",
		"4d6t":                           "matches",
		"4d6t[1:-1,2:0]":                 "conditions",
		"d6r[1|%2=0]":                    "reroll conditions",
		"d6![fire]":                      "explode conditions",
		"d6[4d6kh3, !]":                  "comments",
		`d6["]"]`:                        "instructions comments sentences",
		"d6 # 4d6kh3 \"\n!":              "explode comments",
		"4//2":                           "comments",
		"(3)d6":                          "arithmetic computed",
		"[1,-2]":                         "groups",
		"{1,2}kh1":                       "keep groups",
		"d6;$1[0]":                       "instructions references",
		"d6;$1[a]":                       "instructions comments references",
		"d6;m[1]s":                       "instructions sort copies",
		"repeat(d6,2)":                   "repeat",
		`l[a+b[2],"]; d6!",4d6kh3]`:      "lists",
		"l[d{a,b}]":                      "lists named",
		`1;"\$1 %1 # d6!"`:               "instructions sentences",
		`1;"$1"`:                         "instructions references sentences",
		"1i[1]{2}[fire]":                 "comments conditions branches",
		"1s[1]{2}[2]{d6!}{3}[fire]":      "explode comments conditions branches",
		"d{kh1}":                         "named",
		"2d6kh":                          "keep",
		"1i2":                            "conditions branches",
		"d6!" + strings.Repeat(" ", 253): "explode",
		"d6!" + strings.Repeat(" ", 254): "",
	} {
		if got := Of(expression); !slices.Equal(got, strings.Fields("plain "+want)) {
			t.Errorf("%q needs %v, want plain %s", expression, got, want)
		}
	}
}

func TestSeveralExpressionsNeedWhatAnyOfThemDoes(t *testing.T) {
	if got := Of("d6!", "1+1", "d6!"); !slices.Equal(got, []string{Plain, Arithmetic, Explode}) {
		t.Errorf("got %v", got)
	}
	if got := Of(); got != nil {
		t.Errorf("no expression needs %v", got)
	}
}

func TestTheExamplesOfASummaryNeedItsFeature(t *testing.T) {
	for i, f := range All {
		_, examples, _ := strings.Cut(f.Summary, ": ")
		first, _, _ := strings.Cut(examples, ", ")
		if !slices.Contains(Of(first), f.Name) {
			t.Errorf("%s: %q needs %v", f.Name, first, Of(first))
		}
		for _, need := range f.Needs {
			if !slices.ContainsFunc(All[:i], func(earlier profile.Feature) bool { return earlier.Name == need }) {
				t.Errorf("%s needs %s, which does not come before it", f.Name, need)
			}
		}
	}
}

func FuzzOf(f *testing.F) {
	f.Add(`{4d6!kh3, (d4)dF}s[>3]{"$1"}{l[a[2]]} # a`)
	f.Fuzz(func(t *testing.T, expression string) {
		if got := Of(expression); got[0] != Plain {
			t.Errorf("%q needs %v", expression, got)
		}
	})
}
