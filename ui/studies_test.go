//go:build cgo || ci

package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/uitest"
)

// steadyBank runs long enough for its figures to be near Erlang C's.
func steadyBank(t *testing.T) *model.Model {
	return uitest.With(t, uitest.Bank(t), "run.length", "4000")
}

func (r *rig) expectValue(path, want string) {
	r.TB.Helper()
	if got, err := r.doc.Model().Get(path); err != nil || string(got) != want {
		r.TB.Errorf("%s is %s (%v), want %s", path, got, err, want)
	}
}

// typeBeside types in the field that follows a name in the Studies tab.
func (r *rig) typeBeside(name, text string) {
	r.TB.Helper()
	r.fill(name, text)
	r.On.Unfocus()
}

func TestAScenarioIsMadeComparedNamedAndApplied(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.menu("Compare scenarios")
	r.Pick("New scenario", "Tellers capacity")
	r.await("With “Tellers capacity = 3”, time in system falls by")
	r.Enter("2")
	r.await("With “Tellers capacity = 2”, there is no difference.")
	r.Enter("4")
	r.Pick("Add a change", "Times…", "Tellers time mean")
	r.Enter("150 s")
	r.Expect("instead of 2", "instead of 3.6 min", "2 models × 20 replications = 40 runs")
	r.typeBeside("New scenario", "Faster")
	r.Pick("The main figures", "Wait at…", "Wait in Line")
	r.await("With “Faster”, wait in Line falls by")

	before := r.doc.Model()
	r.Click("Apply to model")
	r.expectValue("tellers.capacity", "4")
	r.expectValue("tellers.time.mean", "2.5")
	r.await("What if something were different?")
	if r.doc.Undo(); r.doc.Model() != before {
		t.Error("applying is more than one undo step")
	}
}

func TestWhatIfShowsItsAnswer(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.doc.Select(canvas.Selection{Nodes: []string{"tellers"}})
	r.Click("What if…")
	r.Click("Try it")
	r.await("With “Tellers: servers = 3”, time in system falls by")
}

func TestAScenarioOfADeletedNodeIsMendedFromProblems(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.menu("Compare scenarios")
	r.Pick("New scenario", "Tellers capacity")
	r.Pick("Add a change", "Room to wait…", "Line capacity")
	r.doc.Select(canvas.Selection{Nodes: []string{"tellers"}})
	r.doc.Delete()
	r.menu("Problems")
	r.Click(`Scenario "Scenario 1"`)
	r.Click("Remove this change")
	isOfScenario := func(p model.Problem) bool { return p.Scenario != "" }
	if s := r.doc.Model().Scenarios; len(s) != 1 || len(s[0].Set) != 1 || slices.ContainsFunc(r.runs.State().Problems, isOfScenario) {
		t.Errorf("the scenarios are %v, with %v", s, r.runs.State().Problems)
	}
}

func TestASweepSaysItsSizeAndMarksWhatCannotRun(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	r.menu("Sweep a value")
	r.Expect("Now 2. Tries 1, 2, 3, 4.", "4 combinations × 20 replications = 80 runs")
	r.Pick("Add a value", "Times…", "Tellers time mean")
	r.Enter("1 to 5000 by 1")
	r.Expect("The sweep needs 400,000 runs")
	r.Enter("soon")
	r.Expect("is not a time", "Mend the values of Tellers time mean.")
	r.Enter("0, 90s")
	r.Click("Run the sweep")
	r.await("4 of 8 combinations could not run")
}

func TestAStoppedSweepKeepsWhatIsFinished(t *testing.T) {
	r := rigOf(t, steadyBank(t))
	r.menu("Sweep a value")
	r.typeBeside("Tellers capacity", "2 to 3000")
	r.Click("Run the sweep")
	r.main.Until(func() bool { return r.Shows("of 59,980 runs") && !slices.Contains(r.Texts(), "0 of 59,980 runs") })
	r.Click("Stop")
	r.await("Stopped early")
	trials := r.project.Studies().Sweep.Outcome.Scenarios
	if trials[0].Result == nil || trials[len(trials)-1].Result != nil {
		t.Errorf("the first has %v and the last %v", trials[0].Result, trials[len(trials)-1].Result)
	}
}

// By Erlang C, 93% wait under 5 minutes at three tellers, and 35% at two.
func TestOneClickFindsTheCheapestStaffingAndAnotherAppliesIt(t *testing.T) {
	r := rigOf(t, steadyBank(t))
	r.menu("Search for the best")
	r.Click("Find the best")
	r.await("Best: Tellers capacity 3.")
	before := r.doc.Model()
	r.Click("Apply the best")
	r.expectValue("tellers.capacity", "3")
	if m := r.doc.Model(); m.Node("line").Target != nil || m.Node("tellers").Cost != nil {
		t.Error("the search has written its target or its cost into the model")
	}
	if r.Expect("The model has these values."); r.Shows("This study is out of date") {
		t.Error("applying the winner makes its own search stale")
	}
	if r.doc.Undo(); r.doc.Model() != before {
		t.Error("applying is more than one undo step")
	}

	r.typeBeside("Add a value", "1, 2")
	r.Click("Find the best")
	r.await("cannot be met")
	if r.Shows("Apply the best") {
		t.Error("there is a winner to apply")
	}
}

func TestASearchStartsFromTheModelsOneTarget(t *testing.T) {
	r := newRig(t)
	r.menu("Urgent care")
	r.settle()
	r.set("triage_queue.target", "10")
	r.settle()
	before := r.doc.Model()
	r.menu("Search for the best")
	r.Click("Find the best")
	r.await("Best: Triage capacity")
	if r.Expect("Within target (Triage queue)"); r.doc.Model() != before || r.Shows("out of date") {
		t.Error("the search has changed the model, or is stale at once")
	}
}

func TestTrustGivesTheoryAWarmupAndAPrecision(t *testing.T) {
	r := rigOf(t, steadyBank(t))
	r.menu("Check how far to trust")
	r.await("This run gives")
	r.Click("Theory")
	r.await("M/M/2")

	r.Click("Warm-up")
	r.Click("Suggest a warm-up")
	r.await("Use a warm-up of")
	r.Click("Use a warm-up of")
	if got, want := r.doc.Model().Run.Warmup, float64(r.project.Studies().Warmup.Outcome.Time); got != want || got == 0 {
		t.Errorf("the warm-up is %v, want %v", got, want)
	}

	r.Click("Precision")
	r.typeBeside("is known to within ±", "5%")
	r.Click("Run until precise")
	r.await("Time in system: ")
	r.Click("Use ")
	run := r.runs.State()
	f, _ := run.Result.Find("system.time_in_system")
	if run.Running || run.Result.Replications <= 20 || f.HalfWidth > 0.05*f.Mean {
		t.Errorf("running %v, with %v ± %v from %d", run.Running, f.Mean, f.HalfWidth, run.Result.Replications)
	}
	uitest.ExpectFiguresOf(t, r.doc.Model(), run.Result)
}

// studied returns a window with a saved comparison, sweep and search.
func studied(t *testing.T) (*rig, string) {
	r, path := saved(t, "bank.sluice")
	r.menu("Sweep a value")
	r.typeBeside("Tellers capacity", "2 to 6 by 2")
	r.Click("Run the sweep")
	if r.await("Time in system: from"); !r.project.Unsaved() {
		t.Error("a new sweep would be lost unasked")
	}
	r.menu("Compare scenarios")
	r.Pick("New scenario", "Tellers capacity")
	r.await("falls by")
	r.menu("Search for the best")
	r.Click("Find the best")
	r.await("Best: ")
	r.menu("Save")
	r.settle()
	return r, path
}

func TestStudiesComeBackWithTheirQuestionsAndGoStale(t *testing.T) {
	r, path := studied(t)
	r.menu("New")
	if kept := r.studies.Kept(); kept != nil {
		t.Errorf("a new project has %d studies", len(kept))
	}
	r.menu(path)
	r.settle()
	for _, page := range [][]string{
		{"Compare scenarios", "falls by", "instead of 2"},
		{"Search for the best", "Best: ", "Within target (Line)"},
		{"Sweep a value", "Time in system: from", "Tries 2, 4, 6."},
	} {
		r.menu(page[0])
		r.await(page[1])
		if r.Expect(page[2]); r.Shows("out of date") || r.project.Unsaved() {
			t.Errorf("%s is stale, or unsaved (%v)", page[0], r.project.Unsaved())
		}
	}
	r.set("people.every.mean", "3")
	r.Expect("This study is out of date")
	if r.doc.Undo(); r.Shows("This study is out of date") {
		t.Error("it is still stale after an undo")
	}
}

func TestStudiesAreInTheReportAndTheWorkbook(t *testing.T) {
	r, path := studied(t)
	r.set("people.every.mean", "3")
	report, workbook := filepath.Join(filepath.Dir(path), "r.html"), filepath.Join(filepath.Dir(path), "r.xlsx")
	r.menu("Export report…")
	r.Enter(report)
	r.await("The report is ready")
	r.Click("Close")
	page, err := os.ReadFile(report)
	must(t, err)
	for _, words := range []string{"Side by side", "All combinations", "The best and its nearest rivals", "Theory beside simulation", "This study is out of date"} {
		if !strings.Contains(string(page), words) {
			t.Errorf("the report lacks %q", words)
		}
	}

	r.menu("Results as Excel workbook…")
	book, err := excelize.OpenReader(strings.NewReader(r.exportTo(workbook)))
	must(t, err)
	want := []string{"Comparison", "Changes", "Comparison as shown", "Sweep", "Figures", "Sweep as shown", "Search", "Goal", "Best", "Search as shown", "Theory"}
	if sheets := book.GetSheetList(); !slices.Equal(sheets[len(sheets)-len(want):], want) {
		t.Errorf("the sheets are %v, want the last to be %v", sheets, want)
	}
	if warning, _ := book.GetCellValue("Sweep", "B2"); !strings.Contains(warning, "out of date") {
		t.Errorf("the stale sweep begins with %q", warning)
	}
	if rows, _ := book.GetRows("Theory"); len(rows) < 2 || !slices.Equal(rows[1][2:5], []string{"Throughput", "per minute", "M/M/2"}) || !strings.HasPrefix(rows[1][5], "0.3333") {
		t.Errorf("the theory is %q", rows)
	}
	must(t, book.Close())
}

func TestParametersAndScoresComeFirstInStudies(t *testing.T) {
	m := uitest.Bank(t)
	m.Parameters = []model.Parameter{{ID: "staff", Label: "Staff", Value: 2}}
	m.Scores = []model.Score{{ID: "wages", Label: "Wages", Value: "15 * staff"}}
	r := rigOf(t, uitest.With(t, m, "tellers.capacity", "staff"))
	r.menu("Compare scenarios")
	r.Pick("New scenario", "Staff")
	r.await("With “Staff = 3”")
	r.Pick("The main figures", "Wages")
	r.await("rises by 15")

	r.Pick("Add a change", "Tellers capacity")
	r.Expect("instead of staff = 2")
	notice := ""
	r.doc.OnNotice(func(text string) { notice = text })
	r.Click("Apply to model")
	if r.expectValue("tellers.capacity", "3"); !strings.Contains(notice, "did away with “staff”") {
		t.Errorf("the formula went with the notice %q", notice)
	}
}
