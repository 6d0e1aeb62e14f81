package main

import (
	"fmt"
	"strings"

	"github.com/rollproof/rollproof/internal/cli/atomicfile"
	"github.com/rollproof/rollproof/internal/compare"
	"github.com/rollproof/rollproof/internal/protocol"
	"github.com/rollproof/rollproof/internal/recording"
)

// startRecording has a comparison write to the file of --record, if that is given. The file takes its name in finish,
// unless nothing was recorded; finish counts the answers.
func startRecording(path string, options *compare.Options) (finish func() (int, error), err error) {
	if path == "" {
		return func() (int, error) { return 0, nil }, nil
	}
	if !strings.HasSuffix(path, ".gz") {
		return nil, protocol.Error{
			Message: fmt.Sprintf("--record writes gzipped JSON Lines, and %q does not end in .gz", path),
			Hint:    "name the file as in answers.jsonl.gz",
		}
	}
	draft, err := atomicfile.Create(path)
	if err != nil {
		return nil, err
	}
	writer := recording.NewWriter(draft)
	options.Record = writer.Add
	return func() (int, error) {
		defer draft.Discard()
		lines, err := writer.Close()
		if err == nil && lines > 0 {
			err = draft.Commit()
		}
		if err != nil {
			return 0, err
		}
		return lines, nil
	}, nil
}
