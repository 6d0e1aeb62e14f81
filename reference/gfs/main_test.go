package gfs_test

import (
	"testing"

	"github.com/rollproof/rollproof/reference/internal/fuzzing"
)

func TestMain(m *testing.M) { fuzzing.Main(m) }
