// Package textfile reads text as editors and shells save it.
package textfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge is the cause of the error for a text that is past its limit.
var ErrTooLarge = errors.New("too large")

// Read returns the text in r. It drops a UTF-8 byte-order mark and decodes UTF-16 that has one. All else is left as it
// is, line ends and invalid UTF-8 too. The limit counts the bytes of the result, so that it is the same in any
// encoding.
func Read(r io.Reader, limit int64) (string, error) {
	var text strings.Builder
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			text.Grow(int(min(info.Size(), limit+1)))
		}
	}
	size, err := io.Copy(&text, io.LimitReader(Decode(r), limit+1))
	if err != nil {
		return "", err
	}
	if size > limit {
		return "", fmt.Errorf("%w: the limit is %d bytes", ErrTooLarge, limit)
	}
	return text.String(), nil
}

// Decode gives the text in r as [Read] does, as a stream.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(transform.Nop))
}

// ReadFile is [Read] for a file. Its errors name the path.
func ReadFile(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := Read(file, limit)
	if errors.Is(err, ErrTooLarge) {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return text, err
}
