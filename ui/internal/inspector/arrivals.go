package inspector

import (
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/phrase"
)

var patterns = func() (choices model.Choices[string]) {
	for _, name := range []string{"every", "rates", "counts", "times"} {
		f := model.NodeField(name)
		choices = append(choices, model.Choice[string]{Value: name, Label: f.Label, Help: f.Help})
	}
	return choices
}()

func patternOf(n model.Node) string {
	switch {
	case n.Times != nil:
		return "times"
	case n.Rates != nil:
		return "rates"
	case n.Counts != nil:
		return "counts"
	}
	return "every"
}

func arrivalsSection(nodes ref[model.Node]) object {
	pattern := part(nodes.fixed(), "pattern", patternOf, nodes.page.setPattern).named("Given as")
	var editor object
	switch chosen, _ := common(nodes, patternOf); chosen {
	case "every":
		editor = gapsEditor(nodes)
	case "times":
		if nodes.some(hasTable) {
			editor = tableEditor(nodes)
			break
		}
		editor = listEditor(field(nodes, "times", func(n *model.Node) *[]float64 { return &n.Times }),
			duration(nodes.page.unit(), model.FromZero))
	case "rates":
		rates := given(field(nodes, "rates", func(n *model.Node) **model.Schedule { return &n.Rates }))
		t := timetable{ref: rates, value: hourly(nodes.page.unit(), model.FromZero), heading: "Arrivals"}
		editor = column(fieldGap, t.summary(nil), t.peakInput())
	case "counts":
		editor = countsEditor(given(field(nodes, "counts", func(n *model.Node) **model.Counts { return &n.Counts })))
	}
	return section("Arriving", arrivalsFromData(nodes), line(choice(pattern, patterns)), editor)
}

// setPattern gives the arrivals another form, at about the same rate.
func (p *page) setPattern(n *model.Node, pattern string) {
	if pattern == patternOf(*n) {
		return
	}
	rate := positive(p.meanRate(n))
	block := p.lasting(hour)
	if p.unit() == model.Day {
		block = 1
	}
	gap := phrase.Rounded(1/rate, 4)
	n.Every, n.First, n.Times, n.Rates, n.Counts, n.With = nil, nil, nil, nil, nil, nil
	switch pattern {
	case "every":
		n.Every = &model.Time{Dist: model.Exponential, Mean: gap}
	case "times":
		n.Times = []float64{0, gap, 2 * gap}
	case "rates":
		n.Rates = &model.Schedule{Steps: []model.Step{{Value: rate}}}
	case "counts":
		n.Counts = &model.Counts{Block: block, Values: []float64{phrase.Rounded(rate*block, 4)}, Repeat: true}
	}
}

func (p *page) meanRate(n *model.Node) float64 {
	switch {
	case len(n.Times) > 0:
		return float64(len(n.Times)-1) / (slices.Max(n.Times) - slices.Min(n.Times))
	case n.Rates != nil:
		return n.Rates.Mean()
	case n.Counts != nil:
		return model.Time{Dist: model.Sequence, Values: n.Counts.Values}.Average() / n.Counts.Block
	}
	return 1 / p.estimated(orZero(n.Every)).Average()
}

func gapsEditor(nodes ref[model.Node]) object {
	every := as(field(nodes, "every", func(n *model.Node) **model.Time { return &n.Every }),
		orZero, func(p **model.Time, t model.Time) { *p = &t })
	first := field(nodes, "first", func(n *model.Node) **float64 { return &n.First })
	cells := []cell{input(first, optional(first.declaredAmount(), "after one gap"))}
	if every.all(func(t model.Time) bool { return t.Average() > 0 }) {
		n := hourly(nodes.page.unit(), model.AboveZero)
		cells = slices.Insert(cells, 0, input(meanRateOf(every, n.notation), n))
	}
	return column(fieldGap, timeEditor(every), line(cells...))
}

func countsEditor(counts ref[model.Counts]) object {
	block := field(counts, "block", func(c *model.Counts) *float64 { return &c.Block })
	even := field(counts, "even", func(c *model.Counts) *bool { return &c.Even })
	table := timetable{ref: as(counts, countsAsSchedule, countsFromSchedule), value: number(model.FromZero), heading: "Arrivals", block: &block}
	return column(fieldGap, table.summary(nil), table.peakInput(),
		line(input(block, block.declaredAmount())),
		check(even, even.help()))
}

func countsAsSchedule(c model.Counts) model.Schedule {
	s := model.Schedule{Steps: make([]model.Step, len(c.Values))}
	for i, v := range c.Values {
		s.Steps[i] = model.Step{At: float64(i) * c.Block, Value: v}
	}
	for position, text := range formulasIn(&c, "values") {
		i, _ := strconv.Atoi(position)
		fields.PutFormula(&s.Steps[i], "value", text)
	}
	if c.Repeat {
		s.Repeat = new(float64(len(c.Values)) * c.Block)
	}
	return s
}

func countsFromSchedule(c *model.Counts, s model.Schedule) {
	c.Values, c.Repeat = make([]float64, len(s.Steps)), s.Repeat != nil
	texts := map[string]string{}
	for i, step := range s.Steps {
		if c.Values[i] = step.Value; step.Formulas != (model.Formulas{}) {
			texts[strconv.Itoa(i)] = formulaOf(&step, "value")
		}
	}
	putFormulas(c, "values", texts)
}
