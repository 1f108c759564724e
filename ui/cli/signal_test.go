//go:build unix

package cli

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

// asProgram makes the test binary the program itself.
const asProgram = "SLUICE_TEST_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(Main(os.Args[1:], nil))
	}
	m.Run()
}

func program(t *testing.T) string {
	t.Helper()
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// endless is a run of the desk, under way, that would take hours.
type endless struct {
	*exec.Cmd
	model  string
	visits io.ReadCloser
	stderr strings.Builder
}

func startEndless(t *testing.T) *endless {
	t.Helper()
	// A shell starts a background job with SIGINT ignored, which a child inherits
	// unless its parent is listening.
	listener := make(chan os.Signal, 1)
	signal.Notify(listener, syscall.SIGINT)
	defer signal.Stop(listener)

	var err error
	e := &endless{model: fileWith(t, "desk.json", strings.Replace(desk, `"times": [0, 1, 2]`, `"every": 3`, 1))}
	e.Cmd = exec.CommandContext(t.Context(), program(t), "run", e.model, "--length", "900000000", "--replications", "1000",
		"--visits", "-", "--json", beside(e.model, "result.json"), "--trace", beside(e.model, "trace.csv"))
	e.Env, e.Stderr = append(os.Environ(), asProgram+"=1"), &e.stderr
	if e.visits, err = e.StdoutPipe(); err != nil {
		t.Fatal(err)
	}
	if err := e.Start(); err != nil {
		t.Fatal(err)
	}
	if _, err := e.visits.Read(make([]byte, 1)); err != nil {
		t.Fatal(err, e.Wait(), e.stderr.String())
	}
	return e
}

func (e *endless) wantEnd(t *testing.T, status int, stderr string) {
	t.Helper()
	_ = e.Wait()
	if e.ProcessState.ExitCode() != status || e.stderr.String() != stderr {
		t.Errorf("ended with %v and %q, want status %d and %q", e.ProcessState, e.stderr.String(), status, stderr)
	}
	wantAlone(t, e.model)
}

func TestInterrupt(t *testing.T) {
	e := startEndless(t)
	go func() { _, _ = io.Copy(io.Discard, e.visits) }()
	_ = e.Process.Signal(syscall.SIGINT)
	e.wantEnd(t, 130, "sluice: stopped before the end\n")
}

func TestTerminateWhileNobodyReads(t *testing.T) {
	e := startEndless(t)
	_ = e.Process.Signal(syscall.SIGTERM)
	e.wantEnd(t, 143, "sluice: stopped before the end\n")
}

func TestClosedPipe(t *testing.T) {
	e := startEndless(t)
	_ = e.visits.Close()
	e.wantEnd(t, 141, "")
}
