package report

import (
	"fmt"
	"html/template"

	"sluice/internal/chart"
	"sluice/internal/palette"
	"sluice/internal/phrase"
	"sluice/internal/timeline"
)

// The timeline is drawn once, by the page itself: it takes its colours from the
// style sheet and its tips from titles, so it needs no script and few bytes.

// columns is the width of the viewBox of a row, in report.html.
const columns = 1000

type dutyChart struct {
	Caption string
	Ticks   []tick
	Rows    []dutyRow
	Legend  []dutyKey
	Values  chart.Table
}

type tick struct{ Percent, Text string }

type dutyKey struct{ Name, Duty string }

type dutyRow struct {
	Name    string
	First   bool
	Strokes []stroke
}

// stroke is all the bars of one duty in a row.
type stroke struct {
	dutyKey
	Path, Share string
}

func newDutyChart(t *timeline.Timeline) dutyChart {
	c := dutyChart{Caption: t.Caption(), Values: chart.Table{Title: "Timeline", Header: []string{"Share of this stretch"}}}
	for _, mark := range t.Ticks(8) {
		c.Ticks = append(c.Ticks, tick{fmt.Sprintf("%.1f", 100*mark.Share), mark.Text})
	}
	for _, d := range t.Legend {
		c.Legend = append(c.Legend, dutyKey{timeline.Name(d), string(d)})
		c.Values.Header = append(c.Values.Header, timeline.Name(d))
	}
	for i := range t.Rows {
		r := &t.Rows[i]
		row, cells := dutyRow{Name: r.Name, First: r.First}, []string{r.Name}
		bars, shares := t.Bars(r, columns), t.Shares(r)
		for at, d := range t.Legend {
			share := ""
			if shares[d] > 0 {
				share = phrase.Percent(shares[d])
			}
			if path := pathOf(bars, string(d)); path != "" {
				row.Strokes = append(row.Strokes, stroke{c.Legend[at], path, share})
			}
			cells = append(cells, share)
		}
		c.Rows, c.Values.Rows = append(c.Rows, row), append(c.Values.Rows, cells)
	}
	return c
}

func pathOf(bars []timeline.Bar, duty string) string {
	var path []byte
	pen := 0
	for _, bar := range bars {
		if string(bar.Duty) == duty {
			path, pen = fmt.Appendf(path, "m%d 0h%d", bar.Left-pen, bar.Right-bar.Left), bar.Right
		}
	}
	return string(path)
}

// dutyColours gives each duty's class its colours. Paper is always light.
func dutyColours(t *timeline.Timeline) template.CSS {
	rules := func(p *palette.Palette) (css []byte) {
		for _, d := range t.Legend {
			css = fmt.Appendf(css, "#timeline .%s{color:%s}", d, palette.Hex(p.Duty(d)))
		}
		return css
	}
	return template.CSS(fmt.Sprintf("%s\n@media screen and (prefers-color-scheme: dark){%s}", rules(palette.Light), rules(palette.Dark)))
}
