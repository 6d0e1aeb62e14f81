package adapter

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// The ways in which an adapter is set up wrongly, each with its fix.

const launcherOutputHint = "stdout is for replies alone; if a launcher wrote this, quieten it, as with gradle -q"

// launchFailure says why a program did not start, where the system's own words would mislead.
func launchFailure(program string, err error) string {
	cause := launchCause(err).Error()
	info, statErr := os.Stat(program)
	switch unfound := errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist); {
	case errors.Is(err, exec.ErrDot):
		cause = "a program in the current folder must be named as ." + string(os.PathSeparator) + program
	case statErr != nil && unfound && strings.ContainsAny(program, " ="):
		cause += "; no shell reads the command, so give each word on its own, and set variables before conform"
	case statErr != nil:
	case info.IsDir():
		cause = "it is a directory"
	case errors.Is(err, exec.ErrNotFound):
		cause += "; the file of that name here is ." + string(os.PathSeparator) + program
	case unfound:
		cause = "the interpreter that it names is missing; " +
			"if it is a script, check its #! line, which must not end in CRLF"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.ENOEXEC):
		cause += "; put its interpreter first, or give it a #! line and make it executable"
	}
	return fmt.Sprintf("cannot start %s: %s", program, cause)
}

// launchCause drops the wrapping that names the command once more.
func launchCause(err error) error {
	if lookup, ok := errors.AsType[*exec.Error](err); ok {
		err = lookup.Err
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return err
}

// unansweredHelloFix says what to do about a command that ends, or stays silent, without a reply to hello.
func unansweredHelloFix(command []string) string {
	uses := func(programs ...string) bool {
		return slices.ContainsFunc(command, func(word string) bool {
			return slices.Contains(programs, strings.TrimSuffix(filepath.Base(word), filepath.Ext(word)))
		})
	}
	switch {
	case uses("docker", "podman", "nerdctl"):
		return "a container gets stdin only with -i, as in docker run -i --rm IMAGE; leave out -t"
	case uses("gradle", "gradlew"):
		return "Gradle passes stdin on only if the run task sets standardInput = System.in; " +
			"or build first, and start the program with java"
	}
	return "requests come on stdin, one a line, and not as arguments: see `conform help protocol`. " +
		"A launcher must pass stdin on: docker run needs -i, and Gradle's run task standardInput = System.in"
}

var (
	spreadReply = Fault{
		Kind: BadReply, Detail: "the reply is indented over several lines",
		Fix: "write each reply on one line: turn off pretty-printing (indent, WriteIndented, INDENT_OUTPUT)",
	}
	wideReply = Fault{
		Kind: BadReply, Detail: "the reply is UTF-16 or UTF-32, and must be UTF-8",
		Fix: "set the encoding of stdout to UTF-8; in .NET that is UTF8Encoding, as Encoding.Unicode is UTF-16",
	}
	unendedReply = Fault{
		Kind: BadReply, Detail: "the reply does not end with a newline", Fix: "end each reply with a newline",
	}
	bareReply = Fault{
		Kind: BadReply, Detail: `the reply has no "id" and no "out"`,
		Fix: `wrap each answer, as in {"id":0,"out":{"name":…}}`,
	}
	reprReply = Fault{
		Kind: BadReply, Detail: "the reply is not JSON: its strings are in single quotes",
		Fix: "write it with a JSON library; in Python, print(json.dumps(reply), flush=True)",
	}
)

const lowerCaseFix = "keys are lower case; in C# set a camel-case naming policy, and in Go give each field a json tag"

func miscasedKey(key string) string {
	return fmt.Sprintf("has the key %q, and not %q", key, strings.ToLower(key))
}

// misformedHello looks, in output that has no line with a reply, for a reply to hello in some other form.
func misformedHello(output []byte) (Fault, bool) {
	// ASCII in a wide encoding is ASCII among zero bytes.
	narrow := bytes.ReplaceAll(output, []byte{0}, nil)
	var parser replyParser
	for rest, tries := narrow, 0; len(rest) > 0 && tries < maxTries; _, rest, _ = bytes.Cut(rest, []byte("\n")) {
		rest = bytes.TrimLeft(rest, "\uFEFF\uFFFD") // a byte-order mark, which may not be UTF-8
		if bytes.HasPrefix(rest, []byte("{'id': 0")) {
			return reprReply, true
		}
		if !bytes.HasPrefix(rest, []byte("{")) {
			continue
		}
		tries++
		object, err := jsontext.NewDecoder(bytes.NewBuffer(rest), jsontext.AllowInvalidUTF8(true)).ReadValue()
		if err != nil {
			continue
		}
		var bare Hello
		switch reply, found := parser.parse(object); {
		case json.Unmarshal(object, &bare) == nil && bare.Ops != nil:
			return bareReply, true
		case !found || !reply.answersHello():
		case len(narrow) <= len(output)-len(object):
			return wideReply, true
		case bytes.Contains(object, []byte("\n")):
			return spreadReply, true
		default:
			return unendedReply, true
		}
	}
	return Fault{}, false
}

// A spreadFinder puts stray lines together, to notice a reply that is indented.
type spreadFinder struct {
	text  []byte // from a line that opens an object
	tries int
}

// add takes the next stray line, and gives the reply that it ends, if there is one.
func (f *spreadFinder) add(line []byte, parser *replyParser) (rawReply, bool) {
	if f.text == nil && string(line) != "{" {
		return rawReply{}, false
	}
	f.text = append(append(f.text, line...), '\n')
	if string(line) == "}" {
		if f.tries++; jsontext.Value(f.text).IsValid(jsontext.AllowInvalidUTF8(true)) {
			defer func() { *f = spreadFinder{} }()
			reply, found := parser.parse(f.text)
			reply.flaw, reply.fix = spreadReply.Detail, spreadReply.Fix
			return reply, found
		}
	}
	if f.tries == maxTries || len(f.text) > maxLine {
		*f = spreadFinder{}
	}
	return rawReply{}, false
}
