package secretrolls

import (
	"slices"

	"github.com/rollproof/rollproof/reference/phpjson"
)

// A FieldError says which field keeps an opening, an entry or a journal from reading.
// Text that is not JSON at all gives a [*phpjson.SyntaxError].
type FieldError struct {
	Pointer string // a JSON Pointer, such as /entries/3/opening/seed; "" is the whole
	Err     error
}

func (e *FieldError) Error() string {
	if e.Pointer == "" {
		return e.Err.Error()
	}
	return e.Pointer + " " + e.Err.Error()
}

func (e *FieldError) Unwrap() error {
	return e.Err
}

// within says that the field stands inside the value at pointer.
func (e *FieldError) within(pointer string) *FieldError {
	return &FieldError{pointer + e.Pointer, e.Err}
}

// mustBe is the error of a value that breaks a rule.
type mustBe string

func (rule mustBe) Error() string {
	return "must be " + string(rule)
}

// A jsonParser is [phpjson.Parse] or [phpjson.ParseUnique].
type jsonParser func(text string) (phpjson.Value, error)

// read parses text and hands its value to readValue.
func read[T any](text string, parse jsonParser, readValue func(*T, phpjson.Value) *FieldError) (*T, error) {
	value, err := parse(text)
	if err != nil {
		return nil, err
	}
	result := new(T)
	if err := readValue(result, value); err != nil {
		return nil, err
	}
	return result, nil
}

// fields reads the members of one object by their rules, and keeps the first error.
type fields struct {
	keys      []string
	values    [10]phpjson.Value // by key; a missing one is null
	known     int               // how many of keys the object has
	reordered bool              // it does not have them in their order, from the first on
	unknown   []string
	err       *FieldError
}

func (f *fields) load(object phpjson.Value, keys []string) {
	f.keys = keys
	if object.Kind() != phpjson.Object {
		f.err = &FieldError{Err: mustBe("an object with keys such as " + keys[0])}
	}
	for key, value := range object.Members() {
		if i := slices.Index(keys, key); i >= 0 {
			f.values[i] = value
			f.reordered = f.reordered || i != f.known
			f.known++
		} else {
			f.unknown = append(f.unknown, key)
		}
	}
}

func (f *fields) value(key string) phpjson.Value {
	return f.values[slices.Index(f.keys, key)]
}

func (f *fields) fail(key string, err *FieldError) {
	if f.err == nil && err != nil {
		f.err = err.within("/" + key)
	}
}

func (f *fields) require(key string, holds bool, rule string) {
	if !holds {
		f.fail(key, &FieldError{Err: mustBe(rule)})
	}
}

func (f *fields) text(key string, r rule) string {
	text, isText := f.value(key).Text()
	f.require(key, isText && r.allows(text), r.says)
	return text
}

// nullable gives "" for null, which no rule for such a field allows as text.
func (f *fields) nullable(key string, r rule) string {
	if f.value(key).Kind() == phpjson.Null {
		return ""
	}
	return f.text(key, r)
}

func (f *fields) null(key string) {
	f.require(key, f.value(key).Kind() == phpjson.Null, "null in this kind of entry")
}

func (f *fields) position() int64 {
	n, isInt := f.value("position").Int()
	f.require("position", isInt && n >= 1, "an integer, 1 or more")
	return n
}
