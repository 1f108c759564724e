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

	"sluice/charts/internal/chart"
	"sluice/internal/palette"
)

// Description is what the report's script needs to draw one chart.
type Description struct {
	Option json.RawMessage `json:"option"`
	XTicks []tick          `json:"xTicks"` // null: ECharts chooses
	YTicks []tick          `json:"yTicks"`
}

type tick struct {
	At   float64 `json:"at"`
	Text string  `json:"text"`
}

const (
	fontSize    = 12
	longestName = 26
)

var (
	colours = palette.Light
	yes, no = opts.Bool(true), opts.Bool(false)
)

// Describe gives the options that draw a chart.
func Describe(c chart.Chart) (Description, error) {
	// Every chart here has two axes, so one sort of go-echarts chart can carry all their series.
	frame := charts.NewLine()
	frame.Animation = no
	frame.Legend = opts.Legend{Show: no} // The page has the legend, whose buttons drive this one.
	frame.Tooltip = opts.Tooltip{Show: yes, Trigger: "axis", BorderColor: palette.Hex(colours.Line)}
	frame.GridList = []opts.Grid{{Left: "4", Right: "20", Top: "4", Bottom: "4", ContainLabel: yes}}
	var d Description
	switch {
	case c.Bars != nil:
		addBars(frame, c.Bars)
		d.XTicks = ticks(c.Bars.Axis, 5)
	case c.Plot != nil:
		addPlot(frame, c.Plot)
		d.XTicks, d.YTicks = ticks(c.Plot.X, 8), ticks(c.Plot.Y, 6)
	case c.Grid != nil:
		addGrid(frame, c.Grid)
	}
	if frame.XAxisList[0].Name != "" {
		frame.GridList[0].Bottom = "24"
	}
	var err error
	if d.Option, err = json.Marshal(frame.JSON()); err != nil {
		return d, fmt.Errorf("chart %q: %w", c.Title, err)
	}
	return d, nil
}

func ticks(a chart.Axis, most int) []tick {
	var list []tick
	for _, t := range a.Ticks(most) {
		list = append(list, tick(t))
	}
	return list
}

func valueAxis(a chart.Axis) opts.XAxis {
	return opts.XAxis{
		Type: "value", Min: a.Min, Max: a.Max, Name: a.Label, NameLocation: "middle", NameGap: 28,
		AxisLabel: axisLabel(colours.Muted), AxisTick: &opts.AxisTick{Show: no}, SplitLine: gridLines(false),
		AxisLine: &opts.AxisLine{OnZero: no, LineStyle: &opts.LineStyle{Color: palette.Hex(colours.Border)}},
	}
}

func nameAxis(names []string) opts.YAxis {
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = chart.Shorten(name, longestName)
	}
	label := axisLabel(colours.Text)
	label.Width, label.Overflow = 190, "truncate"
	return opts.YAxis{Type: "category", Data: short, AxisLabel: label, AxisLine: &opts.AxisLine{Show: no}}
}

func gridLines(shown bool) *opts.SplitLine {
	return &opts.SplitLine{Show: opts.Bool(shown), LineStyle: &opts.LineStyle{Color: palette.Hex(colours.Line)}}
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
func words(t chart.Tip) string {
	if t.Text == "" {
		return ""
	}
	return t.Heading + "\n" + t.Text
}
