package report

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"io"

	"sluice/internal/palette"
)

// Pictures is one drawing in each theme, as SVG with its text escaped.
type Pictures struct{ Light, Dark []byte }

// InBothThemes gathers what draw writes with each palette.
func InBothThemes(draw func(io.Writer, *palette.Palette) error) (Pictures, error) {
	var light, dark bytes.Buffer
	err := errors.Join(draw(&light, palette.Light), draw(&dark, palette.Dark))
	return Pictures{light.Bytes(), dark.Bytes()}, err
}

// inline makes one of our own SVG files a part of the page.
func inline(svg []byte) template.HTML {
	return template.HTML(svg[max(0, bytes.Index(svg, []byte("<svg"))):])
}

// colours gives the style sheet the palettes. Paper is always light.
func colours() template.CSS {
	return template.CSS(variables(palette.Light) + "\n@media screen and (prefers-color-scheme: dark){" + variables(palette.Dark) + "}")
}

func variables(p *palette.Palette) string {
	return fmt.Sprintf(":root{--surface:%s;--canvas:%s;--line:%s;--text:%s;--muted:%s;--accent:%s;--warning:%s}",
		palette.Hex(p.Surface), palette.Hex(p.Canvas), palette.Hex(p.Line), palette.Hex(p.Text), palette.Hex(p.Muted),
		palette.Hex(p.Accent), palette.Hex(p.Warning))
}
