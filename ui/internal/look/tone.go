package look

import (
	"image/color"

	"sluice/internal/palette"
)

// Tone picks a colour from whichever palette is in use.
type Tone func(*palette.Palette) color.NRGBA

// The tones of the palette. They are read-only.
var (
	Surface  Tone = func(p *palette.Palette) color.NRGBA { return p.Surface }
	Canvas   Tone = func(p *palette.Palette) color.NRGBA { return p.Canvas }
	Field    Tone = func(p *palette.Palette) color.NRGBA { return p.Field }
	Line     Tone = func(p *palette.Palette) color.NRGBA { return p.Line }
	Border   Tone = func(p *palette.Palette) color.NRGBA { return p.Border }
	Ink      Tone = func(p *palette.Palette) color.NRGBA { return p.Text }
	Grey     Tone = func(p *palette.Palette) color.NRGBA { return p.Muted }
	Accent   Tone = func(p *palette.Palette) color.NRGBA { return p.Accent }
	OnAccent Tone = func(p *palette.Palette) color.NRGBA { return p.OnAccent }
	Error    Tone = func(p *palette.Palette) color.NRGBA { return p.Error }
	Warning  Tone = func(p *palette.Palette) color.NRGBA { return p.Warning }
	Good     Tone = func(p *palette.Palette) color.NRGBA { return p.Good }
	Busy     Tone = func(p *palette.Palette) color.NRGBA { return p.Busy }
	Idle     Tone = func(p *palette.Palette) color.NRGBA { return p.Idle }

	FieldBorder = themed(Border.Faded(0.5), Border)

	Clear = Fixed(color.NRGBA{})
	black = Fixed(color.NRGBA{A: 0xff})
	hover = Grey.Faded(0.12)
)

// Fixed is the same colour in both themes.
func Fixed(c color.NRGBA) Tone { return func(*palette.Palette) color.NRGBA { return c } }

func themed(light, dark Tone) Tone {
	return func(p *palette.Palette) color.NRGBA {
		if p.IsDark {
			return dark(p)
		}
		return light(p)
	}
}

// Faded is the tone with an opacity from 0 to 1.
func (t Tone) Faded(opacity float64) Tone {
	return func(p *palette.Palette) color.NRGBA { return palette.Fade(t(p), opacity) }
}

// Color is the tone's colour now. A nil tone is clear.
func (t Tone) Color() color.NRGBA {
	if t == nil {
		return color.NRGBA{}
	}
	return t(Palette())
}
