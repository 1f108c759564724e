// Package interactive turns the description of a chart into options for ECharts.
//
// It builds them with go-echarts and never calls that library's renderers,
// which would let a label become markup or code. For the same reason no label
// of the user's goes into a formatter: the words of a tooltip travel as the
// name of a data item, and the report's script shows them as text.
package interactive

import (
	"encoding/json"
	"fmt"
	"image/color"
	"strconv"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"sluice/internal/chart"
	"sluice/internal/label"
	"sluice/internal/palette"
	"sluice/internal/typeface"
)

// Description is what the report's script needs to draw one chart.
type Description struct {
	Light  json.RawMessage `json:"light"` // the options in each theme
	Dark   json.RawMessage `json:"dark"`
	Wide   layout          `json:"wide"`
	Narrow layout          `json:"narrow"` // for a phone
	YTicks []tick          `json:"yTicks"` // null: ECharts chooses
}

// layout is what depends on the width of the page.
type layout struct {
	Height     float64 `json:"height"`
	XTicks     []tick  `json:"xTicks"`
	NamesAbove bool    `json:"namesAbove"` // each bar has its name over it, and not beside it
}

type tick struct {
	At   float64 `json:"at"`
	Text string  `json:"text"`
}

const (
	fontSize   = 12
	widestName = 170
	roomAbove  = 14 // for a name over a bar
)

var yes, no = opts.Bool(true), opts.Bool(false)

// Describe gives the options that draw a chart at a height.
func Describe(c chart.Chart, height float64, labels typeface.Isolator) (Description, error) {
	d := Description{Wide: layout{Height: height}, Narrow: layout{Height: height}}
	switch {
	case c.Bars != nil:
		d.Wide.XTicks = ticks(c.Bars.Axis, 5)
		d.Narrow = layout{Height: height + roomAbove*float64(len(c.Bars.Rows)+1), XTicks: ticks(c.Bars.Axis, 4), NamesAbove: true}
	case c.Plot != nil:
		d.Wide.XTicks, d.Narrow.XTicks, d.YTicks = ticks(c.Plot.X, 8), ticks(c.Plot.X, 5), ticks(c.Plot.Y, 6)
	}
	var err error
	if d.Light, err = (drawing{palette.Light, labels}).options(c); err != nil {
		return d, err
	}
	d.Dark, err = drawing{palette.Dark, labels}.options(c)
	return d, err
}

// drawing makes the options in one theme.
type drawing struct {
	colours *palette.Palette
	typeface.Isolator
}

func (d drawing) options(c chart.Chart) (json.RawMessage, error) {
	// Every chart here has two axes, so one sort of go-echarts chart can carry all their series.
	frame := charts.NewLine()
	frame.Animation = no
	frame.Legend = opts.Legend{Show: no} // The page has the legend.
	frame.Tooltip = opts.Tooltip{Show: yes, Trigger: "axis", BorderColor: palette.Hex(d.colours.Border), BackgroundColor: palette.Hex(d.colours.Surface)}
	frame.GridList = []opts.Grid{{Left: "4", Right: "20", Top: "4", Bottom: "4", ContainLabel: yes}}
	switch {
	case c.Bars != nil:
		d.addBars(frame, c.Bars)
	case c.Plot != nil:
		d.addPlot(frame, c.Plot)
	case c.Grid != nil:
		d.addGrid(frame, c.Grid)
	}
	if frame.XAxisList[0].Name != "" {
		frame.GridList[0].Bottom = "24"
	}
	options, err := json.Marshal(frame.JSON())
	if err != nil {
		return nil, fmt.Errorf("chart %q: %w", c.Title, err)
	}
	return options, nil
}

func ticks(a chart.Axis, most int) []tick {
	var list []tick
	for _, t := range a.Ticks(most) {
		list = append(list, tick(t))
	}
	return list
}

func (d drawing) valueAxis(a chart.Axis) opts.XAxis {
	return opts.XAxis{
		Type: "value", Min: a.Min, Max: a.Max, Name: d.Isolate(a.Label), NameLocation: "middle", NameGap: 28,
		AxisLabel: axisLabel(d.colours.Muted), AxisTick: &opts.AxisTick{Show: no}, SplitLine: d.gridLines(false),
		AxisLine: &opts.AxisLine{OnZero: no, LineStyle: &opts.LineStyle{Color: palette.Hex(d.colours.Border)}},
	}
}

func (d drawing) nameAxis(names []string) opts.YAxis {
	return opts.YAxis{Type: "category", Data: d.categories(names), AxisLabel: axisLabel(d.colours.Text), AxisLine: &opts.AxisLine{Show: no}}
}

func (d drawing) categories(names []string) []string {
	short := label.FitAll(names, typeface.Style{Size: fontSize}, widestName)
	for i, name := range short {
		short[i] = d.Isolate(name)
	}
	return short
}

func (d drawing) gridLines(shown bool) *opts.SplitLine {
	return &opts.SplitLine{Show: opts.Bool(shown), LineStyle: &opts.LineStyle{Color: palette.Hex(d.colours.Line)}}
}

func axisLabel(c color.NRGBA) *opts.AxisLabel {
	return &opts.AxisLabel{Show: yes, Color: palette.Hex(c), FontSize: fontSize, HideOverlap: yes}
}

// number is a value in JSON: null if it is unknown, and with no more digits than a screen can show.
type number float64

func (n number) MarshalJSON() ([]byte, error) {
	if !chart.Known(float64(n)) {
		return []byte("null"), nil
	}
	return strconv.AppendFloat(nil, float64(n), 'g', 7, 64), nil
}

func pair(x, y float64) []number { return []number{number(x), number(y)} }

// words packs a tip into the name of a data item.
func (d drawing) words(t chart.Tip) string {
	if t.Text == "" {
		return ""
	}
	return d.Isolate(t.Heading) + "\n" + d.Isolate(t.Text)
}
