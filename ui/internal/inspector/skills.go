package inspector

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/skills"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

// ShowSkills opens the table of who may do what.
func (p *Panel) ShowSkills() {
	b := &board{
		title:   "Skills",
		help:    "Who may do each task. A task takes its 1st choice if one is free, and otherwise its 2nd. With several needs, a Process has a column for each.",
		formats: "Staff down the side and tasks across, with 1, 2… or x in the cells. New names become staff.",
		paste:   skills.Paste, cells: skills.Cells,
	}
	b.describe = func(pg *page) *matrix { return skillsMatrix(b, pg) }
	p.showBoard(b)
}

// skillsLink is nil for a model that is too simple to need the table.
func (p *page) skillsLink() object {
	if !skills.WorthShowing(p.model) {
		return nil
	}
	return p.form.Link("skills", "Skills…", p.panel.ShowSkills).WithTip("A table of who may do what")
}

func skillsMatrix(b *board, p *page) *matrix {
	staff, tasks := skills.Staff(p.model), skills.Tasks(p.model)
	t := &matrix{corner: staffLine(look.Strong("Staff"), look.Strong("Units")), rows: len(staff)}
	var processes []string
	for _, task := range tasks {
		t.columns, processes = append(t.columns, task.Name), append(processes, task.Node)
	}
	t.side = func(i int) object { return staffEntries(b, p.resource(staff[i].ID), i) }
	t.cell = func(i, k int) object { return p.rankChoice(fmt.Sprint("skill ", i, " ", k), tasks[k], staff[i].ID) }
	t.foot, t.atFoot = "Servers: the most at once", func(k int) object {
		servers := capacityOf(p.nodes([]string{tasks[k].Node}).fixed())
		if servers.key = fmt.Sprint("servers ", k); hasShifts(servers.first()) {
			return look.Muted("shifts")
		}
		return placesEntry(servers, true).control
	}
	t.under = []object{row(0, p.form.Link("add", "Add staff", func() {
		b.top = len(staff)
		selected := p.doc.Selection()
		p.doc.AddResource()
		p.doc.Select(selected)
		p.form.Focus(fmt.Sprint("staff ", len(staff), ".label"))
	})), p.fewServersNote(processes...)}
	return t
}

// fewServersNote is nil unless some Processes have staff whom their servers could never keep busy.
func (p *page) fewServersNote(among ...string) object {
	const mostNamed = 4
	var ids, names []string
	for _, id := range slices.Compact(among) {
		if n := p.graph.Node(id); skills.LacksServers(p.model, n) {
			ids, names = append(ids, n.ID), append(names, n.Name())
		}
	}
	if ids == nil {
		return nil
	}
	lift := p.form.Button("unlimited servers", look.SmallLink, "Let the staff be the only limit", func() {
		capacityOf(p.nodes(ids)).set(model.Capacity{Unlimited: true})
	})
	return column(0, hint("There are more staff than servers at "+words.List(names, mostNamed)+", so some may stand idle while entities wait."), row(0, lift))
}

func staffLine(name, units object) object {
	return look.Row(boardGap, look.Stretch(1, name), look.Width(52, units))
}

// staffEntries are keyed by position, since naming a resource may change its id.
func staffEntries(b *board, r ref[model.Resource], position int) object {
	r.key, r.path = fmt.Sprint("staff ", position), ""
	text := prose(1)
	text.Paste = b.takesPaste
	name := part(r, "label", func(r model.Resource) string { return r.Name() }, func(r *model.Resource, name string) { r.Label = strings.TrimSpace(name) })
	var units object = look.Muted("shifts")
	if capacity := field(r, "units", func(r *model.Resource) *model.Capacity { return &r.Units }); !hasShifts(capacity.first()) {
		units = placesEntry(capacity, false).control
	}
	return staffLine(entry(name.named("Name"), text).control, units)
}

func (p *page) rankChoice(key string, task skills.Task, resource string) object {
	others := len(skills.Ranked(task.Options, resource, 0))
	labels := []string{"–"}
	for rank := 1; rank <= others+1; rank++ {
		labels = append(labels, ordinal(rank)+" choice")
	}
	if others == 0 {
		labels[1] = "Yes"
	}
	return p.form.Select(key, labels, task.Rank(resource), func(rank int) {
		task.Options = skills.Ranked(task.Options, resource, rank)
		p.doc.Edit("Change skill", func(m *model.Model) { skills.Assign(m, task) })
	})
}

func ordinal(n int) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return fmt.Sprint(n, []string{"st", "nd", "rd"}[last-1])
	}
	return fmt.Sprint(n, "th")
}
