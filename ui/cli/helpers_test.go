package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// outcome is how a command line ended.
type outcome struct {
	status         int
	stdout, stderr string
}

// sluice carries out a command line in this process.
func sluice(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	root := newRootCommand(func(path string) error {
		stdout.WriteString("window on " + path)
		return nil
	})
	root.SetContext(t.Context())
	status := execute(root, args, &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// want checks the status, and that each text was printed.
func (o outcome) want(t *testing.T, status int, texts ...string) outcome {
	t.Helper()
	if o.status != status {
		t.Fatalf("exit status %d, want %d\n%s%s", o.status, status, o.stdout, o.stderr)
	}
	for _, text := range texts {
		if !strings.Contains(o.stdout+o.stderr, text) {
			t.Errorf("%q is missing from:\n%s%s", text, o.stdout, o.stderr)
		}
	}
	return o
}

// desk serves three arrivals, at 0, 1 and 2, for 2 minutes each. They wait 0, 1 and 2.
const desk = `{
  "format": 1, "name": "Desk",
  "nodes": [
    {"id": "in", "kind": "arrivals", "times": [0, 1, 2]},
    {"id": "door", "kind": "entry"},
    {"id": "line", "kind": "queue"},
    {"id": "desk", "kind": "process", "label": "Front desk", "time": 2},
    {"id": "out", "kind": "exit"}
  ],
  "links": [
    {"from": "in", "to": "door"}, {"from": "door", "to": "line"},
    {"from": "line", "to": "desk"}, {"from": "desk", "to": "out"}
  ]
}`

// fileWith writes a file in a new folder, whose name has a space and an accent.
func fileWith(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my café", name)
	if err := os.Mkdir(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func beside(path, name string) string { return filepath.Join(filepath.Dir(path), name) }

func contentOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// wantAlone checks that nothing has appeared beside a file.
func wantAlone(t *testing.T, path string) {
	t.Helper()
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}
