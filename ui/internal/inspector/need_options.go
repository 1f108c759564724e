package inspector

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/phrase"
	"sluice/internal/skills"
	"sluice/ui/internal/look"
)

func rank(need ref[model.Need], resource string, rank int) {
	need.edit(func(n *model.Need) { skills.SetOptions(n, skills.Ranked(n.Options(), resource, rank)) })
}

// standIns has a row for each who can meet a need when its first choice is busy.
func standIns(need ref[model.Need]) object {
	p, options := need.page, need.first().Options()
	if !need.all(func(n model.Need) bool { return slices.Equal(n.Options(), options) }) {
		return hint("Who else may do it differs. Select one to see its own.")
	}
	var lines []object
	for i := 1; i < len(options); i++ {
		id, key := options[i], need.key+"/or/"+options[i]
		lines = append(lines, look.Row(2, look.Width(needWidth+fieldGap, look.Muted("or else")),
			look.Stretch(1, p.jump(key, look.Label(p.model.NameOf(id)).Truncated(), canvas.Selection{Resource: id})),
			p.form.Icon(key+"/up", theme.MoveUpIcon(), "Prefer "+p.model.NameOf(id), func() { rank(need, id, i) }),
			p.form.Icon(key+"/remove", theme.CancelIcon(), "No longer ask "+p.model.NameOf(id), func() { rank(need, id, 0) })))
	}
	if lines == nil {
		return nil
	}
	return column(0, lines...)
}

// needExtras are the rare settings of a need: quiet links, each until it is in use.
func needExtras(needs ref[[]model.Need], need ref[model.Need], ofRepair bool) object {
	p := need.page
	links := row(fieldGap, standInAdder(needs, need))
	if ofRepair {
		return links
	}
	quiet := []object{links}
	var shown []object
	same := field(need, "same", func(n *model.Need) *bool { return &n.Same })
	if same.some(itself) {
		shown = append(shown, check(same, same.help()))
	} else if need.all(func(n model.Need) bool { return amountOf(n) == "1" }) {
		quiet = append(quiet, p.form.Button(same.key+"/on", look.SmallLink, "Same one again", func() { same.set(true) }).WithTip(same.help()))
	}
	wrapUp := field(need, "cleanup", func(n *model.Need) **model.Time { return &n.Cleanup })
	if wrapUp.some(isSet) {
		remove := p.form.Button(wrapUp.key+"/remove", look.SmallLink, "Remove", func() { wrapUp.set(nil) })
		shown = append(shown, column(4, row(4, look.Stretch(1, look.Strong(wrapUp.name)), remove), hint(wrapUp.help()), typedTimeEditor(given(wrapUp))))
	} else {
		add := func() { wrapUp.set(&model.Time{Value: phrase.Rounded(p.lasting(hour/60), 2)}) }
		quiet = append(quiet, p.form.Button(wrapUp.key+"/on", look.SmallLink, wrapUp.name, add).WithTip(wrapUp.help()))
	}
	return column(4, append([]object{row(2, quiet...)}, shown...)...)
}

func standInAdder(needs ref[[]model.Need], need ref[model.Need]) object {
	p, last := need.page, len(need.page.model.Resources)+2
	var items []*fyne.MenuItem
	for _, r := range skills.Staff(p.model) {
		if !needs.some(needing(r.ID)) {
			items = append(items, fyne.NewMenuItem(r.Name(), func() { rank(need, r.ID, last) }))
		}
	}
	items = append(items, fyne.NewMenuItem("New resource", func() {
		p.doc.AddResource()
		rank(need, p.doc.Selection().Resource, last)
	}))
	key := need.key + "/or"
	return p.form.Button(key, look.SmallLink, "Or else…", func() { look.MenuUnder(p.form.Find(key), items...) }).
		WithTip("Someone else who may do it when these are busy")
}

// waitingCheck is nil where entities cannot wait in line for staff.
func waitingCheck(nodes ref[model.Node]) object {
	if !nodes.all(func(n model.Node) bool { return n.WaitOutside || nodes.page.graph.MayWaitOutside(n.ID) }) {
		return nil
	}
	outside := field(nodes, "wait_outside", func(n *model.Node) *bool { return &n.WaitOutside })
	if !outside.some(itself) {
		return check(outside, "They now take a place and wait in it, beyond the reach of the Queue's patience, target and order")
	}
	return check(outside, "They stay in the Queue until a place and all that they need are free")
}

// priorityFold is for a Process that needs something.
func priorityFold(nodes ref[model.Node]) object {
	if !nodes.some(func(n model.Node) bool { return n.Needs != nil || n.Priority != "" }) {
		return nil
	}
	priority := field(nodes, "priority", func(n *model.Node) *model.Formula { return &n.Priority }).named("Priority for staff")
	brief := summary(priority, func(f model.Formula) string { return string(f) })
	return nodes.page.foldOr("each entity's", priority.key, priority.name, brief, func() object {
		explanation := "When several Processes want the same staff, the lowest number gets them first."
		if !nodes.some(nodes.page.goesByPriority) {
			explanation += " Select the resource, and under Priorities have it go by priority."
		}
		return line(formulaEntry(priority, formula.OnEntity, "each entity's own").explained(explanation))
	})
}

func (p *page) goesByPriority(n model.Node) bool {
	return slices.ContainsFunc(p.model.Resources, func(r model.Resource) bool { return r.Discipline == model.ByPriority && needing(r.ID)(n.Needs) })
}
