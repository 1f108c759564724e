package cli

import (
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestWindow(t *testing.T) {
	path := fileWith(t, "desk", desk)
	sluice(t).want(t, 0, "window on ")
	sluice(t, path).want(t, 0, "window on "+path)
}

func TestWrongCommandLines(t *testing.T) {
	for line, words := range map[string]string{
		"rnu a.json":              `did you mean "run"`,
		"a.json b.json":           "opens one file",
		"run":                     "run needs FILE",
		"run a.json b.json":       `"b.json" is one too many`,
		"run a.json --sed 3":      "unknown flag: --sed",
		"run a.json --seed -1":    "--seed",
		"run a.json --workers -1": "--workers -1: it must be a whole number",
		"run a.json --out b":      "--out goes only with --shard",
		"run a.json --shard 1/2 --out b --json c": "to merge",
		"run a.json --shard 1/2 --out b --theory": "--theory needs the whole run",
		"convert a.json":       "needs IN and OUT",
		"convert a.json b.txt": "must end in .json or .sluice",
	} {
		sluice(t, strings.Fields(line)...).want(t, 2, words, "--help")
	}
}

func TestVersionHelpAndCompletion(t *testing.T) {
	sluice(t, "--version").want(t, 0, "sluice version ")
	sluice(t, "completion", "bash").want(t, 0, "bash completion")
	sluice(t, "__complete", "run", "").want(t, 0, "sluice\njson")
	sluice(t, "__complete", "opt").want(t, 0, "optimize", "\n:0\n")
	for _, cmd := range newRootCommand(nil).Commands() {
		sluice(t, cmd.Name(), "--help").want(t, 0, "Examples:\n  sluice "+cmd.Name())
	}
}

func TestFailureToPrint(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	var stderr strings.Builder
	status := execute(newRootCommand(nil), []string{"check", fileWith(t, "desk.json", desk)}, closed, &stderr)
	outcome{status, "", stderr.String()}.want(t, 1, "cannot write standard output")
}

func TestPanicIsAFailure(t *testing.T) {
	cmd := &cobra.Command{RunE: supervised(func(*cobra.Command, []string) error { panic("fault") })}
	var stderr strings.Builder
	outcome{execute(cmd, nil, io.Discard, &stderr), "", stderr.String()}.want(t, 1, "a fault in Sluice, not in your model: fault")
}
