package interactive

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"sluice/internal/chart"
	"sluice/internal/palette"
)

// mostLabelled is the most columns, or rows, whose cells have room for text.
const mostLabelled = 12

func (d drawing) addGrid(frame *charts.Line, grid *chart.Grid) {
	x := d.valueAxis(chart.Axis{Label: grid.XLabel})
	x.Type, x.Data, x.Min, x.Max, x.AxisLine.Show = "category", d.categories(grid.Columns), nil, nil, no
	frame.XAxisList[0], frame.YAxisList[0] = x, d.nameAxis(grid.Rows)
	frame.YAxisList[0].Name, frame.YAxisList[0].NameGap = d.Isolate(grid.YLabel), 12
	frame.GridList[0].Top = "28"
	frame.Trigger = "item"
	// ECharts wants a visual map with every heat map, though each cell has its own colour.
	frame.VisualMapList = []opts.VisualMap{{Show: no, InRange: &opts.VisualMapInRange{Symbol: "rect"}}}
	labelled := max(len(grid.Columns), len(grid.Rows)) <= mostLabelled
	var data []opts.BarData // HeatMapData has no style of its own
	for _, cell := range grid.Cells {
		fill := grid.Fill(cell, d.colours)
		item := opts.BarData{
			Name: d.words(grid.TipOf(cell)), Value: []int{cell.Column, cell.Row, 0},
			ItemStyle: &opts.ItemStyle{Color: palette.Hex(fill), BorderColor: palette.Hex(d.colours.Surface), BorderWidth: 1},
		}
		if labelled {
			item.Label = &opts.Label{Show: yes, Formatter: cell.Text, Color: palette.Hex(chart.TextOn(fill)), FontSize: fontSize - 1}
		}
		data = append(data, item)
	}
	frame.MultiSeries = append(frame.MultiSeries, charts.SingleSeries{Type: "heatmap", Data: data})
}
