package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/fit"
	"sluice/internal/lists"
	"sluice/internal/table"
	"sluice/ui/internal/look"
)

// firstColumn is the likeliest one for the dialog's purpose, or nil if even that is about another node.
func (d *dialog) firstColumn() *table.Column {
	best := slices.MaxFunc(d.source.sheet.Likely(), func(a, b *table.Column) int { return cmp.Compare(d.suits(a), d.suits(b)) })
	if d.isAnothers(best) {
		return nil
	}
	return best
}

// suits puts first the right sort of column, then one that is not another node's, then one with the target's words.
func (d *dialog) suits(c *table.Column) float64 {
	score := 2*c.Closeness(d.owner) + c.Closeness(d.about)
	if !c.DatesOnly() && !isEnd(c) && c != d.request.Types && (d.usualUse(c) == fit.AsDurations) == d.timesOnly {
		score += 20
	}
	if d.usualUse(c) == fit.AsOrders {
		score += 25
	}
	if !d.isAnothers(c) {
		score += 10
	}
	if c.Mentions("wait", "queue") && !strings.Contains(strings.ToLower(d.about), "wait") {
		score-- // a wait is a result, and seldom a setting
	}
	return score
}

func isEnd(c *table.Column) bool {
	return c.HoldsMoments() && c.Mentions("end", "finish", "depart", "left", "done")
}

// isAnothers reports whether a heading names some other node better than the one whose time is wanted.
func (d *dialog) isAnothers(c *table.Column) bool {
	own := max(c.Closeness(d.owner), 0.49) // half of a name's words do name it
	return d.timesOnly && d.owner != "" && slices.ContainsFunc(d.doc.Model().Nodes, func(n model.Node) bool {
		return n.Time != nil && c.Closeness(n.Name()) > own
	})
}

// usualUse is what people mostly want from such a column.
func (d *dialog) usualUse(c *table.Column) fit.Use {
	isStart := c.Mentions("start", "begin", "seen") && d.ends(c) != nil && !d.arrivalsOnly
	switch {
	case !d.timesOnly && !isStart && !isEnd(c) && c.TimesOrders():
		return fit.AsOrders
	case !d.holdsMoments(c), isStart:
		return fit.AsDurations
	case d.timesOnly || c.DatesOnly():
		return fit.AsGaps
	}
	return fit.AsDaily
}

// holdsMoments takes a column that could be either for what the dialog was opened for.
func (d *dialog) holdsMoments(c *table.Column) bool {
	return c.HoldsMoments() || c.MayHoldMoments() && !d.timesOnly
}

// ends lists the columns in which durations from this one could end, the next first.
func (d *dialog) ends(c *table.Column) []*table.Column {
	var ends []*table.Column
	all := d.source.sheet.Columns
	at := slices.Index(all, c)
	for _, other := range slices.Concat(all[at+1:], all[:at]) {
		if other.Form == c.Form && other != d.request.Types {
			ends = append(ends, other)
		}
	}
	return ends
}

func (d *dialog) chooseColumn(c *table.Column) {
	d.request.Column, d.request.Options.SkipBad = c, false
	d.request.Options.Answers = maps.Clone(d.request.Options.Answers)
	delete(d.request.Options.Answers, table.Colon) // one column's 1:30 need not be another's
	d.request.Options.Unit = fit.UnitOf(c, d.doc.Model().TimeUnit)
	d.chooseUse(d.usualUse(c))
}

func (d *dialog) chooseUse(use fit.Use) {
	d.request.Use, d.request.End, d.request.Extras, d.target = use, nil, table.Extras{}, target{}
	if use == fit.AsOrders {
		d.request.Extras = d.request.Column.UsualExtras(typeNames(d.doc.Model()))
	}
	if ends := d.ends(d.request.Column); use == fit.AsDurations && d.request.Column.HoldsMoments() && ends != nil {
		d.request.End = ends[0]
	}
	d.analyse()
}

func (d *dialog) analyse() {
	d.request.Model, d.request.Replaces = d.doc.Model(), d.nodeID
	d.showPreview()
	d.showChoices()
	d.everyType = d.everyType && d.offersEveryType()
	d.showSource()
	if request := d.request; d.everyType {
		inBackground(d, "Fitting…", func() (*fit.ByType, error) { return fit.AnalyseByType(request) }, d.showTypes)
	} else {
		inBackground(d, "Fitting…", func() (*fit.Outcome, error) { return fit.Analyse(request) }, d.showOutcome)
	}
}

// showChoices offers only what applies to the chosen column.
func (d *dialog) showChoices() {
	c := d.request.Column
	usable := slices.DeleteFunc(slices.Clone(d.source.sheet.Columns), func(c *table.Column) bool { return !c.Usable() })
	row := look.TopRow(10,
		choice("Column", 180, usable, c, columnName, d.chooseColumn),
		choice("Use as", 200, d.uses(), d.request.Use, func(u fit.Use) string { return fit.Uses.Of(u).Label }, d.chooseUse))
	if ends := d.ends(c); d.request.Use == fit.AsDurations && ends != nil {
		if c.Form != table.Timestamps {
			ends = slices.Insert(ends, 0, nil)
		}
		row.Add(choice("Until", 180, ends, d.request.End, columnName, func(end *table.Column) {
			d.request.End = end
			d.analyse()
		}))
	}
	if c.Form == table.Numbers {
		units := []model.TimeUnit{model.Second, model.Minute, model.Hour, model.Day}
		name := func(u model.TimeUnit) string { return model.TimeUnits.Of(u).Label }
		row.Add(choice("Numbers are in", 110, units, d.request.Options.Unit, name, func(u model.TimeUnit) {
			d.request.Options.Unit = u
			d.analyse()
		}))
	}
	row.Add(look.Spacer())
	row.Add(d.targetChoice())
	fill(d.choices, row)
}

func (d *dialog) uses() []fit.Use {
	var uses []fit.Use
	for _, u := range fit.Uses {
		if u.Value == fit.AsOrders && len(d.request.Column.Beside()) == 0 {
			continue
		}
		if !d.timesOnly || u.Value == fit.AsDurations || u.Value == fit.AsGaps {
			uses = append(uses, u.Value)
		}
	}
	return uses
}

func (d *dialog) targetChoice() fyne.CanvasObject {
	targets := d.targets(d.request)
	at := max(0, slices.IndexFunc(targets, func(t target) bool { return t.label == d.target.label }))
	d.target = targets[at]
	labels := make([]string, len(targets))
	for i, t := range targets {
		labels[i] = t.label
		if i == at {
			labels[i] += d.whose()
		}
	}
	return labelled("Apply to", 280, labels, at, func(i int) {
		was := d.target
		if d.target = targets[i]; d.request.Types != nil && (was.perType || d.target.perType) {
			d.analyse() // the types' choices depend on the target
		}
	})
}

func columnName(c *table.Column) string {
	if c == nil {
		return "No end column"
	}
	return oneLine(c.Name)
}

func choice[T comparable](label string, width float32, items []T, chosen T, name func(T) string, choose func(T)) fyne.CanvasObject {
	return labelled(label, width, lists.Map(items, name), slices.Index(items, chosen), func(i int) { choose(items[i]) })
}

func labelled(label string, width float32, options []string, at int, choose func(int)) fyne.CanvasObject {
	list := look.NewSelect(options, choose)
	list.Index = at
	return look.Width(width, look.Column(3, look.Muted(label), list))
}
