package interactive

import (
	"math"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"sluice/internal/chart"
	"sluice/internal/palette"
)

const crossSymbol = "path://M0,1L1,0L4,3L7,0L8,1L5,4L8,7L7,8L4,5L1,8L0,7L3,4Z"

func (d drawing) addPlot(frame *charts.Line, plot *chart.Plot) {
	frame.XAxisList[0] = d.valueAxis(plot.X)
	frame.YAxisList[0] = opts.YAxis{
		Type: "value", Min: plot.Y.Min, Max: plot.Y.Max, Name: d.Isolate(plot.Y.Label), NameGap: 12,
		AxisLabel: axisLabel(d.colours.Muted), AxisLine: &opts.AxisLine{Show: no},
		SplitLine: d.gridLines(true),
	}
	// Marks have an axis of their own, so that they do not hold the scale when a series is hidden.
	frame.ExtendYAxis(opts.YAxis{Show: no, Min: 0, Max: 1, AxisLabel: &opts.AxisLabel{Show: no}})
	frame.GridList[0].Top = "12"
	if plot.Y.Label != "" {
		frame.GridList[0].Top = "28"
	}
	// Along a curve the pointer need only be above or below a value.
	frame.Trigger = "item"
	for _, s := range plot.Series {
		frame.MultiSeries = append(frame.MultiSeries, d.layers(s, plot)...)
		if !s.Scattered() {
			frame.Trigger = "axis"
		}
	}
	for i, m := range plot.Marks {
		frame.MultiSeries = append(frame.MultiSeries, d.mark(m, i, plot))
	}
}

// layers draws one series. They all have its name, so that the legend hides them together.
func (d drawing) layers(s chart.Series, plot *chart.Plot) []charts.SingleSeries {
	var data []opts.LineData
	for _, p := range s.Points {
		data = append(data, opts.LineData{Name: d.words(plot.TipOf(p)), Value: pair(p.X, p.Y)})
	}
	points := charts.SingleSeries{Name: s.Name, Color: palette.Hex(s.Ink(d.colours)), Data: data}
	switch s.Shape {
	case chart.Columns:
		points.Type, points.BarWidth = "bar", "88%"
	case chart.Dots:
		points.Type, points.SymbolSize = "scatter", 8
	case chart.Crosses:
		points.Type, points.SymbolSize, points.Symbol = "scatter", 10, crossSymbol
	case chart.Rings:
		points.Type, points.SymbolSize = "scatter", 15
		points.ItemStyle = &opts.ItemStyle{Color: "transparent", BorderColor: points.Color, BorderWidth: 2.5, Opacity: opts.Float(1)}
	case chart.Line, chart.Steps:
		points.Type, points.Symbol, points.ShowSymbol, points.LineStyle = "line", "circle", no, invisible()
		return append(outlines(s, plot.Y, points), points)
	}
	return []charts.SingleSeries{points}
}

// outlines draws a band as the area of a line that runs along its top and back
// along its bottom.
func outlines(s chart.Series, y chart.Axis, like charts.SingleSeries) []charts.SingleSeries {
	var lines, bands [][]number
	for _, stretch := range s.Stretches(y) {
		lines, bands = appendBroken(lines, stretch.Line), appendBroken(bands, stretch.Band)
	}
	like.Symbol = "none"
	band, line := like, like
	band.Data, band.AreaStyle = bands, &opts.AreaStyle{Opacity: opts.Float(0.16)}
	line.Data, line.LineStyle = lines, &opts.LineStyle{Width: 1.75}
	if s.Dashed {
		line.LineStyle = &opts.LineStyle{Width: 1.25, Type: "dashed"}
	}
	return []charts.SingleSeries{band, line}
}

func appendBroken(data [][]number, vertices []chart.Vertex) [][]number {
	for _, v := range vertices {
		data = append(data, pair(v.X, v.Y))
	}
	return append(data, pair(math.NaN(), math.NaN()))
}

func invisible() *opts.LineStyle { return &opts.LineStyle{Opacity: opts.Float(0)} }

// mark draws the index-th mark. Each label hangs a line lower, so none covers another.
func (d drawing) mark(m chart.Mark, index int, plot *chart.Plot) charts.SingleSeries {
	const firstLabel, labelDrop = 0.96, 0.09
	at := plot.X.Clamp(m.At)
	series := charts.SingleSeries{
		Type: "line", YAxisIndex: 1, Color: palette.Hex(d.colours.Muted), Symbol: "circle", SymbolSize: 0.01,
		Label:     &opts.Label{Show: yes, Position: "right", Formatter: "{b}", Color: palette.Hex(d.colours.Text), FontSize: fontSize},
		LineStyle: &opts.LineStyle{Width: 1.25, Type: "dashed"},
	}
	from, to := pair(at, 0), pair(at, firstLabel-labelDrop*float64(index))
	switch {
	case m.Level:
		from, to, series.YAxisIndex = pair(plot.X.Max, m.At), pair(plot.X.Min, m.At), 0
		series.Label.Position, series.Label.Align = "top", "left"
	case plot.X.Share(at) > 0.75:
		series.Label.Position = "left"
	}
	series.Data = []opts.LineData{{Value: from, Symbol: "none"}, {Name: m.Text, Value: to}}
	if m.Shaded {
		series.MarkAreas = &opts.MarkAreas{
			Data:          []any{[]opts.MarkAreaData{{XAxis: plot.X.Min}, {XAxis: at}}},
			MarkAreaStyle: opts.MarkAreaStyle{ItemStyle: &opts.ItemStyle{Color: palette.Hex(d.colours.Muted), Opacity: opts.Float(0.1)}},
		}
	}
	return series
}
