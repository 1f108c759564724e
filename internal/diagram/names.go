package diagram

import (
	"cmp"
	"image/color"

	"sluice/engine/model"
	labels "sluice/internal/label"
	"sluice/internal/typeface"
)

// room is where a text must fit.
type room struct {
	style typeface.Style
	width float64
}

// cutAll gives each text's short form. Texts that differ still do.
func (r room) cutAll(texts []string) map[string]string {
	short := make(map[string]string, len(texts))
	for i, text := range labels.CutAll(texts, func(text string) string { return typeface.Shorten(text, r.style, r.width) }) {
		short[texts[i]] = text
	}
	return short
}

// shortNames has the names of a model's nodes and resources, for each room that was too small for one.
type shortNames map[room]map[string]string

// shortName is a node's or a resource's name, cut if it must be.
func (d *drawing) shortName(name string, in room) string {
	if typeface.Shorten(name, in.style, in.width) == name {
		return name
	}
	if d.names[in] == nil {
		d.names[in] = in.cutAll(namesIn(d.Layout.model))
	}
	return d.names[in][name]
}

func (d *drawing) writeName(s *shape, in Rect, style typeface.Style, a alignment, c color.NRGBA) {
	d.write(d.shortName(s.node.Name(), room{smallest(style), in.Width()}), in, style, a, c)
}

// resourceName is short enough for a tag.
func (d *drawing) resourceName(id string) string {
	name := d.Layout.model.NameOf(id)
	return cmp.Or(d.shortName(name, room{smallStyle, 84}), name) // A stale result may name one that is gone.
}

func namesIn(m *model.Model) (names []string) {
	for i := range m.Nodes {
		names = append(names, m.Nodes[i].Name())
	}
	for _, g := range m.Groups {
		names = append(names, g.Name())
	}
	for i := range m.Resources {
		names = append(names, m.Resources[i].Name())
	}
	return names
}

// isolatorOf knows every label that the diagram may set beside a figure.
func isolatorOf(m *model.Model) typeface.Isolator {
	names := namesIn(m)
	for _, t := range m.Types {
		names = append(names, t.Name())
	}
	for _, a := range m.Attributes {
		names = append(names, a.Name())
	}
	for _, v := range m.Variables {
		names = append(names, v.Name())
	}
	for _, p := range m.Parameters {
		names = append(names, p.Name())
	}
	return typeface.NewIsolator(names)
}
