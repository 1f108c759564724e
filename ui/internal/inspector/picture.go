package inspector

import (
	"fyne.io/fyne/v2/container"

	"sluice/engine/model"
	"sluice/internal/pictogram"
	"sluice/ui/internal/look"
)

func nodePictureFold(nodes ref[model.Node]) object {
	if nodes.some(func(n model.Node) bool { return n.Kind == model.Path }) {
		return nil // It has no tile.
	}
	return pictureFold(field(nodes, "picture", func(n *model.Node) *string { return &n.Picture }), "It takes the place of the icon.")
}

func typePictureFold(entity ref[model.Type]) object {
	return pictureFold(field(entity, "picture", func(t *model.Type) *string { return &t.Picture }), "In Watch, it takes the place of the dot.")
}

func pictureFold(picture ref[string], use string) object {
	const columns = 7
	picture = picture.fixed()
	return picture.page.fold(picture.key, picture.name, summary(picture, itself[string]), func() object {
		tiles := container.NewGridWithColumns(columns)
		for _, name := range append([]string{""}, pictogram.Names()...) {
			face := look.Pictogram(name, 22)
			if name == "" {
				face = container.NewCenter(look.Muted("–"))
			}
			tile := picture.page.form.Tile(picture.key+"/"+name, look.Pad(4, 4, face), func() { picture.set(name) })
			tile.Tip = name
			tile.SetChosen(picture.all(func(own string) bool { return own == name }))
			tiles.Add(tile)
		}
		return column(fieldGap, tiles, hint(use))
	})
}
