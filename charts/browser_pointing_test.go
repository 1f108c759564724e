//go:build browser

package charts_test

import (
	"fmt"
	"image/color"
	"reflect"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"sluice/charts/internal/report"
	"sluice/internal/chart"
	"sluice/internal/palette"
)

// sample is a small chart, with places on its axes that show its second value.
type sample struct {
	chart.Chart
	places [][2]float64
}

func busy(p *palette.Palette) color.NRGBA { return p.Busy }

func plotOf(title string, places [][2]float64, shapes ...chart.Shape) sample {
	plot := &chart.Plot{X: chart.Axis{Max: 6}, Y: chart.Axis{Max: 10}, Marks: []chart.Mark{{At: 3.5, Text: "mark", Shaded: true}}}
	for _, shape := range shapes {
		plot.Series = append(plot.Series, chart.Series{Key: chart.Key{Ink: busy}, Shape: shape, Width: 2, Points: []chart.Point{
			{X: 1, Y: 3, Spread: 1}, {X: 3, Y: 5, Spread: 1, Tip: chart.Tip{Heading: "second", Text: "5 ± 1"}}, {X: 5, Y: 4, Spread: 1},
		}})
	}
	return sample{chart.Chart{Title: title, Plot: plot}, places}
}

// samples has a chart of every body and shape, and fails if a body has none.
func samples(t *testing.T) []sample {
	t.Helper()
	near, along := [][2]float64{{3, 5}, {3.1, 5.3}}, [][2]float64{{3, 5}, {2.1, 5}, {3.9, 5}, {3.5, 9}}
	all := []sample{
		{chart.Chart{Title: "bars", Bars: &chart.Bars{Keys: []chart.Key{{Name: "a", Ink: busy}, {Name: "b", Ink: busy}}, Axis: chart.Axis{Max: 10}, Rows: []chart.Row{
			{Name: "first", Parts: []chart.Part{{Value: 3}, {}}, Spread: 1}, {Name: "second", Parts: []chart.Part{{}, {Value: 5, Tip: "5 ± 1"}}, Spread: 1},
		}}}, [][2]float64{{1, 1}, {6, 1}, {9, 1}}},
		{chart.Chart{Title: "grid", Grid: &chart.Grid{Columns: []string{"a", "b"}, Rows: []string{"c"}, Scale: chart.Axis{Max: 10}, Cells: []chart.Cell{
			{Value: 3, Text: "3"}, {Column: 1, Value: 5, Text: "5", Tip: chart.Tip{Heading: "second", Text: "5 ± 1"}},
		}}}, [][2]float64{{1, 0}}},
		plotOf("dots on a line", along, chart.Line, chart.Dots),
	}
	for shape := range chart.Shapes {
		places := along
		if (chart.Series{Shape: shape}).Scattered() {
			places = near
		}
		all = append(all, plotOf(fmt.Sprint("shape ", shape), places, shape))
	}
	for body := range reflect.TypeFor[chart.Chart]().Fields() {
		sampled := body.Type.Kind() != reflect.Pointer
		for _, s := range all {
			sampled = sampled || !reflect.ValueOf(s.Chart).FieldByIndex(body.Index).IsNil()
		}
		if !sampled {
			t.Fatalf("no sample is a chart of %s", body.Name)
		}
	}
	return all
}

func (b tab) openSamples() []sample {
	b.Helper()
	all, section := samples(b.T), chart.Section{}
	for _, s := range all {
		section.Charts = append(section.Charts, s.Chart)
	}
	var page strings.Builder
	if err := report.Write(&page, report.Page{Sections: []chart.Section{section}}); err != nil {
		b.Fatal(err)
	}
	b.open(page.String())
	return all
}

// instance is the script for a figure's ECharts object.
func instance(figure string) string {
	return "echarts.getInstanceByDom(" + figure + `.querySelector(".live"))`
}

// A gesture asks for the value at a place in the window.
type gesture func(x, y float64) chromedp.Action[chromedp.Void]

func hover(x, y float64) chromedp.Action[chromedp.Void] {
	return chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y)
}

// placeOf scrolls to a figure, puts its tip away, and finds a place on its axes in the window.
func (b tab) placeOf(figure string, place [2]float64) (x, y float64) {
	b.Helper()
	at := evaluate[[2]float64](b, fmt.Sprintf(`(chart => {
		chart.getDom().scrollIntoView({block: "center"});
		chart.dispatchAction({type: "hideTip"});
		chart.getDom().querySelector(".tip")?.remove();
		const box = chart.getDom().getBoundingClientRect(), [x, y] = chart.convertToPixel({xAxisIndex: 0, yAxisIndex: 0}, [%g, %g]);
		return [box.x + x, box.y + y];
	})(%s)`, place[0], place[1], instance(figure)))
	return at[0], at[1]
}

// ask makes a gesture at a place on a figure's axes, and waits for a tip with this text.
func (b tab) ask(figure string, g gesture, place [2]float64, want string) {
	b.Helper()
	b.do(g(b.placeOf(figure, place)))
	b.await(fmt.Sprintf(`(tip => tip?.checkVisibility({visibilityProperty: true}) && tip.textContent.includes(%q))(%s.querySelector(".tip")) /* at %v */`, want, figure, place))
}

func TestEverySortOfChartAnswersThePointerAndATap(t *testing.T) {
	b := newTab(t)
	for _, g := range []gesture{hover, chromedp.TapXY} {
		for _, s := range b.openSamples() {
			for _, place := range s.places {
				b.ask(figure(s.Title), g, place, "second5 ± 1")
			}
			if lines := evaluate[int](b, figure(s.Title)+`.querySelectorAll(".tip div").length`); lines != 1 {
				t.Errorf("%s: the tip has %d lines", s.Title, lines)
			}
		}
		b.usePhone()
	}
}

func TestEveryChartOfARunAndItsStudiesAnswersThePointer(t *testing.T) {
	b := newTab(t)
	for _, o := range []outcome{run(t, awkward(t)), studies(t)} {
		b.open(o.report(t))
		for i := range evaluate[int](b, `document.querySelectorAll("figure").length`) {
			nth := fmt.Sprintf(`document.querySelectorAll("figure")[%d]`, i)
			middle := evaluate[struct {
				Place   [2]float64 `json:"place"`
				Heading string     `json:"heading"`
			}](b, `(option => {
				const items = option.series.flatMap(s => s.data.map((d, row) => ({heading: d.name, place: Array.isArray(d.value) ? d.value.slice(0, 2) : [(option.xAxis[0].min + option.xAxis[0].max) / 2, row]})))
					.filter(d => d.heading?.includes("\n") && d.place[1] != null && d.place[1] != (option.yAxis[0].min ?? -1));
				const {heading, place} = items[items.length >> 1];
				return {heading: heading.split("\n")[0], place};
			})(`+instance(nth)+`.getOption())`)
			b.ask(nth, hover, middle.Place, middle.Heading)
		}
	}
}

func TestHidingASeriesHidesItsWhiskersAndBands(t *testing.T) {
	b := newTab(t)
	hide := func(title string, key int, selector string) (before, after int) {
		count := fmt.Sprintf(`[...%s.querySelectorAll(%q)].filter(p => p.getAttribute("d")).length`, figure(title), ".live "+selector)
		before = evaluate[int](b, count)
		evaluate[bool](b, fmt.Sprintf(`!%s.querySelectorAll("button")[%d].click()`, figure(title), key))
		return before, evaluate[int](b, count)
	}
	b.openSamples()
	if before, after := hide("bars", 1, fmt.Sprintf(`path[stroke=%q]`, palette.Hex(palette.Light.Text))); before != 2 || after != 1 {
		t.Errorf("%d whiskers became %d", before, after)
	}
	b.open(run(t, awkward(t)).report(t))
	if before, after := hide("Queue length", 0, `path[fill-opacity="0.16"]`); after != before-1 {
		t.Errorf("%d bands became %d", before, after)
	}
}

func TestABarOfALargeModelLeadsToItsNode(t *testing.T) {
	b := newTab(t)
	b.open(run(t, line(40, random(10), random(2))).report(t))
	bars := figure("Share of time busy")
	name := evaluate[string](b, bars+`.querySelectorAll("tbody th")[2].textContent`)
	b.do(chromedp.MouseClickXY(b.placeOf(bars, [2]float64{0.01, 2})))
	b.await(fmt.Sprintf(`document.querySelector("#settings tr:target th")?.textContent == %q`, name))
}
