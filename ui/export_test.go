//go:build cgo || ci

package ui

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sluice/charts"
	"sluice/ui/internal/files"
	"sluice/ui/internal/uitest"
)

func TestExports(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	for command, begins := range map[string]string{
		"Results as Excel workbook…":   "PK",
		"Results as CSV…":              "\uFEFFpath,name,",
		"Visit log as CSV…":            "\uFEFFreplication,entity,",
		"Visit log as Excel workbook…": "PK",
		"Diagram as PNG…":              "\x89PNG",
		"Diagram as SVG…":              "<svg",
		"Model as JSON…":               "{",
	} {
		r.menu(command)
		if content := r.exportTo(filepath.Join(t.TempDir(), "out")); len(content) < 200 || !strings.HasPrefix(content, begins) {
			t.Errorf("%s wrote %.40q", command, content)
		}
	}
}

func TestAChartIsExportedInTheFormatTyped(t *testing.T) {
	r, folder := rigOf(t, uitest.Bank(t)), t.TempDir()
	chart := charts.Utilization(r.doc.Model(), r.runs.State().Result).Charts[0]
	for name, mark := range map[string]string{"chart.png": "\x89PNG", "chart.SVG": "<svg"} {
		r.export.Chart(chart, files.PNG)
		if content := r.exportTo(filepath.Join(folder, name)); !strings.Contains(content, mark) {
			t.Errorf("%s holds %.40q", name, content)
		}
	}
}

func TestAnExportedChartIsNoTallerThanItNeeds(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	chart := charts.Utilization(r.doc.Model(), r.runs.State().Result).Charts[0]
	r.export.Chart(chart, files.PNG)
	size, err := png.DecodeConfig(strings.NewReader(r.exportTo(filepath.Join(t.TempDir(), "chart.png"))))
	if err != nil || size.Height > size.Width/4 {
		t.Errorf("one bar takes %d by %d pixels, error %v", size.Width, size.Height, err)
	}
}

func TestExportedPicturesAreTheSameInEitherTheme(t *testing.T) {
	r := rigOf(t, uitest.Bank(t))
	chart := charts.Utilization(r.doc.Model(), r.runs.State().Result).Charts[0]
	for _, format := range []files.PictureFormat{files.PNG, files.SVG} {
		for name, export := range map[string]func(){
			"chart": func() { r.export.Chart(chart, format) }, "diagram": func() { r.export.Diagram(format, false) },
		} {
			in := func(theme string) string {
				r.menu(theme)
				export()
				return r.exportTo(filepath.Join(t.TempDir(), name))
			}
			if in("Dark") != in("Light") {
				t.Errorf("%s%s follows the theme", name, format)
			}
		}
	}
}

// exportTo answers the file dialog, and returns what is then written.
func (r *rig) exportTo(typed string) string {
	var name string
	r.export.Notify = func(text string) { name = strings.TrimPrefix(text, "Exported ") }
	r.Enter(typed)
	r.main.Until(func() bool { return name != "" })
	content, err := os.ReadFile(filepath.Join(filepath.Dir(typed), name))
	if err != nil {
		r.TB.Fatal(err)
	}
	return string(content)
}

func TestTheReportIsOfTheModelAsItIsNow(t *testing.T) {
	r, path := rigOf(t, uitest.Bank(t)), filepath.Join(t.TempDir(), "my report.html")
	r.Click("Live results")
	r.set("run.replications", "17")
	r.Click("Export report")
	r.Enter(path)
	r.await("The report is ready")
	r.Click("Open in browser")
	page, err := os.ReadFile(path)
	must(t, err)
	if !strings.Contains(string(page), "17 replications") || len(r.browsed) != 1 || !strings.HasSuffix(r.browsed[0], "/my%20report.html") {
		t.Errorf("the browser got %q, or the report is of the old run", r.browsed)
	}
}

func TestAStoppedExportLeavesNoFile(t *testing.T) {
	r, folder := newRig(t), t.TempDir()
	r.Click("Live results")
	r.project.Begin(uitest.Endless(t))
	r.menu("Visit log as CSV…")
	r.Enter(filepath.Join(folder, "visits"))
	r.await("Running the model")
	notice := ""
	r.export.Notify = func(text string) { notice = text }
	r.Click("Stop")
	r.main.Until(func() bool { return strings.Contains(notice, "was not written") })
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
