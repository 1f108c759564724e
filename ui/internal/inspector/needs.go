package inspector

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/skills"
	"sluice/internal/trait"
	"sluice/ui/internal/look"
)

// needWidth is that of the box for a number of units.
const needWidth = 44

func needsSection(nodes ref[model.Node]) object {
	needs := field(nodes, "needs", func(n *model.Node) *[]model.Need { return &n.Needs })
	lines := needEditors(needs, false)
	if lines == nil {
		lines = append(lines, hint(needs.help()+", such as staff or tools"))
	}
	if nodes.single() {
		lines = append(lines, nodes.page.fewServersNote(nodes.first().ID))
	}
	return section(needs.name, row(0, nodes.page.skillsLink(), needAdder(needs, false)), append(lines, waitingCheck(nodes))...)
}

// needEditors has one for each first choice among the selected things' needs.
func needEditors(needs ref[[]model.Need], ofRepair bool) (lines []object) {
	var seen []string
	for _, need := range slices.Concat(needs.values...) {
		if first := firstChoice(need); !slices.Contains(seen, first) {
			seen, lines = append(seen, first), append(lines, needEditor(needs, first, ofRepair))
		}
	}
	return lines
}

func firstChoice(need model.Need) string {
	if options := need.Options(); len(options) > 0 {
		return options[0]
	}
	return ""
}

func findNeed(needs []model.Need, resource string) int {
	return slices.IndexFunc(needs, func(need model.Need) bool { return need.Names(resource) })
}

func needing(resource string) func([]model.Need) bool {
	return func(needs []model.Need) bool { return findNeed(needs, resource) >= 0 }
}

func needAdder(needs ref[[]model.Need], ofRepair bool) object {
	doc := needs.page.doc
	add := func(resource string) {
		needs.edit(func(needs *[]model.Need) {
			if !needing(resource)(*needs) {
				*needs = append(*needs, model.Need{Resource: resource, Units: 1})
			}
		})
	}
	var items []*fyne.MenuItem
	for _, r := range needs.page.model.Resources {
		if !needs.all(needing(r.ID)) {
			items = append(items, fyne.NewMenuItem(r.Name(), func() { add(r.ID) }))
		}
	}
	items = append(items, fyne.NewMenuItem("New resource", func() {
		doc.AddResource()
		add(doc.Selection().Resource)
	}))
	if !ofRepair {
		items = append(items, fyne.NewMenuItem("New stock, which is used up", func() { doc.Do(edit.AddStock(doc.Selection().Nodes...)) }),
			fyne.NewMenuItem("New vehicle, which carries them", func() { doc.Do(edit.AddVehicle(doc.Selection().Nodes...)) }))
	}
	return needs.page.form.Menu(needs.key+"/add", "Add", items...)
}

func needEditor(needs ref[[]model.Need], resource string, ofRepair bool) object {
	name, key := needs.page.model.NameOf(resource), needs.key+"/"+resource
	isOwn := func(need model.Need) bool { return firstChoice(need) == resource }
	need := part(where(needs, func(needs []model.Need) bool { return slices.ContainsFunc(needs, isOwn) }), fmt.Sprint(slices.IndexFunc(needs.first(), isOwn)),
		func(needs []model.Need) model.Need { return needs[slices.IndexFunc(needs, isOwn)] },
		func(needs *[]model.Need, need model.Need) { (*needs)[slices.IndexFunc(*needs, isOwn)] = need })
	need.key = key
	var units cell
	var until, extras object
	if r := needs.page.model.Resource(resource); r != nil && r.Stock != nil {
		units, until = amountEntry(need, name), look.Muted("Used up")
	} else {
		units = entry(field(need, "units", func(n *model.Need) *int { return &n.Units }).named("Units of "+name), count[int](model.MaxCount))
		if extras = needExtras(needs, need, ofRepair); !ofRepair {
			until = untilEditor(field(need, "until", func(n *model.Need) *string { return &n.Until }))
		}
	}
	label := "×  " + name
	if len(need.values) < len(needs.values) {
		label += fmt.Sprintf(" (in %d of %d)", len(need.values), len(needs.values))
	}
	remove := needs.page.form.Icon(key+"/remove", theme.CancelIcon(), "No longer need "+name, func() {
		needs.edit(func(needs *[]model.Need) {
			if at := slices.IndexFunc(*needs, isOwn); at >= 0 {
				skills.SetOptions(&(*needs)[at], skills.Ranked((*needs)[at].Options(), resource, 0))
				*needs = skills.Tidied(*needs)
			}
		})
	})
	width := float32(needWidth)
	if len(amountOf(need.first())) > len("9999") {
		width = 120
	}
	units.control = look.Row(fieldGap, look.Width(width, units.control),
		look.Stretch(1, needs.page.jump(key, look.Label(label).Truncated(), canvas.Selection{Resource: resource})), remove)
	return column(2, line(units), standIns(need), until, extras)
}

// untilEditor is a quiet line until a need is kept beyond its own service.
func untilEditor(until ref[string]) object {
	if until.all(func(id string) bool { return id == "" }) && !until.page.panel.unfolded[until.key] {
		return look.Row(4, look.Muted("Freed when service ends"), look.Spacer(), until.page.form.Button(until.key+"/keep", look.SmallLink, "Keep longer", func() {
			until.page.panel.unfolded[until.key] = true
			until.page.form.Rebuild()
		}))
	}
	choices := model.Choices[string]{{Label: "Service here ends"}}
	for _, n := range until.page.model.Nodes {
		if !trait.Of(n.Kind).Admits {
			choices = append(choices, model.Choice[string]{Value: n.ID, Label: "The entity leaves " + n.Name()})
		}
	}
	return line(choice(until, choices))
}

// amountEntry is a need for stock, which may be any amount.
func amountEntry(need ref[model.Need], name string) cell {
	amount := writtenPart(need, "units", formula.OnEntity, func(n model.Need) written[float64] { return asWritten(amountOf(n)) },
		func(n *model.Need, w written[float64]) {
			*n = model.Need{Resource: n.Resource, Units: 1}
			if whole, err := strconv.Atoi(asText(w)); err == nil {
				n.Units = whole
			} else {
				fields.PutFormula(n, "units", asText(w))
			}
		})
	return entry(amount.named("Amount of "+name), number(model.AboveZero))
}

func amountOf(need model.Need) string {
	return cmp.Or(formulaOf(&need, "units"), strconv.Itoa(need.Units))
}
