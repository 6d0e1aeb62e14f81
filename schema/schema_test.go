package schema_test

import (
	"bufio"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/rollproof/rollproof/internal/profiles"
	"github.com/rollproof/rollproof/schema"
)

func TestViolations(t *testing.T) {
	const at = `"at":"2026-01-01T00:00:00.000000Z"`
	build := func(step string) string { return `{"scene":"s","steps":[{` + step + `}]}` }
	for _, test := range []struct{ name, value, want string }{
		{schema.Input("seed.commitment"), `{"seed":"malformed, and meant to be refused","nonce":"-1"}`, ""},
		{schema.Input("seed.commitment"), `{"seed":"","nonce":1}`, "at /nonce: expected string, but got number"},
		{schema.Input("seed.commitment"), `{"seed":"","nonce":"01"}`, "at /nonce: does not match"},
		{schema.Input("seed.commitment"), `{"seed":""}`, "at the top: missing properties: 'nonce'"},
		{schema.Input("json.canonical"), `{"text":"","hex":""}`, "at the top: maximum 1"},
		{schema.Input("json.canonical"), `{"hex":"f"}`, "at /hex: does not match"},
		{schema.Input("journal.build"), build(`"kind":"closed",` + at), ""},
		{schema.Input("journal.build"), build(`"kind":"closed","of":1,` + at), "at /steps/0: maximum 2"},
		{schema.Input("journal.build"), build(`"kind":"revealed",` + at), "at /steps/0: missing properties: 'of'"},
		{schema.Output("xoshiro.ints"), `{"next":"0000000000000000","values":["0","0",2,"0","0","0","0","0","0","0",10]}`, "at /values/2: "},
		{schema.Output("roll.verify"), "{\n\"valid\": tru}", "at /valid: invalid JSON on line 2"},
		{schema.Output("roll.verify"), `{"\u001b[2J":1e999}`, `at /\x1b[2J: `},
		{schema.Input("dice.juggle"), `{}`, "there is no schema/ops/dice.juggle.in.json"},
	} {
		got := ""
		if err := schema.Validate(test.name, []byte(test.value)); err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%s of %s:\n got %q\nwant %q", test.name, test.value, got, test.want)
		}
	}
}

func TestEveryPropertyIsDescribed(t *testing.T) {
	for _, op := range profiles.All.Newest().Ops() {
		for _, name := range []string{schema.Input(op.Name), schema.Output(op.Name)} {
			var shape struct {
				Properties map[string]map[string]any `json:"properties"`
			}
			text, err := schema.Text(name)
			if err == nil {
				err = json.Unmarshal([]byte(text), &shape)
			}
			if err != nil || len(shape.Properties) == 0 {
				t.Errorf("%s has no properties: %v", name, err)
			}
			for key, property := range shape.Properties {
				if property["description"] == nil {
					t.Errorf("%s does not describe %s", name, key)
				}
			}
		}
	}
}

func TestRecordingsFit(t *testing.T) {
	paths, err := filepath.Glob("../internal/profiles/*/testdata/recordings/*/*.jsonl.gz")
	if err != nil || len(paths) == 0 {
		t.Fatal("no recordings", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			file, err := os.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			unzipped, err := gzip.NewReader(file)
			if err != nil {
				t.Fatal(err)
			}
			lines := bufio.NewScanner(unzipped)
			lines.Buffer(nil, 64<<20)
			for lines.Scan() {
				if err := checkRecording(lines.Bytes()); err != nil {
					t.Fatalf("%v\n%.300s", err, lines.Bytes())
				}
			}
			if err := lines.Err(); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func checkRecording(line []byte) error {
	var recorded struct {
		Op  string         `json:"op"`
		In  jsontext.Value `json:"in"`
		Out jsontext.Value `json:"out"`
	}
	if err := json.Unmarshal(line, &recorded); err != nil {
		return err
	}
	if err := schema.Validate(schema.Input(recorded.Op), recorded.In); err != nil || recorded.Out == nil {
		return err
	}
	return schema.Validate(schema.Output(recorded.Op), recorded.Out)
}
