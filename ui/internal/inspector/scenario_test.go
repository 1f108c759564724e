package inspector

import (
	"encoding/json"
	"strings"
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
)

func (u *user) scenarios(want string) {
	u.Helper()
	if got, err := json.Marshal(u.doc.Model().Scenarios); err != nil || string(got) != want {
		u.Errorf("the scenarios are %s (%v), want %s", got, err, want)
	}
	u.canRun()
}

func TestTwoClicksTryOneMoreServer(t *testing.T) {
	u := openClinic(t, "triage")
	told := false
	u.panel.OnScenario = func() { told = true }
	u.tap("what-if")
	u.tap("trial/make")
	u.scenarios(`[{"id":"scenario_1","label":"Triage: servers = 3","set":{"triage.capacity":3},"auto_label":true}]`)
	u.has("triage.capacity", "2")
	u.says("Servers = 3 in a scenario")
	u.tap("what-if")
	u.choose("trial/scenario", "Triage: servers = 3")
	u.enter("trial/value", "4")
	u.scenarios(`[{"id":"scenario_1","label":"Triage: servers = 4","set":{"triage.capacity":4},"auto_label":true}]`)
	if !told {
		t.Error("OnScenario was not called")
	}
	u.tap("triage.capacity/scenario scenario_1")
	u.scenarios("null")
}

func TestAScenarioGathersChanges(t *testing.T) {
	u := openClinic(t, "triage")
	u.panel.form.Focus("triage.time.max")
	u.tap("what-if")
	u.enter("trial/value", "0.25 h")
	u.tap("what-if")
	u.choose("trial/which", "Share of xray")
	u.choose("trial/scenario", "Triage: max = 15 min")
	u.enter("trial/value", "65")
	u.scenarios(`[{"id":"scenario_1","label":"Scenario 1","set":{"triage.time.max":15,` +
		`"triage.to.doctor.weight":25,"triage.to.home.weight":10,"triage.to.xray.weight":65}}]`)
	u.says("65 % in “Scenario 1”")
}

func TestAScenarioThatCouldNotRunIsRefused(t *testing.T) {
	u := openClinic(t, "triage")
	u.tap("what-if")
	u.enter("trial/value", "lots")
	u.tap("trial/make")
	u.says("Type a whole number")
	u.choose("trial/which", "Service time: max")
	u.enter("trial/value", "1")
	u.says("could not run")
	u.scenarios("null")
}

func TestScenariosOfDeletedNodesDoNoHarm(t *testing.T) {
	u := openClinic(t)
	u.doc.Edit("", func(m *model.Model) {
		m.Scenarios = []model.Scenario{{ID: "old", Set: map[string]rawValue{
			"gone.capacity": rawValue("4"), "triage.time": rawValue(`{"dist":"exponential","mean":2}`),
		}}}
	})
	u.pick("triage")
	u.says("Exponential in “old”")
	if strings.Contains(u.words(), "0 min in") {
		t.Errorf("a parameter that the scenario lacks is shown:\n%s", u.words())
	}
	u.canRun()
}

func TestAPriorityCanBeTried(t *testing.T) {
	u := openClinic(t)
	u.doc.Select(canvas.Selection{Type: "routine"})
	u.tap("what-if")
	u.tap("trial/make")
	u.scenarios(`[{"id":"scenario_1","label":"routine: priority = 1","set":{"routine.priority":1},"auto_label":true}]`)
}

func TestSchedulesCanBeTried(t *testing.T) {
	u := openShifts(t, "06:00")
	u.pasteTable("06:00\t2\n14:00\t3")
	u.panel.sheet.dialog.Close()
	u.tap("what-if")
	u.choose("trial/which", "Servers from 14:00")
	u.tap("trial/make")
	u.says("Servers from 14:00 = 4 in")

	u.pick("patients")
	u.choose("patients.pattern", "Arrival rate")
	u.tap("what-if")
	u.enter("trial/value", "15")
	u.scenarios(`[{"id":"scenario_1","label":"Triage: servers from 14:00 = 4","set":{"triage.capacity.steps.1.value":4},"auto_label":true},` +
		`{"id":"scenario_2","label":"Patients: peak = 15 / hour","set":{"patients.rates":{"steps":[{"at":0,"value":0.25}]}},"auto_label":true}]`)
}
