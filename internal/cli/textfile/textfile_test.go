package textfile_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rollproof/rollproof/internal/cli/textfile"
)

func TestRead(t *testing.T) {
	for name, test := range map[string]struct{ saved, want string }{
		"empty":                    {"", ""},
		"plain":                    {"é\r\n", "é\r\n"},
		"UTF-8 with a mark":        {"\xef\xbb\xbfé", "é"},
		"only the first mark":      {"\ufeff\ufeffa", "\ufeffa"},
		"UTF-16LE":                 {"\xff\xfe\xe9\x00\x3c\xd8\xb2\xdf", "é🎲"},
		"UTF-16BE":                 {"\xfe\xff\x00\xe9\xd8\x3c\xdf\xb2", "é🎲"},
		"invalid UTF-8":            {"a\xff\xc3", "a\xff\xc3"},
		"invalid UTF-8 after mark": {"\xef\xbb\xbfa\xff", "a\xff"},
	} {
		limit := int64(len(test.want))
		got, err := textfile.Read(iotest.OneByteReader(strings.NewReader(test.saved)), limit)
		if got != test.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, test.want)
		}
		if _, err := textfile.Read(strings.NewReader(test.saved), limit-1); !errors.Is(err, textfile.ErrTooLarge) {
			t.Errorf("%s: one byte past the limit gave %v", name, err)
		}
	}
}

func TestReadFile(t *testing.T) {
	const size = 4 << 20
	path := filepath.Join(t.TempDir(), "journal.json")
	if err := os.WriteFile(path, make([]byte, size), 0o666); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	text, err := textfile.ReadFile(path, 8*size)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || len(text) != size || allocated > size*5/4 {
		t.Errorf("read %d bytes of %d and allocated %d: %v", len(text), size, allocated, err)
	}
	if _, err := textfile.ReadFile(path, 10); !errors.Is(err, textfile.ErrTooLarge) ||
		!strings.Contains(err.Error(), path) {
		t.Errorf("past the limit: %v", err)
	}
}
