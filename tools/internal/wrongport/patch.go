package wrongport

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

// An edit replaces old, which must occur once in its file. With no old text it adds to the end of the file.
type edit struct {
	path     string
	old, new []string // lines
	imports  []string
}

// parsePatch reads the format that docs/strength.md describes. An empty line ends an edit.
func parsePatch(patch string) ([]edit, error) {
	var edits []edit
	var e edit
	for line := range strings.SplitSeq(patch+"\n", "\n") {
		switch {
		case line == "":
			if e.old != nil || e.new != nil || e.imports != nil {
				edits = append(edits, e)
			}
			e = edit{path: e.path}
		case strings.HasPrefix(line, "@ "):
			e.path = line[len("@ "):]
		case strings.HasPrefix(line, "import "):
			e.imports = append(e.imports, line)
		case line[0] == '-' && e.new == nil:
			e.old = append(e.old, line[1:])
		case line[0] == '+':
			e.new = append(e.new, line[1:])
		default:
			return nil, fmt.Errorf("the line %q does not belong where it stands in the patch", line)
		}
	}
	return edits, nil
}

// apply gives the text of each file that a patch changes, by path.
func apply(source fs.FS, patch string) (map[string]string, error) {
	edits, err := parsePatch(patch)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, e := range edits {
		if _, read := files[e.path]; !read {
			text, err := fs.ReadFile(source, e.path)
			if err != nil {
				return nil, err
			}
			files[e.path] = string(text)
		}
		if files[e.path], err = e.apply(files[e.path]); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (e edit) apply(text string) (string, error) {
	old, replacement := strings.Join(e.old, "\n"), strings.Join(e.new, "\n")
	switch count := strings.Count(text, old); {
	case old == "":
		text += "\n" + replacement + "\n"
	case count == 1:
		text = strings.Replace(text, old, replacement, 1)
	default:
		return "", fmt.Errorf("%s holds %q %d times, and the patch needs it once", e.path, old, count)
	}
	for _, line := range e.imports {
		if name := strings.TrimPrefix(line, "import "); !strings.Contains(text, "\t"+name+"\n") &&
			!strings.Contains(text, line) {
			text = regexp.MustCompile(`(?m)^package \w+$`).ReplaceAllString(text, "$0\n"+line)
		}
	}
	return text, nil
}
