package inspector

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/palette"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

func notesBody(notes ref[model.Note]) body {
	text := field(notes, "text", func(n *model.Note) *string { return &n.Text }).named("Text")
	return body{
		title: look.Title("Note"), subtitle: "It has no effect on a run",
		sections: []object{line(input(text, words(8))), notes.deleter("Delete note")},
	}
}

func typeBody(entity ref[model.Type]) body {
	name := part(entity, "label", model.Type.Name, func(t *model.Type, name string) { t.Label = strings.TrimSpace(name) })
	priority := field(entity, "priority", func(t *model.Type) *int { return &t.Priority }).named("Priority")
	colour := field(entity, "color", func(t *model.Type) *string { return &t.Color }).named("Colour")
	now := palette.Type(entity.model, entity.first().ID)
	return body{
		icon: swatch(look.Fixed(now), 20), title: titleEntry(name, entity.first().ID), subtitle: "Entity type",
		sections: []object{
			line(input(priority, integer).explained("A lower number is more urgent. It counts in Queues and at resources that go by priority.")),
			column(fieldGap, line(input(colour, hexColour)), swatches(colour, palette.Hex(now))),
			hint("To create some, select an Arrivals and give this type a share."),
			entity.deleter("Delete type"),
		},
	}
}

var integer = notation[int]{
	Text:  form.Text{Counts: true},
	write: strconv.Itoa,
	read: func(text string) (int, error) {
		n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 30)
		if err != nil {
			return 0, errors.New("type a whole number, such as 0, 1 or -1")
		}
		return int(n), nil
	},
}

var (
	hexDigits = regexp.MustCompile(`^[0-9a-f]{6}$`)
	hexColour = notation[string]{
		Text:  form.Text{Placeholder: "automatic"},
		write: itself[string],
		read: func(text string) (string, error) {
			switch text = strings.ToLower(strings.Trim(text, "# ")); {
			case text == "":
				return "", nil
			case hexDigits.MatchString(text):
				return "#" + text, nil
			}
			return "", errors.New("pick a colour below, or type one such as #0e9384")
		},
	}
)

func swatch(tone look.Tone, size float32) object {
	box := look.NewBox(tone, nil, size/2)
	box.Least = fyne.NewSquareSize(size)
	return box
}

func swatches(colour ref[string], chosen string) object {
	const offered = 8
	tiles := look.Row(2)
	for i := range offered {
		c := palette.Series(i)
		tile := colour.form.Tile(fmt.Sprint(colour.key, "/", i), look.Pad(5, 5, swatch(look.Fixed(c), 20)), func() { colour.set(palette.Hex(c)) })
		tile.SetChosen(palette.Hex(c) == chosen)
		tiles.Add(tile)
	}
	return tiles
}

var resourceDisciplines = slices.DeleteFunc(slices.Clone(model.Disciplines), func(c model.Choice[model.Discipline]) bool { return c.Value == model.LIFO })

func resourceBody(r ref[model.Resource]) body {
	name := part(r, "label", func(r model.Resource) string { return r.Name() },
		func(r *model.Resource, name string) { r.Label = strings.TrimSpace(name) })
	units := field(r, "units", func(r *model.Resource) *model.Capacity { return &r.Units }).named("Units")
	cost := field(r, "cost", func(r *model.Resource) **float64 { return &r.Cost }).named("Cost")
	return body{
		title: titleEntry(name, r.first().ID), subtitle: "Resource: shared by Processes",
		sections: []object{
			line(input(units, places(false)).explained("How many there are")),
			section("Needed by", nil, r.users(r.first().ID)),
			r.deleter("Delete resource"),
		},
		folds: []object{shiftsFold(units), prioritiesFold(r), costFold(cost, "unit")},
	}
}

func prioritiesFold(r ref[model.Resource]) object {
	discipline := part(r, "discipline", func(r model.Resource) model.Discipline { return r.Discipline },
		func(r *model.Resource, d model.Discipline) {
			r.Discipline, r.Preempt = d, r.Preempt && d == model.ByPriority
		})
	preempt := part(r, "preempt", func(r model.Resource) bool { return r.Preempt }, func(r *model.Resource, on bool) {
		if r.Preempt = on; on {
			r.Discipline = model.ByPriority
		}
	})
	brief := ""
	if r.first().Discipline == model.ByPriority || r.first().Preempt {
		brief = "urgent first"
	}
	return r.fold(discipline.key, "Priorities", brief, func() object {
		return column(fieldGap, line(choice(discipline.named("Order of requests"), resourceDisciplines)),
			check(preempt.named("Pre-empt"), "An urgent entity interrupts the service of a less urgent one, which resumes later"))
	})
}

func (p *page) users(resource string) object {
	var lines []object
	for _, n := range p.model.Nodes {
		if i := findNeed(n.Needs, resource); i >= 0 {
			label := look.Row(fieldGap, look.Stretch(1, look.Label(n.Name()).Truncated()), look.Muted(fmt.Sprint("needs ", n.Needs[i].Units)))
			lines = append(lines, p.jump("user "+n.ID, label, canvas.Selection{Nodes: []string{n.ID}}))
		}
	}
	if lines == nil {
		return hint("Nothing yet. Select a Process and add it under Needs.")
	}
	return column(0, lines...)
}
