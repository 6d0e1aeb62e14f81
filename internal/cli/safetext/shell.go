package safetext

import (
	"fmt"
	"runtime"
	"strings"
)

const windows = runtime.GOOS == "windows"

// Command writes words as a command that is safe to paste: into PowerShell on Windows, and a POSIX shell elsewhere.
func Command(words ...string) string {
	if windows {
		return powerShellCommand(words)
	}
	return join(words, posixWord)
}

// Argument quotes one word of a [Command] that is not its first.
func Argument(word string) string {
	if windows {
		return powerShellWord(word)
	}
	return posixWord(word)
}

func join(words []string, quote func(string) string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:+"

func posixWord(word string) string {
	switch {
	case word != "" && strings.Trim(word, plain) == "":
		return word
	case Line(word) == word:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	// Only $'…' can spell a control character without holding one.
	var b strings.Builder
	for _, c := range []byte(word) {
		if c < ' ' || c > '~' || c == '\'' || c == '\\' {
			fmt.Fprintf(&b, `\%03o`, c)
		} else {
			b.WriteByte(c)
		}
	}
	return "$'" + b.String() + "'"
}

func powerShellCommand(words []string) string {
	command := join(words, powerShellWord)
	if strings.HasPrefix(command, "'") {
		return "& " + command // a quoted first word is only a string
	}
	return command
}

func powerShellWord(word string) string {
	splits := strings.HasPrefix(word, "-") && strings.ContainsAny(word, ".:") // -Dfoo.bar arrives as -Dfoo and .bar
	if word != "" && !splits && strings.Trim(word, plain+`\`) == "" {
		return word
	}
	// PowerShell takes curly quotes for quotes too.
	doubled := strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")
	return "'" + doubled.Replace(Line(word)) + "'"
}
