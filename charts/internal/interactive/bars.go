package interactive

import (
	"math"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"sluice/internal/chart"
	"sluice/internal/palette"
)

func (d drawing) addBars(frame *charts.Line, bars *chart.Bars) {
	var names, texts []string
	for _, row := range bars.Rows {
		names, texts = append(names, row.Name), append(texts, row.Text)
	}
	left, right := d.nameAxis(names), d.nameAxis(texts)
	left.AxisLabel.Interval, right.AxisLabel.Interval = "0", "0" // Every row has its name.
	left.Inverse, right.Inverse = yes, yes
	right.AxisPointer = &opts.AxisPointer{Show: no}
	frame.YAxisList = []opts.YAxis{left, right}
	frame.XAxisList[0] = d.valueAxis(bars.Axis)
	scaled := bars.Axis.Label != ""
	frame.XAxisList[0].AxisLabel.Show, frame.XAxisList[0].SplitLine = opts.Bool(scaled), d.gridLines(scaled)
	frame.GridList[0].Right = "4"
	frame.Tooltip.AxisPointer = &opts.AxisPointer{Type: "shadow", Axis: "y"}
	for i := range bars.Keys {
		frame.MultiSeries = append(frame.MultiSeries, d.parts(bars, i), d.whiskers(bars, i))
	}
}

// parts is the series of one colour of the stack.
func (d drawing) parts(bars *chart.Bars, index int) charts.SingleSeries {
	key := bars.Keys[index]
	fill := key.Ink(d.colours)
	var data []opts.BarData
	for _, row := range bars.Rows {
		part := row.Parts[index]
		item := opts.BarData{Name: d.words(bars.TipOf(row, part)), Value: number(part.Value)}
		if part.Text != "" {
			item.Label = &opts.Label{
				Show: yes, Position: "insideLeft", Formatter: part.Text,
				Color: palette.Hex(chart.TextOn(fill)), FontSize: fontSize - 1, FontWeight: "bold",
			}
		}
		data = append(data, item)
	}
	return charts.SingleSeries{
		Type: "bar", Name: key.Name, Data: data, Stack: "row", BarMaxWidth: "22", BarCategoryGap: "28%",
		ItemStyle: &opts.ItemStyle{Color: palette.Hex(fill)},
	}
}

// whiskers draws the intervals of the bars that end in one colour, as pieces of
// one broken line. It has that colour's name, so that the legend hides both.
func (d drawing) whiskers(bars *chart.Bars, index int) charts.SingleSeries {
	data := []opts.LineData{}
	for i, row := range bars.Rows {
		if low, high, ok := row.Interval(bars.Axis); ok && lastPart(row) == index {
			at := float64(i)
			data = append(data, opts.LineData{Value: pair(low, at)}, opts.LineData{Value: pair(high, at)}, opts.LineData{Value: pair(math.NaN(), at)})
		}
	}
	return charts.SingleSeries{
		Type: "line", Name: bars.Keys[index].Name, Data: data, Color: palette.Hex(d.colours.Text), Symbol: "rect", SymbolSize: []float64{1.5, 9},
		LineStyle: &opts.LineStyle{Width: 1.5},
	}
}

// lastPart is the position of the part with which a bar ends.
func lastPart(row chart.Row) (last int) {
	for i, part := range row.Parts {
		if chart.Known(part.Value) && (part.Value != 0 || !chart.Known(row.Parts[last].Value)) {
			last = i
		}
	}
	return last
}
