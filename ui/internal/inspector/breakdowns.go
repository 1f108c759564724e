package inspector

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/limit"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

func breakdownsFold(nodes ref[model.Node]) object {
	p, r := nodes.page, field(nodes, "breakdowns", func(n *model.Node) **model.Breakdowns { return &n.Breakdowns })
	if nodes.some(isUnlimited) && !r.some(isSet) {
		return nil
	}
	brief := summary(r, unlessZero(func(b *model.Breakdowns) string {
		switch first := append(b.Causes(), model.Breakdowns{})[0]; {
		case len(b.Causes()) != 1:
			return phrase.Count(len(b.Causes()), "cause", "causes")
		case first.Clock == model.ServicesClock:
			return "after so many services"
		default:
			return "after " + p.briefly(&first.Up)
		}
	}))
	return p.fold(r.key, r.name, brief, func() object {
		lines := []object{enabler(r, "Breaks down", p.usualFailure)}
		if !r.some(isSet) {
			return lines[0]
		}
		causes := as(where(r, isSet), func(b *model.Breakdowns) []model.Breakdowns { return slices.Clone(b.Causes()) }, setCauses)
		most := len(slices.MaxFunc(causes.values, func(a, b []model.Breakdowns) int { return len(a) - len(b) }))
		if most > 1 {
			lines = append(lines, gist(summary(nodes, func(n model.Node) string { return availability(&n, n.Breakdowns.Causes()...) })))
		}
		for i := range most {
			lines = append(lines, causeEditor(nodes, causes, i, most > 1))
		}
		return column(margin, append(lines, causeAdder(causes, most))...)
	})
}

// setCauses writes one cause without a list, as the first project format has it.
func setCauses(b **model.Breakdowns, causes []model.Breakdowns) {
	switch len(causes) {
	case 0:
		*b = nil
	case 1:
		*b = &causes[0]
	default:
		*b = &model.Breakdowns{List: causes}
	}
}

func (p *page) usualFailure() model.Breakdowns {
	return model.Breakdowns{
		Up:     model.Time{Dist: model.Exponential, Mean: phrase.Rounded(p.lasting(4*hour), 3)},
		Repair: model.Time{Dist: model.Exponential, Mean: phrase.Rounded(p.lasting(hour/4), 3)},
	}
}

func (p *page) usualMaintenance() model.Breakdowns {
	return model.Breakdowns{
		Label: "Maintenance", FinishFirst: true,
		Up: model.Time{Value: phrase.Rounded(p.lasting(6*hour), 3)}, Repair: model.Time{Value: phrase.Rounded(p.lasting(hour/2), 3)},
	}
}

func causeAdder(causes ref[[]model.Breakdowns], most int) object {
	adding := func(label string, usual func() model.Breakdowns) *fyne.MenuItem {
		return fyne.NewMenuItem(label, func() { causes.edit(func(list *[]model.Breakdowns) { *list = append(*list, usual()) }) })
	}
	add := causes.page.form.Menu(causes.key+"/add", "Add a cause",
		adding("Another failure", causes.page.usualFailure), adding("Planned maintenance", causes.page.usualMaintenance))
	add.SetEnabled(most < limit.Causes)
	return row(0, add)
}

func causeEditor(nodes ref[model.Node], causes ref[[]model.Breakdowns], i int, several bool) object {
	p, cause := causes.page, item(causes, i)
	if i == 0 { // Its controls and its paths stay as they are when others come and go.
		cause.key, cause.path = causes.key, causes.path
	}
	var heading object
	if label := field(cause.fixed(), "label", func(b *model.Breakdowns) *string { return &b.Label }); several || label.first() != "" {
		name := prose(1)
		name.Placeholder = notation.CauseName(model.Breakdowns{}, i)
		remove := p.form.Icon(fmt.Sprint(causes.key, "/", i, "/remove"), theme.CancelIcon(), "Remove this cause", func() {
			causes.edit(func(list *[]model.Breakdowns) { *list = withoutItem(*list, i) })
		})
		heading = column(fieldGap, look.Divider(), row(4, look.Stretch(1, entry(label.named("Name of the cause"), name).control), remove))
	}
	up := field(cause, "up", func(b *model.Breakdowns) *model.Time { return &b.Up })
	repair := field(cause, "repair", func(b *model.Breakdowns) *model.Time { return &b.Repair })
	clock := line(choice(clockOf(nodes, cause), model.Clocks))
	working := section("Time between failures", fromData(up), timeEditor(up), clock)
	if cause.some(countsServices) {
		working = section("Services between stops", nil, drawEditor(up.named("Services between stops"), notation.Number{Range: fields.FromZero}), clock)
	}
	own := summary(where(nodes, func(n model.Node) bool { return i < len(n.Breakdowns.Causes()) }),
		func(n model.Node) string { return availability(&n, n.Breakdowns.Causes()[i]) })
	available := gist(own)
	if several && available != nil {
		available = hint("By this cause alone: " + midSentence(own))
	}
	return column(fieldGap, heading, working, section("Time to repair", fromData(repair), timeEditor(repair)), available, causeExtras(nodes, cause))
}

func countsServices(b model.Breakdowns) bool { return b.Clock == model.ServicesClock }

// clockOf turns a time into about as many services as fit in it, and back.
func clockOf(nodes ref[model.Node], cause ref[model.Breakdowns]) ref[model.Clock] {
	return part(cause, "clock", func(b model.Breakdowns) model.Clock { return b.Clock }, func(b *model.Breakdowns, clock model.Clock) {
		before, service := *b, positive(nodes.page.estimated(orZero(nodes.first().Time)).Average())
		switch b.Clock = clock; {
		case countsServices(before) == countsServices(*b):
		case countsServices(*b):
			b.Up = model.Time{Value: max(1, math.Round(positive(b.Up.Average())/service))}
		default:
			b.Up = model.Time{Dist: model.Exponential, Mean: phrase.Rounded(positive(b.Up.Average())*service, 3)}
		}
	})
}

// causeExtras is a quiet link until one of them is in use.
func causeExtras(nodes ref[model.Node], cause ref[model.Breakdowns]) object {
	p, key := cause.page, cause.key+"/more"
	if cause.some(func(b model.Breakdowns) bool { return b.Each || b.FinishFirst || b.Needs != nil }) {
		p.panel.unfolded[key] = true
	}
	if !p.panel.unfolded[key] {
		return row(0, p.form.Button(key, look.SmallLink, "Repair crew and more", func() {
			p.panel.unfolded[key] = true
			p.form.Rebuild()
		}))
	}
	each := field(cause, "each", func(b *model.Breakdowns) *bool { return &b.Each })
	finish := field(cause, "finish_first", func(b *model.Breakdowns) *bool { return &b.FinishFirst })
	crew := field(cause, "needs", func(b *model.Breakdowns) *[]model.Need { return &b.Needs })
	lines := needEditors(crew, true)
	if lines == nil {
		lines = []object{hint("Nobody: the repair begins at once. Add a fitter, and it waits until one is free.")}
	}
	var alone object
	if each.some(itself) || nodes.some(func(n model.Node) bool { return n.Places().Most() > 1 }) {
		alone = check(each, each.help())
	}
	return column(fieldGap, section(crew.name, needAdder(crew, true), lines...), check(finish, finish.help()), alone)
}

// availability words the share of time that some causes leave a Process working.
// No clock runs during a repair, so their ratios of repair to working time add up.
func availability(n *model.Node, causes ...model.Breakdowns) string {
	var ratio float64
	var terms []string
	for _, b := range causes {
		up := b.Up.Average()
		if countsServices(b) {
			if up *= orZero(n.Time).Average(); !b.Each {
				up /= n.Places().Most()
			}
		}
		if ratio += b.Repair.Average() / up; model.Clocks.Of(b.Clock).Value != model.CalendarClock {
			terms = append(terms, "if always busy")
		}
		if b.Needs != nil {
			terms = append(terms, "if the crew is free")
		}
	}
	if len(causes) == 0 || math.IsNaN(ratio) || math.IsInf(ratio, 0) {
		return ""
	}
	slices.Sort(terms)
	share := phrase.Digits(100/(1+ratio), 3)
	if share == "100" && ratio > 0 {
		share = "over 99.9"
	}
	return strings.TrimSuffix("Available "+share+"% of the time, "+strings.Join(slices.Compact(terms), " and "), ", ")
}
