package inspector

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/palette"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

func typeBody(entity ref[model.Type]) body {
	name := part(entity, "label", model.Type.Name, func(t *model.Type, name string) { t.Label = strings.TrimSpace(name) })
	priority := field(entity, "priority", func(t *model.Type) *int { return &t.Priority })
	colour := field(entity, "color", func(t *model.Type) *string { return &t.Color }).fixed()
	now := palette.Type(entity.page.model, entity.first().ID)
	return body{
		icon: swatch(look.Fixed(now), 20), title: titleEntry(name, entity.first().ID), subtitle: "Entity type (id: " + entity.first().ID + ")",
		sections: []object{
			line(input(priority, integer).explained(priority.help())),
			column(fieldGap, line(input(colour, hexColour)), swatches(colour, palette.Hex(now))),
			hint("To create some, select an Arrivals and give this type a share."),
			entity.page.deleter("Delete type"),
		},
		folds: append([]object{routeFold(entity), typePictureFold(entity)}, declaredFolds(entity, "id", "priority", "route")...),
	}
}

var integer = codec[int]{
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
	hexColour = codec[string]{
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
		tile := colour.page.form.Tile(fmt.Sprint(colour.key, "/", i), look.Pad(5, 5, swatch(look.Fixed(c), 20)), func() { colour.set(palette.Hex(c)) })
		tile.SetChosen(palette.Hex(c) == chosen)
		tiles.Add(tile)
	}
	return tiles
}
