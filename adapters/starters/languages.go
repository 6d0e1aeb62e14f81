package starters

import (
	"path/filepath"
	"runtime"
	"strings"
)

// A Language is one that has a starter.
type Language struct {
	Name string
	Edit string // the file that holds the operation to fill in

	build, run, test string // words, where DIR stands for the starter's folder
}

// Languages is the table. A build is a step of its own where it logs to stdout, or may outlast the wait for hello.
func Languages() []Language {
	python := "python3"
	if runtime.GOOS == "windows" {
		python = "python" // its installer makes no python3
	}
	return []Language{{
		Name: "python", Edit: "adapter.py",
		run:  python + " DIR/adapter.py",
		test: python + " DIR/test_vectors.py",
	}, {
		Name: "node", Edit: "operations.mjs",
		run:  "node DIR/adapter.mjs",
		test: "node DIR/vectors.test.mjs",
	}, {
		Name: "php", Edit: "operations.php",
		run:  "php DIR/adapter.php",
		test: "php DIR/test_vectors.php",
	}, {
		Name: "go", Edit: "operations.go",
		run:  "go run -C DIR .",
		test: "go test -C DIR",
	}, {
		Name: "java", Edit: "src/main/java/port/Operations.java",
		build: "mvn -q -f DIR/pom.xml package -DskipTests",
		run:   "java -jar DIR/target/adapter.jar",
		test:  "mvn -f DIR/pom.xml test",
	}, {
		Name: "csharp", Edit: "Operations.cs",
		build: "dotnet build DIR/Port.csproj",
		run:   "dotnet run --no-build --project DIR/Port.csproj",
		test:  "dotnet run --project DIR/Tests",
	}, {
		Name: "rust", Edit: "src/operations.rs",
		build: "cargo build --manifest-path DIR/Cargo.toml",
		run:   "cargo run -q --manifest-path DIR/Cargo.toml",
		test:  "cargo test --manifest-path DIR/Cargo.toml",
	}}
}

// Commands are the words that work on a starter from the current folder.
type Commands struct {
	Build []string // empty where Run builds too
	Run   []string // starts the adapter
	Test  []string // runs the unit test
}

// Commands gives those of the starter in dir.
func (l Language) Commands(dir string) Commands {
	return Commands{Build: wordsIn(dir, l.build), Run: wordsIn(dir, l.run), Test: wordsIn(dir, l.test)}
}

func wordsIn(dir, command string) []string {
	words := strings.Fields(command)
	for i, word := range words {
		if below, isPath := strings.CutPrefix(word, "DIR"); isPath {
			words[i] = filepath.Join(dir, below)
			// A tool would take it for a flag, or for a file of arguments.
			if strings.HasPrefix(words[i], "-") || strings.HasPrefix(words[i], "@") {
				words[i] = "." + string(filepath.Separator) + words[i]
			}
		}
	}
	return words
}
