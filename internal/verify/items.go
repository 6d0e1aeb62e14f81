package verify

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/protocol"
)

// batchSize is how many bytes of items one goroutine gets at a time.
const batchSize = 64 << 10

// A batch is items that follow each other in the file.
type batch struct {
	items    []jsontext.Value
	size     int
	end      error // io.EOF after the last item, or what stopped the reading
	findings []Finding
	err      error // of the item after the last finding
	checking sync.WaitGroup
}

// readBatch reads at least two items if there are two, so that the first batch tells a history from a single thing.
func readBatch(s *stream) *batch {
	b := new(batch)
	text := make([]byte, 0, batchSize+batchSize/8)
	for b.end == nil && (len(text) < batchSize || len(b.items) < 2) {
		var item jsontext.Value
		if item, b.end = s.next(); b.end == nil {
			text = append(text, item...)
			b.items = append(b.items, text[len(text)-len(item):len(text):len(text)])
		}
	}
	b.size = len(text)
	return b
}

// items checks a file item by item: on all cores, while it is read, and with only a few batches in memory.
func (c *check) items(s *stream) (*Verdict, error) {
	b := readBatch(s)
	if len(b.items) == 0 {
		return nil, nothingToCheck(s, b.end)
	}
	_, shape, err := c.readItem(b.items[0])
	isList := s.isList || len(b.items) > 1
	switch {
	case err != nil && !isList && !errors.Is(b.end, io.EOF):
		return nil, b.end
	case err != nil && isList:
		return nil, fmt.Errorf("item 1: %w", err)
	case err != nil:
		return nil, err
	}
	t := c.begin(shape, isList)
	checker := shape.Begin(t.file)

	var queue []*batch
	defer func() {
		for _, left := range queue {
			left.checking.Wait()
		}
	}()
	for room := 2 * runtime.GOMAXPROCS(0); ; b = readBatch(s) {
		started := b
		started.checking.Go(func() { c.checkBatch(started, checker) })
		queue = append(queue, b)
		for len(queue) > 0 && (len(queue) > room || b.end != nil || b.size > 4*batchSize) {
			if err := t.addBatch(queue[0]); err != nil {
				return nil, err
			}
			queue = queue[1:]
		}
		t.file.Report(Progress{"bytes", s.source.read, c.size})
		if errors.Is(b.end, io.EOF) {
			return t.finish(checker)
		} else if b.end != nil {
			return nil, b.end
		}
	}
}

func nothingToCheck(s *stream, end error) error {
	switch {
	case !errors.Is(end, io.EOF):
		return end
	case s.isList:
		return errors.New("the list is empty, so there is nothing to check")
	}
	return errors.New("the file is empty")
}

func (c *check) checkBatch(b *batch, checker Checker) {
	b.findings = make([]Finding, len(b.items))
	for i, item := range b.items {
		object, shape, err := c.readItem(item)
		if err == nil && shape != c.shape {
			err = protocol.Error{
				Message: fmt.Sprintf("it is %s, and the first is %s", shape.Name, c.shape.Name),
				Hint:    "a history holds things of one kind; save each kind in a file of its own",
			}
		}
		if err == nil {
			err = checker.Check(object, &b.findings[i])
		}
		if found := &b.findings[i]; statusOf(found.Faults) == Fails && bytes.ContainsRune(item, utf8.RuneError) {
			found.Note(LostLetters)
		}
		if err != nil {
			b.findings, b.err = b.findings[:i], err
			return
		}
	}
}

func (c *check) readItem(item jsontext.Value) (Object, knownShape, error) {
	switch {
	case !utf8.Valid(item):
		return Object{}, knownShape{}, protocol.Error{Message: "the text is not UTF-8", Hint: encodingHint}
	case holdsJSON(item):
		return Object{}, knownShape{}, Damaged("it is JSON inside a text: a tool has encoded it twice")
	case item.Kind() != '{':
		return Object{}, knownShape{}, protocol.Error{Message: "it is JSON, but not an object", Hint: c.shapesHint()}
	}
	object, err := readObject(item)
	if err != nil {
		return Object{}, knownShape{}, err
	}
	shape, err := c.shapeOf(object.Has)
	return object, shape, err
}

func (t *tally) addBatch(b *batch) error {
	b.checking.Wait()
	for i := range b.findings {
		if err := t.add(&b.findings[i]); err != nil {
			return err
		}
	}
	if b.err != nil && t.isList {
		return fmt.Errorf("%s %d: %w", t.shape.Noun, t.counts.Items+1, b.err)
	}
	return b.err
}
