package profiles

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheMachineryImportsNoScheme(t *testing.T) {
	const module = "github.com/rollproof/rollproof/"
	for name := range strings.FieldsSeq("protocol profile adapter harness compare diagnose vectorfile generate verify report") {
		imports, err := exec.Command("go", "list", "-deps", module+"internal/"+name).Output()
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for path := range strings.FieldsSeq(string(imports)) {
			if path == module+"reference/decimal" { // how a number reads is no scheme's own
				continue
			}
			if strings.HasPrefix(path, module+"internal/profiles") || strings.HasPrefix(path, module+"reference/") {
				t.Errorf("%s imports %s", name, path)
			}
		}
	}
}
