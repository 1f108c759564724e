//go:build linux

package cli

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// shell runs a line in which sluice is the program, in the folder of a file.
func shell(t *testing.T, file, line string) outcome {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "bash", "-c", `sluice() { "$0" "$@"; }; `+line, program(t))
	var stdout, stderr strings.Builder
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = beside(file, ""), append(os.Environ(), asProgram+"=1"), &stdout, &stderr
	_ = cmd.Run()
	return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func TestOutputsAreAddedToAnOpenLog(t *testing.T) {
	path := fileWith(t, "desk.json", desk)
	ways := []string{"/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/7 7>>log", "log >>log", "log 2>>log", "/dev/stdout | cat >>log"}
	for _, flag := range []string{"--json", "--html", "--results", "--visits", "--trace", "--out"} {
		args := []string{"run", path, flag}
		if flag == "--out" {
			args, ways = []string{"run", path, "--shard", "1/1", flag}, ways[:1]
		}
		want := "before\n" + shell(t, path, `sluice '`+strings.Join(args, "' '")+`' -`).want(t, 0).stdout + "after\n"
		for _, way := range ways {
			shell(t, path, `echo before >log && sluice '`+strings.Join(args, "' '")+`' `+way+" && echo after >>log").want(t, 0)
			if got := contentOf(t, beside(path, "log")); got != want {
				t.Errorf("%s %s left %.200q", flag, way, got)
			}
		}
	}
}

func TestAFailingOutputLeavesTheOthers(t *testing.T) {
	path := fileWith(t, "desk.json", strings.Replace(desk, `"times": [0, 1, 2]`, `"every": 3, "limit": 3000`, 1))
	flags := []string{"json", "html", "results", "visits", "trace"}
	for _, failing := range flags {
		args := []string{"run", path}
		for _, flag := range flags {
			args = append(args, "--"+flag, map[bool]string{false: beside(path, flag+"-"+failing), true: "/dev/full"}[flag == failing])
		}
		sluice(t, args...).want(t, 1, "cannot write /dev/full: the disk is full", "Front desk")
		for _, flag := range flags {
			if _, err := os.Stat(beside(path, flag+"-"+failing)); flag != failing && err != nil {
				t.Errorf("--%s was lost with --%s", flag, failing)
			}
		}
	}
}

func TestALoneLogThatFailsStopsTheRun(t *testing.T) {
	path := fileWith(t, "desk.json", strings.Replace(desk, `"times": [0, 1, 2]`, `"every": 3`, 1))
	sluice(t, "run", path, "--length", "900000000", "--replications", "1000", "--visits", "/dev/full").want(t, 1, "the disk is full")
}
