//go:build linux

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A stand-in for a cluster whose arrays end at task 2. It runs each job at once.
const (
	scontrol = "#!/usr/bin/env bash\necho 'MaxArraySize            = 3'\n"
	sbatch   = `#!/usr/bin/env bash
set -e
[[ -z $REFUSE ]]
echo "$*" >>"$SUBMITTED"
tasks=0
while (($# > 0)); do
	case $1 in
	--array=*) tasks=${1#*=} ;;
	--*) ;;
	*) break ;;
	esac
	shift
done
for range in ${tasks//,/ }; do
	((${range#*-} < 3))
	for task in $(seq "${range%-*}" "${range#*-}"); do SLURM_ARRAY_TASK_ID=$task bash "$@" >&2; done
done
wc -l <"$SUBMITTED"
`
)

func TestSlurmSubmitPastTheSizeOfAnArray(t *testing.T) {
	path, commands := randomDesk(t), t.TempDir()
	for name, script := range map[string]string{"sbatch": sbatch, "scontrol": scontrol} {
		if err := os.WriteFile(filepath.Join(commands, name), []byte(script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	folder, submitted := beside(path, "study"), beside(path, "submitted")
	submit := func(refuse string, args ...string) outcome {
		cmd := exec.Command("../../scripts/slurm-submit", append([]string{folder}, args...)...)
		cmd.Env = append(os.Environ(), asProgram+"=1", "SLUICE="+program(t), "PATH="+commands+":"+os.Getenv("PATH"), "SUBMITTED="+submitted, "REFUSE="+refuse)
		printed, _ := cmd.CombinedOutput()
		return outcome{cmd.ProcessState.ExitCode(), string(printed), ""}
	}
	whole := sluice(t, "run", path, "--json", "-").stdout

	submit("yes", "5", "run", path).want(t, 2, "nothing was submitted")
	submit("", "5", "run", path).want(t, 0, "shards 5 to 5")
	if contentOf(t, filepath.Join(folder, "result.json")) != whole || !strings.Contains(contentOf(t, submitted), "afterany:1:2:3 ") {
		t.Errorf("the result differs, after:\n%s", contentOf(t, submitted))
	}
	submit("", "5", "run", path).want(t, 2, "is in use")

	for _, name := range []string{"4.part", "result.json", "../submitted"} {
		_ = os.Remove(filepath.Join(folder, name))
	}
	submit("").want(t, 0)
	if jobs := contentOf(t, submitted); contentOf(t, filepath.Join(folder, "result.json")) != whole || strings.Count(jobs, "--array") != 1 || !strings.Contains(jobs, "--array=2 ") {
		t.Errorf("the result differs, or more than shard 4 ran again:\n%s", jobs)
	}
}
