package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/internal/palette"
)

// Mode says which palette a theme uses.
type Mode string

// The modes. Any other is taken as System.
const (
	System Mode = "system"
	Light  Mode = "light"
	Dark   Mode = "dark"
)

// The measures common to all widgets.
const (
	TextSize      = 13
	SmallSize     = 11
	ControlHeight = 30
	Radius        = 6
)

// Theme returns the theme to give to the application's settings.
func Theme(mode Mode) fyne.Theme { return &appTheme{theme.DefaultTheme(), mode} }

// Palette is the palette in use now.
func Palette() *palette.Palette {
	settings := fyne.CurrentApp().Settings()
	mode := System
	if t, ok := settings.Theme().(*appTheme); ok {
		mode = t.mode
	}
	return mode.palette(settings.ThemeVariant())
}

func (m Mode) palette(system fyne.ThemeVariant) *palette.Palette {
	if m == Dark || m != Light && system == theme.VariantDark {
		return palette.Dark
	}
	return palette.Light
}

type appTheme struct {
	fyne.Theme
	mode Mode
}

var tones = map[fyne.ThemeColorName]Tone{
	theme.ColorNameBackground:          Surface,
	theme.ColorNameMenuBackground:      themed(Surface, Field),
	theme.ColorNameOverlayBackground:   Surface,
	theme.ColorNameHeaderBackground:    Field,
	theme.ColorNameButton:              Field,
	theme.ColorNameDisabledButton:      Field,
	theme.ColorNameInputBackground:     Field,
	theme.ColorNameInputBorder:         FieldBorder,
	theme.ColorNameSeparator:           Line,
	theme.ColorNameForeground:          Ink,
	theme.ColorNamePlaceHolder:         Grey.Faded(0.8),
	theme.ColorNameDisabled:            Grey.Faded(0.6),
	theme.ColorNamePrimary:             Accent,
	theme.ColorNameHyperlink:           Accent,
	theme.ColorNameForegroundOnPrimary: OnAccent,
	theme.ColorNameFocus:               Accent.Faded(0.2),
	theme.ColorNameSelection:           Accent.Faded(0.25),
	theme.ColorNameHover:               hover,
	theme.ColorNamePressed:             Grey.Faded(0.2),
	theme.ColorNameScrollBar:           Grey.Faded(0.5),
	theme.ColorNameScrollBarBackground: Clear,
	theme.ColorNameShadow:              themed(black.Faded(0.12), black.Faded(0.45)),
	theme.ColorNameError:               Error,
	theme.ColorNameWarning:             Warning,
	theme.ColorNameSuccess:             Good,
}

func (t *appTheme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := t.mode.palette(system)
	if name == theme.ColorNameForeground {
		// Fyne dims a menu's shortcuts by the low byte of the alpha, which for
		// opaque text all but hides them. This alpha looks the same, and suits it.
		const alpha = 65398
		return color.RGBA64{R: uint16(p.Text.R) * 0x101, G: uint16(p.Text.G) * 0x101, B: uint16(p.Text.B) * 0x101, A: alpha}
	}
	if tone, ok := tones[name]; ok {
		return tone(p)
	}
	if p.IsDark {
		return t.Theme.Color(name, theme.VariantDark)
	}
	return t.Theme.Color(name, theme.VariantLight)
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            TextSize,
	theme.SizeNameCaptionText:     SmallSize,
	theme.SizeNameSubHeadingText:  15,
	theme.SizeNameHeadingText:     20,
	theme.SizeNameInnerPadding:    6,
	theme.SizeNameLineSpacing:     3,
	theme.SizeNameInlineIcon:      16,
	theme.SizeNameInputRadius:     Radius,
	theme.SizeNameSelectionRadius: 4,
	theme.SizeNameScrollBar:       9,
	theme.SizeNameScrollBarSmall:  4,
}

func (t *appTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return t.Theme.Size(name)
}
