package charts_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/internal/palette"
)

var small = charts.Look{Width: 420, Height: 220}

// texts parses a chart's SVG and returns its text.
func texts(t *testing.T, c charts.Chart, l charts.Look) []string {
	t.Helper()
	var file bytes.Buffer
	if err := c.WriteSVG(&file, l); err != nil {
		t.Fatal(err)
	}
	if regexp.MustCompile(`NaN|Inf\b`).Match(file.Bytes()) {
		t.Errorf("%s has a value that is no number", c.Title())
	}
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(file.Bytes(), &svg); err != nil {
		t.Fatalf("%s: %v", c.Title(), err)
	}
	return svg.Texts
}

func pixels(img *image.RGBA, of color.NRGBA) int {
	return bytes.Count(img.Pix, []byte{of.R, of.G, of.B, of.A})
}

func TestEveryChartDrawsAtAnySize(t *testing.T) {
	for name, c := range cases(t) {
		for _, section := range c.sections() {
			if section.Lead == "" && len(section.Charts) == 0 {
				t.Errorf("%s: %s is blank", name, section.Title)
			}
			for _, chart := range section.Charts {
				if words := texts(t, chart, small); len(words) < 3 {
					t.Errorf("%s: %s shows only %q", name, chart.Title(), words)
				}
				for _, l := range []charts.Look{{}, {Width: 150, Height: 130}, {Width: 2000, Height: 30}} {
					texts(t, chart, l)
				}
			}
		}
	}
}

func TestABarIsAsLongAsItsShareInBothThemesAndAtAnyScale(t *testing.T) {
	o := run(t, line(1, model.Time{Value: 4}, model.Time{Value: 3}))
	chart := charts.Utilization(o.model, o.result).Charts[0]
	for scale, colours := range map[float64]*palette.Palette{1: palette.Light, 1.3: palette.Light, 2: palette.Dark} {
		img := chart.Image(charts.Look{Width: 1000, Height: 220, Scale: scale, Dark: colours.IsDark})
		if want := image.Rect(0, 0, int(1000*scale), int(220*scale)); img.Bounds() != want {
			t.Errorf("scale %v: got %v, want %v", scale, img.Bounds(), want)
		}
		busy, idle := float64(pixels(img, colours.Busy)), float64(pixels(img, colours.Idle))
		if share := busy / (busy + idle); !(share > 0.73 && share < 0.76) {
			t.Errorf("scale %v: a desk that is 74%% busy fills %.3f of its bar", scale, share)
		}
	}
}

func TestASmallPictureSaysWhatItLeavesOut(t *testing.T) {
	o := run(t, line(12, random(2), random(1)))
	chart := charts.Utilization(o.model, o.result).Charts[0]
	rows := func(words []string) int { return strings.Count(strings.Join(words, " "), "Desk (desk") }
	if words := texts(t, chart, small); rows(words) != 8 || !slices.Contains(words, "The top 8 of 12.") {
		t.Errorf("got %q", words)
	}
	if words := texts(t, chart, charts.Look{Width: 420, Height: chart.Height()}); rows(words) != 12 {
		t.Errorf("at its own height, got %q", words)
	}
}

func TestPicturesKeepLabelsAndFiguresWhole(t *testing.T) {
	o := run(t, awkward(t))
	words := texts(t, charts.Waiting(o.model, o.result).Charts[0], small)
	tables := charts.Tables(o.model, o.result)
	waits := tables[slices.IndexFunc(tables, func(t charts.Table) bool { return t.Title == "Waits" })].Rows[0]
	if waits[0] != "</script><b>x" || !slices.Contains(words, waits[0]) || !slices.Contains(words, waits[1]) {
		t.Errorf("%q lacks %q", words, waits[:2])
	}
}

func TestChartsOfData(t *testing.T) {
	schedule := model.Schedule{Steps: []model.Step{{Value: 0.1}, {At: 240, Value: 0.5}}, Repeat: new(480.0)}
	for want, chart := range map[string]charts.Chart{
		"density":        charts.FitHistogram([]float64{0, 1, 2}, []float64{0.7, 0.3}, []float64{0, 2}, []float64{0.9, 0.1}, model.Hour),
		"data, in hours": charts.QQ([]float64{1, 2}, []float64{1.1, 2.4}, model.Hour),
		"04:00":          charts.Rates(model.New(), schedule),
	} {
		if words := texts(t, chart, small); !slices.Contains(words, want) {
			t.Errorf("%q lacks %q", words, want)
		}
		var file bytes.Buffer
		if err := chart.WritePNG(&file, small); err != nil {
			t.Fatal(err)
		}
		if size := must(png.DecodeConfig(&file))(t); size.Width != small.Width {
			t.Errorf("%s is %d wide", chart.Title(), size.Width)
		}
	}
}

func TestEqualResultsGiveEqualReports(t *testing.T) {
	if first, second := run(t, awkward(t)).report(t), run(t, awkward(t)).report(t); first != second {
		t.Error("the reports differ")
	}
}

func TestTheReportOpensWithTheFindingAndKeepsLabelsAsText(t *testing.T) {
	o := run(t, ring())
	o.model.Nodes[2].Label = "</script><b>x"
	page := o.report(t)
	rest := page
	for _, part := range []string{"default-src &#39;none&#39;", `class="headline"`, "Deadlock among", "Still inside at the end", "<svg", "<figure", "<table", "Seed"} {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order", part)
		}
	}
	if strings.Contains(page, "<b>x") || !strings.Contains(page, "&lt;/script&gt;&lt;b&gt;x") {
		t.Error("the label is not escaped")
	}
}

func BenchmarkOverview(b *testing.B) {
	o := run(b, awkward(b))
	for b.Loop() {
		for _, chart := range charts.Overview(o.model, o.result).Charts {
			chart.Image(charts.Look{Width: 460, Height: 240, Scale: 2})
		}
	}
}
