package safetext

import (
	"fmt"
	"runtime"
	"strings"
)

// Command writes words as a command that is safe to paste: into PowerShell on Windows, and a POSIX shell elsewhere.
func Command(words ...string) string {
	quote := posixWord
	if runtime.GOOS == "windows" {
		quote = powerShellWord
	}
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

func powerShellWord(word string) string {
	if word != "" && strings.Trim(word, plain+`\`) == "" {
		return word
	}
	// PowerShell takes curly quotes for quotes too.
	return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛").Replace(Line(word)) + "'"
}
