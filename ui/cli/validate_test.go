package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const deskLog = `Case,Task,From,To,Who
secret-1,<b>Serve,2026-01-19 08:00,2026-01-19 08:03,Ann Onymous
secret-2,<b>Serve,2026-01-19 08:03,2026-01-19 08:06,Ann Onymous
secret-3,<b>Serve,2026-01-19 08:06,2026-01-19 08:09,Ann Onymous
`

func TestValidateWritesEveryFormAndNamesNobody(t *testing.T) {
	m, log, dir := fileWith(t, "desk.json", desk), fileWith(t, "log.csv", deskLog), t.TempDir()
	report, sheet := filepath.Join(dir, "r.html"), filepath.Join(dir, "r.csv")
	out := sluice(t, "validate", m, log, "--json", "-", "--html", report, "--results", sheet).want(t, statusOK)
	var got struct {
		Cases int
		Time  struct{ Observed, Simulated float64 } `json:"time_in_system"`
	}
	if err := json.Unmarshal([]byte(out.stdout), &got); err != nil || got.Cases != 3 || got.Time.Observed != 3 || got.Time.Simulated != 2 {
		t.Errorf("%v: %+v", err, got)
	}
	for path, want := range map[string]string{report: "Largest misfit: Work at &lt;b&gt;Serve", sheet: "work,<b>Serve,Work at <b>Serve,minutes,too low"} {
		data, _ := os.ReadFile(path)
		if text := string(data) + out.stdout; !strings.Contains(text, want) || strings.Contains(text, "secret-") || strings.Contains(text, "Onymous") {
			t.Errorf("%s lacks %q, or names someone", path, want)
		}
	}
}

func TestValidateSaysWhatToMend(t *testing.T) {
	m, log := fileWith(t, "desk.json", desk), fileWith(t, "log.csv", deskLog+"secret-3,Pay,2026-01-19 08:09,2026-01-19 08:10,\n")
	sluice(t, "validate", m, log).want(t, statusInvalid, "--match ACTIVITY=NODE", `"Pay"`)
	sluice(t, "validate", m, log, "--match", "<b>serve = front desk").want(t, statusOK, "Matched to no node, though counted in the log's time in system: Pay.")
	sluice(t, "validate", m, log, "--match", "Pay=door").want(t, statusInvalid, "no node that entities visit")
	sluice(t, "validate", m, log, "--match", "Go=desk").want(t, statusInvalid, "no such activity")
	sluice(t, "validate", m, log, "--calibrate").want(t, statusInvalid, "say what to vary")
	sluice(t, "validate", m, log, "--vary", "desk.time=1..3").want(t, statusInvalid, "only with --calibrate")
	sluice(t, "validate", m, log, "--activity", "none").want(t, statusInvalid, "name one with --activity")
	sluice(t, "validate", m, log, "--json", log).want(t, statusInvalid, "overwrite the input")
}

// Each block of commands on the page is run, and the quotation after it must be in what it prints.
func TestTheManualGoesFromALogToADecision(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs a few hundred replications")
	}
	manual, err := os.ReadFile("../../docs/logs.md")
	clinic, errClinic := os.ReadFile("../../assets/examples/clinic.json")
	if err != nil || errClinic != nil {
		t.Fatal(err, errClinic)
	}
	t.Chdir(filepath.Dir(fileWith(t, "clinic.json", string(clinic))))
	quoted := 0
	for _, block := range strings.Split(string(manual), "```sh\n")[1:] {
		commands, after, _ := strings.Cut(block, "```")
		var printed string
		for command := range strings.Lines(commands) {
			printed += sluice(t, strings.Fields(command)[1:]...).want(t, statusOK).stdout
		}
		for line := range strings.Lines(after) {
			if quotation, is := strings.CutPrefix(strings.TrimSpace(line), "> "); is {
				if quoted++; !strings.Contains(printed, quotation) {
					t.Errorf("the manual quotes %q, but %s prints:\n%s", quotation, commands, printed)
				}
			}
		}
	}
	if quoted < 4 {
		t.Errorf("only %d quotations were checked", quoted)
	}
}
